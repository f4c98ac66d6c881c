//! Calling, robbing and doubling. The computer never lays its hand open.

use std::ops::Add;

use doudizhu_rules::{Action, Bid, Cards, Said, Spare, View, Word};
use rules::{Dice, Level, Pile, Seat};

use super::terms;
use super::wild_assignment::assignments;
use crate::doudizhu::bot::Bot;
use crate::doudizhu::full_state::FullState;
use crate::doudizhu::model::Model;
use crate::doudizhu::policy::{Policy, best};
use crate::doudizhu::public_state::{PublicState, variant};
use crate::doudizhu::rule_bot::strength;
use crate::doudizhu::terms::Aim;

/// The deals of the unseen cards that are played out before doubling.
const TRIALS: usize = 40;
/// The share of them that must be won. A redouble needs more, since somebody has shown strength.
const TO_DOUBLE: f32 = 0.65;
const TO_REDOUBLE: f32 = 0.8;

/// `None` unless the viewer is asked something that the classic game does not ask.
pub(crate) fn answer<const N: usize>(view: &View, level: Level, dice: &mut Dice) -> Option<Action> {
    let (record, choices) = (view.record(), view.choices());
    let [no, yes, ..] = choices[..] else {
        return None;
    };
    let agrees = match yes {
        Action::Say(Word::Double) => win_chance::<N>(view, TRIALS, dice)? >= TO_DOUBLE,
        Action::Say(Word::Redouble) => win_chance::<N>(view, TRIALS, dice)? >= TO_REDOUBLE,
        // Until the wild rank is drawn even a good hand wins only half the time: raise nothing.
        _ if record.rules().wild => {
            record.stake().bid == Bid::Pass && worth::<N>(view, level, dice) >= Bid::One
        }
        Action::Say(Word::Call) => worth::<N>(view, level, dice) >= Bid::One,
        Action::Say(Word::Rob) => worth::<N>(view, level, dice) == Bid::Three,
        _ => return None,
    };
    Some(if agrees { yes } else { no })
}

/// What the viewer would bid, taking each call or rob of the others for a bid of 1.
fn worth<const N: usize>(view: &View, level: Level, dice: &mut Dice) -> Bid {
    let as_bid = |&(seat, said): &(Seat, Said)| match said {
        _ if Some(seat) == view.seat() => None,
        Said::Bid(bid) => Some(bid),
        Said::Word(Word::Call | Word::Rob) => Some(Bid::One),
        Said::Word(Word::NoCall | Word::NoRob) => Some(Bid::Pass),
        _ => None,
    };
    let earlier: Vec<_> = view.record().said().iter().filter_map(as_bid).collect();
    let record = view.record();
    let spares_more = match record.rules().spare {
        Spare::Robs => record.stake().bid > Bid::Pass,
        Spare::Call => true,
        Spare::Off => false,
    };
    let spared = record.spared() as u8 + u8::from(spares_more);
    Bot::<N>::new(level, terms(view)).bid(view.hand().into(), &earlier, spared, dice)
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
