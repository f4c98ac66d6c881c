//! What a player did in a hand that is worth telling afterwards.

use mahjong_rules::Deed;
use rules::Seat;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::View;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    /// The rocket too.
    Bomb,
    /// An anti-spring too.
    Spring,
    SelfDraw,
    Gang,
    DealIn,
    /// Took the pot without a look.
    BlindWin,
    ComparisonWon,
}

impl Feat {
    pub const COUNT: usize = 7;
}

impl View {
    /// Of a scored hand.
    pub fn feats(&self) -> Vec<(Seat, Feat)> {
        let results = Seat::all(self.seats().into()).zip(self.results().unwrap_or_default());
        let winners = results.filter(|(_, it)| it.won).map(|(seat, _)| seat);
        match self {
            View::Doudizhu(view) => {
                let record = view.record();
                let bombs = (record.turns().iter())
                    .filter(|turn| turn.laid.is_some_and(|it| it.play.kind().is_explosive()));
                let springs = winners.filter(|_| record.stake().spring.is_some());
                (bombs.map(|it| (it.seat, Feat::Bomb)))
                    .chain(springs.map(|it| (it, Feat::Spring)))
                    .collect()
            }
            View::Zhajinhua(view) => {
                let won = view.steps().iter().filter_map(|it| it.face_off());
                let blind = winners.filter(|&it| !view.record().has_looked(it));
                (won.map(|(winner, _)| (winner, Feat::ComparisonWon)))
                    .chain(blind.map(|it| (it, Feat::BlindWin)))
                    .collect()
            }
            View::Mahjong(view) => {
                let gangs = view.steps().iter().filter(|it| {
                    matches!(
                        it.deed,
                        Deed::Gang(_) | Deed::AddedGang(_) | Deed::ConcealedGang(_)
                    )
                });
                let ending = view.win().map(|win| match win.from {
                    Some(supplier) => (supplier.seat, Feat::DealIn),
                    None => (win.seat, Feat::SelfDraw),
                });
                gangs
                    .map(|it| (it.seat, Feat::Gang))
                    .chain(ending)
                    .collect()
            }
        }
    }

    /// The viewer's cards, in a game where a finished hand may have kept them from the others.
    pub fn cards_to_show(&self) -> Option<zhajinhua_rules::Three> {
        match self {
            View::Zhajinhua(view) if view.record().is_over() => view.hand(),
            _ => None,
        }
    }
}
