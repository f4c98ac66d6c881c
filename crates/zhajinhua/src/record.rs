//! The public record of a hand, and the rules that need no secret to check.

use rules::Seat;
use strum::{IntoStaticStr, VariantNames};

use crate::{ANTE, Action, COMPARING_ROUND, Deed, LAST_ROUND, Refusal, Rules, Step, TOP_STAKE};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// It is this seat's turn.
    Betting(Seat),
    /// Over: this seat is the last one live.
    Taken(Seat),
    /// Over: several have lasted every round, and show their hands.
    Showdown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    Live,
    Folded,
    /// Lost a comparison.
    Out,
}

/// What everybody knows of one seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatStatus {
    pub standing: Standing,
    pub has_looked: bool,
    /// With the ante.
    pub paid: u32,
}

/// Everything that the whole table has seen. It only ever holds a legal hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    rules: Rules,
    dealer: Seat,
    players: Vec<SeatStatus>,
    stake: u8,
    round: u8,
    phase: Phase,
    steps: Vec<Step>,
}

impl Record {
    pub(crate) fn new(rules: Rules, seats: usize, dealer: Seat) -> Record {
        let player = SeatStatus {
            standing: Standing::Live,
            has_looked: false,
            paid: ANTE,
        };
        Record {
            rules,
            dealer: dealer.after(0, seats),
            players: vec![player; seats],
            stake: 1,
            round: 1,
            phase: Phase::Betting(dealer.after(1, seats)),
            steps: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seats(&self) -> usize {
        self.players.len()
    }

    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    /// By seat.
    pub fn players(&self) -> &[SeatStatus] {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> Option<SeatStatus> {
        self.players.get(seat.index()).copied()
    }

    pub fn has_looked(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| player.has_looked)
    }

    pub fn is_live(&self, seat: Seat) -> bool {
        (self.player(seat)).is_some_and(|player| player.standing == Standing::Live)
    }

    /// In the order of a round: from the seat after the dealer.
    pub fn live(&self) -> impl Iterator<Item = Seat> + Clone {
        let order = (1..=self.seats()).map(|turns| self.dealer.after(turns, self.seats()));
        order.filter(|&seat| self.is_live(seat))
    }

    /// What a blind call costs.
    pub fn stake(&self) -> u8 {
        self.stake
    }

    /// From 1.
    pub fn round(&self) -> u8 {
        self.round
    }

    pub fn pot(&self) -> u32 {
        self.players.iter().map(|player| player.paid).sum()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// `None` once the hand is over.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase {
            Phase::Betting(seat) => Some(seat),
            Phase::Taken(_) | Phase::Showdown => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether either has challenged the other.
    pub fn were_compared(&self, one: Seat, other: Seat) -> bool {
        let mut face_offs = self.steps.iter().filter_map(Step::face_off);
        face_offs.any(|pair| pair == (one, other) || pair == (other, one))
    }

    /// What `action` would cost `seat` now, whether or not it is allowed.
    pub fn cost(&self, seat: Seat, action: Action) -> u32 {
        let call = |stake| u32::from(stake) * if self.has_looked(seat) { 2 } else { 1 };
        match action {
            Action::Look | Action::Fold => 0,
            Action::Call => call(self.stake),
            Action::Raise(stake) => call(stake),
            Action::Compare(_) => 2 * call(self.stake),
        }
    }

    pub(crate) fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let turn = self.turn().ok_or(Refusal::WrongPhase)?;
        let player = self.player(seat).ok_or(Refusal::NotYourTurn)?;
        match action {
            Action::Look if player.has_looked => Err(Refusal::AlreadyLooked),
            Action::Look => Ok(()),
            _ if seat != turn => Err(Refusal::NotYourTurn),
            Action::Raise(stake) if stake <= self.stake => Err(Refusal::RaiseTooLow),
            Action::Raise(stake) if stake > TOP_STAKE => Err(Refusal::RaiseTooHigh),
            Action::Compare(_) if self.round < COMPARING_ROUND => Err(Refusal::TooEarly),
            Action::Compare(with) if with == seat || !self.is_live(with) => {
                Err(Refusal::NoSuchRival)
            }
            Action::Fold | Action::Call | Action::Raise(_) | Action::Compare(_) => Ok(()),
        }
    }

    pub(crate) fn add(&mut self, seat: Seat, deed: Deed) -> Result<(), Refusal> {
        self.check(seat, deed.action())?;
        let step = Step {
            seat,
            deed,
            paid: self.cost(seat, deed.action()),
            round: self.round,
        };
        self.steps.push(step);
        let player = &mut self.players[seat.index()];
        player.paid += step.paid;
        match deed {
            Deed::Look => player.has_looked = true,
            Deed::Fold => player.standing = Standing::Folded,
            Deed::Raise(stake) => self.stake = stake,
            Deed::Call | Deed::Compare { .. } => {}
        }
        if let Some((_, loser)) = step.face_off() {
            self.players[loser.index()].standing = Standing::Out;
        }
        if deed != Deed::Look {
            self.pass_turn(seat);
        }
        Ok(())
    }

    /// A round ends when the turn passes the dealer's place, whether or not the dealer is live.
    fn pass_turn(&mut self, from: Seat) {
        let first = self.dealer.after(1, self.seats());
        let place = |seat: Seat| seat.turns_after(first, self.seats());
        let live: Vec<_> = self.live().collect();
        self.phase = match live.iter().find(|&&seat| place(seat) > place(from)) {
            _ if live.len() == 1 => Phase::Taken(live[0]),
            Some(&next) => Phase::Betting(next),
            None if self.round == LAST_ROUND => Phase::Showdown,
            None => {
                self.round += 1;
                Phase::Betting(live[0])
            }
        };
    }

    /// As it stood after `steps` steps.
    pub(crate) fn rewound(&self, steps: usize) -> Record {
        let mut record = Record::new(self.rules, self.seats(), self.dealer);
        for step in self.steps.iter().take(steps) {
            let added = record.add(step.seat, step.deed);
            debug_assert!(added.is_ok(), "it was allowed the first time");
        }
        record
    }

    /// Whether `viewer` may see the cards of `holder`.
    pub(crate) fn shows(&self, viewer: Option<Seat>, holder: Seat) -> bool {
        let is_own = viewer == Some(holder);
        match self.phase {
            Phase::Betting(_) => is_own && self.has_looked(holder),
            Phase::Showdown if self.is_live(holder) => true,
            _ => is_own || viewer.is_some_and(|viewer| self.were_compared(viewer, holder)),
        }
    }
}
