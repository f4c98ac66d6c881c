use std::num::NonZeroU16;

use rules::Level;
use serde::{Deserialize, Serialize};

use crate::{Name, TableName};

/// One of the portraits. Any number names one, so a later version may add more.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Avatar(pub u8);

/// How somebody appears to the others.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: Name,
    pub avatar: Avatar,
}

/// Who played a seat, without the key that identifies a person, so that it can be passed around.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PlayerLabel {
    Person(Person),
    Bot(Level),
}

/// What the host chose for the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub name: TableName,
    pub rules: games::Rules,
    pub seats: u8,
    /// `None` is open-ended: the match lasts until the players dissolve it.
    pub hands: Option<NonZeroU16>,
    /// Seconds a turn. `None` is no clock.
    pub clock: Option<NonZeroU16>,
    /// Whether the clock runs for somebody who is alone with bots.
    pub clock_when_alone: bool,
    /// Whether those who wait take over after each hand from those who have sat longest.
    pub rotation: bool,
    /// Scales pauses and bots' thinking time, in percent. 0 is none.
    pub pace: u16,
    /// How well stand-ins and 托管 play.
    pub stand_in: Level,
}

impl Setup {
    /// Eight hands, with 30 seconds a turn.
    pub fn new(name: TableName, rules: games::Rules) -> Setup {
        Setup {
            name,
            rules,
            seats: rules.usual_seats(),
            hands: NonZeroU16::new(8),
            clock: NonZeroU16::new(30),
            clock_when_alone: true,
            rotation: false,
            pace: 100,
            stand_in: Level::default(),
        }
    }
}
