//! Computer players: a view in, an action out. docs/builders/computer-players.md gives the method.

pub mod doudizhu;
mod effort;
#[cfg(feature = "training")]
mod estimate;
pub mod mahjong;
pub mod zhajinhua;

use std::time::Duration;

use rules::{Dice, Level, Seed};

pub use effort::Effort;
#[cfg(feature = "training")]
pub use estimate::Estimate;

/// Nobody at a table should wait longer for the computer.
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

/// What the computer does in the viewer's seat; `None` unless it is that seat's turn.
///
/// It blocks for at most `think`, and never more than a second. With no time it answers at once,
/// and one seed gives one answer.
pub fn choose(
    view: &games::View,
    level: Level,
    think: Duration,
    seed: Seed,
) -> Option<games::Action> {
    let effort = Effort::within(think.min(LONGEST_THOUGHT));
    choose_with(view, level, effort, seed)
}

/// [`choose`], with the search limited as the caller likes.
pub fn choose_with(
    view: &games::View,
    level: Level,
    effort: Effort,
    seed: Seed,
) -> Option<games::Action> {
    match view {
        games::View::Doudizhu(view) => {
            doudizhu::choose(view, level, effort, seed).map(games::Action::Doudizhu)
        }
        games::View::Zhajinhua(view) => zhajinhua::choose(view, level, seed).map(Into::into),
        games::View::Mahjong(view) => mahjong::choose(view, level, seed).map(Into::into),
    }
}

/// An even draw from 0 up to 1.
fn chance(dice: &mut Dice) -> f32 {
    const SIDES: usize = 1 << 24;
    dice.below(SIDES) as f32 / SIDES as f32
}
