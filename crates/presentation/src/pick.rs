use crate::{doudizhu, mahjong};

/// A change to the selection, in whichever game has one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Cards(doudizhu::Pick),
    Tile(mahjong::Pick),
}

impl Pick {
    pub fn clears(self) -> bool {
        matches!(
            self,
            Pick::Cards(doudizhu::Pick::Clear) | Pick::Tile(mahjong::Pick::Clear)
        )
    }
}
