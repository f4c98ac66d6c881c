//! The parts of a line that depend on the game.

use games::{Action, Rules, TurnFlags, View};
use room::TableView;
use rules::Pile;
use serde::Serialize;
use serde_json::Value;

use super::{doudizhu, mahjong, zhajinhua};
use crate::Failure;

/// The game's fields of a `state` line.
#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum GameState {
    Doudizhu(doudizhu::State),
    Zhajinhua(zhajinhua::State),
    Mahjong(mahjong::State),
    /// Before the deal, only Dou Dizhu lists all its fields.
    Undealt {
        hand: (),
        choices: [(); 0],
        have_order: bool,
    },
}

impl GameState {
    pub(super) fn of(table: &TableView, flags: TurnFlags) -> GameState {
        let have_order = table.game.as_ref().is_some_and(View::is_waited_for);
        match (&table.game, table.setup.rules) {
            (Some(View::Doudizhu(view)), _) => {
                GameState::Doudizhu(doudizhu::State::of(view, flags.doudizhu))
            }
            (Some(View::Zhajinhua(view)), _) => {
                GameState::Zhajinhua(zhajinhua::State::of(view, have_order))
            }
            (Some(View::Mahjong(view)), _) => {
                GameState::Mahjong(mahjong::State::of(view, have_order))
            }
            (None, Rules::Doudizhu(rules)) => {
                GameState::Doudizhu(doudizhu::State::undealt(rules.variant, flags.doudizhu))
            }
            (None, Rules::Zhajinhua(_) | Rules::Mahjong(_)) => GameState::Undealt {
                hand: (),
                choices: [],
                have_order,
            },
        }
    }
}

/// The game's fields of a replay's `step` line: the position, and what led to it.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum GamePosition {
    Doudizhu(doudizhu::Position),
    Zhajinhua(zhajinhua::Position),
    Mahjong(mahjong::Position),
}

impl GamePosition {
    /// `end` is the last view of a replay.
    pub(super) fn of(end: &View, step: usize) -> GamePosition {
        match end {
            View::Doudizhu(end) => GamePosition::Doudizhu(doudizhu::Position::of(end, step)),
            View::Zhajinhua(end) => GamePosition::Zhajinhua(zhajinhua::Position::of(end, step)),
            View::Mahjong(end) => GamePosition::Mahjong(mahjong::Position::of(end, step)),
        }
    }
}

/// The line that asks for an action.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum GameCommand {
    Doudizhu(doudizhu::Choice),
    Zhajinhua(zhajinhua::Command),
    Mahjong(mahjong::Command),
}

impl From<Action> for GameCommand {
    fn from(action: Action) -> GameCommand {
        match action {
            Action::Doudizhu(action) => GameCommand::Doudizhu(action.into()),
            Action::Zhajinhua(action) => GameCommand::Zhajinhua(action.into()),
            Action::Mahjong(action) => GameCommand::Mahjong(action.into()),
        }
    }
}

/// Reads a command of the table's game.
pub(crate) fn action(command: &Value, table: &TableView) -> Result<Action, Failure> {
    match (table.setup.rules, &table.game) {
        (Rules::Doudizhu(rules), Some(View::Doudizhu(view))) => {
            doudizhu::action(command, rules.variant, view.hand()).map(Action::Doudizhu)
        }
        (Rules::Doudizhu(rules), _) => {
            doudizhu::action(command, rules.variant, Pile::EMPTY).map(Action::Doudizhu)
        }
        (Rules::Zhajinhua(_), _) => zhajinhua::action(command).map(Action::Zhajinhua),
        (Rules::Mahjong(_), _) => mahjong::action(command).map(Action::Mahjong),
    }
}
