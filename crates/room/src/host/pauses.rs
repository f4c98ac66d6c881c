//! Empty pauses, so that a long wait for secret answers does not prove that somebody has a choice.
//!
//! Each person without a choice may seem to think, more often than they would really have one and
//! for about as long as they really take. Every offer is drawn afresh: paying for a real pause
//! with an empty one later would tell which of the two was real.

use std::collections::VecDeque;
use std::time::Duration;

use rules::{Dice, Game, Seat};

use super::Host;

/// Empty pauses for each real one that the game expects. The margin is for people who hoard pairs,
/// and for what a viewer's own tiles tell.
const COVER: f64 = 2.6;
/// The empty pauses of a hand may add one part to this many of its other time.
const OTHER_TIME: u32 = 9;
/// Few hands end after fewer offers. Their time is spent in advance, or early pauses would be real.
const SHORT_HAND: u32 = 32;
/// The most of the time left that one pause takes, so that some remains for the next.
const MOST_OF_SPARE: f64 = 0.7;
/// How many of a person's answers are imitated, and how many guesses are mixed in with them.
const REMEMBERED: usize = 16;
const GUESSES: usize = 2;
/// A guess at a person's thinking time, and the factor by which it may be off.
const GUESS: (Duration, f64) = (Duration::from_secs(2), 6.0);
/// The factor by which an imitation may be off, so that no length comes back.
const BLUR: f64 = 1.5;

/// The account of one hand's time.
#[derive(Default)]
pub(super) struct EmptyPauses {
    deal_no: u32,
    began: Duration,
    offers: u32,
    /// What the empty pauses have added, and what the last hand's added beyond their share.
    spent: Duration,
    owed: Duration,
    /// At the last offer.
    earned: Duration,
    is_gathering: bool,
}

/// How one person answers.
#[derive(Default)]
pub(super) struct Thinking {
    times: VecDeque<Duration>,
    pretends_until: Duration,
}

impl EmptyPauses {
    fn begin_hand(&mut self, deal_no: u32, began: Duration) {
        *self = EmptyPauses {
            deal_no,
            began,
            owed: (self.owed + self.spent).saturating_sub(self.earned),
            ..EmptyPauses::default()
        };
    }

    /// Counts an offer whose even pause ends at `earliest`, and returns how much may be added.
    fn count_offer(&mut self, earliest: Duration) -> Duration {
        self.offers += 1;
        self.earned = earliest.saturating_sub(self.began + self.spent) / OTHER_TIME;
        let expected = self.earned * self.offers.max(SHORT_HAND) / self.offers;
        (expected.saturating_sub(self.spent + self.owed)).mul_f64(MOST_OF_SPARE)
    }
}

impl Thinking {
    pub(super) fn remember(&mut self, time: Duration) {
        self.times.truncate(REMEMBERED - 1);
        self.times.push_front(time);
    }

    fn imitate(&self, dice: &mut Dice) -> Duration {
        let remembered = self.times.get(dice.below(self.times.len() + GUESSES));
        let (time, blur) = remembered.map_or(GUESS, |&time| (time, BLUR));
        // A sum of even draws is bell-shaped, so the lengths have no edge to notice.
        let bell = (0..4).map(|_| fraction(dice)).sum::<f64>() / 2.0 - 1.0;
        time.mul_f64(blur.powf(bell))
    }
}

fn fraction(dice: &mut Dice) -> f64 {
    const SIDES: usize = 1 << 30;
    dice.below(SIDES) as f64 / SIDES as f64
}

/// About `time` if that is well below `most`, and never quite `most`, which would show as a cap.
fn squeezed(time: Duration, most: Duration) -> Duration {
    let (time, most) = (time.as_secs_f64(), most.as_secs_f64());
    let squeezed = (time.powi(-4) + most.powi(-4)).powf(-0.25);
    Duration::from_secs_f64(squeezed)
}

impl Host {
    /// Draws the empty pause of a gathering that has just begun. Call it whenever turns start.
    pub(super) fn plan_empty_pause(&mut self, began: Duration, earliest: Duration) {
        if self.pauses.deal_no != self.table.deal_no {
            self.pauses.begin_hand(self.table.deal_no, began);
        }
        let is_gathering = self.is_gathering();
        let was_gathering = std::mem::replace(&mut self.pauses.is_gathering, is_gathering);
        if was_gathering || !is_gathering {
            return;
        }
        let (spare, mut longest) = (self.pauses.count_offer(earliest), Duration::ZERO);
        for seat in self.table.seats() {
            let mut added = Duration::ZERO;
            let odds = COVER * self.odds_of_pretending(seat);
            let thinking = &mut self.seat_states[seat.index()].thinking;
            if odds > 0.0 && fraction(&mut self.dice) < odds {
                let until = began + thinking.imitate(&mut self.dice);
                added = squeezed(until.saturating_sub(earliest), spare);
            }
            thinking.pretends_until = earliest + added;
            longest = longest.max(added);
        }
        self.pauses.spent += longest;
    }

    /// Nobody pretends who has no other person to hide from, or at a table without pauses.
    fn odds_of_pretending(&self, seat: Seat) -> f64 {
        let is_rival = |other| other != seat && self.table.member_at(other).is_some();
        let hides = self.table.setup.pace > 0 && self.table.seats().any(is_rival);
        let live = self
            .live
            .as_ref()
            .filter(|_| hides && self.could_think(seat));
        live.filter(|live| live.hand.forced_action(seat).is_some())
            .map_or(0.0, |live| live.hand.odds_of_choice(seat))
    }

    fn could_think(&self, seat: Seat) -> bool {
        self.table.is_here(seat) && self.table.computer(seat).is_none()
    }

    /// When a forced action is taken. In a gathering they all come with the last answer, real or
    /// pretended, since a seat that saw its own pass taken or not could tell the two apart.
    pub(super) fn forced_due(&self, earliest: Duration) -> Option<Duration> {
        let live = self.live.as_ref()?;
        let mut due = earliest;
        for seat in self.table.seats().filter(|_| self.is_gathering()) {
            if self.could_think(seat) {
                let until = self.seat_states[seat.index()].thinking.pretends_until;
                due = due.max(self.deadline_of(seat).map_or(until, |it| it.min(until)));
            }
            let is_forced = self.forced_action(seat).is_some()
                && (self.table.is_here(seat) || self.table.computer(seat).is_some());
            if live.hand.waits_for(seat) && !is_forced {
                due = due.max(self.turn_due(seat)?);
            }
        }
        Some(due)
    }

    /// So that two tables can be compared.
    #[cfg(test)]
    pub(super) fn forgo_empty_pauses(&mut self) {
        self.pauses.owed = Duration::from_secs(1_000_000);
    }
}
