//! The hand on the table, and the numbers of each seat's decisions in it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use games::{Action, Hand, Notice, Refusal};
use rules::{Game, Seat};

use crate::sealed::{HandLog, Origin};
use crate::table::Table;

#[derive(Clone)]
pub(super) struct LiveHand {
    pub(super) hand: Hand,
    /// Where `log` begins.
    dealt: Arc<Hand>,
    pub(super) log: HandLog,
    /// By seat: its numbers since it last acted. The last one is its present decision.
    ///
    /// A number rises when its seat acts, and when the seat is given a turn. Neither depends on
    /// the order in which several seats answer, so a number does not tell that order.
    numbers: Vec<RangeInclusive<u32>>,
}

/// An action, and the hand that it leads to.
pub(super) struct Step {
    pub(super) live: LiveHand,
    pub(super) notices: Vec<(Seat, Notice)>,
    pub(super) actor: Seat,
    pub(super) is_aside: bool,
}

impl Step {
    pub(super) fn is_seen_by_others(&self, before: &LiveHand) -> bool {
        self.notices.iter().any(|&(to, _)| to != self.actor)
            || self.live.hand.view(None) != before.hand.view(None)
    }
}

impl LiveHand {
    pub(super) fn new(hand: Hand, origin: Origin, table: &Table) -> LiveHand {
        LiveHand {
            dealt: Arc::new(hand.clone()),
            hand,
            log: HandLog {
                origin,
                actions: Vec::new(),
            },
            numbers: vec![0..=0; table.seats.len()],
        }
    }

    pub(super) fn decision(&self, seat: Seat) -> u32 {
        *self.numbers[seat.index()].end()
    }

    /// An aside stays valid even if the seat's turn began while the request was on its way.
    pub(super) fn is_fresh(&self, seat: Seat, number: u32, action: &Action) -> bool {
        let since_acting = self.numbers[seat.index()].contains(&number);
        number == self.decision(seat) || (since_acting && Hand::is_aside(action))
    }

    pub(super) fn apply(
        &mut self,
        actor: Seat,
        action: &Action,
    ) -> Result<Vec<(Seat, Notice)>, Refusal> {
        let keeps_turn =
            |seat| self.hand.waits_for(seat) && (seat != actor || Hand::is_aside(action));
        let kept: Vec<_> = self.seats().map(keeps_turn).collect();
        let notices = self.hand.apply(actor, action)?;
        for (seat, kept) in self.seats().zip(kept) {
            let numbers = &mut self.numbers[seat.index()];
            let (mut first, mut last) = numbers.clone().into_inner();
            if seat == actor {
                (first, last) = (last + 1, last + 1);
            }
            *numbers = first..=last + u32::from(!kept && self.hand.waits_for(seat));
        }
        self.log.actions.push((actor, *action));
        Ok(notices)
    }

    pub(super) fn after(&self, actor: Seat, action: &Action) -> Result<Step, Refusal> {
        let mut live = self.clone();
        Ok(Step {
            notices: live.apply(actor, action)?,
            live,
            actor,
            is_aside: Hand::is_aside(action),
        })
    }

    /// Its decisions have new numbers, so that no answer to an earlier one counts.
    pub(super) fn before_last_choice_of(&self, seat: Seat) -> Option<LiveHand> {
        let (mut hand, mut found) = ((*self.dealt).clone(), None);
        for (index, (actor, action)) in self.log.actions.iter().enumerate() {
            if *actor == seat && !Hand::is_aside(action) && hand.forced_action(seat).is_none() {
                found = Some((index, hand.clone()));
            }
            hand.apply(*actor, action).ok()?;
        }
        let (mut earlier, (index, hand)) = (self.clone(), found?);
        earlier.hand = hand;
        earlier.log.actions.truncate(index);
        for numbers in &mut earlier.numbers {
            *numbers = numbers.end() + 1..=numbers.end() + 1;
        }
        Some(earlier)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.numbers.len())
    }
}
