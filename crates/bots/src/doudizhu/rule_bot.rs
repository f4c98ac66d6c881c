//! A player made of rules of thumb: the baseline that the learned player is measured against.

use std::cmp::Reverse;

use doudizhu_rules::{Bid, Cards, Kind, Play, PlayRules, Rank, Reading};

use super::endgame::stands;
use super::etiquette::follows_etiquette;
use super::plan::Plan;
use super::public_state::{LANDLORD, Move, PublicState, after, allied, variant};

fn turns<const N: usize>(hand: Cards) -> u32 {
    Plan::of::<N>(hand).turns.into()
}

/// Counts the cards that win back the lead, less the plays that the hand needs.
pub(crate) fn strength<const N: usize>(hand: Cards) -> i32 {
    let held = |rank| i32::from(hand.count(rank));
    if N == 4 {
        // Bombs take the lead from any card, and the landlord has three opponents.
        let bombs: i32 = hand.ranks_with(4).map(|rank| 2 * held(rank) - 4).sum();
        let tops = 2 * held(Rank::BIG_JOKER) + held(Rank::SMALL_JOKER) + held(Rank::TWO);
        return bombs + tops - turns::<N>(hand) as i32 - 2;
    }
    4 * held(Rank::BIG_JOKER)
        + 3 * held(Rank::SMALL_JOKER)
        + 2 * held(Rank::TWO)
        + held(Rank::ACE)
        + 4 * hand.ranks_with(4).count() as i32
        - turns::<N>(hand) as i32
}

/// The most that the hand is worth bidding.
pub(crate) fn bid<const N: usize>(hand: Cards) -> Bid {
    match strength::<N>(hand) {
        ..0 => Bid::Pass,
        0..=1 => Bid::One,
        2..=3 => Bid::Two,
        4.. => Bid::Three,
    }
}

pub(crate) fn play<const N: usize>(public: &PublicState<N>, hand: Cards) -> Move {
    let options = variant::<N>().plays(hand, public.to_beat);
    let wins = |play: &Play| turns::<N>(hand - play.cards()) == 1 && stands(public, hand, *play);
    let goes_out = options
        .iter()
        .rfind(|play| public.is_out(hand - play.cards()));
    if let Some(&play) = goes_out.or_else(|| options.iter().find(|play| wins(play))) {
        return Some(play);
    }
    match public.to_beat {
        None => lead(public, hand, options),
        Some(standing) => follow(public, hand, standing, options),
    }
}

/// Whether an opponent has just as many cards as `play`, and so might go out on it.
fn is_risky<const N: usize>(public: &PublicState<N>, play: Play) -> bool {
    let size = play.cards().len() as u8;
    size <= 2 && (0..N).any(|seat| !allied(seat, public.turn) && public.counts[seat] == size)
}

/// The plays still needed after `play`, with a charge for spending or breaking a bomb.
fn cost<const N: usize>(hand: Cards, play: Play) -> u32 {
    let bombs = |cards| variant::<N>().bombs(cards) as u32;
    let left = hand - play.cards();
    turns::<N>(left) + 2 * (bombs(hand) - bombs(left))
}

fn lead<const N: usize>(public: &PublicState<N>, hand: Cards, options: Vec<Play>) -> Move {
    let next = after::<N>(public.turn);
    if allied(next, public.turn) && public.counts[next] == 1 {
        return options.into_iter().find(|play| play.kind() == Kind::Single);
    }
    options.into_iter().min_by_key(|&play| {
        let (risky, low) = (is_risky(public, play), play.low().index() as i32);
        let height = if risky { -low } else { low };
        let size = Reverse(play.cards().len());
        (risky, cost::<N>(hand, play), height, size, play.cards())
    })
}

fn follow<const N: usize>(
    public: &PublicState<N>,
    hand: Cards,
    standing: Play,
    options: Vec<Play>,
) -> Move {
    let (bombs, plain): (Vec<_>, Vec<_>) =
        (options.into_iter()).partition(|play| play.kind().is_explosive());
    let cheapest =
        (plain.iter().copied()).min_by_key(|&play| (cost::<N>(hand, play), play.cards()));
    let next = after::<N>(public.turn);
    if !allied(next, public.turn) && is_risky(public, standing) && public.counts[next] == 1 {
        let blocks = !allied(public.owner, public.turn) || standing.low() < Rank::TWO;
        if let Some(&highest) = plain.last().filter(|_| blocks) {
            return Some(highest);
        }
    }
    if allied(public.owner, public.turn) {
        let partner_is_far = public.counts[public.owner] > 2 && next == LANDLORD;
        let is_free =
            |play: &Play| cost::<N>(hand, *play) < turns::<N>(hand) && play.low() < Rank::ACE;
        return cheapest.filter(|play| partner_is_far && standing.length() == 1 && is_free(play));
    }
    let urgent = public.needs(public.owner) <= 5;
    let worthwhile = |play: &Play| urgent || cost::<N>(hand, *play) <= turns::<N>(hand);
    let pays =
        |bomb: &Play| public.needs(public.owner) <= 2 || turns::<N>(hand - bomb.cards()) <= 2;
    (cheapest.filter(worthwhile)).or(bombs.first().copied().filter(pays))
}

/// The easy level: as a newcomer, but by rule wherever that could look like sabotage.
pub(crate) fn easy<const N: usize>(public: &PublicState<N>, hand: Cards) -> Move {
    let chosen = match may_err(public) {
        true => cheapest(public, hand),
        false => play(public, hand),
    };
    let is_polite = |&chosen: &Move| follows_etiquette(public, hand, chosen);
    if is_polite(&chosen) {
        return chosen;
    }
    let mut moves = Vec::new();
    public.list_moves(hand, &mut moves);
    let price = |chosen: &Move| chosen.map(|play| (cost::<N>(hand, play), play.cards()));
    (moves.into_iter().filter(is_polite).min_by_key(price)).unwrap_or(chosen)
}

/// Not over a partner, nor with somebody about to go out.
pub(crate) fn may_err<const N: usize>(public: &PublicState<N>) -> bool {
    let over_partner = public.to_beat.is_some() && allied(public.owner, public.turn);
    !over_partner && (0..N).all(|seat| public.needs(seat) > 2)
}

/// How a newcomer plays: whatever breaks least, but no high card over a partner.
pub(crate) fn cheapest<const N: usize>(public: &PublicState<N>, hand: Cards) -> Move {
    let polite = public.to_beat.is_some() && allied(public.owner, public.turn);
    let rules = PlayRules {
        variant: variant::<N>(),
        ..PlayRules::CLASSIC
    };
    let plays = rules.cheapest_plays(hand, public.to_beat.map(Reading::from));
    let play = plays.first().map(|reading| reading.play());
    play.filter(|play| {
        !polite || play.cards() == hand || play.low() < Rank::ACE && !play.kind().is_explosive()
    })
}
