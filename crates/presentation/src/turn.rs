use games::{Action, TurnFlags, View};
use room::{Stage, TableView};

use crate::translations::Translations;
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

/// In a word or two, for whoever has just chosen it.
pub fn action_name(texts: &Translations, action: Action) -> String {
    match action {
        Action::Doudizhu(action) => doudizhu::names::action(texts, action),
        Action::Zhajinhua(action) => zhajinhua::names::action(texts, action),
        Action::Mahjong(action) => mahjong::names::action(texts, action),
    }
}

/// Whether the viewer is alone with bots, and has made a choice in this hand.
pub fn may_undo(table: &TableView) -> bool {
    let is_alone = table.players.iter().filter(|it| it.key.is_some()).count() == 1;
    let is_on = table.stage == Stage::Playing && is_alone;
    let (Some(seat), Some(game)) = (table.you.filter(|_| is_on), &table.game) else {
        return false;
    };
    match game {
        _ if game.is_thrown_in() => false,
        View::Doudizhu(view) => view.record().actions().iter().any(|it| it.0 == seat),
        View::Zhajinhua(view) => zhajinhua::turns_of(view, seat).next().is_some(),
        View::Mahjong(view) => {
            (view.steps().iter()).any(|it| it.seat == seat && it.deed.action().is_some())
        }
    }
}
