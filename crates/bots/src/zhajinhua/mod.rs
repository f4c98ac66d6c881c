//! The Zha Jin Hua player. docs/zhajinhua.md gives the method.

#[cfg(feature = "training")]
pub mod duel;
mod odds;
mod style;
mod turn;

use rules::{Level, Seed};
use zhajinhua_rules::{Action, View};

use style::Style;
use turn::Turn;

/// What the computer does in the viewer's seat; `None` unless it is that seat's turn. After
/// [`Action::Look`] it still is, and the computer is to be asked again.
pub fn choose(view: &View, level: Level, seed: Seed) -> Option<Action> {
    Turn::new(view, Style::of(level), seed.dice()).map(Turn::decide)
}
