//! Tiles, calls and hands in the player's language.

use mahjong::{Action, Deed, Meld, Pattern, Side, Step, Suit, Tile, Wait, Wins};
use rules::Seat;

use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::widgets::name_of;
use crate::gui::words::say;

pub(super) fn name(scene: &Scene, table: &Table, seat: Seat) -> String {
    let name = table
        .place(seat)
        .map(|it| name_of(scene, seat, &it.occupant));
    name.unwrap_or_default()
}

/// `None` lies face down.
pub(super) fn tile(scene: &Scene, tile: Option<Tile>) -> String {
    let Some(tile) = tile else {
        return say!(scene, "mj-face-down");
    };
    let key = match tile.suit() {
        Suit::Characters => "mj-characters",
        Suit::Dots => "mj-dots",
        Suit::Bamboo => "mj-bamboo",
        Suit::Honours => return say!(scene, "mj-honour", rank = tile.rank()),
    };
    say!(
        scene,
        key,
        rank = say!(scene, "mj-rank", rank = tile.rank())
    )
}

pub(super) fn tiles(scene: &Scene, tiles: impl IntoIterator<Item = Option<Tile>>) -> String {
    let names: Vec<_> = tiles.into_iter().map(|it| tile(scene, it)).collect();
    names.join(", ")
}

pub(super) fn pattern(scene: &Scene, pattern: Pattern) -> String {
    say!(scene, format!("mj-pattern-{}", pattern.name()))
}

pub(super) fn action(scene: &Scene, action: Action) -> String {
    let key = match action {
        Action::Discard(_) => "mj-discard",
        Action::Ting(_) => "mj-ting",
        Action::Peng => "mj-peng",
        Action::Gang(_) => "mj-gang",
        Action::Hu => "mj-hu",
        Action::Pass => "mj-pass",
    };
    say!(scene, key)
}

/// `None` for a draw.
pub(super) fn step(scene: &Scene, table: &Table, Step { seat, deed }: Step) -> Option<String> {
    let key = match deed {
        Deed::Draw(_) => return None,
        Deed::WallEmpty => return Some(say!(scene, "mj-drawn")),
        Deed::Discard(_) => "mj-discard",
        Deed::Ting(_) => "mj-ting",
        Deed::Peng(_) => "mj-peng",
        Deed::Gang(_) | Deed::AddedGang(_) | Deed::ConcealedGang(_) => "mj-gang",
        Deed::Hu(_) => "mj-hu",
    };
    let (name, tile) = (name(scene, table, seat), tile(scene, deed.tile()));
    Some(format!("{name}: {}, {tile}", say!(scene, key)))
}

/// What keeps a tile from winning in every way.
pub(super) fn limit(scene: &Scene, tile: Tile) -> Option<String> {
    match tile.wins() {
        Wins::Never => Some(say!(scene, "mj-never-wins")),
        Wins::BySelfDraw => Some(say!(scene, "mj-self-draw-only")),
        Wins::Always => None,
    }
}

pub(super) fn wait(scene: &Scene, wait: Wait) -> String {
    let parts = [
        Some(tile(scene, Some(wait.tile))),
        (wait.tile.wins() != Wins::Never).then(|| say!(scene, "mj-points", points = wait.base)),
        limit(scene, wait.tile),
        Some(say!(scene, "mj-unseen", count = wait.unseen)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A seat's hand, or how many tiles it conceals, and then its melds.
pub(super) fn side(scene: &Scene, table: &Table, seat: Seat, side: &Side) -> String {
    let hand = match side.hand() {
        Some(hand) => tiles(scene, hand.iter().map(Some)),
        None => say!(scene, "mj-concealed", count = side.count()),
    };
    let meld = |meld: &Meld| {
        let kind = say!(scene, format!("mj-cause-{}", meld.kind.name()));
        let from = meld
            .from
            .map(|from| say!(scene, "mj-from", name = name(scene, table, from.seat)));
        format!(
            "; {kind}, {}{}",
            tile(scene, meld.tile),
            from.unwrap_or_default()
        )
    };
    let melds: String = side.melds().iter().map(meld).collect();
    format!("{}: {hand}{melds}", name(scene, table, seat))
}
