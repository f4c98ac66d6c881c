//! Orders the moves: by the model's value, less a reluctance to make the ones that look odd.

use doudizhu_rules::{Cards, Kind, Play, Rank};
use rules::Level;

use super::etiquette::follows_etiquette;
use super::policy::{Policy, ValuedMove, best};
use super::public_state::{Move, PublicState, after, allied, cards_of, variant};
use super::terms::Value;

/// The share of the stake that a level gives up for each unit of [`oddness`]. The expert only
/// settles ties by it. The normal level makes the plainest move unless it is clearly wrong.
const EXPERT_HABIT: f32 = 0.004;
const NORMAL_HABIT: f32 = 1.0;

/// No habit costs more than this share. Without a partner, the plainest move is less often wrong.
const fn most_given_up<const N: usize>() -> f32 {
    if N == 2 { 0.9 } else { 0.3 }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) chosen: Move,
    pub(crate) value: Value,
    /// How much better than a plain move it must be, in the units of [`Value::worth`].
    pub(crate) reluctance: f32,
    pub(crate) is_polite: bool,
    /// Its worth, less the reluctance.
    pub(crate) merit: f32,
}

/// Every legal move, in no order.
pub(crate) fn candidates<const N: usize>(
    policy: &mut Policy<N>,
    public: &PublicState<N>,
    hand: Cards,
    level: Level,
) -> Vec<Candidate> {
    let (aim, options) = (policy.terms.aim, policy.weigh(public, hand).to_vec());
    let (stake, turns) = (best(&options, aim).value.spread(aim), policy.turns(hand));
    let is_pressed = (0..N).any(|seat| public.needs(seat) <= 2);
    let habit = match level == Level::Expert || is_pressed {
        true => EXPERT_HABIT,
        false => NORMAL_HABIT,
    };
    let oddness = |&ValuedMove { chosen, .. }| {
        let more_turns = f32::from(policy.turns(hand - cards_of(chosen))) - f32::from(turns);
        oddness(public, hand, chosen, more_turns) + opening(public, hand, chosen)
    };
    let oddnesses: Vec<_> = options.iter().map(oddness).collect();
    let plainest = oddnesses.iter().copied().fold(f32::INFINITY, f32::min);
    let candidate = |(ValuedMove { chosen, value }, oddness): (_, f32)| {
        let by_habit = (habit * (oddness - plainest)).min(most_given_up::<N>());
        let reluctance = stake * (by_habit + gain_to_overtake(public, chosen));
        Candidate {
            chosen,
            value,
            reluctance,
            is_polite: follows_etiquette(public, hand, chosen),
            merit: value.worth(aim) - reluctance,
        }
    };
    options.into_iter().zip(oddnesses).map(candidate).collect()
}

/// The polite moves first, each kind from the best.
pub(crate) fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| (b.is_polite.cmp(&a.is_polite)).then(b.merit.total_cmp(&a.merit)));
}

/// People shed low cards, break nothing, keep their bombs, and answer an opponent when they can.
/// One unit is a play more to make, or the top card in place of the lowest.
fn oddness<const N: usize>(
    public: &PublicState<N>,
    hand: Cards,
    chosen: Move,
    more_turns: f32,
) -> f32 {
    let Some(play) = chosen else {
        return if allied(public.owner, public.turn) {
            0.0
        } else {
            1.5
        };
    };
    let (cards, bombs) = (play.cards(), |cards| variant::<N>().bombs(cards) as f32);
    let ranks: usize = cards.iter().map(Rank::index).sum();
    let height = ranks as f32 / (cards.len() * Rank::BIG_JOKER.index()) as f32;
    more_turns + 1.0 + height + 2.0 * (bombs(hand) - bombs(hand - cards))
}

/// People play high before an opponent's last card. This grows with the share of the unseen cards
/// that could go out on the single that a move leaves.
fn opening<const N: usize>(public: &PublicState<N>, hand: Cards, chosen: Move) -> f32 {
    chosen
        .or(public.to_beat)
        .filter(|&play| faces_last_card(public, play))
        .map_or(0.0, |single| {
            let unseen = public.unplayed - hand;
            let higher = unseen.iter().filter(|&rank| rank > single.low());
            12.0 * higher.count() as f32 / unseen.len() as f32
        })
}

/// Whether `play` is a single, and the next seat is an opponent who needs one card.
fn faces_last_card<const N: usize>(public: &PublicState<N>, play: Play) -> bool {
    let next = after::<N>(public.turn);
    play.kind() == Kind::Single && !allied(next, public.turn) && public.needs(next) == 1
}

/// The share of the stake that topping a partner must gain. A low card before the landlord's turn
/// is ordinary play.
fn gain_to_overtake<const N: usize>(public: &PublicState<N>, chosen: Move) -> f32 {
    let Some((standing, play)) = public.to_beat.zip(chosen) else {
        return 0.0;
    };
    if !allied(public.owner, public.turn) || faces_last_card(public, play) {
        0.0
    } else if play.kind().is_explosive() {
        0.25
    } else if standing.low() >= Rank::TWO {
        0.15
    } else if play.low() >= Rank::TWO || public.owners_side_answers_next() {
        0.03
    } else {
        0.005
    }
}
