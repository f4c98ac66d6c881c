//! The public record of a hand, and the rules that need no secret to check.

mod bidding;
mod doubling;
mod playing;
mod scoring;
mod written;

use rules::{Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{Action, Doubling, Flags, Laid, Rank, Refusal, Rules, Said, Variant, Word};
use written::Written;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Also calling and robbing.
    Bidding,
    /// Several seats may be waited for, and none has the turn.
    Doubling,
    Playing,
    /// Everybody passed; the cards are dealt again.
    ThrownIn,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// `None` is a pass.
    pub laid: Option<Laid>,
}

impl Turn {
    fn action(&self) -> Action {
        self.laid.map_or(Action::Pass, Laid::action)
    }
}

/// Everything that the whole table has seen. Decoding replays it, so it is always a legal hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Record {
    rules: Rules,
    first_bidder: Seat,
    /// The third deal in a row without a bid is not thrown in.
    last_chance: bool,
    said: Vec<(Seat, Said)>,
    wild: Option<Rank>,
    kitty: Pile,
    turns: Vec<Turn>,
}

impl Record {
    pub(crate) fn new(rules: Rules, first_bidder: Seat, last_chance: bool) -> Record {
        Record {
            rules,
            first_bidder: first_bidder.after(0, rules.variant.seats()),
            last_chance,
            said: Vec::new(),
            wild: None,
            kitty: Pile::EMPTY,
            turns: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    pub fn seats(&self) -> usize {
        self.variant().seats()
    }

    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats())
    }

    pub fn phase(&self) -> Phase {
        match self.landlord() {
            None if self.bidder().is_some() => Phase::Bidding,
            None => Phase::ThrownIn,
            Some(_) if self.is_doubling() => Phase::Doubling,
            Some(_) if self.winner().is_some() => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    /// Whose turn it is to bid or to play.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Bidding => self.bidder(),
            Phase::Playing => Some(self.landlord()?.after(self.turns.len(), self.seats())),
            Phase::Doubling | Phase::ThrownIn | Phase::Over => None,
        }
    }

    /// Whether `seat` has the turn, or has yet to say whether it doubles.
    pub fn waits_for(&self, seat: Seat) -> bool {
        self.turn() == Some(seat) || !self.doubles_open_to(seat).is_empty()
    }

    /// All that was said before the first lead, in order.
    pub fn said(&self) -> &[(Seat, Said)] {
        &self.said
    }

    fn who_said(&self, word: Word) -> impl Iterator<Item = Seat> {
        let said_it = move |&(seat, said)| (said == Said::Word(word)).then_some(seat);
        self.said.iter().filter_map(said_it)
    }

    /// Whether `seat` has laid its hand open.
    pub fn is_open(&self, seat: Seat) -> bool {
        self.who_said(Word::Open).any(|opener| opener == seat)
    }

    /// Unknown until the landlord is known.
    pub fn wild(&self) -> Option<Rank> {
        self.wild
    }

    /// Empty until the landlord takes it, and in the game for four until the hand is over.
    pub fn kitty(&self) -> Pile {
        self.kitty
    }

    /// Every turn from the landlord's first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What led here from the deal, in order. A choice that is still sealed is listed as a decline.
    pub fn actions(&self) -> Vec<(Seat, Action)> {
        let said = self.said.iter().map(|&(seat, said)| (seat, said.action()));
        let turns = self.turns.iter().map(|turn| (turn.seat, turn.action()));
        said.chain(turns).collect()
    }

    /// What the host's notices have made `seat`'s flags.
    pub fn flags(&self, seat: Seat) -> Flags {
        Flags {
            have_order: self.turn() == Some(seat),
            is_biggest: self.biggest() == Some(seat),
        }
    }

    /// What `seat` may say now: the decline first, if it is waited for, and opening the hand last.
    pub(crate) fn choices(&self, seat: Seat) -> Vec<Action> {
        let may_open = self.rules.open_hand
            && seat.index() < self.seats()
            && self.turns.is_empty()
            && self.phase() != Phase::ThrownIn
            && !self.is_open(seat);
        let doubles = self.doubles_open_to(seat).iter().copied();
        let words = doubles.chain(may_open.then_some(Word::Open));
        let mut choices = self.bids_open_to(seat);
        choices.extend(words.map(Action::Say));
        choices
    }

    /// Whether it is for `seat` to act at all.
    pub(crate) fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.phase() {
            Phase::ThrownIn | Phase::Over => Err(Refusal::WrongPhase),
            _ if self.waits_for(seat) => Ok(()),
            _ => Err(Refusal::NotYourTurn),
        }
    }

    pub(crate) fn hear(&mut self, seat: Seat, said: Said) -> Result<(), Refusal> {
        let choices = self.choices(seat);
        if choices.contains(&said.action()) {
            self.said.push((seat, said));
            return Ok(());
        }
        if said != Said::Word(Word::Open) {
            self.check_turn(seat)?;
        }
        Err(match (said, choices.first()) {
            (Said::Bid(_), Some(Action::Bid(_))) => Refusal::BidTooLow,
            _ => Refusal::WrongPhase,
        })
    }

    /// The landlord, once they have taken the kitty.
    pub fn kitty_holder(&self) -> Option<Seat> {
        let held_back = self.rules.doubling == Doubling::Peasants && self.is_doubling();
        self.landlord().filter(|_| !held_back)
    }

    fn kitty_is_public(&self) -> bool {
        self.kitty_holder().is_some() && (self.variant().shows_kitty() || self.winner().is_some())
    }

    /// Makes the wild rank and the kitty public, each once the rules say so.
    pub(crate) fn show(&mut self, wild: Option<Rank>, kitty: Pile) {
        self.wild = self.landlord().and(wild);
        if self.kitty.is_empty() && self.kitty_is_public() {
            self.kitty = kitty;
        }
    }
}
