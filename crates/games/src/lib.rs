//! Every game behind one closed set of enums, so that the room and the network know no game.
//!
//! A new game adds a line to each macro here, and the compiler lists what else it needs.

/// Declares an enum that holds each game's type of the same name. An attribute after `each`
/// goes on every game's variant.
macro_rules! of_any_game {
    ($(#[$meta:meta])* $name:ident $(each #[$each:meta])? { $($more:tt)* }) => {
        $(#[$meta])*
        pub enum $name {
            $(#[$each])? Doudizhu(doudizhu_rules::$name),
            $(#[$each])? Zhajinhua(zhajinhua_rules::$name),
            $(#[$each])? Mahjong(mahjong_rules::$name),
            $($more)*
        }

        of_any_game!(from $name: Doudizhu doudizhu_rules, Zhajinhua zhajinhua_rules, Mahjong mahjong_rules);
    };
    (from $name:ident: $($variant:ident $game:ident),*) => {$(
        impl From<$game::$name> for $name {
            fn from(inner: $game::$name) -> $name {
                $name::$variant(inner)
            }
        }
    )*};
}

/// A `match` with the same arm for every game. Two values must be of one game to reach it.
macro_rules! each {
    ($name:ident($inner:ident) = $value:expr => $arm:expr) => {
        match $value {
            $name::Doudizhu($inner) => $arm,
            $name::Zhajinhua($inner) => $arm,
            $name::Mahjong($inner) => $arm,
        }
    };
    (($one:ident($first:ident), $other:ident($second:ident)) = $values:expr => $arm:expr, else $mixed:expr) => {
        match $values {
            ($one::Doudizhu($first), $other::Doudizhu($second)) => $arm,
            ($one::Zhajinhua($first), $other::Zhajinhua($second)) => $arm,
            ($one::Mahjong($first), $other::Mahjong($second)) => $arm,
            _ => $mixed,
        }
    };
}

mod feats;
mod hand;
mod house;
mod result;
mod view;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use feats::Feat;
pub use hand::Hand;
pub use house::{Rules, RulesError};
pub use result::{Role, SeatResult};
pub use rules::HouseRule;
pub use view::View;
pub use zhajinhua_rules::Three;

of_any_game! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    Action {}
}

of_any_game! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
    #[strum(serialize_all = "snake_case")]
    Refusal each #[strum(transparent)] {
        /// The action belongs to another game than the one on the table.
        OtherGame,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Doudizhu(doudizhu_rules::Notice),
    /// For a game that needs no notices.
    Nothing,
}

impl From<doudizhu_rules::Notice> for Notice {
    fn from(notice: doudizhu_rules::Notice) -> Notice {
        Notice::Doudizhu(notice)
    }
}

impl From<()> for Notice {
    fn from((): ()) -> Notice {
        Notice::Nothing
    }
}

/// A player's turn flags, for the games that have them. Only notices change them, never a view.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TurnFlags {
    pub doudizhu: doudizhu_rules::Flags,
}

impl TurnFlags {
    pub fn take(&mut self, notice: Notice) {
        match notice {
            Notice::Doudizhu(notice) => self.doudizhu.take(notice),
            Notice::Nothing => {}
        }
    }
}
