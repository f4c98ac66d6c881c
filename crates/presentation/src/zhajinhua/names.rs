//! Hands and players' states by name.

use room::TableView;
use rules::Named;
use zhajinhua_rules::{Action, Category, SeatStatus, Standing, Three, View};

use crate::cards::card_name;
use crate::players::name_at;
use crate::say;
use crate::translations::Translations;

pub fn category(texts: &Translations, category: Category) -> String {
    say!(texts, format!("zjh-{}", category.name()))
}

pub fn action(texts: &Translations, action: Action) -> String {
    match action {
        Action::Look => say!(texts, "zjh-look"),
        Action::Fold => say!(texts, "zjh-fold"),
        Action::Call => say!(texts, "zjh-calling"),
        Action::Raise(stake) => say!(texts, "zjh-raised", stake = stake),
        Action::Compare(_) => say!(texts, "zjh-comparing"),
    }
}

/// For a screen reader: the hand's name and each card, or that they are face down.
pub fn cards(texts: &Translations, hand: Option<Three>) -> String {
    let Some(hand) = hand else {
        return say!(texts, "zjh-face-down");
    };
    let cards = hand.cards().map(|card| card_name(texts, card));
    format!("{}: {}", category(texts, hand.category()), cards.join(", "))
}

/// Blind, seen, folded or out.
pub fn state(texts: &Translations, player: SeatStatus) -> String {
    match player.standing {
        Standing::Live if player.has_looked => say!(texts, "seen"),
        Standing::Live => say!(texts, "blind"),
        Standing::Folded => say!(texts, "zjh-folded"),
        Standing::Out => say!(texts, "zjh-out"),
    }
}

/// Who takes the pot; `None` until somebody does.
pub fn outcome(texts: &Translations, table: &TableView, view: &View) -> Option<String> {
    let pot = view.record().pot();
    Some(match view.winners()[..] {
        [] => return None,
        [winner] => say!(
            texts,
            "zjh-takes",
            name = name_at(texts, table, winner),
            pot = pot
        ),
        ref winners => say!(texts, "zjh-split", count = winners.len(), pot = pot),
    })
}
