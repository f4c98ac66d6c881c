use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;

use super::ui::{El, Ui};
use crate::gui::action::Command;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{picture, row, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    /// The thing to do next.
    Gold,
    Blue,
    Green,
    Red,
    Quiet,
}

pub(crate) struct Button {
    id: String,
    label: String,
    /// Without one it is disabled.
    command: Option<Command>,
    tone: Tone,
    icon: Option<Icon>,
    icon_only: bool,
    height: f32,
    width: f32,
    lettering: Option<f32>,
}

pub(crate) fn icon(icon: Icon, size: f32) -> El {
    picture(Picture::Icon(icon), size)
}

impl Button {
    pub(crate) fn new(
        id: impl Into<String>,
        label: String,
        command: impl Into<Option<Command>>,
    ) -> Button {
        Button {
            id: id.into(),
            label,
            command: command.into(),
            tone: Tone::Quiet,
            icon: None,
            icon_only: false,
            height: 42.0,
            width: 0.0,
            lettering: None,
        }
    }

    /// A big button in a colour.
    pub(crate) fn tone(self, tone: Tone) -> Button {
        Button {
            tone,
            height: 54.0,
            width: 132.0,
            ..self
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Button {
        Button {
            icon: Some(icon),
            ..self
        }
    }

    /// The label is then only for screen readers.
    pub(crate) fn only_icon(self, icon: Icon) -> Button {
        Button {
            icon_only: true,
            ..self.icon(icon)
        }
    }

    /// A long label makes it wider.
    pub(crate) fn size(self, width: f32, height: f32) -> Button {
        Button {
            width,
            height,
            ..self
        }
    }

    /// The label's size, which otherwise follows the height.
    pub(crate) fn lettering(self, size: f32) -> Button {
        Button {
            lettering: Some(size),
            ..self
        }
    }

    pub(crate) fn draw(self, ui: &Ui) -> El {
        let enabled = self.command.is_some();
        let hovered = enabled && ui.input.is_over(&self.id);
        let pressed = enabled && ui.input.is_pressing(&self.id);
        let ink = if enabled {
            ink(self.tone)
        } else {
            theme::MUTED
        };
        let size = self.lettering.unwrap_or((self.height * 0.41).round());
        let label = text(&self.label, size).colour(ink);
        let button = surface(if enabled { self.tone } else { Tone::Quiet }, hovered)
            .height(self.height)
            .pad(
                if self.icon_only {
                    0.0
                } else {
                    self.height * 0.38
                },
                0.0,
            )
            .style(|node| node.min_width = px(self.width.max(self.height)))
            .when(pressed, |button| button.shifted(Vec2::new(0.0, 2.0)))
            .with(
                self.icon
                    .map(|it| icon(it, (size * 1.3).round()).colour(ink)),
            )
            .with(
                (!self.icon_only)
                    .then(|| label.when(enabled && self.tone != Tone::Quiet, El::bold)),
            )
            .speaks(Role::Button, self.label)
            .id(self.id);
        match self.command {
            Some(command) => button.does(command),
            None => button.disabled(),
        }
    }
}

/// Its top, its bottom and its rim. The top is the lighter.
fn colours(tone: Tone, hovered: bool) -> [Color; 3] {
    let [top, bottom, rim] = match tone {
        Tone::Gold => [0xffdf7e, 0xf0a024, 0xfff0bd].map(hex),
        Tone::Blue => [0x2c72bd, 0x1b4c8f, 0xa5d3ff].map(hex),
        Tone::Green => [0x21803d, 0x135c2d, 0xa6ebb4].map(hex),
        Tone::Red => [0xcc362d, 0x961a1e, 0xffb1a3].map(hex),
        Tone::Quiet if hovered => return [hex(0x3d2822), hex(0x3d2822), theme::sheen(0.55)],
        Tone::Quiet => return [theme::PLATE, theme::PLATE, theme::sheen(0.14)],
    };
    match hovered {
        true => [top, top, Color::WHITE],
        false => [top, bottom, rim],
    }
}

fn ink(tone: Tone) -> Color {
    if tone == Tone::Gold {
        theme::INK
    } else {
        theme::PAPER
    }
}

fn surface(tone: Tone, hovered: bool) -> El {
    let [top, bottom, rim] = colours(tone, hovered);
    let shape = row(8.0).pill().border(1.5, rim);
    match tone {
        Tone::Quiet => shape.fill(top),
        _ => shape.shaded([top, bottom]).shadow(4.0, 4.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_readable(ink: Color, grounds: &[Color]) {
        for ground in grounds {
            let [ink, ground] = [ink, *ground].map(|it| it.luminance() + 0.05);
            assert!(
                ink.max(ground) / ink.min(ground) >= 4.5,
                "{ink} on {ground}"
            );
        }
    }

    #[test]
    fn text_has_a_contrast_of_4_5_on_every_button_and_ground() {
        use theme::*;
        for tone in [Tone::Gold, Tone::Blue, Tone::Green, Tone::Red, Tone::Quiet] {
            for hovered in [false, true] {
                assert_readable(ink(tone), &colours(tone, hovered)[..2]);
            }
        }
        for ink in [PAPER, PALE_GOLD] {
            assert_readable(
                ink,
                &[FELT, BLUE_FELT, HALL, RIBBON, SLATE, [RED, PLATE]].concat(),
            );
        }
        for colour in [GOLD, MUTED, ALARM, SKY, JADE] {
            assert_readable(colour, &[LACQUER, NIGHT, [PLATE, INK]].concat());
        }
    }
}
