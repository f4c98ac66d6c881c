//! A finished hand: who won on what, and each payment.

use mahjong_rules::{MeldKind, Payment, PaymentCause, Side, Tile, View, Win};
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
    /// With what doubles it, or why one player pays: "Self-draw ×2", "Fed before ting".
    pub cause: String,
    pub to: String,
    pub gain: i64,
    /// "Each pays 9", or who pays for all.
    pub payers: String,
}

impl Account {
    /// `None` until the hand is over.
    pub fn of(texts: &Translations, table: &TableView, view: &View) -> Option<Account> {
        Account::with_names(texts, view, |seat| name_at(texts, table, seat))
    }

    fn with_names(
        texts: &Translations,
        view: &View,
        name: impl Fn(Seat) -> String,
    ) -> Option<Account> {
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
                Some(win) => headline(texts, name(win.seat), win),
                None => say!(texts, "mj-drawn-headline"),
            },
            seats: (Seat::all(view.seats()).zip(view.sides()).map(seat)).collect(),
            note: payments.is_empty().then(note),
            payments: (payments.iter().map(|it| payment(texts, &name, view, it))).collect(),
        })
    }
}

fn headline(texts: &Translations, name: String, win: &Win) -> String {
    let key = match win.from {
        None => "mj-won-self-draw",
        Some(_) if win.robbed => "mj-won-robbing",
        Some(_) => "mj-won-discard",
    };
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

fn payment(
    texts: &Translations,
    name: &impl Fn(Seat) -> String,
    view: &View,
    payment: &Payment,
) -> PaymentAccount {
    use PaymentCause::{ConcealedGang, Discard, Gang, Robbing, SelfDraw};
    let supplier = match payment.cause {
        Discard | Robbing => view.win().and_then(|win| win.from),
        Gang => (view.sides()[payment.to.index()].melds().iter())
            .find_map(|meld| meld.from.filter(|_| meld.tile == Some(payment.tile))),
        _ => None,
    };
    let (kind, each) = (payment.cause.name(), payment.each);
    let plain = say!(texts, format!("mj-cause-{kind}"));
    let shares = view.seats() as i64 - 1;
    // At a table of two the other player pays alone whatever happened, and so covers nobody.
    let (cause, payers) = match supplier.filter(|_| shares > 1) {
        Some(careless) if !careless.declared => (
            say!(texts, format!("mj-undeclared-{kind}")),
            say!(
                texts,
                "mj-pays-for-all",
                name = name(careless.seat),
                shares = shares,
                points = each / shares
            ),
        ),
        Some(_) => (plain, say!(texts, "mj-declared-each-pays", points = each)),
        None => (
            match payment.cause {
                SelfDraw | ConcealedGang => format!("{plain} ×2"),
                _ => plain,
            },
            match payment.payers[..] {
                [payer] => say!(texts, "mj-pays-alone", name = name(payer), points = each),
                _ => say!(texts, "mj-each-pays", points = each),
            },
        ),
    };
    PaymentAccount {
        tile: payment.tile,
        cause,
        to: name(payment.to),
        gain: payment.change(payment.to),
        payers,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    const SAMPLE: &str = include_str!("../../../replay/tests/samples/mahjong.ddz.txt");

    /// The payments of the sample hand, if it goes on with `ending` once seat 0 has declared.
    fn payments(language: Language, ending: &str) -> Vec<String> {
        let (start, _) = SAMPLE.split_once("seat 2 pengs").unwrap();
        reasons(language, &format!("{start}{}", ending.replace(", ", "\n")))
    }

    fn reasons(language: Language, file: &str) -> Vec<String> {
        let replay = replay::Replay::read(file.as_bytes()).unwrap();
        let games::View::Mahjong(view) = replay.view(replay.steps(), replay.seat()) else {
            panic!("another game");
        };
        let name = |seat: Seat| ["Wang", "Mei", "Li", "Chen"][seat.index()].to_owned();
        let account = Account::with_names(&Translations::new(language), &view, name).unwrap();
        (account
            .payments
            .iter()
            .map(|it| format!("{} | {}", it.cause, it.payers)))
        .collect()
    }

    #[test]
    fn an_undeclared_discarder_is_said_to_pay_for_all_three() {
        assert_eq!(
            reasons(Language::Simplified, SAMPLE),
            ["未报听点炮 | Chen 包三家：9 × 3", "暗杠 ×2 | 其余每家付 4"]
        );
        assert_eq!(
            reasons(Language::English, SAMPLE)[0],
            "Fed before ting | Chen pays all: 9 × 3"
        );
    }

    #[test]
    fn a_self_draw_is_said_to_double_and_a_declared_supplier_to_share() {
        let ending = "seat 1 draws 2s, seat 1 discards 2s, seat 3 gangs 2s, seat 3 draws 1s, \
            seat 3 discards 1s, seat 0 draws 9m, seat 0 wins on 9m";
        assert_eq!(
            payments(Language::Simplified, ending),
            ["自摸 ×2 | 其余每家付 18", "未报听点杠 | Mei 包三家：2 × 3"]
        );
        let ending = "seat 1 draws 8m, seat 1 discards 8m, seat 2 draws 8m, seat 2 discards 8m, \
            seat 3 draws 8p, seat 3 discards 8p, seat 0 draws 2s, seat 0 discards 2s, \
            seat 3 gangs 2s, seat 3 draws 1s, seat 3 discards 9m, seat 0 wins on 9m";
        assert_eq!(
            payments(Language::Simplified, ending)[1],
            "明杠 | 对方已报听，每家付 2"
        );
    }

    #[test]
    fn at_a_table_of_two_nobody_pays_for_all() {
        let of_two = |line: &&str| {
            !["seat 2", "seat 3", "scores", "seat 0 wins"]
                .iter()
                .any(|it| line.starts_with(it))
        };
        let start = Vec::from_iter(SAMPLE.lines().filter(of_two)).join("\n");
        let file = format!("{start}\nseat 1 draws 1s\nseat 1 discards 9m\nseat 0 wins on 9m");
        assert_eq!(reasons(Language::English, &file), ["Hu | Mei pays 9"]);
    }
}
