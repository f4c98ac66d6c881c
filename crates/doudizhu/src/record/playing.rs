//! The play of the cards.

use rules::{Pile, Seat};

use super::{Phase, Record, Turn};
use crate::{Action, Cards, Laid, Play, PlayRules, Reading, Refusal};

impl Record {
    pub fn play_rules(&self) -> PlayRules {
        PlayRules {
            variant: self.variant(),
            kickers: self.rules.kickers,
            wild: self.wild,
        }
    }

    /// The turns of each trick: a lead and all that answered it. The last may be unfinished.
    pub fn tricks(&self) -> Vec<&[Turn]> {
        let mut passes = 0;
        let ends_trick = |turn: &Turn| {
            passes = if turn.laid.is_some() { 0 } else { passes + 1 };
            passes == self.seats() - 1
        };
        self.turns.split_inclusive(ends_trick).collect()
    }

    /// What the next player must beat; `None` on a free lead.
    pub fn standing(&self) -> Option<Reading> {
        let mut others = self.turns.iter().rev().take(self.seats() - 1);
        others.find_map(|turn| turn.laid).map(Laid::reading)
    }

    /// The play of [`Record::standing`], which does not tell a bomb's grade.
    pub fn to_beat(&self) -> Option<Play> {
        self.standing().map(Reading::play)
    }

    /// Whose play stands. For the first lead it is the landlord.
    pub fn biggest(&self) -> Option<Seat> {
        let last_play = self.turns.iter().rfind(|turn| turn.laid.is_some());
        let leader = || self.landlord().filter(|_| !self.is_doubling());
        last_play.map(|turn| turn.seat).or_else(leader)
    }

    pub(super) fn laid_by(&self, seat: Seat) -> impl Iterator<Item = Laid> {
        let own = self.turns.iter().filter(move |turn| turn.seat == seat);
        own.filter_map(|turn| turn.laid)
    }

    pub fn played_by(&self, seat: Seat) -> Pile {
        (self.laid_by(seat)).fold(Pile::EMPTY, |all, laid| all | laid.cards)
    }

    pub fn played(&self) -> Pile {
        self.all_seats()
            .fold(Pile::EMPTY, |all, seat| all | self.played_by(seat))
    }

    /// How many cards `seat` holds.
    pub fn count(&self, seat: Seat) -> usize {
        let (variant, has_kitty) = (self.variant(), self.kitty_holder() == Some(seat));
        variant.dealt() + variant.kitty() * usize::from(has_kitty) - self.played_by(seat).len()
    }

    /// How many more cards `seat` must play to win.
    pub fn needs(&self, seat: Seat) -> usize {
        match self.spared() {
            spared @ 1.. if self.landlord().is_some_and(|it| it != seat) => {
                self.count(seat).saturating_sub(spared)
            }
            _ => self.count(seat),
        }
    }

    /// Who went out, or got down to the spared cards.
    pub fn winner(&self) -> Option<Seat> {
        let last = self.turns.last()?.seat;
        (self.needs(last) == 0).then_some(last)
    }

    /// Every way in which `cards` answer the table, whoever holds them: at least one, strongest first.
    pub fn readings(&self, cards: Pile) -> Result<Vec<Laid>, Refusal> {
        self.answers(cards, &self.play_rules().readings(cards.into()))
    }

    /// What [`Action::IamIsBiggest`] with `cards` would count as, whoever holds them.
    pub fn judge(&self, cards: Pile) -> Result<Play, Refusal> {
        self.read_unaided(cards).map(|laid| laid.play)
    }

    fn read_unaided(&self, cards: Pile) -> Result<Laid, Refusal> {
        (self.read_as(cards, cards.into())).or_else(|_| match self.readings(cards)?[..] {
            [only] => Ok(only),
            _ => Err(Refusal::NeedsReading),
        })
    }

    fn read_as(&self, cards: Pile, reading: Cards) -> Result<Laid, Refusal> {
        let reading = self.play_rules().read(cards.into(), reading);
        Ok(self.answers(cards, reading.as_slice())?[0])
    }

    /// Those of the `readings` of `cards` that beat the table, or why none does.
    fn answers(&self, cards: Pile, readings: &[Reading]) -> Result<Vec<Laid>, Refusal> {
        let standing = self.standing();
        let allowed = readings
            .iter()
            .filter(|it| standing.is_none_or(|over| it.beats(over)));
        let answers: Vec<_> = allowed.filter_map(|it| it.pick_from(cards)).collect();
        let outranked = |reading: &Reading| {
            let play = reading.play();
            play.kind().is_explosive() || standing.is_some_and(|over| play.matches(over.play()))
        };
        if !answers.is_empty() {
            Ok(answers)
        } else if readings.is_empty() {
            Err(Refusal::NotAPlay)
        } else if readings.iter().any(outranked) {
            Err(Refusal::TooLow)
        } else {
            Err(Refusal::WrongKind)
        }
    }

    /// Takes a play or a pass from the seat whose turn it is, which holds no card outside `hand`.
    /// Returns the cards that it laid.
    pub(crate) fn take_turn(&mut self, action: Action, hand: Pile) -> Result<Pile, Refusal> {
        let turn = self.turn().filter(|_| self.phase() == Phase::Playing);
        let seat = turn.ok_or(Refusal::WrongPhase)?;
        let held = |cards| match hand.contains(cards) && self.could_hold(seat, cards) {
            true => Ok(cards),
            false => Err(Refusal::NotHeld),
        };
        let laid = match action {
            Action::IamIsBiggest { cards } => Some(self.read_unaided(held(cards)?)?),
            Action::IamIsBiggestAs { cards, reading } => Some(self.read_as(held(cards)?, reading)?),
            Action::Pass if self.standing().is_some() => None,
            Action::Pass => return Err(Refusal::MustLead),
            Action::Bid(_) | Action::Say(_) => return Err(Refusal::WrongPhase),
        };
        self.turns.push(Turn { seat, laid });
        Ok(laid.map_or(Pile::EMPTY, |laid| laid.cards))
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
