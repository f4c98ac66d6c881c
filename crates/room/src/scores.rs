//! A match's one sheet of points, which follow the player from seat to seat.

use games::{Feat, Role};
use serde::{Deserialize, Serialize};

use crate::{PlayerId, TableView};

/// One player's line on the sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub total: i64,
    /// Scored hands that they played, and how many of those they won.
    pub hands: u32,
    pub wins: u32,
}

/// By the seats of that hand.
pub type ScoredHand = Vec<SeatScore>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatScore {
    pub player: PlayerId,
    pub score: i64,
    /// By the game's rules. A Mahjong player can gain points without winning, and the reverse.
    pub won: bool,
    /// `None` in a match that was saved in format 1.
    pub role: Option<Role>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    /// Everybody who has been dealt in, in that order.
    pub(crate) standings: Vec<Standing>,
    /// How many hands have a score.
    pub(crate) scored: u32,
    /// The latest of those, oldest first.
    pub(crate) hands: Vec<ScoredHand>,
    pub(crate) feats: Vec<(PlayerId, Feat, u16)>,
}

impl Sheet {
    pub(crate) fn standing(&self, player: PlayerId) -> Option<&Standing> {
        self.standings.iter().find(|it| it.player == player)
    }

    pub(crate) fn total(&self, player: PlayerId) -> i64 {
        self.standing(player).map_or(0, |it| it.total)
    }

    pub(crate) fn enter(&mut self, player: PlayerId) -> &mut Standing {
        let known = self.standings.iter().position(|it| it.player == player);
        let index = known.unwrap_or_else(|| {
            self.standings.push(Standing {
                player,
                total: 0,
                hands: 0,
                wins: 0,
            });
            self.standings.len() - 1
        });
        &mut self.standings[index]
    }

    pub(crate) fn add(&mut self, hand: ScoredHand) {
        for seat in &hand {
            let standing = self.enter(seat.player);
            standing.total += seat.score;
            standing.hands += 1;
            standing.wins += u32::from(seat.won);
        }
        if self.hands.len() == TableView::MOST_SCORES {
            self.hands.remove(0);
        }
        self.hands.push(hand);
        self.scored += 1;
    }

    pub(crate) fn count_feat(&mut self, player: PlayerId, feat: Feat) {
        match self
            .feats
            .iter_mut()
            .find(|it| (it.0, it.1) == (player, feat))
        {
            Some((.., count)) => *count = count.saturating_add(1),
            None => self.feats.push((player, feat, 1)),
        }
    }

    /// Of the latest hand, by its seats.
    pub(crate) fn last_scores(&self) -> Option<Vec<i64>> {
        Some(self.hands.last()?.iter().map(|it| it.score).collect())
    }
}
