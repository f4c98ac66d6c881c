//! One strategy against a table of another.

use rules::{Deal, Dice, Game, Level, Seat, Seed};
use zhajinhua_rules::{Action, Category, Hand, Phase, Rules, TOP_STAKE, View};

use crate::Estimate;

#[derive(Debug, Clone, Copy)]
pub enum Strategy {
    Bot(Level),
    /// Never looks, so that it pays the least.
    AlwaysCall,
    /// Never looks, raises to the top stake at once, and then calls.
    AlwaysRaise,
    /// Looks, and folds anything below a pair. Calls a pair or a straight, and compares it from
    /// round 3. Doubles the stake with anything better, and compares it from round 6.
    Tight,
}

impl Strategy {
    pub const FIXED: [Strategy; 3] = [Strategy::AlwaysCall, Strategy::AlwaysRaise, Strategy::Tight];

    fn choose(self, view: &View, dice: &mut Dice) -> Option<Action> {
        let allowed = |action| view.check(action).map_or(Action::Call, |()| action);
        match self {
            Strategy::Bot(level) => super::choose(view, level, dice.seed()),
            Strategy::AlwaysCall => Some(Action::Call),
            Strategy::AlwaysRaise => Some(allowed(Action::Raise(TOP_STAKE))),
            Strategy::Tight => tight(view).map(allowed),
        }
    }
}

fn tight(view: &View) -> Option<Action> {
    let Some(hand) = view.hand() else {
        return Some(Action::Look);
    };
    let record = view.record();
    let rival = record.live().find(|&seat| Some(seat) != view.seat())?;
    Some(match (hand.category(), record.round()) {
        (Category::HighCard, _) => Action::Fold,
        (Category::Pair | Category::Straight, ..3) => Action::Call,
        (Category::Pair | Category::Straight, _) | (_, 6..) => Action::Compare(rival),
        _ => Action::Raise(TOP_STAKE.min(2 * record.stake())),
    })
}

#[derive(Debug, Clone, Copy)]
pub struct Figures {
    /// What the lone strategy wins in a hand.
    pub points: Estimate,
    /// The round in which a hand ends, on average.
    pub rounds: f64,
    /// How many hands lasted to the showdown.
    pub showdowns: usize,
}

/// Plays `hands` hands, with `lone` in one seat and `others` in the rest. The deal rotates.
///
/// # Panics
/// If a strategy breaks the rules.
pub fn duel(lone: Strategy, others: Strategy, seats: u8, hands: usize, seed: Seed) -> Figures {
    let mut seeds = seed.dice();
    let (mut dealer, mut points, mut rounds, mut showdowns) = (None, Vec::new(), 0.0, 0);
    for _ in 0..hands {
        let deal = Deal::new(seeds.seed(), seats, dealer, 0);
        dealer = Some(deal.opener);
        let at = |seat| if seat == Seat::FIRST { lone } else { others };
        let end = play(&deal, at, &mut seeds.seed().dice());
        points.extend(end.scores().map(|scores| scores[0] as f32));
        rounds += f64::from(end.record().round());
        showdowns += usize::from(end.record().phase() == Phase::Showdown);
    }
    Figures {
        points: Estimate::of(&points),
        rounds: rounds / hands as f64,
        showdowns,
    }
}

/// The first seat's last view of a hand in which each seat plays the strategy that is `at` it.
///
/// # Panics
/// If a strategy breaks the rules.
pub fn play(deal: &Deal, at: impl Fn(Seat) -> Strategy, dice: &mut Dice) -> View {
    let mut hand = Hand::deal(&Rules::STANDARD, deal);
    while let Some(seat) = Seat::all(deal.seats.into()).find(|&seat| hand.waits_for(seat)) {
        let action = at(seat).choose(&hand.view(Some(seat)), dice);
        let taken = action.map(|action| hand.apply(seat, &action));
        assert!(matches!(taken, Some(Ok(_))), "{action:?}: {taken:?}");
    }
    hand.view(Some(Seat::FIRST))
}
