use games::View;
use room::{Stage, TableView};
use serde::Serialize;

/// The game's own phase while there are cards in play, and otherwise the table's stage.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Lobby,
    Shuffling,
    HandOver,
    MatchOver,
    Bidding,
    Doubling,
    Playing,
    ThrownIn,
    Betting,
    Discarding,
    Claiming,
}

impl Phase {
    pub(super) fn of(table: &TableView) -> Phase {
        let of_table = match table.stage {
            Stage::Lobby => Phase::Lobby,
            Stage::Playing => Phase::Shuffling,
            Stage::HandOver => Phase::HandOver,
            Stage::MatchOver { .. } => Phase::MatchOver,
        };
        let of_game = table.game.as_ref().and_then(Phase::of_game);
        of_game.unwrap_or(of_table)
    }

    /// `None` once the hand is over.
    fn of_game(view: &View) -> Option<Phase> {
        use doudizhu_rules::Phase as Doudizhu;
        use mahjong_rules::Phase as Mahjong;
        match view {
            View::Doudizhu(view) => match view.record().phase() {
                Doudizhu::Bidding => Some(Phase::Bidding),
                Doudizhu::Doubling => Some(Phase::Doubling),
                Doudizhu::Playing => Some(Phase::Playing),
                Doudizhu::ThrownIn => Some(Phase::ThrownIn),
                Doudizhu::Over => None,
            },
            View::Zhajinhua(view) => (!view.record().is_over()).then_some(Phase::Betting),
            View::Mahjong(view) => match view.phase() {
                Mahjong::Draw(_) | Mahjong::Turn(_) | Mahjong::AfterPeng(_) => {
                    Some(Phase::Discarding)
                }
                Mahjong::Claims(_) => Some(Phase::Claiming),
                Mahjong::Over => None,
            },
        }
    }
}
