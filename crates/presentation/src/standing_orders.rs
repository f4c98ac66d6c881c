//! Moves that a player has asked to be made for them.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use games::{Action, TurnFlags, View};
use room::TableView;
use rules::{Dice, Seed};

/// In Zha Jin Hua, for the rest of one hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BettingPlan {
    Fold,
    /// 跟到底.
    CallDown,
}

impl BettingPlan {
    /// Each with its translation key.
    pub const ALL: [(&str, BettingPlan); 2] = [
        ("zjh-plan-fold", BettingPlan::Fold),
        ("zjh-plan-call", BettingPlan::CallDown),
    ];
}

/// What one player has asked for, and the move that is coming of it.
#[derive(Default)]
pub struct StandingOrders {
    pub betting: Option<BettingPlan>,
    deal_no: u32,
    /// The turn and the orders that `due` was worked out for.
    basis: (Option<(u32, usize)>, bool, Option<BettingPlan>),
    due: Option<(Action, Instant)>,
}

impl StandingOrders {
    /// `turn` names the player's open turn. `passes` is for Dou Dizhu, when nothing beats the table.
    pub fn follow(
        &mut self,
        table: &TableView,
        flags: TurnFlags,
        turn: Option<(u32, usize)>,
        passes: bool,
    ) {
        if std::mem::replace(&mut self.deal_no, table.deal_no) != table.deal_no {
            self.betting = None;
        }
        let basis = (turn, passes, self.betting);
        if std::mem::replace(&mut self.basis, basis) != basis {
            let dice = &mut Seed::numbered(RandomState::new().hash_one(())).dice();
            let next = (turn.and(table.game.as_ref()))
                .and_then(|game| next_move(game, flags, passes, self.betting, dice));
            self.due = next.map(|(action, wait)| (action, Instant::now() + wait));
        }
    }

    pub fn due_at(&self) -> Option<Instant> {
        self.due.map(|it| it.1)
    }

    pub fn take_due(&mut self) -> Option<Action> {
        self.due.take_if(|it| it.1 <= Instant::now()).map(|it| it.0)
    }
}

/// The move, and how long to wait with it. A pass waits as long as a quick player might, so that it
/// does not show that there was no answer.
fn next_move(
    game: &View,
    flags: TurnFlags,
    passes: bool,
    betting: Option<BettingPlan>,
    dice: &mut Dice,
) -> Option<(Action, Duration)> {
    let (action, wait_ms) = match game {
        View::Doudizhu(view) if passes && flags.doudizhu.may_pass() && view.hints().is_empty() => {
            (doudizhu_rules::Action::Pass.into(), 1500 + dice.below(3000))
        }
        View::Zhajinhua(_) => match betting? {
            BettingPlan::Fold => (zhajinhua_rules::Action::Fold.into(), 400),
            BettingPlan::CallDown => (zhajinhua_rules::Action::Call.into(), 1200),
        },
        _ => return None,
    };
    Some((action, Duration::from_millis(wait_ms as u64)))
}

#[cfg(test)]
mod tests {
    use doudizhu_rules::{Action, Bid, Hand};
    use rules::{Card, Game, Seat};

    use super::*;

    #[test]
    fn a_pass_is_made_only_without_an_answer_and_after_a_wait_that_varies() {
        let deck = Card::deck();
        let next = |led: &[Card], passes, seed| {
            let mut hand = Hand::stacked(deck, Seat::FIRST).unwrap();
            let cards = led.iter().copied().collect();
            for action in [Action::Bid(Bid::Three), Action::IamIsBiggest { cards }] {
                hand.apply(Seat::FIRST, &action).unwrap();
            }
            let (view, mut flags) = (View::from(hand.view(Seat::new(1))), TurnFlags::default());
            flags.take(view.notice().unwrap());
            next_move(&view, flags, passes, None, &mut Seed::numbered(seed).dice())
        };
        let (single, rocket) = (&deck[..1], &deck[52..]);
        assert_eq!(
            (next(single, true, 1), next(rocket, false, 1)),
            (None, None)
        );
        let waits = (0..50).map(|seed| next(rocket, true, seed).unwrap().1.as_millis());
        let (least, most) = (waits.clone().min().unwrap(), waits.max().unwrap());
        assert!((1500..2000).contains(&least) && (4000..4500).contains(&most));
    }
}
