//! Every game behind one closed set of enums, so that the room and the network know no game.
//!
//! A new game adds a variant to each enum here, and the compiler lists what else it needs.

mod house;
mod view;

use rules::{Deal, Game, Outcome, Seat, Seed};
use serde::{Deserialize, Serialize};

pub use house::{Rules, RulesError};
pub use rules::HouseRule;
pub use view::View;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Doudizhu(doudizhu::Action),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Doudizhu(doudizhu::Notice),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Doudizhu(doudizhu::Refusal),
}

impl Refusal {
    /// The reason's name in JSON lines and translation keys.
    pub fn name(self) -> &'static str {
        match self {
            Refusal::Doudizhu(refusal) => refusal.name(),
        }
    }
}

/// What a player holds beside the view. Only notices change it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Held {
    pub doudizhu: doudizhu::Flags,
}

impl Held {
    pub fn take(&mut self, notice: Notice) {
        match notice {
            Notice::Doudizhu(notice) => self.doudizhu.take(notice),
        }
    }
}

/// One hand of any game, with all its secrets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hand {
    Doudizhu(doudizhu::Hand),
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = Notice;
    type View = View;
    type Refusal = Refusal;

    fn deal(rules: &Rules, deal: &Deal) -> Hand {
        match rules {
            Rules::Doudizhu(rules) => Hand::Doudizhu(doudizhu::Hand::deal(rules, deal)),
        }
    }

    fn first_opener(rules: &Rules, seed: Seed, seats: u8) -> Seat {
        match rules {
            Rules::Doudizhu(rules) => doudizhu::Hand::first_opener(rules, seed, seats),
        }
    }

    fn next_opener(&self) -> Option<Seat> {
        match self {
            Hand::Doudizhu(hand) => hand.next_opener(),
        }
    }

    fn gathers_answers(&self) -> bool {
        match self {
            Hand::Doudizhu(hand) => hand.gathers_answers(),
        }
    }

    fn forced_action(&self, seat: Seat) -> Option<Action> {
        match self {
            Hand::Doudizhu(hand) => hand.forced_action(seat).map(Action::Doudizhu),
        }
    }

    fn is_aside(action: &Action) -> bool {
        match action {
            Action::Doudizhu(action) => doudizhu::Hand::is_aside(action),
        }
    }

    fn waits_for(&self, seat: Seat) -> bool {
        match self {
            Hand::Doudizhu(hand) => hand.waits_for(seat),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<(Seat, Notice)>, Refusal> {
        match (self, action) {
            (Hand::Doudizhu(hand), Action::Doudizhu(action)) => {
                let notices = hand.apply(seat, action).map_err(Refusal::Doudizhu)?;
                let wrap = |(seat, notice)| (seat, Notice::Doudizhu(notice));
                Ok(notices.into_iter().map(wrap).collect())
            }
        }
    }

    fn snapshot(&self, seat: Seat) -> Notice {
        match self {
            Hand::Doudizhu(hand) => Notice::Doudizhu(hand.snapshot(seat)),
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        match self {
            Hand::Doudizhu(hand) => View::Doudizhu(hand.view(viewer)),
        }
    }

    fn timeout_action(&self, seat: Seat) -> Option<Action> {
        match self {
            Hand::Doudizhu(hand) => hand.timeout_action(seat).map(Action::Doudizhu),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self {
            Hand::Doudizhu(hand) => hand.outcome(),
        }
    }

    fn replay(rules: &Rules, deal: &Deal, view: &View) -> Option<Hand> {
        match (rules, view) {
            (Rules::Doudizhu(rules), View::Doudizhu(view)) => {
                doudizhu::Hand::replay(rules, deal, view).map(Hand::Doudizhu)
            }
        }
    }

    fn rebuild(rules: &Rules, views: &[View]) -> Option<Hand> {
        match rules {
            Rules::Doudizhu(rules) => {
                let unwrap = |View::Doudizhu(view): &View| view.clone();
                let views: Vec<_> = views.iter().map(unwrap).collect();
                doudizhu::Hand::rebuild(rules, &views).map(Hand::Doudizhu)
            }
        }
    }
}
