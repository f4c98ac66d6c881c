//! What a discard may cost a player who has not declared, and so pays for everybody.

use mahjong_rules::{Claims, Deed, Tile, Tiles, View};
use rules::Seat;

use super::outlook::{LOSS, PAID};

/// How many high kinds a declared player usually waits for.
const WAITS: f32 = 1.4;

pub(super) struct Danger<'a> {
    view: &'a View,
    /// By tile, the chance that somebody wins on it.
    hu: [f32; Tile::KINDS],
}

impl Danger<'_> {
    pub(super) fn new(view: &View) -> Danger<'_> {
        let mut hu = [0.0; Tile::KINDS];
        for (seat, side) in Seat::all(view.seats()).zip(view.sides()) {
            if !side.is_declared() {
                continue;
            }
            let odds = odds_of_waits(view, seat);
            let all = odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            for (chance, odds) in hu.iter_mut().zip(odds) {
                *chance += (1.0 - *chance) * (WAITS * odds / all).min(1.0);
            }
        }
        Danger { view, hu }
    }

    /// The mean loss by another's hu, to a hand that is otherwise `worth` so much.
    pub(super) fn of_hu(&self, tile: Tile, worth: f32) -> f32 {
        // About one win in ten is doubled.
        let pay = 1.1 * f32::from(tile.value()) * self.others();
        self.hu[tile.index()] * (worth + pay - LOSS).max(0.0)
    }

    /// The mean loss by another's gang.
    pub(super) fn of_gang(&self, tile: Tile) -> f32 {
        let (view, unseen) = (self.view, self.view.unseen());
        let is_claimable = view.rules().claims == Claims::Any || tile.is_high();
        if unseen.count(tile) < 3 || !is_claimable {
            return 0.0;
        }
        // Players keep what is alike, so triplets are commoner than chance would make them.
        let in_hand = |count: usize| 4.0 * (count as f32 / unseen.len() as f32).powi(3);
        let sides = view.sides().iter().filter(|side| side.hand().is_none());
        let chance: f32 = sides.map(|side| in_hand(side.count())).sum();
        chance * PAID * f32::from(tile.value()) * self.others()
    }

    fn others(&self) -> f32 {
        (self.view.seats() - 1) as f32
    }
}

/// By tile, in proportion to the chance that a declared player wins on it.
fn odds_of_waits(view: &View, seat: Seat) -> [f32; Tile::KINDS] {
    // They did not win on what has been offered since, and hardly wait on what they threw before.
    let (mut passed, mut thrown, mut is_declared) = (Tiles::NONE, Tiles::NONE, false);
    for step in view.steps() {
        let is_theirs = step.seat == seat;
        if let Deed::Discard(tile) | Deed::Ting(Some(tile)) | Deed::AddedGang(tile) = step.deed {
            if is_declared {
                passed = passed + tile;
            } else if is_theirs {
                thrown = thrown + tile;
            }
        }
        is_declared |= is_theirs && matches!(step.deed, Deed::Ting(_));
    }
    let mut odds = [0.0; Tile::KINDS];
    for tile in Tile::all().filter(|&tile| tile.is_high() && !passed.has(tile)) {
        let doubt = if thrown.has(tile) { 0.3 } else { 1.0 };
        odds[tile.index()] = doubt * shapes_around(tile, view.unseen(), passed);
    }
    odds
}

/// The ways to hold a wait on `tile` among the unseen, each weighted by how often players choose
/// it.
fn shapes_around(tile: Tile, unseen: Tiles, passed: Tiles) -> f32 {
    let near = |step: i8| {
        let rank = tile.rank().checked_add_signed(step)?;
        Tile::of(tile.suit(), rank).filter(|_| !tile.is_honour())
    };
    let count = |step| near(step).map_or(0.0, |tile| f32::from(unseen.count(tile)));
    let run = |side: i8| {
        let gladly = match near(3 * side) {
            Some(other_end) if other_end.is_high() && passed.has(other_end) => 0.0,
            Some(_) => 1.0,
            None => 0.4,
        };
        gladly * count(side) * count(2 * side)
    };
    let alike = f32::from(unseen.count(tile));
    let (single, pair) = (alike, alike * (alike - 1.0) / 2.0);
    0.6 * single + 1.5 * pair + 0.4 * count(-1) * count(1) + run(-1) + run(1)
}
