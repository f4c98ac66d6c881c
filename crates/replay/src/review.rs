//! The expert's opinion of one seat's plays in a hand of Dou Dizhu.

use std::ops::ControlFlow;

use bots::Effort;
use doudizhu_rules::{Action, Cards, Phase, View};
use rules::{Level, Seat, Seed};

use crate::Replay;

/// A play that gives up less than this is as good as the expert can tell.
const NOTABLE: f32 = 0.05;
const MOST_MARKED: usize = 3;
/// A count and not a time, so that two friends who review one hand see the same.
const EFFORT: Effort = Effort::Deals(200);

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub seat: Seat,
    /// The seat's plays and passes, in order.
    pub turns: Vec<Judged>,
    /// The steps left out of `turns`: uses of wild cards that the expert does not consider.
    pub unjudged: Vec<usize>,
}

/// Chances run from 0 to 1, and are those of the seat's side winning.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Judged {
    /// The position in which the seat chose.
    pub step: usize,
    pub played: games::Action,
    pub chance: f32,
    /// The expert's choice, or `played` where that has no better chance.
    pub best: games::Action,
    pub best_chance: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoReview {
    #[error("the review was cancelled")]
    Cancelled,
    #[error("the hand has no such seat; seats count from 0")]
    NoSuchSeat,
    #[error("only hands of Dou Dizhu are reviewed")]
    OtherGame,
}

impl Replay {
    /// Whether the expert knows its game.
    pub fn has_review(&self) -> bool {
        matches!(self.rules(), games::Rules::Doudizhu(_))
    }
}

impl Judged {
    pub fn cost(&self) -> f32 {
        self.best_chance - self.chance
    }
}

impl Review {
    /// Up to three plays that each gave up 5 points of chance or more, the worst first.
    pub fn costliest(&self) -> Vec<&Judged> {
        let mut costly: Vec<_> = (self.turns.iter().filter(|it| it.cost() >= NOTABLE)).collect();
        costly.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        costly.truncate(MOST_MARKED);
        costly
    }
}

/// Judges each turn from the view that `seat` had then. One hand always gets one review.
///
/// `progress` is told how many turns are done, of how many, before the first and after each.
pub fn review(
    replay: &Replay,
    seat: Seat,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Review, NoReview> {
    if !replay.has_review() {
        return Err(NoReview::OtherGame);
    } else if seat.index() >= replay.players().len() {
        return Err(NoReview::NoSuchSeat);
    }
    let own_turn = |step| {
        let (actor, games::Action::Doudizhu(action)) = replay.action(step)? else {
            return None;
        };
        let games::View::Doudizhu(view) = replay.view(step, Some(seat)) else {
            return None;
        };
        let is_play = view.record().phase() == Phase::Playing && !matches!(action, Action::Say(_));
        (actor == seat && is_play).then_some((step, view, action))
    };
    let own: Vec<_> = (0..replay.steps()).filter_map(own_turn).collect();
    let mut report = |done| progress(done, own.len()).continue_value();
    report(0).ok_or(NoReview::Cancelled)?;
    let (mut turns, mut unjudged) = (Vec::new(), Vec::new());
    for (done, (step, view, played)) in (1..).zip(&own) {
        match judge(*step, view, *played) {
            Some(judged) => turns.push(judged),
            None => unjudged.push(*step),
        }
        report(done).ok_or(NoReview::Cancelled)?;
    }
    Ok(Review {
        seat,
        turns,
        unjudged,
    })
}

/// The model gives the chances. A play is marked as a mistake only if the search also prefers
/// another.
fn judge(step: usize, view: &View, played: Action) -> Option<Judged> {
    let options = bots::doudizhu::appraise(view);
    let chance_of = |action| {
        let found = options.iter().find(|it| ranks(it.0) == ranks(action));
        found.map(|&(_, chance)| chance)
    };
    let chance = chance_of(played)?;
    let view = games::View::Doudizhu(view.clone());
    let games::Action::Doudizhu(choice) =
        bots::choose_with(&view, Level::Expert, EFFORT, Seed::numbered(0))?
    else {
        return None;
    };
    let (best, best_chance) = match chance_of(choice) {
        Some(better) if better > chance => (choice, better),
        _ => (played, chance),
    };
    Some(Judged {
        step,
        played: games::Action::Doudizhu(played),
        chance,
        best: games::Action::Doudizhu(best),
        best_chance,
    })
}

/// The cards as held and as read. Suits make no difference to a play.
fn ranks(action: Action) -> (Cards, Cards) {
    match action {
        Action::IamIsBiggest { cards } => (cards.into(), cards.into()),
        Action::IamIsBiggestAs { cards, reading } => (cards.into(), reading),
        Action::Pass | Action::Bid(_) | Action::Say(_) => (Cards::NONE, Cards::NONE),
    }
}
