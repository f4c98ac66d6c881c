//! The result board's part for a finished hand: every hand, and each payment.

use accesskit::Role;
use bevy::prelude::*;
use mahjong_rules::{Meld, MeldKind, Side, Tiles, View};
use presentation::mahjong::{Account, Involvement, PaymentAccount, SeatAccount, names};
use presentation::say;
use rules::Seat;

use super::faces::{lying, side_by_side};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{HandResult, TableScene};
use crate::gui::widgets::{El, pager, score, tag};

const TILE: f32 = 34.0;
const IN_A_ROW: usize = 3;

pub(super) fn result(scene: &TableScene, table: &TableState, view: &View) -> Option<HandResult> {
    let account = Account::of(scene, &table.view, view)?;
    let seat = |((seat, side), account)| {
        let spoken = names::side(scene, &table.view, seat, side);
        let tiles = tiles(scene, side).speaks(Role::Group, spoken);
        (marks(scene, account), tiles.id(format!("shown-{seat}")))
    };
    let sides = Seat::all(view.seats()).zip(view.sides());
    let payments = match account.note {
        Some(note) => text(note, 17.0).colour(theme::MUTED),
        None => payments(scene, &account.payments),
    };
    Some(HandResult {
        headline: account.headline,
        seats: sides.zip(account.seats).map(seat).collect(),
        account: payments.id("payments"),
        width: 1200.0,
    })
}

fn marks(scene: &TableScene, seat: SeatAccount) -> El {
    let mark = |key: &str, ink, ground| tag(say!(scene, key), 13.0, ink, ground);
    let part = seat.part.map(|part| match part {
        Involvement::Winner => mark("mj-hu", theme::PAPER, theme::RED),
        Involvement::Supplier => mark("mj-supplied", theme::INK, theme::SKY),
        Involvement::Declared => mark("mj-ting", theme::INK, theme::JADE),
    });
    let banker = seat
        .is_banker
        .then(|| mark("banker", theme::INK, theme::GOLD));
    row(4.0).with(banker).with(part)
}

/// The melds, the hand, and apart from it the winning tile.
fn tiles(scene: &TableScene, side: &Side) -> El {
    let meld = |meld: &Meld| {
        let is_up = |index| meld.kind != MeldKind::ConcealedGang || matches!(index, 1 | 2);
        let tile = |index| lying(scene, meld.tile.filter(|_| is_up(index)), TILE);
        row(0.0).with_all((0..meld.kind.size()).map(tile))
    };
    let standing = side.hand().unwrap_or_default() - side.drawn().map_or(Tiles::NONE, Tiles::from);
    let winning = side
        .drawn()
        .map(|tile| (row(0.0).round(7.0).border(3.0, theme::GOLD)).with(lying(scene, tile, TILE)));
    (row(10.0).with_all(side.melds().iter().map(meld)))
        .with(side_by_side(scene, standing.iter(), TILE))
        .with(winning)
}

/// Two rows of them, or with more of them one row at a time.
fn payments(scene: &TableScene, payments: &[PaymentAccount]) -> El {
    let a_page = match payments.len() > 2 * IN_A_ROW {
        true => IN_A_ROW,
        false => 2 * IN_A_ROW,
    };
    let pages = payments.len().div_ceil(a_page);
    let page = scene.page.min(pages - 1);
    let shown = payments.iter().enumerate().skip(page * a_page).take(a_page);
    let items = shown.map(|(number, it)| payment(scene, it).id(format!("payment-{number}")));
    let items = (row(6.0).stretch().with_all(items)).style(|node| node.flex_wrap = FlexWrap::Wrap);
    (column(6.0).stretch().with(items)).with(pager(scene, page, pages))
}

fn payment(scene: &TableScene, payment: &PaymentAccount) -> El {
    let PaymentAccount {
        cause,
        to,
        gain,
        payers,
        ..
    } = payment;
    let tile = names::tile(scene, Some(payment.tile));
    let what =
        (row(6.0).with(text(cause, 15.0).bold().colour(theme::PALE_GOLD))).with(text(to, 13.0));
    let lines = (column(1.0).grow().align(AlignItems::Start))
        .with(what)
        .with(text(payers, 14.0).colour(theme::MUTED));
    (row(6.0)
        .size(372.0, 50.0)
        .pad(7.0, 0.0)
        .round(10.0)
        .fill(theme::shade(0.45)))
    .with(lying(scene, payment.tile, 28.0))
    .with(lines)
    .with(score(*gain, 19.0))
    .speaks(
        Role::Group,
        format!("{to}, {cause}, {tile}, +{gain}. {payers}"),
    )
}
