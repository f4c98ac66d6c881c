//! The Zha Jin Hua player. docs/builders/computer-players.md gives the method.

#[cfg(feature = "training")]
pub mod duel;
mod odds;
mod situation;
mod style;

use rules::{Level, Seed};
use zhajinhua_rules::{Action, View};

use situation::Situation;
use style::Style;

/// What the computer does in the viewer's seat; `None` unless it is that seat's turn. After
/// [`Action::Look`] it still is, and the computer is to be asked again.
pub fn choose(view: &View, level: Level, seed: Seed) -> Option<Action> {
    Situation::new(view, Style::of(level), seed.dice()).map(Situation::decide)
}
