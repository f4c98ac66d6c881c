//! The buttons. `have_order` and `is_biggest` decide which are there.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use doudizhu_rules::{Action, Phase, View, Word};
use presentation::doudizhu::names;
use presentation::doudizhu::{
    Pick, Sort, finished_trick, open_hand_label, play_offered, words_offered,
};
use presentation::say;

use super::layout::Layout;
use super::panels::{LAST_TRICK, READINGS};
use super::selection::{Selected, pick};
use crate::gui::action::{Command, Panel, Setting};
use crate::gui::kit::{Hotkey, column, row};
use crate::gui::state::TableState;
use crate::gui::table::{TableScene, clock, sent_move};
use crate::gui::widgets::{Button, El, Tone};

pub(super) fn turn(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let layout = Layout::of(scene, view);
    // New buttons for each turn, so that a press from an earlier one finds nothing to release on.
    let id = format!("turn-{}-{}", table.view.deal_no, table.my_turn()?);
    let bar = row(14.0)
        .id(id)
        .at(layout.controls())
        .speaks(Role::Status, say!(scene, "your-turn"));
    if let Some(sent) = sent_move(scene, table) {
        return Some(bar.with(sent));
    }
    let clock = clock(scene, table);
    Some(match view.record().phase() {
        Phase::Playing => playing(scene, table, view, bar, clock),
        _ => before_play(scene, view, bar, clock),
    })
}

/// Bidding, calling, robbing and doubling: the decline, the clock, and the rest.
fn before_play(scene: &TableScene, view: &View, bar: El, clock: Option<El>) -> El {
    let offered = words_offered(view).into_iter().zip(b'0'..);
    let mut buttons = offered.map(|((id, action, is_open), digit)| {
        let button = Button::new(
            id,
            names::action(scene, action),
            is_open.then(|| Command::act(action)),
        );
        let button = button.tone(if action.declines() {
            Tone::Blue
        } else {
            Tone::Gold
        });
        button.draw(scene).hotkey(Hotkey::Letter(digit.into()))
    });
    (bar.with(
        buttons
            .next()
            .map(|decline| decline.hotkey(Hotkey::Letter('p'))),
    ))
    .with(clock)
    .with_all(buttons)
}

/// 明牌 needs no turn, so it has a place of its own.
pub(super) fn open_hand(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let open = Action::Say(Word::Open);
    let is_free = table.acts_for(table.view.front())
        && sent_move(scene, table).is_none()
        && !table.is_exercise();
    (view.choices().contains(&open) && is_free).then(|| {
        let button = Button::new(
            "open-hand",
            open_hand_label(scene, view.record()),
            Command::act(open),
        );
        let button = button.tone(Tone::Red).size(140.0, 42.0).draw(scene);
        button
            .hotkey(Hotkey::Letter('o'))
            .pin_right(14.0, scene.size().y - 222.0)
    })
}

fn playing(scene: &TableScene, table: &TableState, view: &View, bar: El, clock: Option<El>) -> El {
    let may_pass = table.flags.doudizhu.may_pass();
    let pass = |key: &str| {
        Button::new(
            "pass",
            say!(scene, key),
            may_pass.then(|| Command::act(Action::Pass)),
        )
        .tone(Tone::Blue)
    };
    if may_pass && scene.state::<Selected>().hints().is_empty() {
        let only = pass("cannot-beat").size(200.0, 54.0).draw(scene);
        return bar
            .with(clock)
            .with(only.hotkey(Hotkey::Letter('p')).hotkey(Hotkey::Enter));
    }
    let hint = Button::new("hint", say!(scene, "hint"), pick(Pick::Hint)).tone(Tone::Green);
    let hint = (!table.is_exercise()).then(|| hint.draw(scene).hotkey(Hotkey::Letter('h')));
    // The Play button grows to the right, so that the others stay under the pointer.
    let play = row(0.0)
        .width(PLAY_WIDTH)
        .justify(JustifyContent::Start)
        .with(play(scene, view));
    bar.with(
        row(0.0)
            .width(132.0)
            .with(may_pass.then(|| pass("pass").draw(scene).hotkey(Hotkey::Letter('p')))),
    )
    .with(clock)
    .with(hint)
    .with(play)
}

const PLAY_WIDTH: f32 = 250.0;

pub(super) fn play_command(scene: &TableScene, view: &View) -> (String, Option<Command>) {
    let (label, readings) = play_offered(scene, view, scene.state::<Selected>());
    let command = match readings {
        [] => None,
        [laid] => Some(Command::act(laid.action())),
        _ => Some(Command::Open(Panel::OfGame(READINGS))),
    };
    (label, command)
}

fn play(scene: &TableScene, view: &View) -> El {
    let (label, command) = play_command(scene, view);
    let button = Button::new("play", label, command)
        .tone(Tone::Gold)
        .size(PLAY_WIDTH, 54.0);
    button.draw(scene).hotkey(Hotkey::Enter)
}

pub(super) fn tools(scene: &TableScene, view: &View) -> El {
    let settings = &scene.settings;
    let (other_sort, sort_key) = match settings.sort {
        Sort::Rank => (Sort::Groups, "sort-by-groups"),
        Sort::Groups => (Sort::Rank, "sort-by-rank"),
    };
    let tool = |id: &str, key: &str, icon, command: Option<Command>, letter| {
        let button = Button::new(id, say!(scene, key), command)
            .icon(icon)
            .size(140.0, 40.0);
        button.draw(scene).hotkey(Hotkey::Letter(letter))
    };
    let counter = Command::Set(Setting::HideCounter(!settings.hide_counter));
    let counter = view.record().rules().counter.then_some(counter);
    let last_trick =
        finished_trick(view.record()).map(|_| Command::Open(Panel::OfGame(LAST_TRICK)));
    (column(10.0).pin_right(14.0, scene.size().y - 168.0))
        .with(tool(
            "sort",
            sort_key,
            Icon::Sort,
            Some(Command::Set(Setting::Sort(other_sort))),
            's',
        ))
        .with(
            tool("counter", "counter", Icon::Counter, counter, 'c').chosen(!settings.hide_counter),
        )
        .with(tool(
            "last-trick",
            "last-trick",
            Icon::History,
            last_trick,
            'l',
        ))
}
