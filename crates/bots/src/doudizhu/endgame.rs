//! Endgames that need no model: lines that win however the unseen cards lie.

use std::collections::HashMap;

use doudizhu_rules::{Cards, Play};

use super::public_state::{PublicState, variant};
use super::terms::Terms;

/// Whether no opponent of the seat to play can beat `play`, whichever unseen cards they hold.
pub(crate) fn stands<const N: usize>(public: &PublicState<N>, hand: Cards, play: Play) -> bool {
    let longest = usize::from(public.longest_against(public.turn));
    let mut beaten = false;
    variant::<N>().for_each_play(public.unplayed - hand, Some(play), |answer| {
        beaten |= answer.cards().len() <= longest;
    });
    !beaten
}

/// Each play that starts a line which goes out without ever losing the lead, and what the best
/// such line multiplies the stake by. The best paid comes first.
pub(crate) fn sure_wins<const N: usize>(
    public: &PublicState<N>,
    hand: Cards,
    terms: Terms,
) -> Vec<(Play, f32)> {
    let mut lines = WinningLines {
        public,
        hand,
        terms,
        known: HashMap::new(),
    };
    let mut wins = Vec::new();
    variant::<N>().for_each_play(hand, public.to_beat, |play| {
        let raise = lines.after(hand, play);
        wins.extend(raise.map(|raise| (play, raise * terms.spring(public))));
    });
    // The longer of two equal plays ends the hand sooner.
    let length = |play: Play| play.cards().len();
    wins.sort_by(|a, b| b.1.total_cmp(&a.1).then(length(b.0).cmp(&length(a.0))));
    wins
}

struct WinningLines<'a, const N: usize> {
    public: &'a PublicState<N>,
    hand: Cards,
    terms: Terms,
    /// What the best line from each hand multiplies the stake by.
    known: HashMap<Cards, Option<f32>>,
}

impl<const N: usize> WinningLines<'_, N> {
    /// Bounds the time; a hand with more ways to keep the lead is easy for the model.
    const MOST_HANDS: usize = 200;

    fn after(&mut self, cards: Cards, play: Play) -> Option<f32> {
        let rest = match cards - play.cards() {
            left if self.public.is_out(left) => 1.0,
            left if stands(self.public, self.hand, play) => self.lead(left)?,
            _ => return None,
        };
        Some(rest * self.terms.raise::<N>(Some(play)))
    }

    fn lead(&mut self, cards: Cards) -> Option<f32> {
        if self.known.contains_key(&cards) || self.known.len() >= Self::MOST_HANDS {
            return *self.known.get(&cards)?;
        }
        let mut raise = None;
        variant::<N>().for_each_play(cards, None, |play| {
            raise = self
                .after(cards, play)
                .into_iter()
                .chain(raise)
                .reduce(f32::max);
        });
        self.known.insert(cards, raise);
        raise
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_play(hand: &str, unseen: &str, opponents_hold: u8) -> Option<String> {
        let hand: Cards = hand.parse().unwrap();
        let mut public = PublicState::new(Cards::NONE, 0);
        public.unplayed = hand + unseen.parse().unwrap();
        public.counts = [hand.len() as u8, opponents_hold, opponents_hold];
        let wins = sure_wins(&public, hand, Terms::CLASSIC);
        wins.first().map(|(play, _)| play.to_string())
    }

    #[test]
    fn a_win_is_sure_only_if_no_deal_spoils_it() {
        assert_eq!(first_play("3AA", "45KK2R", 3).unwrap(), "AA");
        assert_eq!(first_play("3AA", "45KK22", 3), None);
        assert_eq!(first_play("3AA", "4555569K", 4), None);
        // Three cards make no bomb.
        assert_eq!(first_play("3AA", "455556", 3).unwrap(), "AA");
    }

    #[test]
    fn a_sure_win_collects_its_bombs() {
        assert_eq!(first_play("3BR", "45KK22", 3).unwrap(), "BR");
    }
}
