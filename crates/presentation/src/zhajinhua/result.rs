//! A finished hand: who took the pot, and the cards that this viewer may see.

use room::TableView;
use rules::Seat;
use zhajinhua_rules::{Phase, SeatStatus, Standing, Three, View};

use super::names;
use crate::say;
use crate::translations::Translations;

pub struct Account {
    pub headline: String,
    pub seats: Vec<SeatAccount>,
    /// Whether it came to a showdown, a comparison or a fold, and in which round.
    pub ending: String,
}

pub struct SeatAccount {
    pub is_winner: bool,
    /// Winner, outshown, folded or out.
    pub fate: String,
    /// `None` if the rules keep it from this viewer.
    pub hand: Option<Three>,
    /// Its category, or that it is not shown.
    pub hand_name: String,
    pub paid: String,
}

impl Account {
    /// `None` until somebody takes the pot.
    pub fn of(texts: &Translations, table: &TableView, view: &View) -> Option<Account> {
        let (record, winners) = (view.record(), view.winners());
        let seat = |(seat, &player): (Seat, &SeatStatus)| SeatAccount {
            is_winner: winners.contains(&seat),
            fate: match player.standing {
                _ if winners.contains(&seat) => say!(texts, "zjh-winner"),
                Standing::Live => say!(texts, "zjh-outshown"),
                _ => names::state(texts, player),
            },
            hand: view.hand_of(seat),
            hand_name: match view.hand_of(seat) {
                Some(hand) => names::category(texts, hand.category()),
                None => say!(texts, "zjh-not-shown"),
            },
            paid: say!(texts, "zjh-paid", paid = player.paid),
        };
        let ending = match record.phase() {
            Phase::Showdown => "zjh-by-showdown",
            _ if view.steps().last()?.face_off().is_some() => "zjh-by-comparing",
            _ => "zjh-by-folding",
        };
        Some(Account {
            headline: names::outcome(texts, table, view)?,
            seats: (Seat::all(view.seats()).zip(record.players()).map(seat)).collect(),
            ending: say!(texts, ending, round = record.round()),
        })
    }
}
