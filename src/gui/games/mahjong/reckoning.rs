//! A finished hand: who won on what, every hand, and each payment.

use accesskit::Role;
use bevy::prelude::*;
use mahjong::{Meld, MeldKind, Payment, Side, Tiles, View, Win};
use rules::Seat;

use super::effects::HU_SECONDS;
use super::faces::{lying, side_by_side};
use super::words;
use crate::gui::games::Reckoning;
use crate::gui::kit::{El, column, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::widgets::{pager, score, tag};
use crate::gui::words::say;

const TILE: f32 = 34.0;
const IN_A_ROW: usize = 3;

pub(super) fn reckoning(scene: &Scene, table: &Table, view: &View) -> Option<Reckoning> {
    view.scores()?;
    let seat = |(seat, side)| {
        let tiles = tiles(scene, side).speaks(Role::Group, words::side(scene, table, seat, side));
        (
            role(scene, view, seat, side),
            tiles.id(format!("shown-{seat}")),
        )
    };
    let sides = Seat::all(view.seats()).zip(view.sides());
    Some(Reckoning {
        headline: match view.win() {
            Some(win) => headline(scene, table, win),
            None => say!(scene, "mj-drawn-headline"),
        },
        seats: sides.map(seat).collect(),
        account: account(scene, table, view),
        caution: None,
        width: 1200.0,
        pause: HU_SECONDS + 0.4,
    })
}

/// "Wang wins on 9 dots · One suit · 9 × 2 = 18 points".
fn headline(scene: &Scene, table: &Table, win: &Win) -> String {
    let key = match win.from {
        None => "mj-won-self-draw",
        Some(_) if win.robbed => "mj-won-robbing",
        Some(_) => "mj-won-discard",
    };
    let (name, tile) = (
        words::name(scene, table, win.seat),
        words::tile(scene, Some(win.tile)),
    );
    let mut parts = vec![say!(scene, key, name = name, tile = tile)];
    parts.extend(win.patterns.iter().map(|&it| words::pattern(scene, it)));
    let points = say!(scene, "mj-points", points = win.base);
    parts.push(match win.patterns.is_empty() {
        true => points,
        false => format!("{} × 2 = {points}", win.tile.value()),
    });
    parts.join(" · ")
}

fn role(scene: &Scene, view: &View, seat: Seat, side: &Side) -> El {
    let mark = |key: &str, ink, ground| tag(say!(scene, key), 13.0, ink, ground);
    let supplier = view.win().and_then(|win| win.from);
    let part = match view.win() {
        Some(win) if win.seat == seat => Some(mark("mj-hu", theme::PAPER, theme::RED)),
        _ if supplier.is_some_and(|it| it.seat == seat) => {
            Some(mark("mj-supplied", theme::INK, theme::SKY))
        }
        _ => side
            .is_declared()
            .then(|| mark("mj-ting", theme::INK, theme::JADE)),
    };
    let banker = (view.banker() == seat).then(|| mark("banker", theme::INK, theme::GOLD));
    row(4.0).with(banker).with(part)
}

/// The melds, the hand, and apart from it the winning tile.
fn tiles(scene: &Scene, side: &Side) -> El {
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

/// Two rows of payments, or with more of them one row at a time.
fn account(scene: &Scene, table: &Table, view: &View) -> El {
    let payments = view.payments();
    let has_gang = |side: &Side| side.melds().iter().any(|it| it.kind != MeldKind::Peng);
    if payments.is_empty() {
        let key = match view.sides().iter().any(has_gang) {
            true => "mj-drawn-gangs",
            false => "mj-drawn-nothing",
        };
        return text(say!(scene, key), 17.0)
            .colour(theme::MUTED)
            .id("payments");
    }
    let a_page = if payments.len() > 2 * IN_A_ROW {
        IN_A_ROW
    } else {
        2 * IN_A_ROW
    };
    let pages = payments.len().div_ceil(a_page);
    let page = scene.nav.page.min(pages - 1);
    let shown = payments.iter().enumerate().skip(page * a_page).take(a_page);
    let items = shown.map(|(number, it)| item(scene, table, it).id(format!("payment-{number}")));
    let items = (row(6.0).stretch().with_all(items)).style(|node| node.flex_wrap = FlexWrap::Wrap);
    (column(6.0).id("payments").stretch().with(items)).with(pager(scene, page, pages))
}

fn item(scene: &Scene, table: &Table, payment: &Payment) -> El {
    let name = |seat| words::name(scene, table, seat);
    let cause = say!(scene, format!("mj-cause-{}", payment.cause.name()));
    let payers = match payment.payers[..] {
        [payer] => say!(
            scene,
            "mj-pays-alone",
            name = name(payer),
            points = payment.each
        ),
        _ => say!(scene, "mj-each-pays", points = payment.each),
    };
    let (to, gain) = (name(payment.to), payment.change(payment.to));
    let tile = words::tile(scene, Some(payment.tile));
    let spoken = format!("{to}, {cause}, {tile}, +{gain}. {payers}");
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
    .with(score(gain, 19.0))
    .speaks(Role::Group, spoken)
}
