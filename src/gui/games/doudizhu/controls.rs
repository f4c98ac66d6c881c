//! The buttons. `have_order` and `is_biggest` decide which are there.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use doudizhu::{Action, Bid, Phase, Record, Refusal, View};
use room::{Intent, Stage};
use store::Sort;

use super::layout::Layout;
use super::panels::finished_trick;
use super::{my_turn, words};
use crate::gui::command::{Command, Pick, Setting};
use crate::gui::kit::{El, Hotkey, column, row};
use crate::gui::link::Table;
use crate::gui::nav::Panel;
use crate::gui::scene::Scene;
use crate::gui::table::clock;
use crate::gui::widgets::{Button, Tone};
use crate::gui::words::say;

fn act(action: Action) -> Command {
    Command::Ask(Intent::Act(games::Action::Doudizhu(action)))
}

pub(super) fn turn(scene: &Scene, table: &Table, view: &View) -> Option<El> {
    let layout = Layout(scene.size());
    if table.is_auto() && table.view.stage == Stage::Playing {
        let back = Button::new(
            "take-back",
            say!(scene, "auto-off"),
            Command::Ask(Intent::Auto(false)),
        );
        let mut spot = layout.controls();
        (spot.min.y, spot.max.y) = (scene.size().y - 80.0, scene.size().y - 26.0);
        return Some(
            row(0.0)
                .at(spot)
                .with(back.tone(Tone::Gold).icon(Icon::Robot).draw(scene)),
        );
    }
    // New buttons for each turn, so that a press from an earlier one finds nothing to release on.
    let id = format!("turn-{}-{}", table.view.deal_no, my_turn(table, view)?);
    let bar = row(14.0)
        .id(id)
        .at(layout.controls())
        .speaks(Role::Status, say!(scene, "your-turn"));
    let clock = clock(scene, table);
    Some(match view.record().phase() {
        Phase::Bidding => bidding(scene, view.record(), bar, clock),
        _ => playing(scene, table, view, bar, clock),
    })
}

fn bidding(scene: &Scene, record: &Record, bar: El, clock: Option<El>) -> El {
    let button = |bid: Bid| {
        let (points, allowed) = (bid.points(), bid == Bid::Pass || bid > record.highest_bid());
        let label = say!(scene, "bid", points = points);
        let button = Button::new(
            format!("bid-{points}"),
            label,
            allowed.then(|| act(Action::Bid(bid))),
        );
        let button = button.tone(if bid == Bid::Pass {
            Tone::Blue
        } else {
            Tone::Gold
        });
        button
            .draw(scene)
            .hotkey(Hotkey::Letter(char::from(b'0' + points)))
    };
    bar.with(button(Bid::Pass).hotkey(Hotkey::Letter('p')))
        .with(clock)
        .with_all([Bid::One, Bid::Two, Bid::Three].map(button))
}

fn playing(scene: &Scene, table: &Table, view: &View, bar: El, clock: Option<El>) -> El {
    let may_pass = table.held.doudizhu.may_pass();
    let pass = |key: &str| {
        Button::new(
            "pass",
            say!(scene, key),
            may_pass.then(|| act(Action::Pass)),
        )
        .tone(Tone::Blue)
    };
    if may_pass && doudizhu::plays(view.hand().into(), view.record().to_beat()).is_empty() {
        let only = pass("cannot-beat").size(200.0, 54.0).draw(scene);
        return bar
            .with(clock)
            .with(only.hotkey(Hotkey::Letter('p')).hotkey(Hotkey::Enter));
    }
    let hint =
        Button::new("hint", say!(scene, "hint"), Command::Pick(Pick::Hint)).tone(Tone::Green);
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
    .with(hint.draw(scene).hotkey(Hotkey::Letter('h')))
    .with(play)
}

const PLAY_WIDTH: f32 = 250.0;

/// It names the selection, or says why that cannot go.
fn play(scene: &Scene, view: &View) -> El {
    let (cards, record) = (scene.selection.cards, view.record());
    let (label, command) = match (record.judge(cards), record.to_beat()) {
        (Ok(play), _) => {
            let label = say!(scene, "play-kind", kind = words::kind(scene, play.kind()));
            (label, Some(act(Action::IamIsBiggest { cards })))
        }
        (Err(Refusal::NotAPlay), None) if cards.is_empty() => (say!(scene, "play-choose"), None),
        (Err(_), None) => (say!(scene, "refused-not_a_play"), None),
        (Err(_), Some(standing)) => (words::needed(scene, standing, view.hand().into()), None),
    };
    let button = Button::new("play", label, command)
        .tone(Tone::Gold)
        .size(PLAY_WIDTH, 54.0);
    button.draw(scene).hotkey(Hotkey::Enter)
}

pub(super) fn tools(scene: &Scene, view: &View) -> El {
    let settings = &scene.prefs.settings;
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
    let last_trick = finished_trick(view.record()).map(|_| Command::Open(Panel::LastTrick));
    (column(10.0).pin_right(14.0, scene.size().y - 168.0))
        .with(tool(
            "sort",
            sort_key,
            Icon::Sort,
            Some(Command::Set(Setting::Sort(other_sort))),
            's',
        ))
        .with(
            tool("counter", "counter", Icon::Counter, Some(counter), 'c')
                .chosen(!settings.hide_counter),
        )
        .with(tool(
            "last-trick",
            "last-trick",
            Icon::History,
            last_trick,
            'l',
        ))
}
