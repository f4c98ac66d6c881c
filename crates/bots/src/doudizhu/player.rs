//! The three levels.

use doudizhu_rules::{Bid, Cards, Play};
use rules::{Dice, Level};

use super::ending::{is_mannerly, sure_wins};
use super::instinct::{Instinct, Weighed, best};
use super::net::Net;
use super::position::Position;
use super::search::search;
use super::table::{Move, Table, allied};
use super::terms::{Aim, Terms};
use super::{bidding, rule_bot};
use crate::Effort;
use crate::chance;

/// How often the normal level takes the obvious move, where it may.
pub(crate) const SLIPS: f32 = 0.6;

/// The net has also met weak players, so it is too hopeful when behind. This power of its chance
/// fits games between experts.
const SOBRIETY: f32 = 1.2;

/// What the net expects of a move, for the mover's side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appraisal {
    pub chosen: Move,
    /// If everybody plays on as the expert does without search.
    pub win_chance: f32,
    /// The mean result for each peasant's settlement, in units of the stake so far.
    pub points: f32,
}

pub struct Player<'a> {
    level: Level,
    /// A duel turns this off, to see whether the endings earn their place.
    pub(super) knows_endings: bool,
    instinct: Instinct<'a>,
}

impl<'a> Player<'a> {
    pub fn new(level: Level, terms: Terms) -> Player<'a> {
        Player::with_net(Net::shipped(), level, terms)
    }

    pub fn with_net(net: &'a Net, level: Level, terms: Terms) -> Player<'a> {
        Player {
            level,
            knows_endings: true,
            instinct: Instinct::new(net, terms),
        }
    }

    /// `earlier` are the bids so far.
    pub fn bid(&mut self, hand: Cards, earlier: &[Bid], dice: &mut Dice) -> Bid {
        let worth = match self.level {
            Level::Easy => rule_bot::bid(hand),
            Level::Normal | Level::Expert => bidding::bid(&mut self.instinct, hand, earlier, dice),
        };
        if earlier.iter().all(|&bid| bid < worth) {
            worth
        } else {
            Bid::Pass
        }
    }

    /// Only the expert spends `effort`.
    pub fn play(&mut self, position: &Position, effort: Effort, dice: &mut Dice) -> Move {
        let (table, hand) = (&position.table, position.hand);
        if let Some(only) = self.instinct.list(table, hand) {
            return only;
        }
        if let Some(play) = self.sure_win(position) {
            return Some(play);
        }
        if self.level == Level::Easy {
            return match may_slip(table) {
                true => rule_bot::first_hint(table, hand),
                false => rule_bot::play(table, hand),
            };
        }
        let mut options = self.ranked(position);
        let mannerly = |option: &Weighed| is_mannerly(table, hand, option.chosen);
        if options.iter().any(mannerly) {
            options.retain(mannerly);
        }
        match self.level {
            Level::Expert => search(&mut self.instinct, position, &options, effort, dice),
            _ if may_slip(table) && chance(dice) < SLIPS => rule_bot::play(table, hand),
            _ => options[0].chosen,
        }
    }

    /// Every legal move, best first, judged without search from what the seat can see.
    pub fn appraise(&mut self, position: &Position) -> Vec<Appraisal> {
        let appraisal = |Weighed { chosen, value }| Appraisal {
            chosen,
            win_chance: value.win.powf(SOBRIETY),
            points: value.points(),
        };
        self.ranked(position).into_iter().map(appraisal).collect()
    }

    /// The start of a line that cannot lose. For points, the expert counts such a line's pay only
    /// as a floor under the net's value: a slower way may get a bomb in.
    fn sure_win(&mut self, position: &Position) -> Option<Play> {
        let (table, hand, terms) = (&position.table, position.hand, self.instinct.terms);
        if !self.knows_endings || self.level == Level::Easy && hand.len() > 5 {
            return None;
        }
        let wins = sure_wins(table, hand, terms);
        let &(surest, pay) = wins.first()?;
        if self.level < Level::Expert || terms.aim == Aim::Win {
            return Some(surest);
        }
        let top = best(self.instinct.weigh(table, hand), terms.aim);
        if top.value.points() <= pay {
            return Some(surest);
        }
        top.chosen
            .filter(|&play| wins.iter().any(|win| win.0 == play))
    }

    fn ranked(&mut self, position: &Position) -> Vec<Weighed> {
        let aim = self.instinct.terms.aim;
        let mut options = self.instinct.weigh(&position.table, position.hand).to_vec();
        options.sort_by(|a, b| b.value.worth(aim).total_cmp(&a.value.worth(aim)));
        options
    }
}

/// The lower levels may take a weaker player's move, but not where it would look like
/// sabotage: over a partner, or with somebody about to go out.
pub(crate) fn may_slip(table: &Table) -> bool {
    let over_partner = table.to_beat.is_some() && allied(table.owner, table.turn);
    !over_partner && table.counts.iter().all(|&count| count > 2)
}
