//! Each game's part of the JSON lines, for a seat and for a replay.

mod doudizhu;
mod mahjong;
mod zhajinhua;

use games::{Action, Rules, View};
use replay::Replay;
use room::TableView;
use rules::Pile;
use serde_json::{Value, json};

use crate::Failure;

/// The game's fields of a `state` line.
pub(super) fn state(table: &TableView, flags: games::TurnFlags) -> Value {
    let have_order = table.game.as_ref().is_some_and(View::is_waited_for);
    let fields = match (&table.game, table.setup.rules) {
        (Some(View::Doudizhu(view)), _) => doudizhu::state(Some(view), flags.doudizhu),
        (Some(View::Zhajinhua(view)), _) => zhajinhua::state(view),
        (Some(View::Mahjong(view)), _) => mahjong::state(view),
        (None, Rules::Doudizhu(_)) => doudizhu::state(None, flags.doudizhu),
        (None, Rules::Zhajinhua(_) | Rules::Mahjong(_)) => json!({"hand": null, "choices": []}),
    };
    joined(json!({"have_order": have_order}), fields)
}

/// Reads a command of the table's game.
pub(super) fn action(command: &Value, table: &TableView) -> Result<Action, Failure> {
    match (table.setup.rules, &table.game) {
        (Rules::Doudizhu(_), Some(View::Doudizhu(view))) => {
            doudizhu::action(command, view.hand()).map(Action::Doudizhu)
        }
        (Rules::Doudizhu(_), _) => doudizhu::action(command, Pile::EMPTY).map(Action::Doudizhu),
        (Rules::Zhajinhua(_), _) => zhajinhua::action(command).map(Action::Zhajinhua),
        (Rules::Mahjong(_), _) => mahjong::action(command).map(Action::Mahjong),
    }
}

/// The line that asks for `action`.
pub(super) fn command(action: Action) -> Value {
    match action {
        Action::Doudizhu(action) => doudizhu::command(action),
        Action::Zhajinhua(action) => zhajinhua::command(action),
        Action::Mahjong(action) => mahjong::command(action),
    }
}

/// The game's fields of a `step` line: the position, and what led to it.
pub(super) fn step(replay: &Replay, step: usize) -> Value {
    match replay.end() {
        View::Doudizhu(end) => doudizhu::step(end, step),
        View::Zhajinhua(end) => zhajinhua::step(end, step),
        View::Mahjong(end) => mahjong::step(end, step),
    }
}

/// `line` with the fields of `more`, which take the place of any of the same name.
pub(super) fn joined(mut line: Value, more: Value) -> Value {
    if let (Value::Object(line), Value::Object(more)) = (&mut line, more) {
        line.extend(more);
    }
    line
}
