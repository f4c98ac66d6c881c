//! Bevy's components for text, text fields and screen readers.

use std::time::Duration;

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::{EditableText, FontWeight, LineHeight, TextCursorStyle};

use super::el::{Content, Lettering, Look};
use super::theme;

pub(super) fn text_font(font: &FontSource, size: f32, bold: bool) -> TextFont {
    TextFont {
        font: font.clone(),
        font_size: size.into(),
        weight: if bold {
            FontWeight::BOLD
        } else {
            FontWeight::NORMAL
        },
        ..default()
    }
}

pub(super) fn lettered(words: &str, lettering: Lettering, font: &FontSource) -> impl Bundle {
    let darkness = if lettering.raised { 0.75 } else { 0.0 };
    (
        Text::new(words),
        text_font(font, lettering.size, lettering.bold),
        TextColor(lettering.colour),
        LineHeight::RelativeToFont(if lettering.wrap.is_some() { 1.35 } else { 1.2 }),
        match lettering.wrap {
            Some(justify) => TextLayout::new(justify, LineBreak::WordOrCharacter),
            None => TextLayout::no_wrap(),
        },
        TextShadow {
            offset: Vec2::new(0.0, (lettering.size / 18.0).max(1.0)),
            color: theme::shade(darkness * lettering.colour.alpha()),
        },
    )
}

pub(super) fn editable(initial: &str) -> impl Bundle {
    (
        EditableText {
            // A blinking caret would wake the window twice a second.
            cursor_blink_period: Duration::from_secs(1 << 20),
            cursor_width: 0.09,
            ..EditableText::new(initial)
        },
        TextLayout::no_wrap(),
        LineHeight::RelativeToFont(1.45),
        TextColor(theme::PAPER),
        TextCursorStyle {
            color: theme::GOLD,
            selection_color: theme::BRASS,
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
    )
}

pub(super) fn accessible(look: &Look) -> AccessibilityNode {
    use accesskit::{Action, Live, Role};
    let Some(spoken) = &look.spoken else {
        // Screen readers skip it, but without it its children would lose their order.
        let mut node = accesskit::Node::new(Role::GenericContainer);
        if matches!(look.content, Content::Picture(..)) {
            node.set_hidden();
        }
        return node.into();
    };
    let mut node = accesskit::Node::new(spoken.role);
    match spoken.role {
        Role::Label => node.set_value(spoken.name.as_str()),
        _ => node.set_label(spoken.name.as_str()),
    }
    match spoken.role {
        Role::Alert | Role::Status => node.set_live(Live::Polite),
        Role::Button | Role::CheckBox | Role::RadioButton | Role::Switch | Role::TextInput => {
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
        }
        _ => {}
    }
    if let Some(chosen) = spoken.chosen {
        node.set_toggled(chosen.into());
    }
    if spoken.disabled {
        node.set_disabled();
    }
    node.into()
}
