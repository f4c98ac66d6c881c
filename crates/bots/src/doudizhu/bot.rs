//! The three levels.

use doudizhu_rules::Play;
use rules::{Dice, Level};

use super::endgame::sure_wins;
use super::etiquette::partner_goes_out;
use super::model::Model;
use super::policy::{Policy, ValuedMove, best};
use super::position::Position;
use super::preference::{self, candidates};
use super::public_state::{Move, cards_of, variant};
use super::rule_bot;
use super::search::search;
use super::terms::{Aim, Terms};
use crate::Effort;

/// How much more than a sure win's pay the model must expect of a slower way.
const WORTH_WAITING: f32 = 1.05;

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
    policy: Policy<'a, N>,
}

impl<'a, const N: usize> Bot<'a, N> {
    pub fn new(level: Level, terms: Terms) -> Self {
        Bot::with_model(Model::shipped(variant::<N>()), level, terms)
    }

    pub fn with_model(model: &'a Model, level: Level, terms: Terms) -> Self {
        Bot {
            level,
            policy: Policy::new(model, terms),
        }
    }

    /// Only the expert spends `effort`.
    pub fn play(&mut self, position: &Position<N>, effort: Effort, dice: &mut Dice) -> Move {
        let (public, hand, terms) = (&position.public, position.hand, self.policy.terms);
        match self.policy.list(public, hand) {
            // A slower way may be as sure, and get a bomb in.
            Some(out) if public.is_out(hand - cards_of(out)) => {
                return sure_wins(public, hand, terms)
                    .first()
                    .map_or(out, |it| Some(it.0));
            }
            Some(only) => return only,
            None => {}
        }
        if let Some(play) = self.sure_win(position) {
            return Some(play);
        }
        if self.level == Level::Easy {
            return rule_bot::easy(public, hand);
        }
        let mut options = candidates(&mut self.policy, public, hand, self.level);
        preference::sort(&mut options);
        let first = options[0];
        options.retain(|option| option.is_polite == first.is_polite);
        match self.level {
            Level::Expert => search(&mut self.policy, position, &options, effort, dice),
            _ => first.chosen,
        }
    }

    /// Every legal move, best first, judged without search from what the seat can see.
    pub fn appraise(&mut self, position: &Position<N>) -> Vec<Appraisal> {
        let appraisal = |ValuedMove { chosen, value }| Appraisal {
            chosen,
            win_chance: value.win,
            points: value.points(),
        };
        let aim = self.policy.terms.aim;
        let mut options = self.policy.weigh(&position.public, position.hand).to_vec();
        options.sort_by(|a, b| b.value.worth(aim).total_cmp(&a.value.worth(aim)));
        options.into_iter().map(appraisal).collect()
    }

    /// The start of a line that cannot lose. For points, the expert counts such a line's pay only
    /// as a floor under the model's value: a slower way may get a bomb in.
    fn sure_win(&mut self, position: &Position<N>) -> Option<Play> {
        let (public, hand, terms) = (&position.public, position.hand, self.policy.terms);
        let is_easy_to_see = public.needs(public.turn) <= 5 || self.policy.turns(hand) <= 2;
        if self.level == Level::Easy && !is_easy_to_see {
            return None;
        }
        let wins = sure_wins(public, hand, terms);
        let &(surest, pay) = wins.first()?;
        if partner_goes_out(public, hand) {
            return (pay > terms.spring(public)).then_some(surest);
        }
        let has_every_bomb = pay >= 2f32.powi(variant::<N>().bombs(public.unplayed) as i32);
        if self.level < Level::Expert || terms.aim == Aim::Win || has_every_bomb {
            return Some(surest);
        }
        let top = best(self.policy.weigh(public, hand), terms.aim);
        if top.value.points() <= WORTH_WAITING * pay {
            return Some(surest);
        }
        top.chosen
            .filter(|&play| wins.iter().any(|win| win.0 == play))
    }
}
