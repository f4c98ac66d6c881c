//! What a finished hand means in any game.

use room::TableView;

use crate::say;
use crate::translations::Translations;

/// How the latest hand went for the viewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OwnResult {
    Won,
    Lost,
    /// The viewer scored nothing, or only watched.
    Neither,
}

impl OwnResult {
    pub fn of(table: &TableView) -> OwnResult {
        let own = || table.scores.last()?.get(table.you?.index());
        match own() {
            None | Some(0) => OwnResult::Neither,
            Some(1..) => OwnResult::Won,
            Some(_) => OwnResult::Lost,
        }
    }

    pub fn title(self, texts: &Translations, hand_no: u32) -> String {
        match self {
            OwnResult::Won => say!(texts, "result-won"),
            OwnResult::Lost => say!(texts, "result-lost"),
            OwnResult::Neither => say!(texts, "hand-number", hand = hand_no),
        }
    }
}

/// Points with a plus or a true minus sign.
pub fn signed(points: i64) -> String {
    match points {
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
        ..0 => format!("−{}", points.unsigned_abs()),
    }
}
