//! The three levels.

use doudizhu_rules::{Bid, Cards, Play};
use rules::{Dice, Level};

use super::endgame::{follows_etiquette, sure_wins};
use super::model::Model;
use super::policy::{Policy, ValuedMove, best};
use super::position::Position;
use super::public_state::{Move, PublicState, allied, variant};
use super::search::search;
use super::terms::{Aim, Terms};
use super::{bidding, rule_bot};
use crate::Effort;
use crate::chance;

/// How often the normal level takes the obvious move, where it may.
pub(crate) const MISTAKE_RATE: f32 = 0.6;

/// The model has also met weak players, so it is too hopeful when behind. This power of its chance
/// fits games between experts.
const CALIBRATION: f32 = 1.2;

/// What the model expects of a move, for the mover's side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appraisal {
    pub chosen: Move,
    /// If everybody plays on as the expert does without search.
    pub win_chance: f32,
    /// The mean result for each peasant's settlement, in units of the stake so far.
    pub points: f32,
}

/// For the game of `N` players.
pub struct Bot<'a, const N: usize = 3> {
    level: Level,
    /// A duel turns this off, to measure what the endgame search gains.
    pub(super) knows_endings: bool,
    policy: Policy<'a, N>,
}

impl<'a, const N: usize> Bot<'a, N> {
    pub fn new(level: Level, terms: Terms) -> Self {
        Bot::with_model(Model::shipped(variant::<N>()), level, terms)
    }

    pub fn with_model(model: &'a Model, level: Level, terms: Terms) -> Self {
        Bot {
            level,
            knows_endings: true,
            policy: Policy::new(model, terms),
        }
    }

    /// `earlier` are the bids so far, and `spared` the cards that the peasant could then keep.
    pub fn bid(&mut self, hand: Cards, earlier: &[Bid], spared: u8, dice: &mut Dice) -> Bid {
        let worth = match self.level {
            Level::Easy => rule_bot::bid::<N>(hand),
            Level::Normal | Level::Expert => {
                bidding::bid(&mut self.policy, hand, earlier, spared, dice)
            }
        };
        if earlier.iter().all(|&bid| bid < worth) {
            worth
        } else {
            Bid::Pass
        }
    }

    /// Only the expert spends `effort`.
    pub fn play(&mut self, position: &Position<N>, effort: Effort, dice: &mut Dice) -> Move {
        let (public, hand) = (&position.public, position.hand);
        if let Some(only) = self.policy.list(public, hand) {
            return only;
        }
        if let Some(play) = self.sure_win(position) {
            return Some(play);
        }
        if self.level == Level::Easy {
            return match may_err(public) {
                true => rule_bot::cheapest(public, hand),
                false => rule_bot::play(public, hand),
            };
        }
        let mut options = self.ranked(position);
        let is_polite = |option: &ValuedMove| follows_etiquette(public, hand, option.chosen);
        if options.iter().any(is_polite) {
            options.retain(is_polite);
        }
        match self.level {
            Level::Expert => search(&mut self.policy, position, &options, effort, dice),
            _ if may_err(public) && chance(dice) < MISTAKE_RATE => rule_bot::play(public, hand),
            _ => options[0].chosen,
        }
    }

    /// Every legal move, best first, judged without search from what the seat can see.
    pub fn appraise(&mut self, position: &Position<N>) -> Vec<Appraisal> {
        let appraisal = |ValuedMove { chosen, value }| Appraisal {
            chosen,
            win_chance: value.win.powf(CALIBRATION),
            points: value.points(),
        };
        self.ranked(position).into_iter().map(appraisal).collect()
    }

    /// The start of a line that cannot lose. For points, the expert counts such a line's pay only
    /// as a floor under the model's value: a slower way may get a bomb in.
    fn sure_win(&mut self, position: &Position<N>) -> Option<Play> {
        let (public, hand, terms) = (&position.public, position.hand, self.policy.terms);
        if !self.knows_endings || self.level == Level::Easy && public.needs(public.turn) > 5 {
            return None;
        }
        let wins = sure_wins(public, hand, terms);
        let &(surest, pay) = wins.first()?;
        if self.level < Level::Expert || terms.aim == Aim::Win {
            return Some(surest);
        }
        let top = best(self.policy.weigh(public, hand), terms.aim);
        if top.value.points() <= pay {
            return Some(surest);
        }
        top.chosen
            .filter(|&play| wins.iter().any(|win| win.0 == play))
    }

    fn ranked(&mut self, position: &Position<N>) -> Vec<ValuedMove> {
        let aim = self.policy.terms.aim;
        let mut options = self.policy.weigh(&position.public, position.hand).to_vec();
        options.sort_by(|a, b| b.value.worth(aim).total_cmp(&a.value.worth(aim)));
        options
    }
}

/// The lower levels may take a weaker player's move, but not where it would look like
/// sabotage: over a partner, or with somebody about to go out.
pub(crate) fn may_err<const N: usize>(public: &PublicState<N>) -> bool {
    let over_partner = public.to_beat.is_some() && allied(public.owner, public.turn);
    !over_partner && (0..N).all(|seat| public.needs(seat) > 2)
}
