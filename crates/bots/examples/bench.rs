//! Times random games, and choices with and without search, on one core.

use std::hint::black_box;
use std::time::{Duration, Instant};

use bots::Effort;
use bots::doudizhu::{Bot, Model, Position, Simd, Terms};
use doudizhu_rules::{Cards, Play, Rank, Variant, for_each_play};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rules::{Card, Level, Seed};

const SEATS: usize = Variant::Three.seats();
const DEALT: usize = Variant::Three.dealt();
const KITTY: usize = Variant::Three.kitty();

/// Each figure is the fastest of so many rounds, which sheds other programs' load.
const ROUNDS: usize = 200;

fn main() {
    let mut dealer = Dealer::new();
    const GAMES: u32 = 1000;
    let time = fastest(|| (0..GAMES).for_each(|_| _ = black_box(dealer.random_game())));
    println!(
        "random games: {:.0} a second",
        f64::from(GAMES) / time.as_secs_f64()
    );

    let positions: Vec<_> = (0..50).flat_map(|_| open_choices(dealer.deal())).collect();
    for simd in Simd::available() {
        let (model, mut dice) = (
            Model::shipped(Variant::Three).on(simd),
            Seed::numbered(1).dice(),
        );
        let mut times = vec![Duration::MAX; positions.len()];
        for _ in 0..ROUNDS / 10 {
            for (position, time) in positions.iter().zip(&mut times) {
                let start = Instant::now();
                let mut bot = Bot::with_model(&model, Level::Expert, Terms::CLASSIC);
                black_box(bot.play(position, Effort::None, &mut dice));
                *time = start.elapsed().min(*time);
            }
        }
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let (slow, name) = (times[times.len() * 99 / 100], simd.name());
        println!(
            "a choice, {name}: mean {mean:.1?}, 99th percentile {slow:.1?} of {}",
            times.len()
        );
    }

    let mut dice = Seed::numbered(1).dice();
    let search = |position| {
        let (start, effort) = (Instant::now(), Effort::within(Duration::from_secs(1)));
        black_box(Bot::new(Level::Expert, Terms::CLASSIC).play(position, effort, &mut dice));
        start.elapsed()
    };
    let times: Vec<_> = positions.iter().take(200).map(search).collect();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().max().expect("there are positions");
    println!("a choice with a second to search: mean {mean:.0?}, slowest {slowest:.0?}");
}

fn fastest(mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..ROUNDS).map(timed).min().unwrap_or_default()
}

struct Dealer {
    random: SmallRng,
    deck: [Rank; Card::COUNT],
    /// Room for every play that there is.
    plays: Vec<Play>,
}

impl Dealer {
    fn new() -> Dealer {
        Dealer {
            random: SmallRng::seed_from_u64(1),
            deck: Card::deck().map(Rank::of),
            plays: vec![Play::ROCKET; 27_471],
        }
    }

    /// The hands from the landlord's on, and the kitty that it took.
    fn deal(&mut self) -> ([Cards; SEATS], Cards) {
        self.deck.shuffle(&mut self.random);
        let packet = |from, size| self.deck[from..][..size].iter().copied().collect::<Cards>();
        let kitty = packet(SEATS * DEALT, KITTY);
        (
            [
                packet(0, DEALT) + kitty,
                packet(DEALT, DEALT),
                packet(2 * DEALT, DEALT),
            ],
            kitty,
        )
    }

    /// Every turn lists all its legal moves and draws one. Returns the number of turns.
    fn random_game(&mut self) -> usize {
        let [mut hand, mut next, mut last] = self.deal().0;
        let (plays, mut to_beat, mut passed) = (&mut self.plays[..], None, false);
        for turn in 1.. {
            let mut count = 0;
            for_each_play(hand, to_beat, |play| {
                plays[count] = play;
                count += 1;
            });
            let moves = count as u32 + u32::from(to_beat.is_some());
            match plays[..count].get(self.random.random_range(..moves) as usize) {
                Some(play) if play.cards() == hand => return turn,
                Some(&play) => (hand, to_beat, passed) = (hand - play.cards(), Some(play), false),
                None => (to_beat, passed) = (to_beat.filter(|_| !passed), true),
            }
            (hand, next, last) = (next, last, hand);
        }
        unreachable!("somebody goes out")
    }
}

/// The turns of one game between experts at which there was more than one move.
fn open_choices((mut hands, kitty): ([Cards; SEATS], Cards)) -> Vec<Position> {
    let mut bot = Bot::new(Level::Expert, Terms::CLASSIC);
    let (mut plays, mut positions) = (Vec::new(), Vec::new());
    while let Ok(position) = Position::new(
        plays.len() % SEATS,
        hands[plays.len() % SEATS],
        kitty,
        &plays,
    ) {
        let moves = bot.appraise(&position);
        let (seat, cards) = (
            plays.len() % SEATS,
            moves[0].chosen.map_or(Cards::NONE, Play::cards),
        );
        hands[seat] = hands[seat] - cards;
        plays.push(cards);
        positions.extend((moves.len() > 1).then_some(position));
    }
    positions
}
