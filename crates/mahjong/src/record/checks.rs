//! Whether a step is legal. A check that needs tiles which are not known counts as passed.

use rules::Seat;

use super::{Phase, Record};
use crate::Refusal::{self, *};
use crate::{Action, Claims, Deed, Side, Step, Tile, Tiles, Wins, waits};

impl Record {
    /// All that `seat` may do, if it has not answered yet.
    pub(crate) fn actions(&self, seat: Seat) -> Vec<Action> {
        if !self.asks(seat) {
            return Vec::new();
        }
        let held = self.sides[seat.index()].hand.unwrap_or_default().kinds();
        let thinkable = std::iter::once(Action::Hu)
            .chain(held.clone().map(Action::Gang))
            .chain([Action::Peng, Action::Pass])
            .chain(held.clone().map(Action::Ting))
            .chain(held.map(Action::Discard));
        let is_legal = |&action: &Action| self.step_for(seat, action).is_ok();
        thinkable.filter(is_legal).collect()
    }

    /// A pass where there is nothing to claim, or after ting the discard of a useless tile.
    pub(crate) fn forced(&self, seat: Seat) -> Option<Action> {
        let [only] = self.actions(seat)[..] else {
            return None;
        };
        (only == Action::Pass || self.sides[seat.index()].declared).then_some(only)
    }

    /// The step that `action` would be, or `None` for a pass.
    pub(crate) fn step_for(&self, seat: Seat, action: Action) -> Result<Option<Step>, Refusal> {
        self.check_turn(seat)?;
        let side = &self.sides[seat.index()];
        let deed = match (action, self.offer()) {
            (Action::Discard(tile), _) => Deed::Discard(tile),
            (Action::Ting(tile), _) => Deed::Ting(Some(tile)),
            (Action::Pass, Some(_)) => return Ok(None),
            (Action::Pass, None) => return Err(MustDiscard),
            (Action::Peng, Some(offer)) => Deed::Peng(offer.tile.ok_or(Unclaimable)?),
            (Action::Peng, None) => return Err(WrongPhase),
            (Action::Gang(tile), Some(_)) => Deed::Gang(tile),
            (Action::Gang(tile), None) if side.peng_of(tile).is_some() => Deed::AddedGang(tile),
            (Action::Gang(tile), None) => Deed::ConcealedGang(Some(tile)),
            (Action::Hu, Some(offer)) => Deed::Hu(offer.tile.ok_or(Unclaimable)?),
            (Action::Hu, None) => Deed::Hu(side.drawn.ok_or(MustDiscard)?),
        };
        let step = Step { seat, deed };
        self.check(step).map(|()| Some(step))
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        WrongPhase.unless(self.phase != Phase::Over)?;
        NotYourTurn.unless(self.asks(seat))
    }

    pub(super) fn check(&self, Step { seat, deed }: Step) -> Result<(), Refusal> {
        if matches!(deed, Deed::Draw(_) | Deed::WallEmpty) {
            NotYourTurn.unless(self.drawer().ok_or(WrongPhase)? == seat)?;
        } else {
            self.check_turn(seat)?;
        }
        let side = &self.sides[seat.index()];
        match deed {
            Deed::Draw(_) => WallEmpty.unless(self.wall > 0),
            Deed::WallEmpty => WrongPhase.unless(self.wall == 0),
            Deed::Discard(tile) => {
                WrongPhase.unless(self.offer().is_none())?;
                check_held(side, Some(tile), 1)?;
                check_is_new(side, Some(tile))
            }
            Deed::Ting(tile) => {
                WrongPhase.unless(self.offer().is_none())?;
                check_ting(side, tile)
            }
            Deed::Peng(tile) => {
                self.check_claim(side, tile, 2)?;
                Frozen.unless(!side.declared)
            }
            Deed::Gang(tile) => {
                self.check_claim(side, tile, 3)?;
                check_keeps_waits(side, Some(tile))
            }
            Deed::AddedGang(tile) => {
                self.check_own_gang(side, Some(tile), 1)?;
                NotHeld.unless(side.peng_of(tile).is_some())
            }
            Deed::ConcealedGang(tile) => self.check_own_gang(side, tile, 4),
            Deed::Hu(tile) => self.check_hu(side, tile),
        }
    }

    /// A peng or a gang on a discard, with `count` tiles from the hand.
    fn check_claim(&self, side: &Side, tile: Tile, count: u8) -> Result<(), Refusal> {
        let offer = self.offer().ok_or(WrongPhase)?;
        Unclaimable.unless(!offer.added && offer.tile == Some(tile))?;
        check_held(side, Some(tile), count)?;
        WallEmpty.unless(self.wall > 0)?;
        TooLow.unless(self.rules.claims == Claims::Any || tile.is_high())
    }

    fn check_own_gang(&self, side: &Side, tile: Option<Tile>, count: u8) -> Result<(), Refusal> {
        WrongPhase.unless(self.offer().is_none())?;
        MustDiscard.unless(matches!(self.phase, Phase::Turn(_)))?;
        check_held(side, tile, count)?;
        WallEmpty.unless(self.wall > 0)?;
        check_is_new(side, tile)?;
        check_keeps_waits(side, tile)
    }

    fn check_hu(&self, side: &Side, tile: Tile) -> Result<(), Refusal> {
        NotDeclared.unless(side.declared)?;
        let (new, needed) = match self.offer() {
            Some(offer) => (offer.tile, Wins::Always),
            None => (side.drawn, Wins::BySelfDraw),
        };
        NotAWin.unless(new == Some(tile) && side.waits().is_some_and(|waits| waits.has(tile)))?;
        TooLow.unless(tile.wins() >= needed)
    }
}

fn check_held(side: &Side, tile: Option<Tile>, count: u8) -> Result<(), Refusal> {
    let lacks = |(hand, tile): (Tiles, Tile)| hand.count(tile) < count;
    NotHeld.unless(side.count >= count.into() && !side.hand.zip(tile).is_some_and(lacks))
}

/// After ting, a player may only use the tile just drawn.
fn check_is_new(side: &Side, tile: Option<Tile>) -> Result<(), Refusal> {
    Frozen.unless(!side.declared || side.hand.is_none() || side.drawn == tile)
}

fn check_ting(side: &Side, tile: Option<Tile>) -> Result<(), Refusal> {
    Frozen.unless(!side.declared)?;
    check_held(side, tile, 1)?;
    let is_ready = |(hand, tile)| waits(hand - tile, side.melded()).kinds().any(Tile::is_high);
    NoHighWait.unless(side.hand.zip(tile).is_none_or(is_ready))
}

fn check_keeps_waits(side: &Side, tile: Option<Tile>) -> Result<(), Refusal> {
    let keeps = |(hand, tile)| {
        let gang = Tiles::of(tile, Tile::COPIES);
        side.waits() == Some(waits(hand - gang, side.melded() + gang))
    };
    ChangesWaits.unless(!side.declared || side.hand.zip(tile).is_none_or(keeps))
}
