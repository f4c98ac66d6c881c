//! What each legal action would leave the player with.

use mahjong_rules::{Action, Tile, Tiles, TingDiscard, View, waits};

use super::distance::{Distance, DistanceCache};

/// One player's tiles.
#[derive(Debug, Clone, Copy)]
pub(super) struct Holding {
    pub(super) hand: Tiles,
    pub(super) melded: Tiles,
}

impl Holding {
    pub(super) fn with(self, tile: Tile) -> Holding {
        let hand = self.hand + tile;
        Holding { hand, ..self }
    }

    pub(super) fn without(self, tile: Tile) -> Holding {
        let hand = self.hand - tile;
        Holding { hand, ..self }
    }

    /// After a peng or a gang, which leaves `size` of the tile in a meld.
    pub(super) fn melding(self, tile: Tile, size: u8) -> Holding {
        let laid = Tiles::of(tile, size) - self.melded;
        Holding {
            hand: self.hand - laid,
            melded: self.melded + laid,
        }
    }

    /// `None` unless they allow ting.
    pub(super) fn waits(self) -> Option<Tiles> {
        let waits = waits(self.hand, self.melded);
        waits.kinds().any(Tile::is_high).then_some(waits)
    }
}

/// An action. A peng comes once with each discard that could follow it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Choice {
    pub(super) action: Action,
    /// What waits for the next draw.
    pub(super) left: Holding,
    pub(super) distance: Distance,
    pub(super) declares: bool,
    /// The tile that the others may then claim.
    pub(super) offers: Option<Tile>,
    /// What a gang earns in all, if somebody wins.
    pub(super) pay: f32,
}

pub(super) fn choices(
    view: &View,
    actions: &[Action],
    distances: &mut DistanceCache,
) -> Vec<Choice> {
    let held = Holding {
        hand: view.hand(),
        melded: view.side().map_or(Tiles::NONE, |side| side.melded()),
    };
    let claimed = view.offer().and_then(|offer| offer.tile);
    let mut choice = |action, left: Holding| Choice {
        action,
        left,
        distance: distances.measure(left.hand),
        declares: false,
        offers: None,
        pay: 0.0,
    };
    let is_open = view.rules().ting_discard == TingDiscard::Open;
    let discarding = |choice, tile, declares: bool| Choice {
        declares,
        offers: (is_open || !declares).then_some(tile),
        ..choice
    };
    let mut choices = Vec::new();
    for &action in actions {
        match (action, claimed) {
            (Action::Discard(tile) | Action::Ting(tile), _) => {
                let choice = choice(action, held.without(tile));
                choices.push(discarding(choice, tile, action == Action::Ting(tile)));
            }
            (Action::Peng, Some(tile)) => {
                let held = held.with(tile).melding(tile, 3);
                for tile in held.hand.kinds() {
                    let choice = choice(action, held.without(tile));
                    choices.push(discarding(choice, tile, false));
                    choices.extend(choice.left.waits().map(|_| discarding(choice, tile, true)));
                }
            }
            (Action::Gang(tile), _) => {
                let from_each = tile.value() * if held.hand.count(tile) == 4 { 2 } else { 1 };
                choices.push(Choice {
                    offers: held.melded.has(tile).then_some(tile),
                    pay: f32::from(from_each) * (view.seats() - 1) as f32,
                    ..choice(action, held.melding(tile, 4))
                });
            }
            _ => choices.push(choice(action, held)),
        }
    }
    choices
}
