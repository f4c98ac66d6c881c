//! All that one seat knows at its turn.

use doudizhu_rules::{Cards, Phase, Play, Variant, View};

use super::public_state::{LANDLORD, Move, PublicState};

const KITTY: usize = Variant::Three.kitty();

/// Why no game reaches a position. Turns count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the kitty has {0} cards, not {KITTY}")]
    KittySize(usize),
    #[error("turn {0}: {1} is no play")]
    NotAPlay(usize, Cards),
    #[error("turn {0}: {1} does not beat {2}")]
    DoesNotBeat(usize, Play, Play),
    #[error("turn {0}: whoever leads may not pass")]
    MustLead(usize),
    #[error("turn {0}: the seat has no cards left after it, or too few for it")]
    Out(usize),
    #[error("the hand and the plays hold more of a rank than a deck does")]
    TooMany,
    #[error("it is the turn of seat {0}")]
    OtherSeat(usize),
    #[error("the hand has {held} cards, but the plays leave it {left}")]
    HandSize { held: usize, left: u8 },
    #[error("the landlord cannot have held that kitty")]
    KittyElsewhere,
}

#[derive(Debug, Clone)]
pub struct Position<const N: usize = 3> {
    pub(crate) public: PublicState<N>,
    pub(crate) hand: Cards,
    /// Every earlier turn: what everybody knew then, and the move.
    pub(crate) turns: Vec<(PublicState<N>, Move)>,
}

impl Position {
    /// In the classic game. Seat 0 is the landlord. `plays` is every turn from the first, with no cards for a pass.
    pub fn new(
        seat: usize,
        hand: Cards,
        kitty: Cards,
        plays: &[Cards],
    ) -> Result<Position, Impossible> {
        if kitty.len() != KITTY {
            return Err(Impossible::KittySize(kitty.len()));
        }
        let mut position = Position::before_any_turn(PublicState::new(kitty, 0), hand);
        for (number, &cards) in (1..).zip(plays) {
            position.add_turn(read(&position.public, number, cards)?);
        }
        let public = &position.public;
        let (held, left) = (hand.len(), public.counts[public.turn]);
        if seat != public.turn {
            return Err(Impossible::OtherSeat(public.turn));
        } else if held != left.into() {
            return Err(Impossible::HandSize { held, left });
        } else if !public.unplayed.contains(hand) {
            return Err(Impossible::TooMany);
        }
        let landlords = if seat == LANDLORD {
            hand
        } else {
            public.unplayed - hand
        };
        if !landlords.contains(public.kitty) || public.kitty.len() > public.counts[LANDLORD].into()
        {
            return Err(Impossible::KittyElsewhere);
        }
        Ok(position)
    }
}

impl<const N: usize> Position<N> {
    /// `None` unless the viewer is to play, and no card is wild.
    pub fn of(view: &View) -> Option<Self> {
        let record = view.record();
        if record.seats() != N
            || record.phase() != Phase::Playing
            || !view.is_waited_for()
            || record.wild().is_some()
        {
            return None;
        }
        let public = PublicState::new(record.kitty().into(), record.spared() as u8);
        let mut position = Position::before_any_turn(public, view.hand().into());
        for turn in record.turns() {
            position.add_turn(turn.laid.map(|laid| laid.play));
        }
        Some(position)
    }

    pub(super) fn before_any_turn(public: PublicState<N>, hand: Cards) -> Self {
        Position {
            public,
            hand,
            turns: Vec::new(),
        }
    }

    /// Leaves `hand` as it is.
    pub(super) fn add_turn(&mut self, chosen: Move) {
        self.turns.push((self.public, chosen));
        self.public.make(chosen);
    }
}

fn read(public: &PublicState<3>, number: usize, cards: Cards) -> Result<Move, Impossible> {
    if cards.is_empty() {
        return public
            .to_beat
            .map(|_| None)
            .ok_or(Impossible::MustLead(number));
    }
    let play = Play::of(cards).ok_or(Impossible::NotAPlay(number, cards))?;
    match public.to_beat {
        Some(standing) if !play.beats(standing) => {
            Err(Impossible::DoesNotBeat(number, play, standing))
        }
        _ if !public.unplayed.contains(cards) => Err(Impossible::TooMany),
        _ if cards.len() >= public.counts[public.turn].into() => Err(Impossible::Out(number)),
        _ => Ok(Some(play)),
    }
}
