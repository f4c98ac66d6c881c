//! What one choice cost.

use bots::Effort;
use doudizhu_rules::{Action, Cards, Phase, View};
use rules::{Game, Level, Seed};

use super::reason::Reason;
use crate::Replay;

/// A choice that gives up less than this is as good as the expert can tell.
const NOTABLE: f32 = 0.05;
/// Counts and not times, so that two friends who review one hand see the same.
const EFFORT: Effort = Effort::Deals(64);
const TRIALS: usize = 200;

/// Chances run from 0 to 1, and are those of the seat's side winning.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Judged {
    /// The position in which the seat chose.
    pub step: usize,
    pub played: games::Action,
    /// After a play. For a call it is the chance before it, and as landlord while that is open.
    pub chance: f32,
    /// The expert's choice, or `played` where that is no better.
    pub best: games::Action,
    pub best_chance: f32,
    /// What a play gave up. For a call, how far the chance lay on the wrong side of even.
    pub cost: f32,
    /// Only for a costly choice.
    pub reason: Option<Reason>,
    /// A bid, a call, a rob or a double, or declining one.
    pub is_call: bool,
    /// Not made by the clock or by the computer in the player's place.
    pub is_own: bool,
    pub(super) had_choice: bool,
}

impl Judged {
    pub(crate) fn is_costly(&self) -> bool {
        self.cost >= NOTABLE
    }
}

/// A step at which a seat was waited for, with all that it could see.
pub(super) struct Choice {
    pub(super) step: usize,
    pub(super) view: View,
    pub(super) played: Action,
    is_own: bool,
}

/// The model gives the chances. Another move counts as better only if the search also prefers it.
pub(super) enum Opinion {
    OfPlays {
        chances: Vec<(Action, f32)>,
        advised: Action,
    },
    OfCall {
        chance: f32,
        advised: Action,
    },
}

impl Choice {
    pub(super) fn at(replay: &Replay, step: usize) -> Option<Choice> {
        let (seat, games::Action::Doudizhu(played)) = replay.action(step)? else {
            return None;
        };
        let games::View::Doudizhu(view) = replay.view(step, Some(seat)) else {
            return None;
        };
        let is_own = !replay.unattended().contains(step);
        (!doudizhu_rules::Hand::is_aside(&played)).then_some(Choice {
            step,
            view,
            played,
            is_own,
        })
    }

    pub(super) fn opinion(&self) -> Option<Opinion> {
        let (view, seed) = (&self.view, Seed::numbered(0));
        let advised = bots::choose_with(&view.clone().into(), Level::Expert, EFFORT, seed)?;
        let games::Action::Doudizhu(advised) = advised else {
            return None;
        };
        Some(match view.record().phase() {
            Phase::Playing => Opinion::OfPlays {
                chances: bots::doudizhu::appraise(view),
                advised,
            },
            _ => Opinion::OfCall {
                chance: bots::doudizhu::opening_chance(view, TRIALS, seed)?,
                advised,
            },
        })
    }
}

impl Opinion {
    /// `None` for a move that the expert does not consider.
    pub(super) fn judge(&self, choice: &Choice, played: Action) -> Option<Judged> {
        let (chance, advised, best_chance, cost, had_choice) = match *self {
            Opinion::OfPlays {
                ref chances,
                advised,
            } => {
                let chance_of = |action| {
                    chances
                        .iter()
                        .find(|it| ranks(it.0) == ranks(action))
                        .map(|it| it.1)
                };
                let chance = chance_of(played)?;
                let best_chance = chance_of(advised).map_or(chance, |it| it.max(chance));
                (
                    chance,
                    advised,
                    best_chance,
                    best_chance - chance,
                    chances.len() > 1,
                )
            }
            // How high a bid is goes unjudged.
            Opinion::OfCall { chance, advised } => {
                let cost = match (played.declines(), advised.declines()) {
                    (true, false) => chance - 0.5,
                    (false, true) => 0.5 - chance,
                    _ => 0.0,
                };
                (chance, advised, chance, cost.max(0.0), true)
            }
        };
        Some(Judged {
            step: choice.step,
            played: played.into(),
            chance,
            best: if cost > 0.0 { advised } else { played }.into(),
            best_chance,
            cost,
            reason: Reason::of(&choice.view, played, advised).filter(|_| cost >= NOTABLE),
            is_call: matches!(self, Opinion::OfCall { .. }),
            is_own: choice.is_own,
            had_choice,
        })
    }
}

/// The cards as held and as read. Suits make no difference to a play.
fn ranks(action: Action) -> (Cards, Cards) {
    match action {
        Action::IamIsBiggest { cards } => (cards.into(), cards.into()),
        Action::IamIsBiggestAs { cards, reading } => (cards.into(), reading),
        Action::Pass | Action::Bid(_) | Action::Say(_) => (Cards::NONE, Cards::NONE),
    }
}
