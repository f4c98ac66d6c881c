//! Which of the player's tiles is selected, and what it is being chosen for.

use std::cmp::Reverse;

use mahjong_rules::{Action, Side, Tile, Tiles, Ting, View, Wins};

/// One tile of a hand. Those of a kind are numbered, with the one just drawn last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandTile {
    pub tile: Tile,
    copy: u8,
}

impl HandTile {
    /// In order, and then the tile just drawn. `None` if the hand is concealed.
    pub fn all(side: &Side) -> Option<Vec<HandTile>> {
        let standing = side.hand()? - side.drawn().map_or(Tiles::NONE, Tiles::from);
        let mut before = Tiles::NONE;
        let number = |tile| {
            let copy = before.count(tile);
            before = before + tile;
            HandTile { tile, copy }
        };
        Some(standing.iter().chain(side.drawn()).map(number).collect())
    }

    /// It tells this tile from every other in the hand.
    pub fn id(self) -> String {
        format!("tile-{}-{}", self.tile, self.copy)
    }
}

/// A change to the selection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    One(HandTile),
    /// The next tile of this value, going round.
    Worth(u8),
    Choose(Purpose),
    /// Before a tile that allows ting is discarded.
    AskTing(HandTile),
    Clear,
}

/// What a click on a button or a tile does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Act(Action),
    Pick(Pick),
}

/// What the player is choosing a tile for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Discard,
    Ting,
    /// The tile is chosen, and the player is asked whether to declare with it.
    TingOrNot,
    Gang,
}

#[derive(Default)]
pub struct Selection {
    tile: Option<HandTile>,
    purpose: Purpose,
    tings: Vec<Ting>,
    /// The deal and the step that all this is for.
    position: Option<(u32, usize)>,
}

fn hand(view: &View) -> Vec<HandTile> {
    view.side().and_then(HandTile::all).unwrap_or_default()
}

impl Selection {
    pub fn tile(&self) -> Option<HandTile> {
        self.tile
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub(crate) fn can_ting(&self) -> bool {
        !self.tings.is_empty()
    }

    pub fn ting_by(&self, discard: Tile) -> Option<&Ting> {
        self.tings.iter().find(|ting| ting.discard == discard)
    }

    /// What a second click on the selected tile does, in the player's turn.
    pub fn confirmed(&self, view: &View) -> Option<Call> {
        view.turn().and(self.given_up(self.tile?))
    }

    /// What it comes to, to give up that tile in the player's turn, as by a drag.
    pub fn given_up(&self, held: HandTile) -> Option<Call> {
        match self.purpose {
            Purpose::Discard if self.ting_by(held.tile).is_some() => {
                Some(Call::Pick(Pick::AskTing(held)))
            }
            Purpose::Discard => Some(Call::Act(Action::Discard(held.tile))),
            Purpose::Ting => Some(Call::Act(Action::Ting(held.tile))),
            Purpose::TingOrNot | Purpose::Gang => None,
        }
    }

    /// Whether `held` can be selected for what is being chosen.
    pub fn allows(&self, held: HandTile, view: &View) -> bool {
        match (self.purpose, view.side()) {
            (Purpose::Gang, _) | (_, None) => false,
            (Purpose::TingOrNot, _) => self.tile == Some(held),
            (Purpose::Ting, _) => self.ting_by(held.tile).is_some(),
            (Purpose::Discard, Some(side)) if side.is_declared() => {
                side.drawn().is_some() && hand(view).last() == Some(&held)
            }
            (Purpose::Discard, Some(_)) => true,
        }
    }

    /// A selection lasts through the others' turns and the player's own draw.
    pub fn follow(&mut self, deal_no: u32, view: &View) {
        let steps = view.steps();
        let kept = match self.position.replace((deal_no, steps.len())) {
            Some(before) if before == (deal_no, steps.len()) => return,
            Some((before, seen)) if before == deal_no => {
                let mut own = steps
                    .iter()
                    .skip(seen)
                    .filter(|it| Some(it.seat) == view.seat());
                own.all(|step| matches!(step.deed, mahjong_rules::Deed::Draw(_)))
            }
            _ => false,
        };
        (self.purpose, self.tings) = (Purpose::Discard, view.tings());
        self.tile = self.tile.filter(|_| kept && view.scores().is_none());
    }

    pub fn pick(&mut self, pick: Pick, view: &View) {
        match pick {
            Pick::One(held) => self.tile = Some(held),
            Pick::AskTing(held) => (self.purpose, self.tile) = (Purpose::TingOrNot, Some(held)),
            Pick::Worth(value) => {
                let mut worth = hand(view);
                worth.retain(|&held| held.tile.value() == value && self.allows(held, view));
                worth.sort_by_key(|held| held.tile);
                worth.dedup_by_key(|held| held.tile);
                let is_next = |it: &&HandTile| self.tile.is_some_and(|now| it.tile > now.tile);
                let fresh = self.tile.is_none_or(|now| now.tile.value() != value);
                let next = worth.iter().find(is_next).filter(|_| !fresh);
                self.tile = next.or(worth.first()).copied().or(self.tile);
            }
            Pick::Choose(Purpose::Ting) => {
                self.purpose = Purpose::Ting;
                let best = self
                    .tings
                    .iter()
                    .min_by_key(|ting| Reverse(points_in_reach(ting)));
                let is_best = |held: &HandTile| best.is_some_and(|best| best.discard == held.tile);
                self.tile = hand(view).into_iter().rfind(is_best);
            }
            Pick::Choose(purpose) => (self.purpose, self.tile) = (purpose, None),
            Pick::Clear => (self.purpose, self.tile) = (Purpose::Discard, None),
        }
    }
}

/// The points on the unseen tiles that could win.
fn points_in_reach(ting: &Ting) -> u32 {
    let winning = ting.waits.iter().filter(|it| it.tile.wins() != Wins::Never);
    winning
        .map(|wait| u32::from(wait.base) * u32::from(wait.unseen))
        .sum()
}

#[cfg(test)]
mod tests {
    use mahjong_rules::{Hand, Rules};
    use rules::{Game, Seat};

    use super::*;

    /// The banker holds `held` and has drawn `drawn`.
    fn dealt(held: &str, drawn: &str) -> Hand {
        let dealt = [held, "123456789s2345z"].map(|tiles| tiles.parse().unwrap());
        let front = [drawn.parse().unwrap()];
        Hand::stacked(Rules::STANDARD, Seat::FIRST, &dealt, &front, &[]).unwrap()
    }

    fn after(hand: &Hand, picks: &[Pick]) -> Selection {
        let (view, mut selection) = (hand.view(Some(Seat::FIRST)), Selection::default());
        selection.follow(1, &view);
        picks.iter().for_each(|&pick| selection.pick(pick, &view));
        selection
    }

    fn selected(selection: &Selection) -> String {
        selection.tile.map(HandTile::id).unwrap_or_default()
    }

    #[test]
    fn a_values_key_goes_round_its_kinds() {
        let hand = dealt("12355m456p789s11z", "5s");
        let typed = |times| selected(&after(&hand, &vec![Pick::Worth(5); times]));
        let expected = ["tile-5m-0", "tile-5p-0", "tile-5s-0", "tile-5m-0"];
        assert_eq!([1, 2, 3, 4].map(typed), expected);
    }

    #[test]
    fn ting_offers_the_discard_with_the_most_to_win() {
        // Without 5m it waits for 6m and 9m; without 8m, only for 6m.
        let hand = dealt("123578m456p78s11z", "9s");
        let selection = after(&hand, &[Pick::Choose(Purpose::Ting)]);
        assert_eq!(selection.tings.len(), 2);
        assert_eq!(selected(&selection), "tile-5m-0");
    }

    #[test]
    fn a_tile_that_allows_ting_is_not_discarded_without_the_question() {
        let hand = dealt("123578m456p78s11z", "9s");
        let confirmed =
            |picks: &[Pick]| after(&hand, picks).confirmed(&hand.view(Some(Seat::FIRST)));
        let Some(Call::Pick(question)) = confirmed(&[Pick::Worth(5)]) else {
            panic!("no question is asked");
        };
        assert_eq!(after(&hand, &[question]).purpose(), Purpose::TingOrNot);
        assert_eq!(confirmed(&[question]), None);
        let plain = Action::Discard("1m".parse().unwrap());
        assert_eq!(confirmed(&[Pick::Worth(1)]), Some(Call::Act(plain)));
    }

    #[test]
    fn a_discard_does_not_leave_its_twin_selected() {
        let mut hand = dealt("12355m456p789s11z", "5s");
        let mut selection = after(&hand, &[Pick::Worth(10)]);
        assert_eq!(selected(&selection), "tile-1z-0");
        let discard = Action::Discard("1z".parse().unwrap());
        hand.apply(Seat::FIRST, &discard).unwrap();
        selection.follow(1, &hand.view(Some(Seat::FIRST)));
        assert_eq!(selected(&selection), "");
    }
}
