//! What a hand promises before the first lead.

use std::ops::Add;

use doudizhu_rules::{Cards, View};
use rules::{Dice, Pile, Seat};

use crate::doudizhu::full_state::FullState;
use crate::doudizhu::house::{assignments, terms};
use crate::doudizhu::model::Model;
use crate::doudizhu::policy::{Policy, best};
use crate::doudizhu::public_state::{PublicState, variant};
use crate::doudizhu::rule_bot::strength;
use crate::doudizhu::terms::{Aim, Terms, Value};

/// For the viewer's side. Until there is a landlord, that is the viewer.
#[derive(Clone, Copy)]
pub(crate) struct Prospects {
    /// The model's value at the viewer's first turn, as if nobody had bid.
    value: Value,
    strength: i32,
}

impl Prospects {
    pub(super) const TERMS: usize = 5;

    /// The mean over `trials` deals of the unseen cards. `None` for an onlooker.
    pub(crate) fn of<const N: usize>(
        model: &Model,
        view: &View,
        trials: usize,
        dice: &mut Dice,
    ) -> Option<Prospects> {
        let landlord = view.record().landlord().or(view.seat())?;
        let (seat, terms) = (
            view.seat()?.turns_after(landlord, N),
            Terms::plain(Aim::Points),
        );
        let (mut policy, mut mean) = (Policy::new(model, terms), Value::default());
        for trial in 1..=trials {
            let mut full = guess::<N>(view, landlord, dice);
            let value = loop {
                policy.list(&full.public, full.hand());
                policy.shorten_list(full.hand());
                let top = best(policy.weigh_listed(&full.public, full.hand()), terms.aim);
                if full.public.turn == seat {
                    break top.value.raised(full.stake);
                }
                full.make(top.chosen, terms);
                if let Some(result) = full.result(seat) {
                    break result;
                }
            };
            mean = mean.toward(value, 1.0 / trial as f32);
        }
        Some(Prospects {
            value: mean,
            strength: strength::<N>(view.hand().into()),
        })
    }

    pub(super) fn are_poor(self) -> bool {
        self.value.win < 0.2
    }

    /// What the stake is expected to be multiplied by.
    pub(super) fn spread(self) -> f32 {
        self.value.spread(Aim::Points)
    }

    /// Each is of about the size of 1.
    pub(super) fn terms(self) -> [f32; Prospects::TERMS] {
        [
            1.0,
            2.0 * self.value.worth(Aim::Win),
            2.0 * self.value.points() / self.spread(),
            self.spread().ln(),
            self.strength as f32 / 8.0,
        ]
    }
}

/// How often the viewer's side wins when the model plays every seat. Until there is a landlord,
/// that is the viewer.
pub(crate) fn win_chance<const N: usize>(
    view: &View,
    trials: usize,
    dice: &mut Dice,
) -> Option<f32> {
    let landlord = view.record().landlord().or(view.seat())?;
    let (seat, terms) = (view.seat()?.turns_after(landlord, N), terms(view));
    let (mut policy, mut wins) = (Policy::new(Model::shipped(variant::<N>()), terms), 0.0);
    for _ in 0..trials {
        let mut full = guess::<N>(view, landlord, dice);
        wins += loop {
            let options = policy.weigh(&full.public, full.hand());
            full.make(best(options, Aim::Win).chosen, terms);
            if let Some(result) = full.result(seat) {
                break result.win;
            }
        };
    }
    Some(wins / trials as f32)
}

/// A deal that fits the view before the first lead, with each hand in its strongest assignment of
/// wild cards.
fn guess<const N: usize>(view: &View, landlord: Seat, dice: &mut Dice) -> FullState<N> {
    let (record, variant, shown) = (view.record(), variant::<N>(), view.kitty());
    let known: [_; N] = std::array::from_fn(|turns| view.hand_of(landlord.after(turns, N)));
    let unseen = (known.iter().flatten()).fold(variant.deck() - shown, |left, &hand| left - hand);
    let mut unseen: Vec<_> = unseen.iter().collect();
    dice.shuffle(&mut unseen);
    let is_placed = known[0].is_some() && record.kitty_holder().is_some();
    let hidden = if is_placed {
        0
    } else {
        variant.kitty() - shown.len()
    };
    let kitty = shown | unseen.drain(..hidden).collect();
    let undealt: Pile = unseen.drain(..variant.undealt()).collect();
    // The landlord won the bidding, and so gets the strongest of the unknown hands.
    let mut unknown: Vec<Pile> = (unseen
        .chunks(variant.dealt())
        .map(|it| it.iter().copied().collect()))
    .collect();
    unknown.sort_by_cached_key(|&hand| strength::<N>(hand.into()));
    let mut piles = known.map(|hand| hand.or_else(|| unknown.pop()).unwrap_or_default());
    piles[0] = piles[0] | kitty;

    let hands = piles.map(|hand| assignments::<N>(record.play_rules(), hand.into())[0]);
    let mut public = PublicState::new(Cards::NONE, record.spared() as u8);
    public.unplayed = hands.into_iter().fold(undealt.into(), Cards::add);
    FullState::new(public, hands)
}
