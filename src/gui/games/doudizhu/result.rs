//! The result board's part for a finished hand.

use accesskit::Role;
use doudizhu_rules::{Variant, View};
use presentation::doudizhu::{Account, SeatAccount, StakeAccount, effect, names};
use presentation::say;

use super::faces::{fan, fan_within};
use super::players::hat;
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::table::HandResult;
use crate::gui::widgets::{El, Ui, tag};

pub(super) fn delay(view: &View) -> f32 {
    match effect(view.record()) {
        Some(_) => 1.6,
        None => 0.9,
    }
}

pub(super) fn result(ui: &Ui, view: &View) -> Option<HandResult> {
    let account = Account::of(ui, view)?;
    let (width, room) = match view.record().variant() {
        Variant::Four => (1140.0, 660.0),
        Variant::Two | Variant::Three => (1000.0, 500.0),
    };
    let undealt = (!account.undealt.is_empty()).then(|| {
        let label = say!(ui, "undealt");
        let spoken = names::ranks(ui, account.undealt.iter().map(|it| it.card).collect());
        (row(12.0)
            .id("undealt")
            .speaks(Role::Group, format!("{label} {spoken}")))
        .with(text(label, 16.0).colour(theme::MUTED))
        .with(fan(&account.undealt, 34.0, 19.0))
    });
    Some(HandResult {
        headline: account.headline,
        seats: account
            .seats
            .into_iter()
            .map(|it| seat(ui, it, room))
            .collect(),
        account: column(10.0).with(undealt).with(sum(account.stake)),
        width,
    })
}

fn seat(ui: &Ui, seat: SeatAccount, room: f32) -> (El, El) {
    let role = (row(4.0).with(picture(hat(seat.is_landlord), 24.0)))
        .with(text(seat.role, 16.0).colour(theme::PALE_GOLD))
        .with((seat.own_factor).map(|words| tag(words, 14.0, theme::PAPER, theme::RED)));
    // A very long last play leaves no room for the mark.
    let out = (seat.went_out && seat.cards.len() <= 14)
        .then(|| tag(say!(ui, "went-out"), 15.0, theme::INK, theme::GOLD));
    let spoken = names::ranks(ui, seat.cards.iter().map(|it| it.card).collect());
    let cards = fan_within(&seat.cards, 42.0, room).speaks(Role::Group, spoken);
    (role, row(10.0).with(cards).with(out))
}

pub(super) fn sum(stake: StakeAccount) -> El {
    let term = |(label, value): (String, i64)| {
        (column(0.0)
            .pad(12.0, 4.0)
            .round(10.0)
            .fill(theme::shade(0.45)))
        .with(text(value.to_string(), 24.0).bold().colour(theme::GOLD))
        .with(text(label, 15.0).colour(theme::MUTED))
    };
    let sign = |sign| text(sign, 20.0).colour(theme::MUTED);
    let terms = (stake.factors.into_iter()).flat_map(|factor| [sign("×"), term(factor)]);
    (row(6.0).id("stake").with_all(terms.skip(1)))
        .with(sign(if stake.is_capped { "→" } else { "=" }))
        .with(term(stake.total))
}
