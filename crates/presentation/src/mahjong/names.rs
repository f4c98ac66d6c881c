//! Tiles, calls and hands by name.

use mahjong_rules::{Action, Deed, Meld, Pattern, Side, Step, Suit, Tile, Wait, Wins};
use room::TableView;
use rules::{Named, Seat};

use crate::players::name_at;
use crate::say;
use crate::translations::Translations;

/// `None` lies face down.
pub fn tile(texts: &Translations, tile: Option<Tile>) -> String {
    let Some(tile) = tile else {
        return say!(texts, "mj-face-down");
    };
    let key = match tile.suit() {
        Suit::Characters => "mj-characters",
        Suit::Dots => "mj-dots",
        Suit::Bamboo => "mj-bamboo",
        Suit::Honours => return say!(texts, "mj-honour", rank = tile.rank()),
    };
    say!(
        texts,
        key,
        rank = say!(texts, "mj-rank", rank = tile.rank())
    )
}

pub fn tiles(texts: &Translations, tiles: impl IntoIterator<Item = Option<Tile>>) -> String {
    let names: Vec<_> = tiles.into_iter().map(|it| tile(texts, it)).collect();
    names.join(", ")
}

pub fn pattern(texts: &Translations, pattern: Pattern) -> String {
    say!(texts, format!("mj-pattern-{}", pattern.name()))
}

pub fn action(texts: &Translations, action: Action) -> String {
    let key = match action {
        Action::Discard(_) => "mj-discard",
        Action::Ting(_) => "mj-ting",
        Action::Peng => "mj-peng",
        Action::Gang(_) => "mj-gang",
        Action::Hu => "mj-hu",
        Action::Pass => "mj-pass",
    };
    say!(texts, key)
}

/// `None` for a draw.
pub fn step(texts: &Translations, table: &TableView, Step { seat, deed }: Step) -> Option<String> {
    let key = match deed {
        Deed::Draw(_) => return None,
        Deed::WallEmpty => return Some(say!(texts, "mj-drawn")),
        Deed::Discard(_) => "mj-discard",
        Deed::Ting(_) => "mj-ting",
        Deed::Peng(_) => "mj-peng",
        Deed::Gang(_) | Deed::AddedGang(_) | Deed::ConcealedGang(_) => "mj-gang",
        Deed::Hu(_) => "mj-hu",
    };
    let (name, tile) = (name_at(texts, table, seat), tile(texts, deed.tile()));
    Some(format!("{name}: {}, {tile}", say!(texts, key)))
}

/// What keeps a tile from winning in every way.
pub fn limit(texts: &Translations, tile: Tile) -> Option<String> {
    match tile.wins() {
        Wins::Never => Some(say!(texts, "mj-never-wins")),
        Wins::BySelfDraw => Some(say!(texts, "mj-self-draw-only")),
        Wins::Always => None,
    }
}

/// Its points, or why it may not win, for where there is little room.
pub fn short_worth(texts: &Translations, wait: Wait) -> String {
    let key = match wait.tile.wins() {
        Wins::Never => "mj-short-never",
        Wins::BySelfDraw => "mj-short-self-draw",
        Wins::Always => "mj-short-points",
    };
    say!(texts, key, points = wait.base)
}

pub fn wait(texts: &Translations, wait: Wait) -> String {
    let parts = [
        Some(tile(texts, Some(wait.tile))),
        (wait.tile.wins() != Wins::Never).then(|| say!(texts, "mj-points", points = wait.base)),
        limit(texts, wait.tile),
        Some(say!(texts, "mj-unseen", count = wait.unseen)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A seat's hand, or how many tiles it conceals, and then its melds.
pub fn side(texts: &Translations, table: &TableView, seat: Seat, side: &Side) -> String {
    let hand = match side.hand() {
        Some(hand) => tiles(texts, hand.iter().map(Some)),
        None => say!(texts, "mj-concealed", count = side.count()),
    };
    let meld = |meld: &Meld| {
        let kind = say!(texts, format!("mj-cause-{}", meld.kind.name()));
        let from = meld
            .from
            .map(|from| say!(texts, "mj-from", name = name_at(texts, table, from.seat)));
        format!(
            "; {kind}, {}{}",
            tile(texts, meld.tile),
            from.unwrap_or_default()
        )
    };
    let melds: String = side.melds().iter().map(meld).collect();
    format!("{}: {hand}{melds}", name_at(texts, table, seat))
}
