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
        let ink = match self.tone {
            _ if !enabled => theme::MUTED,
            Tone::Gold => theme::INK,
            _ => theme::PAPER,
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

fn surface(tone: Tone, hovered: bool) -> El {
    let shape = row(8.0).pill();
    let (top, bottom, rim) = match tone {
        Tone::Gold => (0xffdf7e, 0xf0a024, 0xfff0bd),
        Tone::Blue => (0x58a6e8, 0x2561ad, 0xa5d3ff),
        Tone::Green => (0x4fbf6b, 0x1d7a40, 0xa6ebb4),
        Tone::Red => (0xe85a4c, 0xa81f22, 0xffb1a3),
        Tone::Quiet => {
            let rim = theme::sheen(if hovered { 0.55 } else { 0.14 });
            return shape
                .fill(hex(if hovered { 0x3d2822 } else { 0x1d1210 }))
                .border(1.5, rim);
        }
    };
    let lift = if hovered { 0.08 } else { 0.0 };
    let colours = [top, bottom].map(|colour| hex(colour).mix(&Color::WHITE, lift));
    shape.shaded(colours).border(1.5, hex(rim)).shadow(4.0, 4.0)
}
