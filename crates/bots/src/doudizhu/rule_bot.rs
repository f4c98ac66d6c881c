//! A player made of rules of thumb: the baseline that the learned player is measured against.

use std::cmp::Reverse;

use doudizhu_rules::{Bid, Cards, Kind, Play, Rank, SEATS, plays};

use super::endgame::stands;
use super::plan::Plan;
use super::public_state::{LANDLORD, Move, PublicState, after, allied};

fn turns(hand: Cards) -> u32 {
    Plan::of(hand).turns.into()
}

/// Counts the cards that win back the lead, less the plays that the hand needs.
pub(crate) fn strength(hand: Cards) -> i32 {
    let held = |rank| i32::from(hand.count(rank));
    4 * held(Rank::BIG_JOKER)
        + 3 * held(Rank::SMALL_JOKER)
        + 2 * held(Rank::TWO)
        + held(Rank::ACE)
        + 4 * hand.ranks_with(4).count() as i32
        - turns(hand) as i32
}

/// The most that the hand is worth bidding.
pub(crate) fn bid(hand: Cards) -> Bid {
    match strength(hand) {
        ..0 => Bid::Pass,
        0..=1 => Bid::One,
        2..=3 => Bid::Two,
        4.. => Bid::Three,
    }
}

pub(crate) fn play(public: &PublicState, hand: Cards) -> Move {
    let options = plays(hand, public.to_beat);
    let wins = |play: &Play| turns(hand - play.cards()) == 1 && stands(public, hand, *play);
    let goes_out = options.iter().find(|play| play.cards() == hand);
    if let Some(&play) = goes_out.or_else(|| options.iter().find(|play| wins(play))) {
        return Some(play);
    }
    match public.to_beat {
        None => lead(public, hand, options),
        Some(standing) => follow(public, hand, standing, options),
    }
}

/// Whether an opponent has just as many cards as `play`, and so might go out on it.
fn is_risky(public: &PublicState, play: Play) -> bool {
    let size = play.cards().len() as u8;
    size <= 2 && (0..SEATS).any(|seat| !allied(seat, public.turn) && public.counts[seat] == size)
}

/// The plays still needed after `play`, with a charge for spending or breaking a bomb.
fn cost(hand: Cards, play: Play) -> u32 {
    let bombs = |cards: Cards| {
        cards.ranks_with(4).count() as u32 + u32::from(cards.contains(Cards::JOKERS))
    };
    let left = hand - play.cards();
    turns(left) + 2 * (bombs(hand) - bombs(left))
}

fn lead(public: &PublicState, hand: Cards, options: Vec<Play>) -> Move {
    let next = after(public.turn);
    if allied(next, public.turn) && public.counts[next] == 1 {
        return options.into_iter().find(|play| play.kind() == Kind::Single);
    }
    options.into_iter().min_by_key(|&play| {
        let (risky, low) = (is_risky(public, play), play.low().index() as i32);
        let height = if risky { -low } else { low };
        let size = Reverse(play.cards().len());
        (risky, cost(hand, play), height, size, play.cards())
    })
}

fn follow(public: &PublicState, hand: Cards, standing: Play, options: Vec<Play>) -> Move {
    let (bombs, plain): (Vec<_>, Vec<_>) =
        (options.into_iter()).partition(|play| play.kind().is_explosive());
    let cheapest = (plain.iter().copied()).min_by_key(|&play| (cost(hand, play), play.cards()));
    let next = after(public.turn);
    if !allied(next, public.turn) && is_risky(public, standing) && public.counts[next] == 1 {
        let blocks = !allied(public.owner, public.turn) || standing.low() < Rank::TWO;
        if let Some(&highest) = plain.last().filter(|_| blocks) {
            return Some(highest);
        }
    }
    if allied(public.owner, public.turn) {
        let partner_is_far = public.counts[public.owner] > 2 && next == LANDLORD;
        let is_free = |play: &Play| cost(hand, *play) < turns(hand) && play.low() < Rank::ACE;
        return cheapest.filter(|play| partner_is_far && standing.length() == 1 && is_free(play));
    }
    let urgent = public.counts[public.owner] <= 5;
    let worthwhile = |play: &Play| urgent || cost(hand, *play) <= turns(hand);
    let pays = |bomb: &Play| public.counts[public.owner] <= 2 || turns(hand - bomb.cards()) <= 2;
    (cheapest.filter(worthwhile)).or(bombs.first().copied().filter(pays))
}

/// How a newcomer plays: whatever breaks least, but no high card over a partner.
pub(crate) fn cheapest(public: &PublicState, hand: Cards) -> Move {
    let polite = public.to_beat.is_some() && allied(public.owner, public.turn);
    let play = doudizhu_rules::cheapest_plays(hand, public.to_beat)
        .first()
        .copied();
    play.filter(|play| {
        !polite || play.cards() == hand || play.low() < Rank::ACE && !play.kind().is_explosive()
    })
}
