//! One seat's knowledge at its turn.

use doudizhu::{Cards, View};

use crate::table::Table;

pub(crate) struct Position {
    pub(crate) table: Table,
    pub(crate) hand: Cards,
}

impl Position {
    /// `None` unless the viewer is to play.
    pub(crate) fn of(view: &View) -> Option<Position> {
        let record = view.record();
        record.landlord()?;
        let mut table = Table::new();
        for turn in record.turns() {
            table.make(turn.laid.map(|laid| laid.play));
        }
        let hand = view.hand().into();
        (record.turn()? == view.seat()?).then_some(Position { table, hand })
    }
}
