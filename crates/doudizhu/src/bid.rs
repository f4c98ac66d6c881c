use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Bid {
    Pass,
    One,
    Two,
    Three,
}

impl Bid {
    pub const ALL: [Bid; 4] = [Bid::Pass, Bid::One, Bid::Two, Bid::Three];

    /// 0 passes.
    pub fn of(points: u8) -> Option<Bid> {
        Bid::ALL.get(usize::from(points)).copied()
    }

    pub fn points(self) -> u8 {
        self as u8
    }
}
