use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::Named;

/// How well the computer plays a seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Expert];
}

impl std::str::FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Level, &'static str> {
        let name = crate::fold(name);
        let level = Level::ALL.into_iter().find(|level| level.name() == name);
        level.ok_or("the levels are easy, normal and expert")
    }
}
