//! The buttons, each with its cost, and the choice of a new stake or of a rival.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::name_at;
use presentation::zhajinhua::{comparing, raising};
use presentation::{BettingPlan, say};
use rules::Seat;
use zhajinhua_rules::{Action, View};

use super::comparison::pending_loser;
use super::layout::{self, SeatArea};
use super::view::view_of;
use crate::gui::action::{Command, GamePanel, Panel};
use crate::gui::kit::{Entrance, Hotkey, column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{TableScene, sent_move};
use crate::gui::widgets::{Button, El, Tone};

pub(super) const STAKES: GamePanel = GamePanel {
    name: "stakes",
    closes_with_turn: true,
};

pub(super) const RIVALS: GamePanel = GamePanel {
    name: "rivals",
    closes_with_turn: true,
};

/// The key for a number from 1 to 10.
fn digit(number: u8) -> char {
    char::from(b'0' + number % 10)
}

/// Looking needs no turn, so its button lies on the cards, and all three take the click.
pub(super) fn look(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let is_free = table.acts_for(table.view.front()) && sent_move(scene, table).is_none();
    (is_free && view.check(Action::Look).is_ok()).then(|| {
        let cards = SeatArea::of(scene, table, table.view.front()).cards();
        let button = Button::new("look", say!(scene, "zjh-look"), Command::act(Action::Look));
        let button = button.tone(Tone::Blue).icon(Icon::Eye).size(150.0, 50.0);
        (row(0.0).at(cards).clicked_for(Command::act(Action::Look)))
            .with(button.draw(scene).hotkey(Hotkey::Letter('l')))
    })
}

/// Out of turn they are disabled, and still show what the next turn would cost.
pub(super) fn bets(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let (seat, record) = (table.own_seat()?, view.record());
    let is_choosing = matches!(scene.panel, Some(Panel::OfGame(_)));
    // Their going would tell how a comparison ends.
    let is_in = (record.is_live(seat) && !record.is_over()) || pending_loser(scene, view).is_some();
    if !is_in || is_choosing {
        return None;
    }
    let turn = table.my_turn();
    let button = |id: &str, label, tone, command: Option<Command>, key| {
        let button = Button::new(id, label, turn.and(command)).tone(tone);
        let button = button.size(224.0, 54.0).draw(scene);
        button.hotkey(Hotkey::Letter(key))
    };
    let fold = (say!(scene, "zjh-fold"), Some(Command::act(Action::Fold)));
    let call = say!(scene, "zjh-call", cost = view.cost(Action::Call));
    let ((compare, rivals), (raise, stakes)) = (comparing(scene, view, seat), raising(scene, view));
    let rivals = choice(
        &Vec::from_iter(rivals.into_iter().map(Action::Compare)),
        RIVALS,
    );
    let stakes = choice(
        &Vec::from_iter(stakes.into_iter().map(Action::Raise)),
        STAKES,
    );
    // New buttons for each turn, so that a press from an earlier one finds nothing to release on.
    let bar = match turn {
        Some(turn) => (row(14.0).id(format!("turn-{}-{turn}", table.view.deal_no)))
            .speaks(Role::Status, say!(scene, "your-turn")),
        None => row(14.0).id("out-of-turn"),
    };
    let bar = bar.at(layout::bar(scene.size()));
    if let Some(sent) = sent_move(scene, table) {
        return Some(bar.with(sent));
    }
    Some(
        bar.with(button("fold", fold.0, Tone::Blue, fold.1, 'f'))
            .with(button("compare", compare, Tone::Red, rivals, 'v'))
            .with(button("raise", raise, Tone::Green, stakes, 'r'))
            .with(
                button(
                    "call",
                    call,
                    Tone::Gold,
                    Some(Command::act(Action::Call)),
                    'c',
                )
                .hotkey(Hotkey::Enter),
            ),
    )
}

/// What the player wants done in each of their turns, for the rest of the hand.
pub(super) fn plans(scene: &TableScene, table: &TableState, view: &View) -> Option<El> {
    let is_in = view.record().is_live(table.own_seat()?) && !view.record().is_over();
    let switches = BettingPlan::ALL
        .into_iter()
        .zip(['x', 'a'])
        .map(|((id, plan), key)| {
            let is_on = scene.betting_plan == Some(plan);
            let button = Button::new(id, say!(scene, id), Command::Plan((!is_on).then_some(plan)));
            let button = if is_on {
                button.tone(Tone::Gold)
            } else {
                button
            };
            let button = button
                .size(148.0, 40.0)
                .lettering(15.0)
                .draw(scene)
                .pad(4.0, 0.0);
            (button
                .hotkey(Hotkey::Letter(key))
                .speaks(Role::Switch, say!(scene, id)))
            .chosen(is_on)
        });
    let bar = row(964.0).at(layout::bar(scene.size())).with_all(switches);
    let is_choosing = matches!(scene.panel, Some(Panel::OfGame(_)));
    ((is_in || pending_loser(scene, view).is_some()) && !table.view.is_auto() && !is_choosing)
        .then_some(bar)
}

/// A single option needs no question.
fn choice(options: &[Action], question: GamePanel) -> Option<Command> {
    match options {
        [] => None,
        [only] => Some(Command::act(*only)),
        _ => Some(Command::Open(Panel::OfGame(question))),
    }
}

/// A question in the buttons' place. The table stays in sight, and a click on it cancels.
fn question(scene: &TableScene, asked: String, in_bar: Vec<El>, on_table: Vec<El>) -> El {
    let size = scene.size();
    let cancel = Button::new("cancel", say!(scene, "cancel"), Command::Close);
    let plate = (row(8.0).height(66.0).pad(16.0, 0.0).plate().solid())
        .with(row(0.0).pad(8.0, 0.0).with(text(&asked, 20.0).bold()))
        .with_all(in_bar)
        .with(cancel.draw(scene))
        .enters(Entrance::Pop);
    let stage = (row(0.0).size(size.x, size.y))
        .with_all(on_table)
        .with(row(0.0).at(layout::bar(size)).with(plate));
    (row(0.0).id("question").cover().modal())
        .dismissed_by(Command::Close)
        .on(Hotkey::RightClick, Command::Close)
        .with(stage)
        .speaks(Role::Dialog, asked)
}

pub(super) fn stakes(scene: &TableScene, table: &TableState) -> Option<El> {
    let view = view_of(table)?;
    let option = |stake: u8| {
        let (id, raise) = (format!("stake-{stake}"), Action::Raise(stake));
        let cost = say!(scene, "zjh-cost", cost = view.cost(raise));
        let spoken = format!("{}, {cost}", say!(scene, "zjh-raised", stake = stake));
        let rim = match scene.input.is_over(&id) {
            true => theme::PAPER,
            false => theme::JADE.with_alpha(0.35),
        };
        (column(0.0).id(id).size(78.0, 56.0).round(12.0))
            .shaded(theme::FELT)
            .border(2.0, rim)
            .with(
                row(0.0)
                    .height(30.0)
                    .with(text(stake.to_string(), 24.0).raised()),
            )
            .with(text(cost, 15.0).colour(theme::PALE_GOLD))
            .does(Command::act(raise))
            .hotkey(Hotkey::Letter(digit(stake)))
            .speaks(Role::Button, spoken)
    };
    let options = raising(scene, view).1.into_iter().map(option);
    let asked = say!(scene, "zjh-which-stake");
    Some(question(scene, asked, options.collect(), Vec::new()))
}

pub(super) fn rivals(scene: &TableScene, table: &TableState) -> Option<El> {
    let view = view_of(table)?;
    let target = |(number, seat): (u8, Seat)| {
        let (id, area) = (format!("rival-{seat}"), SeatArea::of(scene, table, seat));
        let (rim, wash) = match scene.input.is_over(&id) {
            true => (theme::PAPER, 0.16),
            false => (theme::GOLD, 0.04),
        };
        let (frame, cards) = (area.holdings().inflate(3.0), area.cards());
        let centre = cards.center() - frame.min;
        let key = (row(0.0).size(40.0, 40.0).pill().shaded(theme::RIBBON))
            .border(2.0, theme::GOLD)
            .pin(centre.x - 23.0, centre.y - 28.0)
            .with(text(digit(number), 23.0).bold());
        let (compare, name) = (
            Command::act(Action::Compare(seat)),
            name_at(scene, &table.view, seat),
        );
        let holdings = (row(0.0).id(id).at(frame).round(14.0))
            .fill(theme::GOLD.with_alpha(wash))
            .border(3.0, rim)
            .with(key)
            .does(compare.clone())
            .hotkey(Hotkey::Letter(digit(number)))
            .speaks(Role::Button, say!(scene, "zjh-compare-with", name = name));
        [
            row(0.0).at(area.position.area()).clicked_for(compare),
            holdings,
        ]
    };
    let targets = (1..)
        .zip(comparing(scene, view, table.view.front()).1)
        .flat_map(target);
    let cost = view.cost(Action::Compare(table.view.front()));
    let asked = say!(scene, "zjh-which-rival", cost = cost);
    Some(question(scene, asked, Vec::new(), targets.collect()))
}
