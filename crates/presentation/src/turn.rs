use games::{TurnFlags, View};
use room::{Stage, TableView};

use crate::{doudizhu, mahjong, zhajinhua};

/// While the table waits for the viewer's choice: a number that differs for each turn of the deal.
pub fn own_turn(table: &TableView, flags: TurnFlags) -> Option<usize> {
    table.you.filter(|_| table.stage == Stage::Playing)?;
    match table.game.as_ref()? {
        View::Doudizhu(view) => doudizhu::own_turn(view, flags.doudizhu),
        View::Zhajinhua(view) => zhajinhua::own_turn(view),
        View::Mahjong(view) => mahjong::own_turn(view),
    }
}
