//! What belongs to the room rather than the game: 托管, chat and the menu.

use accesskit::Role;
use art::Icon;
use presentation::{may_undo, say};
use room::{Intent, Stage};

use super::scene::TableScene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{Hotkey, place, row};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone};

pub(crate) fn chat_button(scene: &TableScene) -> El {
    let chat = Button::new("chat", say!(scene, "chat"), Command::Open(Panel::Chat));
    chat.icon(Icon::Chat)
        .draw(scene)
        .hotkey(Hotkey::Letter('m'))
}

/// While the computer plays this seat: the way to take it back, across the foot of the table.
pub(crate) fn stop_autoplay(scene: &TableScene, table: &TableState) -> Option<El> {
    (table.view.is_auto() && table.view.stage == Stage::Playing).then(|| {
        let command = Command::Ask(Intent::Auto(false));
        let button = Button::new("take-back", say!(scene, "auto-off"), command);
        row(0.0)
            .at(place(0.0, scene.size().y - 80.0, scene.size().x, 54.0))
            .with(button.tone(Tone::Gold).icon(Icon::Robot).draw(scene))
    })
}

pub(super) fn corner_buttons(scene: &TableScene, table: &TableState) -> El {
    let on = table.view.is_auto();
    let auto = Button::new("auto", say!(scene, "auto"), Command::Ask(Intent::Auto(!on)));
    let auto = match on {
        true => auto.tone(Tone::Gold).size(0.0, 42.0).icon(Icon::Check),
        false => auto.icon(Icon::Robot),
    };
    let auto = auto
        .draw(scene)
        .speaks(Role::Switch, say!(scene, "auto"))
        .chosen(on);
    let undo = Button::new("undo", say!(scene, "undo"), Command::Ask(Intent::Undo));
    let undo = (may_undo(&table.view) && !on && !table.has_others()).then(|| undo.icon(Icon::Undo));
    // Alone there is nobody to talk to, and the corner has room for only three.
    let chat = undo.is_none().then(|| chat_button(scene));
    let menu = Button::new("menu", say!(scene, "menu"), Command::Open(Panel::Menu));

    row(8.0)
        .pin_right(16.0, 12.0)
        .with(
            (table.own_seat().is_some() && table.is_under_way() || on)
                .then(|| auto.hotkey(Hotkey::Letter('g'))),
        )
        .with(chat)
        .with(undo.map(|it| it.draw(scene).hotkey(Hotkey::Letter('u'))))
        .with(menu.icon(Icon::Menu).draw(scene).hotkey(Hotkey::Escape))
}
