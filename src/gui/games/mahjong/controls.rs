//! The buttons. Only this player's own choices decide which are there.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use mahjong_rules::{Action, View};
use presentation::mahjong::names;
use presentation::mahjong::{Pick, Purpose, calls, gangs};
use presentation::say;

use super::faces::lying;
use super::hand::confirmed;
use super::layout::Layout;
use super::selection::{Selected, command, pick};
use crate::gui::action::{Command, Panel, Setting};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{TableScene, sent_move};
use crate::gui::widgets::{Button, El, Tone, tag};

const CALL: f32 = 76.0;

pub(super) fn turn(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let selection = scene.state::<Selected>();
    let bar = (row(12.0).at(Layout::new(scene.size(), table).bar())).justify(JustifyContent::End);
    // New buttons for each turn, so that a press from an earlier one finds nothing to release on.
    let id = format!("turn-{}-{}", table.view.deal_no, table.my_turn()?);
    let bar = bar.id(id).speaks(Role::Status, say!(scene, "your-turn"));
    if let Some(sent) = sent_move(scene, table) {
        return Some(bar.with(sent));
    }
    let cancel = Button::new("cancel", say!(scene, "mj-cancel"), pick(Pick::Clear));
    let cancel = cancel.tone(Tone::Blue).size(110.0, 54.0).draw(scene);
    // Likewise for each purpose, or a double click on Ting would also confirm it.
    let buttons = row(12.0).id(format!("{:?}", selection.purpose()));
    Some(bar.with(match selection.purpose() {
        Purpose::Discard => call_buttons(scene, table, view, buttons),
        Purpose::TingOrNot => {
            let question = tag(
                say!(scene, "mj-ask-ting"),
                17.0,
                theme::PALE_GOLD,
                theme::PLATE,
            );
            call_buttons(
                scene,
                table,
                view,
                buttons.with(question.pin_right(0.0, -34.0)),
            )
            .with(cancel)
        }
        Purpose::Ting => {
            let ting = confirmed(scene, table, view);
            let ting = call(scene, "ting", Tone::Green, ting).hotkey(Hotkey::Letter('t'));
            buttons.with(ting.hotkey(Hotkey::Enter)).with(cancel)
        }
        Purpose::Gang => buttons.with_all(gang_choices(scene, view)).with(cancel),
    }))
}

fn call_buttons(scene: &TableScene, table: &TableState, view: &View, bar: El) -> El {
    let buttons = calls(view, scene.state::<Selected>())
        .into_iter()
        .map(|(id, offer)| {
            let (tone, key) = match id {
                "hu" => (Tone::Red, 'h'),
                "gang" => (Tone::Gold, 'k'),
                "peng" => (Tone::Gold, 'p'),
                "ting" => (Tone::Green, 't'),
                _ => (Tone::Blue, 'n'),
            };
            call(scene, id, tone, Some(command(offer))).hotkey(Hotkey::Letter(key))
        });
    let is_discarding = scene.state::<Selected>().purpose() == Purpose::Discard;
    let discard = view.turn().filter(|_| is_discarding).map(|_| {
        let command = confirmed(scene, table, view);
        let button = Button::new("discard", say!(scene, "mj-discard"), command);
        let button = button.tone(Tone::Gold).size(110.0, 54.0);
        button.draw(scene).hotkey(Hotkey::Enter)
    });
    bar.with_all(buttons).with(discard)
}

/// A round button with one large word.
fn call(scene: &TableScene, id: &str, tone: Tone, command: Option<Command>) -> El {
    let label = say!(scene, format!("mj-{id}"));
    let size = if label.chars().count() > 1 {
        22.0
    } else {
        40.0
    };
    let button = Button::new(id, label, command).tone(tone).size(CALL, CALL);
    button.lettering(size).draw(scene).pad(0.0, 0.0)
}

fn gang_choices(scene: &TableScene, view: &View) -> Vec<El> {
    let choice = |(tile, key): (mahjong_rules::Tile, char)| {
        let id = format!("gang-{tile}");
        let rim = if scene.input.is_over(&id) {
            theme::PAPER
        } else {
            theme::GOLD
        };
        let name = say!(scene, "mj-gang-of", tile = names::tile(scene, Some(tile)));
        (row(8.0)
            .id(id)
            .height(CALL)
            .pad(10.0, 0.0)
            .plate()
            .border(2.0, rim))
        .with(text(key, 17.0).bold().colour(theme::PALE_GOLD))
        .with(row(0.0).with_all((0..4).map(|_| lying(scene, tile, 40.0))))
        .speaks(Role::Button, name)
        .does(Command::act(Action::Gang(tile)))
        .hotkey(Hotkey::Letter(key))
    };
    gangs(view).into_iter().zip('1'..).map(choice).collect()
}

pub(super) fn tools(scene: &TableScene) -> El {
    let on = scene.settings.tile_indices;
    let label = say!(scene, "mj-indices");
    let indices = Button::new(
        "indices",
        label.clone(),
        Command::Set(Setting::TileIndices(!on)),
    )
    .icon(if on { Icon::Check } else { Icon::Tile });
    let rules = Button::new(
        "how-to-play",
        say!(scene, "mj-rules"),
        Command::Open(Panel::Rules),
    );
    let draw = |button: Button| button.size(132.0, 40.0).draw(scene);
    (column(10.0).pin_right(14.0, scene.size().y - 106.0))
        .with(
            (draw(indices)
                .hotkey(Hotkey::Letter('i'))
                .speaks(Role::Switch, label))
            .chosen(on),
        )
        .with(draw(rules.icon(Icon::Book)))
}
