//! The moves that no level makes, because the people at the table would be angry. Once a hand is all
//! but decided, every move is worth the same to the model, but not to them.

use doudizhu_rules::{Cards, Kind, Play, Rank};

use super::endgame::stands;
use super::plan::Plan;
use super::public_state::{LANDLORD, Move, PublicState, after, allied, variant};

pub(crate) fn follows_etiquette<const N: usize>(
    public: &PublicState<N>,
    hand: Cards,
    chosen: Move,
) -> bool {
    if pass_wins(public, hand) {
        return chosen.is_none();
    }
    match (public.to_beat, chosen) {
        (_, Some(play)) if sheds_a_top_card(public, hand, play) => false,
        (Some(standing), None) if concedes(public, hand, standing) => false,
        (Some(standing), _) => answers_well(public, hand, standing, chosen),
        (None, Some(play)) => leads_well(public, hand, play),
        (None, None) => false,
    }
}

/// Whether a pass, or a lead of the lowest card, is sure to let a partner go out.
pub(crate) fn partner_goes_out<const N: usize>(public: &PublicState<N>, hand: Cards) -> bool {
    let next = after::<N>(public.turn);
    let lead_wins = public.to_beat.is_none()
        && allied(next, public.turn)
        && public.needs(next) == 1
        && hand.iter().next() < (public.unplayed - hand).iter().next();
    lead_wins || pass_wins(public, hand)
}

/// Whether a pass is sure to leave the lead with a partner who has one card.
fn pass_wins<const N: usize>(public: &PublicState<N>, hand: Cards) -> bool {
    public.to_beat.is_some_and(|standing| {
        allied(public.owner, public.turn)
            && public.needs(public.owner) == 1
            && (public.owners_side_answers_next() || stands(public, hand, standing))
    })
}

/// Whether a pass is sure to leave the lead with an opponent who has one card, and need not. A bomb
/// is left to judgement, since it also doubles a loss.
fn concedes<const N: usize>(public: &PublicState<N>, hand: Cards, standing: Play) -> bool {
    let has_answer = || {
        let answers = variant::<N>().plays(hand, Some(standing));
        answers.iter().any(|play| !play.kind().is_explosive())
    };
    !allied(public.owner, public.turn)
        && public.needs(public.owner) == 1
        && public.owners_side_answers_next()
        && has_answer()
}

/// Whether a kicker is a 2 or a joker, while a lower one would have broken nothing.
fn sheds_a_top_card<const N: usize>(public: &PublicState<N>, hand: Cards, play: Play) -> bool {
    let width = match play.kind() {
        Kind::TrioWithSingle | Kind::AeroplaneWithSingles | Kind::FourWithSingles => 1,
        Kind::TrioWithPair | Kind::AeroplaneWithPairs | Kind::FourWithPairs => 2,
        _ => return false,
    };
    let (kickers, left) = (play.cards() - play.body(), hand - play.cards());
    let has_loose = |width| {
        let loose = Plan::of::<N>(left).loose.ranks_with_just(width) & left.ranks_with_just(width);
        !loose.below(Rank::TWO).is_empty()
    };
    let single_will_do = public.to_beat.is_none() && variant::<N>().has(Kind::TrioWithSingle);
    kickers.iter().any(|rank| rank >= Rank::TWO)
        && (has_loose(width) || single_will_do && play.length() == 1 && has_loose(1))
}

fn answers_well<const N: usize>(
    public: &PublicState<N>,
    hand: Cards,
    standing: Play,
    chosen: Move,
) -> bool {
    let (seat, next) = (public.turn, after::<N>(public.turn));
    let is_low = |rank| is_low(public, hand, rank);
    match chosen {
        // Play high, so that the next opponent cannot go out on their last card.
        _ if !allied(next, seat)
            && public.counts[next] == 1
            && is_single(standing)
            && is_low(standing.low()) =>
        {
            let top = hand.ranks_with(1).above(standing.low()).highest();
            let blocks =
                |play: Play| !is_single(play) || Some(play.low()) == top || !is_low(play.low());
            top.is_none() || chosen.is_some_and(blocks)
        }
        // With two decks everybody has bombs, and one spent on a partner is one that the landlord
        // need not meet.
        Some(play) if N == 4 && allied(public.owner, seat) && play.kind().is_explosive() => {
            let landlord_may_go_out =
                usize::from(public.counts[LANDLORD]) == standing.cards().len();
            landlord_may_go_out || Plan::of::<N>(hand - play.cards()).turns <= 1
        }
        _ => true,
    }
}

fn leads_well<const N: usize>(public: &PublicState<N>, hand: Cards, play: Play) -> bool {
    let (seat, next) = (public.turn, after::<N>(public.turn));
    let on_last_card = |other: usize| public.counts[other] == 1;
    if allied(next, seat) && on_last_card(next) && hand.iter().any(|it| is_low(public, hand, it)) {
        // The lowest single, so that the partner can go out.
        is_single(play) && hand.iter().next() == Some(play.low())
    } else if (0..N).any(|other| !allied(other, seat) && on_last_card(other)) {
        // Anything but a single that the opponent would likely go out on.
        let has_other_lead = || {
            let is_other = |play: &Play| !is_single(*play) && !play.kind().is_explosive();
            variant::<N>().plays(hand, None).iter().any(is_other)
        };
        !is_single(play) || !is_low(public, hand, play.low()) || !has_other_lead()
    } else {
        true
    }
}

fn is_single(play: Play) -> bool {
    play.kind() == Kind::Single
}

/// Whether most of the unseen cards are higher.
fn is_low<const N: usize>(public: &PublicState<N>, hand: Cards, rank: Rank) -> bool {
    let unseen = public.unplayed - hand;
    2 * unseen.iter().filter(|&other| other > rank).count() > unseen.len()
}
