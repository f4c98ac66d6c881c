//! Setting up a position, by clicks or by typing. Each hand is the text of its field.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use doudizhu_rules::{Cards, Rank};
use endgame::{BadPosition, Position, Side};
use presentation::doudizhu::{ShownCard, Sort, counter_label, held, names};
use presentation::endgames::complaint;
use presentation::say;
use rules::{Named, Pile};

use super::parts::{button, note};
use crate::gui::action::{Command, EndgameCommand, Field};
use crate::gui::games::card_parts::fan;
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::screens::page::page;
use crate::gui::widgets::{Button, El, Tone, Ui, heading, panel, text_field, well};

fn typed(ui: &Ui, side: Side) -> Result<Cards, BadPosition> {
    Position::read_hand(ui.forms.typed(Field::Hand(side)))
}

fn fill(side: Side, cards: Cards) -> Command {
    Command::Fill(Field::Hand(side), cards.to_string())
}

pub(super) fn setup(ui: &Ui) -> El {
    let position =
        typed(ui, Side::Player).and_then(|own| Position::new(own, typed(ui, Side::Computer)?));
    let fault = position.err().map(|fault| {
        let colour = match fault {
            BadPosition::Empty(_) => theme::MUTED,
            _ => theme::ALARM,
        };
        note(complaint(ui, fault), colour)
    });
    let position = position.ok();
    let play = button(
        ui,
        "endgame-play-out",
        position.map(EndgameCommand::PlayOut),
    );
    let solve = button(ui, "endgame-solve", position.map(EndgameCommand::Solve));
    let solve = solve.tone(Tone::Gold).icon(Icon::Bolt).size(220.0, 54.0);
    let buttons = row(16.0)
        .with(play.tone(Tone::Blue).icon(Icon::Play).draw(ui))
        .with(solve.draw(ui).hotkey(Hotkey::Enter));
    let board = panel("endgame-form", 1060.0)
        .with_all(Side::BOTH.map(|side| hand(ui, side)))
        .with(row(0.0).height(24.0).with(fault))
        .with(buttons)
        .with(heading(say!(ui, "endgame-set-up"), theme::RIBBON));
    page(ui, EndgameCommand::List(None).into(), board)
}

fn hand(ui: &Ui, side: Side) -> El {
    let (name, field) = (side.name(), Field::Hand(side));
    let (words, cards) = (ui.forms.typed(field), typed(ui, side).unwrap_or_default());
    let title = text(say!(ui, format!("endgame-hand-{name}")), 20.0).bold();
    let (count, most) = (cards.len(), Position::MOST_CARDS);
    let count = text(say!(ui, "endgame-count", count = count, most = most), 16.0);
    let prompt = say!(ui, "endgame-type-hand");
    let editor = text_field(ui, &format!("hand-{name}"), field, prompt, words, 470.0);
    let clear = (!words.is_empty()).then(|| fill(side, Cards::NONE));
    let clear = Button::new(format!("clear-{name}"), say!(ui, "endgame-clear"), clear);
    let top = (row(12.0).stretch())
        .with(title.colour(theme::PALE_GOLD))
        .with(count.colour(theme::MUTED))
        .with(row(0.0).grow())
        .with(editor.id(format!("filled-{name}-{}", ui.forms.fills)))
        .with(clear.draw(ui));
    let keys = Rank::all().rev().map(|rank| key(ui, side, rank));
    let contents = (column(10.0).grow().with(top))
        .with(faces(ui, side, cards))
        .with(row(5.0).with_all(keys));
    well(0.0).pad(16.0, 12.0).with(contents)
}

fn faces(ui: &Ui, side: Side, cards: Cards) -> El {
    let pile = cards.pick_from(Pile::DECK).unwrap_or_default();
    let face = |shown: ShownCard| {
        let rank = Rank::of(shown.card);
        let name = say!(ui, "endgame-remove", rank = names::rank(ui, rank));
        fan(&[shown], 42.0, 0.0)
            .id(format!("remove-{}-{}", side.name(), shown.card))
            .does(fill(side, cards - Cards::of(rank, 1)))
            .speaks(Role::Button, name)
    };
    let shown = held(pile, Sort::Rank, doudizhu_rules::PlayRules::CLASSIC).into_iter();
    (row(4.0).height(59.0)).with_all(shown.take(Position::MOST_CARDS).map(face))
}

/// Adds a card, while the hand has room and the deck has one left.
fn key(ui: &Ui, side: Side, rank: Rank) -> El {
    let others = typed(ui, side.other()).unwrap_or_default().count(rank);
    let has_room = |cards: &Cards| {
        cards.len() < Position::MOST_CARDS && cards.count(rank) + others < Cards::DECK.count(rank)
    };
    let cards = typed(ui, side).ok().filter(has_room);
    let add = cards.map(|cards| fill(side, cards + Cards::of(rank, 1)));
    let key = Button::new(
        format!("add-{}-{rank}", side.name()),
        counter_label(ui, rank),
        add,
    );
    let key = key.size(56.0, 42.0).draw(ui).round(10.0);
    key.when(cards.is_some(), |key| key.fill(theme::SLATE[1]))
}
