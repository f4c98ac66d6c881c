//! Deals of the unseen cards, each as likely as the model thinks it.

use doudizhu_rules::{Cards, Rank, Variant};
use rules::Dice;

use super::full_state::FullState;
use super::model::Guess;
use super::public_state::{LANDLORD, PublicState};
use crate::chance;

const MOST_COPIES: usize = 8;
const MOST_CARDS: usize = Variant::Four.dealt();

/// Draws one hand by the guess, and the others evenly from what it leaves.
pub(super) struct DealSampler<'a, const N: usize> {
    public: &'a PublicState<N>,
    /// The first other peasant, if there is one.
    pub(super) guessed: usize,
    guess: Guess,
    /// What each hand is known to hold.
    known: [Cards; N],
    /// The unseen cards that any other seat may hold.
    free: Cards,
    /// For each rank, the weight of the guessed hand's drawing so many.
    weights: [[f64; MOST_COPIES + 1]; Rank::COUNT],
    /// The total weight of the ways to draw so many cards of the lowest so many ranks.
    totals: [[f64; MOST_CARDS + 1]; Rank::COUNT + 1],
}

impl<'a, const N: usize> DealSampler<'a, N> {
    /// With a `guess` of zeros, every deal is as likely as any other.
    pub(super) fn new(public: &'a PublicState<N>, hand: Cards, guess: &Guess) -> Self {
        let mut known = [Cards::NONE; N];
        known[LANDLORD] = public.kitty;
        known[public.turn] = hand;
        let free = (known.iter()).fold(public.unplayed, |free, &cards| free - cards);
        let mut weights = [[0.0; MOST_COPIES + 1]; Rank::COUNT];
        let mut totals = [[0.0; MOST_CARDS + 1]; Rank::COUNT + 1];
        totals[0][0] = 1.0;
        for (index, rank) in Rank::all().enumerate() {
            let (unseen, mut ways) = (usize::from(free.count(rank)), 1.0);
            for copies in 0..=unseen {
                let weight = ways * f64::from(log_factor(guess, rank, copies).exp());
                weights[index][copies] = weight;
                for cards in copies..=MOST_CARDS {
                    totals[index + 1][cards] += weight * totals[index][cards - copies];
                }
                ways *= (unseen - copies) as f64 / (copies + 1) as f64;
            }
        }
        DealSampler {
            public,
            guess: *guess,
            guessed: (1..N).find(|&seat| seat != public.turn).unwrap_or(LANDLORD),
            known,
            free,
            weights,
            totals,
        }
    }

    pub(super) fn draw(&self, dice: &mut Dice) -> FullState<N> {
        let (public, mut hands) = (*self.public, self.known);
        let lacks = |seat: usize| usize::from(public.counts[seat]) - self.known[seat].len();
        let drawn = self.draw_guessed(lacks(self.guessed), dice);
        hands[self.guessed] = hands[self.guessed] + drawn;
        let mut rest = self.free - drawn;
        for seat in (0..N).filter(|&seat| seat != self.guessed && lacks(seat) > 0) {
            let mut drawn = rest;
            if lacks(seat) < rest.len() {
                let mut cards: Vec<_> = rest.iter().collect();
                dice.shuffle(&mut cards);
                drawn = cards.into_iter().take(lacks(seat)).collect();
            }
            (hands[seat], rest) = (hands[seat] + drawn, rest - drawn);
        }
        FullState::new(public, hands)
    }

    /// The log of how much the guess favours a deal over chance, but for a constant.
    pub(super) fn favour(&self, full: &FullState<N>) -> f32 {
        let drawn = full.hands[self.guessed] - self.known[self.guessed];
        let favour = |rank| log_factor(&self.guess, rank, drawn.count(rank).into());
        Rank::all().map(favour).sum()
    }

    fn draw_guessed(&self, mut left: usize, dice: &mut Dice) -> Cards {
        let mut drawn = Cards::NONE;
        for rank in Rank::all().rev() {
            let index = rank.index();
            let share =
                |copies: usize| self.weights[index][copies] * self.totals[index][left - copies];
            let mut rest = f64::from(chance(dice)) * self.totals[index + 1][left];
            let mut held = 0;
            for copies in (0..=left.min(MOST_COPIES)).filter(|&copies| share(copies) > 0.0) {
                (held, rest) = (copies, rest - share(copies));
                if rest < 0.0 {
                    break;
                }
            }
            (drawn, left) = (drawn + Cards::of(rank, held as u8), left - held);
        }
        drawn
    }
}

fn log_factor(guess: &Guess, rank: Rank, copies: usize) -> f32 {
    let row = copies.min(guess.len()).checked_sub(1);
    row.map_or(0.0, |row| guess[row][rank.index()].clamp(-12.0, 12.0))
}

#[cfg(test)]
mod tests {
    use rules::Seed;

    use super::*;
    use crate::doudizhu::dealt::Dealt;
    use crate::doudizhu::policy::{Policy, best};
    use crate::doudizhu::public_state::cards_of;
    use crate::doudizhu::{Aim, Model, Position, Terms};

    #[test]
    fn a_deal_shares_out_the_unseen_cards_and_leaves_the_landlord_the_unplayed_kitty() {
        let read = |text: &str| text.parse::<Cards>().unwrap();
        let plays = ["34567", "", "", "345678", "", "", "99", "TT", "", "", "Q"].map(read);
        let position = Position::new(2, read("3344556677889TTJJ"), read("9AR"), &plays).unwrap();
        let (sampler, mut dice) = (
            DealSampler::new(&position.public, position.hand, &Guess::default()),
            Seed::numbered(1).dice(),
        );
        let mut black_jokers = [0; 3];
        for _ in 0..200 {
            let hands = sampler.draw(&mut dice).hands;
            assert_eq!(hands.map(|hand| hand.len() as u8), position.public.counts);
            assert_eq!(
                hands[0] + hands[1] + position.hand,
                position.public.unplayed
            );
            assert!(hands[LANDLORD].contains(read("AR")));
            for (count, hand) in black_jokers.iter_mut().zip(hands) {
                *count += usize::from(hand.contains(read("B")));
            }
        }
        assert_eq!(black_jokers.map(|count| count > 0), [true, true, false]);
    }

    #[test]
    fn hands_come_as_often_as_chance_and_the_guess_make_them() {
        let mut public = PublicState::new(Cards::NONE, 0);
        let hand = "K".parse().unwrap();
        (public.unplayed, public.counts) = ("3334K".parse().unwrap(), [1, 2, 2]);
        let mut dice = Seed::numbered(1).dice();
        // Three of the six hands are 33, and three are 34.
        for (factor, expected) in [(1.0f32, 2000), (3.0, 3000)] {
            let mut guess = Guess::default();
            guess[1][Rank::THREE.index()] = factor.ln();
            let sampler = DealSampler::new(&public, hand, &guess);
            let is_pair = |_: &_| sampler.draw(&mut dice).hands[1].count(Rank::THREE) == 2;
            let pairs = (0..4000).filter(is_pair).count();
            assert!(pairs.abs_diff(expected) < 100, "{pairs}");
        }
    }

    #[test]
    fn the_models_guess_puts_fewer_cards_in_the_wrong_hand_than_chance_does() {
        let mut dice = Seed::numbered(1).dice();
        let mut policy = Policy::new(Model::shipped(Variant::Three), Terms::CLASSIC);
        let mut misplaced = [0; 2];
        for _ in 0..200 {
            let mut full = Dealt::<3>::new(&mut dice).with_landlord(0);
            while full.result(0).is_none() {
                let (public, hand) = (full.public, full.hand());
                let chosen = best(policy.weigh(&public, hand), Aim::Points).chosen;
                if cards_of(chosen) != hand {
                    let guesses = [policy.guess(&public, hand, chosen), Guess::default()];
                    for (count, guess) in misplaced.iter_mut().zip(guesses) {
                        let sampler = DealSampler::new(&public, hand, &guess);
                        let drawn = sampler.draw(&mut dice).hands[sampler.guessed];
                        *count += drawn.without(full.hands[sampler.guessed]).len();
                    }
                }
                full.make(chosen, Terms::CLASSIC);
            }
        }
        assert!(100 * misplaced[0] < 93 * misplaced[1], "{misplaced:?}");
    }
}
