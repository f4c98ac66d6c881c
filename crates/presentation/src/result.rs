//! What a finished hand means in any game.

use room::{PlayerId, ScoredHand, SeatScore, Standing, TableView};

use crate::say;
use crate::translations::Translations;

/// How the latest hand went for the viewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OwnResult {
    Won,
    Lost,
    /// Nobody won (流局).
    Drawn,
    Watched,
}

impl OwnResult {
    pub fn of(table: &TableView) -> OwnResult {
        let hand = table.hands.last().map_or(&[][..], Vec::as_slice);
        OwnResult::of_hand(hand, table.me)
    }

    fn of_hand(hand: &[SeatScore], me: Option<PlayerId>) -> OwnResult {
        match hand.iter().find(|it| Some(it.player) == me) {
            _ if !hand.iter().any(|it| it.won) => OwnResult::Drawn,
            None => OwnResult::Watched,
            Some(own) if own.won => OwnResult::Won,
            Some(_) => OwnResult::Lost,
        }
    }

    pub fn title(self, texts: &Translations, hand_no: u32) -> String {
        match self {
            OwnResult::Won => say!(texts, "result-won"),
            OwnResult::Lost => say!(texts, "result-lost"),
            OwnResult::Drawn => say!(texts, "mj-drawn"),
            OwnResult::Watched => say!(texts, "hand-number", hand = hand_no),
        }
    }
}

/// A player's total before `hands` and after each of them, level through those that they sat out.
/// Only a match's latest hands are listed, so it is worked back from now.
pub fn running_totals(hands: &[ScoredHand], standing: &Standing) -> Vec<i64> {
    let mut totals = vec![standing.total];
    for hand in hands.iter().rev() {
        let own = hand.iter().find(|it| it.player == standing.player);
        totals.insert(0, totals[0].saturating_sub(own.map_or(0, |it| it.score)));
    }
    totals
}

/// Points with a plus or a true minus sign.
pub fn signed(points: i64) -> String {
    match points {
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
        ..0 => format!("−{}", points.unsigned_abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_made_hu_wins_whatever_the_gangs_did_to_the_scores() {
        let results = |winner: Option<u32>| {
            let hand = [(0, -2), (1, 6), (2, -4)].map(|(id, score)| SeatScore {
                player: PlayerId(id),
                score,
                won: Some(id) == winner,
                role: None,
            });
            [0, 1, 3].map(|id| OwnResult::of_hand(&hand, Some(PlayerId(id))))
        };
        assert_eq!(
            results(Some(0)),
            [OwnResult::Won, OwnResult::Lost, OwnResult::Watched]
        );
        assert_eq!(results(None), [OwnResult::Drawn; 3]);
    }

    #[test]
    fn a_total_follows_its_player_from_seat_to_seat_and_stays_level_between() {
        let hand = |scores: [(u32, i64); 2]| {
            let seat = |(id, score)| SeatScore {
                player: PlayerId(id),
                score,
                won: score > 0,
                role: None,
            };
            scores.map(seat).to_vec()
        };
        let hands = [[(0, 3), (1, -3)], [(2, 5), (1, -5)], [(2, 1), (0, -1)]].map(hand);
        let standing = Standing {
            player: PlayerId(0),
            total: 12,
            hands: 5,
            wins: 3,
        };
        assert_eq!(running_totals(&hands, &standing), [10, 13, 13, 12]);
    }
}
