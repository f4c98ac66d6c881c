//! A finished hand: who won on what, and each payment.

use mahjong_rules::{MeldKind, Payment, Side, Tile, View, Win};
use room::TableView;
use rules::{Named, Seat};

use super::names;
use crate::players::name_at;
use crate::say;
use crate::translations::Translations;

pub struct Account {
    /// "Wang wins on 9 dots · One suit · 9 × 2 = 18 points".
    pub headline: String,
    pub seats: Vec<SeatAccount>,
    pub payments: Vec<PaymentAccount>,
    /// Why there are no payments, if there are none.
    pub note: Option<String>,
}

pub struct SeatAccount {
    pub is_banker: bool,
    pub part: Option<Involvement>,
}

/// A seat's part in how the hand ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Involvement {
    Winner,
    /// It gave the winning tile.
    Supplier,
    Declared,
}

pub struct PaymentAccount {
    pub tile: Tile,
    pub cause: String,
    pub to: String,
    pub gain: i64,
    /// "Each pays 9", or who pays alone.
    pub payers: String,
}

impl Account {
    /// `None` until the hand is over.
    pub fn of(texts: &Translations, table: &TableView, view: &View) -> Option<Account> {
        view.scores()?;
        let seat = |(seat, side): (Seat, &Side)| SeatAccount {
            is_banker: view.banker() == seat,
            part: match view.win() {
                Some(win) if win.seat == seat => Some(Involvement::Winner),
                Some(win) if win.from.is_some_and(|it| it.seat == seat) => {
                    Some(Involvement::Supplier)
                }
                _ => side.is_declared().then_some(Involvement::Declared),
            },
        };
        let payments = view.payments();
        let has_gang = |side: &Side| side.melds().iter().any(|it| it.kind != MeldKind::Peng);
        let note = || match view.sides().iter().any(has_gang) {
            true => say!(texts, "mj-drawn-gangs"),
            false => say!(texts, "mj-drawn-nothing"),
        };
        Some(Account {
            headline: match view.win() {
                Some(win) => headline(texts, table, win),
                None => say!(texts, "mj-drawn-headline"),
            },
            seats: (Seat::all(view.seats()).zip(view.sides()).map(seat)).collect(),
            note: payments.is_empty().then(note),
            payments: (payments.iter().map(|it| payment(texts, table, it))).collect(),
        })
    }
}

fn headline(texts: &Translations, table: &TableView, win: &Win) -> String {
    let key = match win.from {
        None => "mj-won-self-draw",
        Some(_) if win.robbed => "mj-won-robbing",
        Some(_) => "mj-won-discard",
    };
    let name = name_at(texts, table, win.seat);
    let tile = names::tile(texts, Some(win.tile));
    let mut parts = vec![say!(texts, key, name = name, tile = tile)];
    parts.extend(win.patterns.iter().map(|&it| names::pattern(texts, it)));
    let points = say!(texts, "mj-points", points = win.base);
    parts.push(match win.patterns.is_empty() {
        true => points,
        false => format!("{} × 2 = {points}", win.tile.value()),
    });
    parts.join(" · ")
}

fn payment(texts: &Translations, table: &TableView, payment: &Payment) -> PaymentAccount {
    let (name, each) = (|seat| name_at(texts, table, seat), payment.each);
    PaymentAccount {
        tile: payment.tile,
        cause: say!(texts, format!("mj-cause-{}", payment.cause.name())),
        to: name(payment.to),
        gain: payment.change(payment.to),
        payers: match payment.payers[..] {
            [payer] => say!(texts, "mj-pays-alone", name = name(payer), points = each),
            _ => say!(texts, "mj-each-pays", points = each),
        },
    }
}
