//! Every game behind one closed set of enums, so that the room and the network know no game.
//!
//! A new game adds a line to each macro here, and the compiler lists what else it needs.

/// Declares an enum that holds each game's type of the same name.
macro_rules! of_any_game {
    ($(#[$meta:meta])* $name:ident { $($more:tt)* }) => {
        $(#[$meta])*
        pub enum $name {
            Doudizhu(doudizhu_rules::$name),
            Zhajinhua(zhajinhua_rules::$name),
            Mahjong(mahjong_rules::$name),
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

mod hand;
mod house;
mod view;

use serde::{Deserialize, Serialize};

pub use hand::Hand;
pub use house::{Rules, RulesError};
pub use rules::HouseRule;
pub use view::View;

of_any_game! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    Action {}
}

of_any_game! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    Refusal {
        /// The action belongs to another game than the one on the table.
        OtherGame,
    }
}

impl Refusal {
    /// The reason's name in JSON lines and translation keys.
    pub fn name(self) -> &'static str {
        match self {
            Refusal::Doudizhu(refusal) => refusal.name(),
            Refusal::Zhajinhua(refusal) => refusal.name(),
            Refusal::Mahjong(refusal) => refusal.name(),
            Refusal::OtherGame => "other_game",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Doudizhu(doudizhu_rules::Notice),
    /// From a game whose views say all.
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

/// What a player holds beside the view. Only notices change it.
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
