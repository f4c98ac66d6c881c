//! Computer players: a view in, an action out.

mod plan;
mod position;
mod rule_bot;
mod table;

use std::time::Duration;

use doudizhu::{Action, Phase, View};
use rules::{Level, Seed};

use position::Position;

/// What the computer does in the viewer's seat; `None` unless it is that seat's turn.
///
/// It blocks for at most `think`. With no time it answers at once, and one seed gives one answer.
pub fn choose(
    view: &games::View,
    _level: Level,
    _think: Duration,
    _seed: Seed,
) -> Option<games::Action> {
    match view {
        games::View::Doudizhu(view) => doudizhu_action(view).map(games::Action::Doudizhu),
    }
}

fn doudizhu_action(view: &View) -> Option<Action> {
    let record = view.record();
    if record.turn()? != view.seat()? {
        return None;
    }
    if record.phase() == Phase::Bidding {
        let bid = rule_bot::bid(view.hand().into(), record.highest_bid());
        return Some(Action::Bid(bid));
    }
    let position = Position::of(view)?;
    Some(match rule_bot::play(&position.table, position.hand) {
        Some(play) => Action::IamIsBiggest {
            cards: play.cards().pick_from(view.hand())?,
        },
        None => Action::Pass,
    })
}
