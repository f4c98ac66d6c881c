//! A finished hand: who won, what everybody had left, and how the stake was built.

use doudizhu_rules::{Factor, Stake, Variant, View};
use rules::Seat;

use super::names;
use super::order::{ShownCard, Sort, held, played};
use crate::say;
use crate::translations::Translations;

pub struct Account {
    pub headline: String,
    pub seats: Vec<SeatAccount>,
    pub stake: StakeAccount,
    /// The cards that nobody was dealt.
    pub undealt: Vec<ShownCard>,
}

pub struct SeatAccount {
    pub is_landlord: bool,
    pub role: String,
    /// What multiplies a peasant's stake alone, such as "Doubled ×2".
    pub own_factor: Option<String>,
    pub went_out: bool,
    /// The last play of whoever went out, and what each of the others had left.
    pub cards: Vec<ShownCard>,
}

/// Bid × bombs × rocket × spring = stake. Each term has its name and its value.
pub struct StakeAccount {
    pub factors: Vec<(String, i64)>,
    pub total: (String, i64),
    /// The total is less than the product.
    pub is_capped: bool,
}

impl Account {
    /// `None` until somebody is out.
    pub fn of(texts: &Translations, view: &View) -> Option<Account> {
        let (record, stake) = (view.record(), view.record().stake());
        let (winner, last) = (record.winner()?, record.turns().last()?.laid?);
        let seat = |seat: Seat| {
            let is_landlord = record.landlord() == Some(seat);
            Some(SeatAccount {
                is_landlord,
                role: names::role(texts, record, seat)?,
                own_factor: own_factor(texts, stake, seat).filter(|_| !is_landlord),
                went_out: seat == winner,
                cards: match seat == winner {
                    true => played(last, record.wild()),
                    false => held(view.hand_of(seat)?, Sort::Rank, record.play_rules()),
                },
            })
        };
        Some(Account {
            headline: match record.landlord() == Some(winner) {
                true => say!(texts, "landlord-wins"),
                false if record.variant() == Variant::Two => say!(texts, "peasant-wins"),
                false => say!(texts, "peasants-win"),
            },
            seats: record.all_seats().map(seat).collect::<Option<_>>()?,
            stake: StakeAccount::new(texts, record.variant(), &stake.factors(), stake.points()),
            undealt: held(view.undealt()?, Sort::Rank, record.play_rules()),
        })
    }
}

fn own_factor(texts: &Translations, stake: Stake, seat: Seat) -> Option<String> {
    let own = stake.factors_of(seat).split_off(stake.factors().len());
    let times: i64 = own.iter().map(|(_, value)| value).product();
    Some(format!("{} ×{times}", names::factor(texts, own.last()?.0)))
}

impl StakeAccount {
    pub fn new(
        texts: &Translations,
        variant: Variant,
        factors: &[(Factor, i64)],
        points: i64,
    ) -> StakeAccount {
        let is_capped = points < factors.iter().map(|(_, value)| value).product();
        let named = |&(factor, value)| (names::factor(texts, factor), value);
        let total = match is_capped {
            true => say!(texts, "stake-capped"),
            false if variant == Variant::Two => say!(texts, "stake-whole"),
            false => say!(texts, "stake-each"),
        };
        StakeAccount {
            factors: factors.iter().map(named).collect(),
            total: (total, points),
            is_capped,
        }
    }
}
