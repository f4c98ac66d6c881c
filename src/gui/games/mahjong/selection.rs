//! Which of the player's tiles is selected, and what the player is in the middle of choosing.

use std::cmp::Reverse;
use std::time::Instant;

use bevy::prelude::*;
use mahjong::{Action, Side, Tile, Tiles, Ting, View, Wins};
use room::Intent;

use super::view_of;
use crate::gui::Step;
use crate::gui::command::Command;
use crate::gui::link::Link;
use crate::gui::nav::Toast;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_systems(Update, select.in_set(Step::React));
}

/// One tile of a hand. Those of a kind are numbered, with the one just drawn last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Held {
    pub(super) tile: Tile,
    copy: u8,
}

impl Held {
    /// In order, and then the tile just drawn. `None` if the hand is concealed.
    pub(super) fn all(side: &Side) -> Option<Vec<Held>> {
        let standing = side.hand()? - side.drawn().map_or(Tiles::NONE, Tiles::from);
        let mut before = Tiles::NONE;
        let number = |tile| {
            let copy = before.count(tile);
            before = before + tile;
            Held { tile, copy }
        };
        Some(standing.iter().chain(side.drawn()).map(number).collect())
    }

    pub(super) fn id(self) -> String {
        format!("tile-{}-{}", self.tile, self.copy)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum TilePick {
    One(Held),
    /// The next tile of this value, going round.
    Worth(u8),
    Choose(Choice),
    Clear,
}

/// What the player is choosing a tile for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Choice {
    #[default]
    Discard,
    Ting,
    Gang,
}

#[derive(Resource, Default)]
pub(crate) struct Selection {
    pub(super) held: Option<Held>,
    pub(super) choice: Choice,
    pub(super) tings: Vec<Ting>,
    /// An answer to a discard. The host keeps it until the pause is over, and says nothing.
    pub(super) answer: Option<(Action, Instant)>,
    /// The deal and the step that all this is for.
    moment: Option<(u32, usize)>,
}

fn select(
    mut selection: ResMut<Selection>,
    mut commands: MessageReader<Command>,
    mut toasts: MessageReader<Toast>,
    link: Res<Link>,
) {
    if toasts.read().count() > 0 {
        selection.answer = None;
    }
    let Some((table, view)) = link.table().and_then(|it| Some((it, view_of(it)?))) else {
        commands.clear();
        return *selection = default();
    };
    // The commands answer the screen as it was, so they come before what has just arrived.
    for command in commands.read() {
        match *command {
            Command::PickTile(pick) => selection.pick(pick, view),
            Command::Ask(Intent::Act(games::Action::Mahjong(action))) if view.offer().is_some() => {
                selection.answer = Some((action, Instant::now()));
            }
            Command::Ask(Intent::Auto(true)) => selection.pick(TilePick::Clear, view),
            _ => {}
        }
    }
    selection.follow(table.view.deal_no, view);
}

fn hand(view: &View) -> Vec<Held> {
    view.side().and_then(Held::all).unwrap_or_default()
}

impl Selection {
    pub(super) fn ting_by(&self, discard: Tile) -> Option<&Ting> {
        self.tings.iter().find(|ting| ting.discard == discard)
    }

    /// Whether `held` can be selected for what is being chosen.
    pub(super) fn allows(&self, held: Held, view: &View) -> bool {
        match (self.choice, view.side()) {
            (Choice::Gang, _) | (_, None) => false,
            (Choice::Ting, _) => self.ting_by(held.tile).is_some(),
            (Choice::Discard, Some(side)) if side.is_declared() => {
                side.drawn().is_some() && hand(view).last() == Some(&held)
            }
            (Choice::Discard, Some(_)) => true,
        }
    }

    /// A selection lasts through the others' turns and the player's own draw.
    fn follow(&mut self, deal_no: u32, view: &View) {
        let steps = view.steps();
        let kept = match self.moment.replace((deal_no, steps.len())) {
            Some(before) if before == (deal_no, steps.len()) => return,
            Some((before, seen)) if before == deal_no => {
                let mut own = steps
                    .iter()
                    .skip(seen)
                    .filter(|it| Some(it.seat) == view.seat());
                own.all(|step| matches!(step.deed, mahjong::Deed::Draw(_)))
            }
            _ => false,
        };
        (self.choice, self.answer, self.tings) = (Choice::Discard, None, view.tings());
        self.held = self.held.filter(|_| kept && view.scores().is_none());
    }

    fn pick(&mut self, pick: TilePick, view: &View) {
        match pick {
            TilePick::One(held) => self.held = Some(held),
            TilePick::Worth(value) => {
                let mut worth = hand(view);
                worth.retain(|&held| held.tile.value() == value && self.allows(held, view));
                worth.sort_by_key(|held| held.tile);
                worth.dedup_by_key(|held| held.tile);
                let is_next = |it: &&Held| self.held.is_some_and(|now| it.tile > now.tile);
                let fresh = self.held.is_none_or(|now| now.tile.value() != value);
                let next = worth.iter().find(is_next).filter(|_| !fresh);
                self.held = next.or(worth.first()).copied().or(self.held);
            }
            TilePick::Choose(Choice::Ting) => {
                self.choice = Choice::Ting;
                let best = self.tings.iter().min_by_key(|ting| Reverse(promise(ting)));
                let is_best = |held: &Held| best.is_some_and(|best| best.discard == held.tile);
                self.held = hand(view).into_iter().rfind(is_best);
            }
            TilePick::Choose(choice) => (self.choice, self.held) = (choice, None),
            TilePick::Clear => (self.choice, self.held) = (Choice::Discard, None),
        }
    }
}

/// The points on the unseen tiles that could win.
fn promise(ting: &Ting) -> u32 {
    let winning = ting.waits.iter().filter(|it| it.tile.wins() != Wins::Never);
    winning
        .map(|wait| u32::from(wait.base) * u32::from(wait.unseen))
        .sum()
}

#[cfg(test)]
mod tests {
    use mahjong::{Hand, Rules};
    use rules::{Game, Seat};

    use super::*;

    /// The banker holds `held` and has drawn `drawn`.
    fn dealt(held: &str, drawn: &str) -> Hand {
        let dealt = [held, "123456789s2345z"].map(|tiles| tiles.parse().unwrap());
        let front = [drawn.parse().unwrap()];
        Hand::stacked(Rules::STANDARD, Seat::FIRST, &dealt, &front, &[]).unwrap()
    }

    fn after(hand: &Hand, picks: &[TilePick]) -> Selection {
        let (view, mut selection) = (hand.view(Some(Seat::FIRST)), Selection::default());
        selection.follow(1, &view);
        picks.iter().for_each(|&pick| selection.pick(pick, &view));
        selection
    }

    fn selected(selection: &Selection) -> String {
        selection.held.map(Held::id).unwrap_or_default()
    }

    #[test]
    fn a_values_key_goes_round_its_kinds() {
        let hand = dealt("12355m456p789s11z", "5s");
        let typed = |times| selected(&after(&hand, &vec![TilePick::Worth(5); times]));
        let expected = ["tile-5m-0", "tile-5p-0", "tile-5s-0", "tile-5m-0"];
        assert_eq!([1, 2, 3, 4].map(typed), expected);
    }

    #[test]
    fn ting_offers_the_discard_with_the_most_to_win() {
        // Without 5m it waits for 6m and 9m; without 8m, only for 6m.
        let hand = dealt("123578m456p78s11z", "9s");
        let selection = after(&hand, &[TilePick::Choose(Choice::Ting)]);
        assert_eq!(selection.tings.len(), 2);
        assert_eq!(selected(&selection), "tile-5m-0");
    }

    #[test]
    fn a_discard_does_not_leave_its_twin_selected() {
        let mut hand = dealt("12355m456p789s11z", "5s");
        let mut selection = after(&hand, &[TilePick::Worth(10)]);
        assert_eq!(selected(&selection), "tile-1z-0");
        let discard = Action::Discard("1z".parse().unwrap());
        hand.apply(Seat::FIRST, &discard).unwrap();
        selection.follow(1, &hand.view(Some(Seat::FIRST)));
        assert_eq!(selected(&selection), "");
    }
}
