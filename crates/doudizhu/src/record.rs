//! The public record of a hand, and the rules that need no secret to check.

use rules::{Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{Action, Bid, DEALT, Flags, KITTY, Kind, Play, Refusal, SEATS, Spring, Stake};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Bidding,
    Playing,
    /// Everybody passed; the cards are dealt again.
    ThrownIn,
    Over,
}

/// A play with the real cards that made it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Laid {
    pub cards: Pile,
    pub play: Play,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// `None` is a pass.
    pub laid: Option<Laid>,
}

/// Everything that the whole table has seen. Decoding replays it, so it is always a legal hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Record {
    first_bidder: Seat,
    /// The third deal in a row without a bid is not thrown in.
    last_chance: bool,
    bids: Vec<Bid>,
    kitty: Pile,
    turns: Vec<Turn>,
}

impl Record {
    pub(crate) fn new(first_bidder: Seat, last_chance: bool) -> Record {
        Record {
            first_bidder: first_bidder.after(0, SEATS),
            last_chance,
            bids: Vec::new(),
            kitty: Pile::EMPTY,
            turns: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        match self.landlord() {
            Some(_) if self.winner().is_some() => Phase::Over,
            Some(_) => Phase::Playing,
            None if self.bidding_is_over() => Phase::ThrownIn,
            None => Phase::Bidding,
        }
    }

    /// Whose turn it is, while the hand lasts.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Bidding => Some(self.first_bidder.after(self.bids.len(), SEATS)),
            Phase::Playing => Some(self.landlord()?.after(self.turns.len(), SEATS)),
            Phase::ThrownIn | Phase::Over => None,
        }
    }

    pub fn first_bidder(&self) -> Seat {
        self.first_bidder
    }

    /// Whether the first bidder becomes landlord if everybody passes.
    pub fn is_last_chance(&self) -> bool {
        self.last_chance
    }

    pub fn bids(&self) -> impl Iterator<Item = (Seat, Bid)> {
        let bidders = (0..).map(|turns| self.first_bidder.after(turns, SEATS));
        bidders.zip(self.bids.iter().copied())
    }

    pub fn highest_bid(&self) -> Bid {
        self.bids.iter().copied().max().unwrap_or(Bid::Pass)
    }

    fn bidding_is_over(&self) -> bool {
        self.bids.len() == SEATS || self.highest_bid() == Bid::Three
    }

    pub fn landlord(&self) -> Option<Seat> {
        if !self.bidding_is_over() {
            return None;
        }
        let last_bidder = self.bids().filter(|&(_, bid)| bid > Bid::Pass).last();
        let forced = self.last_chance.then_some(self.first_bidder);
        last_bidder.map(|(seat, _)| seat).or(forced)
    }

    /// Empty until the landlord takes it.
    pub fn kitty(&self) -> Pile {
        self.kitty
    }

    /// Every turn from the landlord's first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What led here from the deal, in order.
    pub fn actions(&self) -> Vec<(Seat, Action)> {
        let claim = |laid: Laid| Action::IamIsBiggest { cards: laid.cards };
        let taken = |turn: &Turn| (turn.seat, turn.laid.map_or(Action::Pass, claim));
        let bids = self.bids().map(|(seat, bid)| (seat, Action::Bid(bid)));
        bids.chain(self.turns.iter().map(taken)).collect()
    }

    /// The turns of each trick: a lead and all that answered it. The last may be unfinished.
    pub fn tricks(&self) -> Vec<&[Turn]> {
        let mut passes = 0;
        let ends_trick = |turn: &Turn| {
            passes = if turn.laid.is_some() { 0 } else { passes + 1 };
            passes == SEATS - 1
        };
        self.turns.split_inclusive(ends_trick).collect()
    }

    /// The play that the next player must beat; `None` on a free lead.
    pub fn to_beat(&self) -> Option<Play> {
        let mut others = self.turns.iter().rev().take(SEATS - 1);
        others.find_map(|turn| Some(turn.laid?.play))
    }

    /// Whose play stands. Before the first lead it is the landlord.
    pub fn biggest(&self) -> Option<Seat> {
        let last_play = self.turns.iter().rfind(|turn| turn.laid.is_some());
        last_play.map(|turn| turn.seat).or(self.landlord())
    }

    fn laid_by(&self, seat: Seat) -> impl Iterator<Item = Laid> {
        let own = self.turns.iter().filter(move |turn| turn.seat == seat);
        own.filter_map(|turn| turn.laid)
    }

    pub fn played_by(&self, seat: Seat) -> Pile {
        (self.laid_by(seat)).fold(Pile::EMPTY, |all, laid| all | laid.cards)
    }

    pub fn played(&self) -> Pile {
        Seat::all(SEATS).fold(Pile::EMPTY, |all, seat| all | self.played_by(seat))
    }

    /// How many cards `seat` holds.
    pub fn count(&self, seat: Seat) -> usize {
        let kitty = self.landlord() == Some(seat);
        DEALT + KITTY * usize::from(kitty) - self.played_by(seat).len()
    }

    /// Who went out.
    pub fn winner(&self) -> Option<Seat> {
        let last = self.turns.last()?.seat;
        (self.count(last) == 0).then_some(last)
    }

    pub fn stake(&self) -> Stake {
        let kinds = || self.turns.iter().filter_map(|t| Some(t.laid?.play.kind()));
        Stake {
            bid: match self.landlord() {
                Some(_) => self.highest_bid().max(Bid::One),
                None => self.highest_bid(),
            },
            bombs: kinds().filter(|&kind| kind == Kind::Bomb).count() as u8,
            rocket: kinds().any(|kind| kind == Kind::Rocket),
            spring: self.spring(),
        }
    }

    fn spring(&self) -> Option<Spring> {
        let landlord = self.landlord()?;
        if self.winner()? == landlord {
            (self.played() == self.played_by(landlord)).then_some(Spring::Spring)
        } else {
            (self.laid_by(landlord).count() == 1).then_some(Spring::AntiSpring)
        }
    }

    /// By seat, once somebody has gone out.
    pub fn scores(&self) -> Option<[i64; SEATS]> {
        Some(self.stake().scores(self.landlord()?, self.winner()?))
    }

    /// What the host's notices have made `seat`'s flags.
    pub fn flags(&self, seat: Seat) -> Flags {
        Flags {
            have_order: self.turn() == Some(seat),
            is_biggest: self.biggest() == Some(seat),
        }
    }

    /// Reads `cards` as an answer to the table, whoever holds them.
    pub fn judge(&self, cards: Pile) -> Result<Play, Refusal> {
        let play = Play::of(cards.into()).ok_or(Refusal::NotAPlay)?;
        match self.to_beat() {
            Some(standing) if !play.beats(standing) => {
                let outranked = play.matches(standing) || play.kind().is_explosive();
                Err(if outranked {
                    Refusal::TooLow
                } else {
                    Refusal::WrongKind
                })
            }
            _ => Ok(play),
        }
    }

    /// The seat to act, if the hand is in `phase`.
    pub(crate) fn turn_in(&self, phase: Phase) -> Result<Seat, Refusal> {
        let turn = self.turn().filter(|_| self.phase() == phase);
        turn.ok_or(Refusal::WrongPhase)
    }

    /// Takes the next bid, and shows `kitty` if that settles who is landlord.
    pub(crate) fn bid(&mut self, bid: Bid, kitty: Pile) -> Result<(), Refusal> {
        self.turn_in(Phase::Bidding)?;
        if bid != Bid::Pass && bid <= self.highest_bid() {
            return Err(Refusal::BidTooLow);
        }
        self.bids.push(bid);
        if self.landlord().is_some() {
            self.kitty = kitty;
        }
        Ok(())
    }

    pub(crate) fn lay(&mut self, cards: Pile) -> Result<(), Refusal> {
        let seat = self.turn_in(Phase::Playing)?;
        if !self.could_hold(seat, cards) {
            return Err(Refusal::NotHeld);
        }
        let play = self.judge(cards)?;
        let laid = Some(Laid { cards, play });
        self.turns.push(Turn { seat, laid });
        Ok(())
    }

    pub(crate) fn pass(&mut self) -> Result<(), Refusal> {
        let seat = self.turn_in(Phase::Playing)?;
        self.to_beat().ok_or(Refusal::MustLead)?;
        self.turns.push(Turn { seat, laid: None });
        Ok(())
    }

    /// Whether nothing public rules out that `seat` holds all of `cards`.
    pub(crate) fn could_hold(&self, seat: Seat, cards: Pile) -> bool {
        let unplayed_kitty = self.kitty - self.played();
        let (known, elsewhere) = match self.landlord() == Some(seat) {
            true => (unplayed_kitty, self.played()),
            false => (Pile::EMPTY, self.played() | unplayed_kitty),
        };
        !cards.overlaps(elsewhere) && (cards | known).len() <= self.count(seat)
    }
}

/// A record as it is sent and saved.
#[derive(Serialize, Deserialize)]
struct Written {
    first_bidder: Seat,
    last_chance: bool,
    bids: Vec<Bid>,
    kitty: Pile,
    /// An empty pile is a pass.
    turns: Vec<Pile>,
}

impl From<Record> for Written {
    fn from(record: Record) -> Written {
        let cards = |turn: &Turn| turn.laid.map_or(Pile::EMPTY, |laid| laid.cards);
        Written {
            first_bidder: record.first_bidder,
            last_chance: record.last_chance,
            turns: record.turns.iter().map(cards).collect(),
            bids: record.bids,
            kitty: record.kitty,
        }
    }
}

impl TryFrom<Written> for Record {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Record, &'static str> {
        let mut record = Record::new(written.first_bidder, written.last_chance);
        if record.first_bidder != written.first_bidder {
            return Err("the first bidder is not at the table");
        }
        for bid in written.bids {
            (record.bid(bid, written.kitty)).map_err(|_| "a bid breaks the rules")?;
        }
        if written.kitty.len() != record.landlord().map_or(0, |_| KITTY) {
            return Err("the kitty has the wrong size");
        }
        for cards in written.turns {
            let taken = match cards.is_empty() {
                true => record.pass(),
                false => record.lay(cards),
            };
            taken.map_err(|_| "a play breaks the rules")?;
        }
        Ok(record)
    }
}
