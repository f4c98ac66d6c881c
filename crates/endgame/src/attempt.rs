//! A position that is being played, with real cards.

use doudizhu_rules::{Cards, Laid, Play, Reading};
use rules::{Card, Pile, Seed};

use crate::{Choice, Move, Position, Side, State};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    position: Position,
    dealt: [Pile; 2],
    /// The player's first, and then by turns. `None` is a pass.
    turns: Vec<Option<Laid>>,
    /// The first of the player's turns after which the computer could win.
    slip: Option<usize>,
}

impl Attempt {
    pub fn new(position: Position) -> Attempt {
        // Suits count for nothing, but a hand of one suit would look wrong.
        let mut deck = Card::deck();
        Seed::numbered(0).dice().shuffle(&mut deck);
        let (mut wanted, mut dealt) = (Side::BOTH.map(|it| position.hand(it)), [Pile::EMPTY; 2]);
        for card in deck {
            let rank = Cards::from(Pile::from(card));
            if let Some(side) = wanted.iter().position(|hand| hand.contains(rank)) {
                (wanted[side], dealt[side]) = (wanted[side] - rank, dealt[side] | card.into());
            }
        }
        Attempt {
            position,
            dealt,
            turns: Vec::new(),
            slip: None,
        }
    }

    /// The position after both sides have made the moves of `line`, as far as they are legal.
    pub fn along(position: Position, line: &[Move]) -> Attempt {
        let mut attempt = Attempt::new(position);
        line.iter().all(|&made| attempt.make(made));
        attempt
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The player's first, and then by turns. `None` is a pass.
    pub fn turns(&self) -> &[Option<Laid>] {
        &self.turns
    }

    pub fn hand(&self, side: Side) -> Pile {
        let played = self.turns.iter().flatten();
        played.fold(self.dealt[side as usize], |hand, laid| hand - laid.cards)
    }

    pub fn winner(&self) -> Option<Side> {
        (Side::BOTH.into_iter()).find(|&side| self.hand(side).is_empty())
    }

    /// `None` once somebody is out.
    pub fn mover(&self) -> Option<Side> {
        self.winner().is_none().then(|| self.next_side())
    }

    fn next_side(&self) -> Side {
        Side::BOTH[self.turns.len() % 2]
    }

    pub fn state(&self) -> State {
        State {
            mover: self.hand(self.next_side()).into(),
            other: self.hand(self.next_side().other()).into(),
            to_beat: self.turns.last().and_then(|&turn| Some(turn?.play)),
        }
    }

    /// These cards as a play, if the mover may lay them now.
    pub fn reading(&self, cards: Pile) -> Option<Laid> {
        let play = Play::of(cards.into())?;
        let beats = self.state().to_beat.is_none_or(|over| play.beats(over));
        let is_legal = beats && self.hand(self.mover()?).contains(cards);
        Reading::from(play).pick_from(cards).filter(|_| is_legal)
    }

    /// The player's move, where no cards are a pass. An illegal one changes nothing, and is `false`.
    pub fn play(&mut self, cards: Pile) -> bool {
        self.mover() == Some(Side::Player) && self.lay(cards)
    }

    /// The computer's move, likewise.
    pub fn reply(&mut self, choice: Choice) -> bool {
        let is_made = self.mover() == Some(Side::Computer) && self.make(choice.made);
        if is_made && choice.wins {
            self.slip.get_or_insert(self.turns.len() - 2);
        }
        is_made
    }

    fn make(&mut self, made: Move) -> bool {
        let ranks = made.map_or(Cards::NONE, Play::cards);
        (ranks.pick_from(self.hand(self.next_side()))).is_some_and(|cards| self.lay(cards))
    }

    fn lay(&mut self, cards: Pile) -> bool {
        let laid = self.reading(cards);
        let may_pass = self.mover().is_some() && self.state().to_beat.is_some();
        let is_legal = laid.is_some() || (cards.is_empty() && may_pass);
        self.turns.extend(is_legal.then_some(laid));
        is_legal
    }

    /// The first of the player's turns after which the computer could win, counted as in
    /// [`Attempt::turns`].
    pub fn slip(&self) -> Option<usize> {
        self.slip
    }

    /// Undoes the player's last move, and any reply to it.
    pub fn take_back(&mut self) {
        self.go_back_to(self.turns.len().saturating_sub(1));
    }

    /// To the player's turn at or before that one, which is then theirs to make again.
    pub fn go_back_to(&mut self, turn: usize) {
        self.turns.truncate(turn - turn % 2);
        self.slip = self.slip.filter(|&slip| slip < self.turns.len());
    }
}
