//! What shared code may ask of any game's view.

use rules::{Audit, Deal, Game, Seat, Shown};
use serde::{Deserialize, Serialize};

use crate::{Action, Hand, Notice, Rules};

of_any_game! {
    #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
    View {}
}

impl View {
    pub fn rules(&self) -> Rules {
        match self {
            View::Doudizhu(view) => Rules::Doudizhu(*view.record().rules()),
            View::Zhajinhua(view) => Rules::Zhajinhua(*view.rules()),
            View::Mahjong(view) => Rules::Mahjong(*view.rules()),
        }
    }

    /// `None` for an onlooker.
    pub fn seat(&self) -> Option<Seat> {
        each!(View(view) = self => view.seat())
    }

    pub fn seats(&self) -> u8 {
        match self {
            View::Doudizhu(view) => view.record().seats() as u8,
            View::Zhajinhua(view) => view.seats() as u8,
            View::Mahjong(view) => view.seats() as u8,
        }
    }

    /// Whether the viewer has a choice to make before the hand can go on.
    pub fn is_waited_for(&self) -> bool {
        match self {
            View::Doudizhu(view) => view.is_waited_for(),
            View::Zhajinhua(view) => view.is_waited_for(),
            View::Mahjong(view) => view.is_waited_for() && view.forced().is_none(),
        }
    }

    /// By seat, once the hand is scored.
    pub fn scores(&self) -> Option<Vec<i64>> {
        match self {
            View::Doudizhu(view) => view.record().scores(),
            View::Zhajinhua(view) => view.scores(),
            View::Mahjong(view) => view.scores(),
        }
    }

    /// How many public events there have been since the deal.
    pub fn steps(&self) -> usize {
        match self {
            View::Doudizhu(view) => view.record().actions().len(),
            View::Zhajinhua(view) => view.steps().len(),
            View::Mahjong(view) => view.steps().len(),
        }
    }

    /// What `viewer` saw after `step` events, as far as this view tells. Step 0 is the deal, and
    /// any beyond the last is the last. `None` unless the hand is scored.
    pub fn rewound(&self, step: usize, viewer: Option<Seat>) -> Option<View> {
        self.scores()?;
        Some(match self {
            View::Doudizhu(_) => self.position(step)?.view(viewer),
            View::Zhajinhua(view) => view.rewound(step, viewer).into(),
            View::Mahjong(view) => view.rewound(step, viewer).into(),
        })
    }

    /// Whether this view of a scored hand tells what `seat` held.
    pub fn reveals(&self, seat: Seat) -> bool {
        match self {
            View::Doudizhu(view) => view.hand_of(seat).is_some(),
            View::Zhajinhua(view) => view.reveals(seat),
            View::Mahjong(view) => view.reveals(seat),
        }
    }

    pub fn opener(&self) -> Seat {
        each!(View(view) = self => view.opener())
    }

    /// Who opens the deal after this one, once it is finished or thrown in.
    pub fn next_opener(&self) -> Seat {
        each!(View(view) = self => view.next_opener())
    }

    pub fn is_thrown_in(&self) -> bool {
        match self {
            View::Doudizhu(view) => view.record().phase() == doudizhu_rules::Phase::ThrownIn,
            View::Zhajinhua(_) | View::Mahjong(_) => false,
        }
    }

    /// The notice that gives the viewer the flags of this view. `None` for an onlooker.
    pub fn notice(&self) -> Option<Notice> {
        let seat = self.seat()?;
        Some(match self {
            View::Doudizhu(view) => {
                doudizhu_rules::Notice::Snapshot(view.record().flags(seat)).into()
            }
            View::Zhajinhua(_) | View::Mahjong(_) => Notice::Nothing,
        })
    }

    /// The places of the shuffled [`Rules::hidden_deck`] whose cards this view reveals.
    pub fn shown(&self) -> Vec<Shown> {
        each!(View(view) = self => view.shown())
    }

    /// Whether `deal` leads to exactly this view. Never in a game with a hidden deck.
    pub fn follows(&self, deal: &Deal) -> bool {
        each!(View(view) = self => view.follows(deal))
    }

    /// The whole hand after `step` events, to play on from. `None` unless the hand is scored and
    /// has left no secret.
    pub fn position(&self, step: usize) -> Option<Hand> {
        let (mut hand, actions) = self.retrace()?;
        for (seat, action) in actions.iter().take(step) {
            hand.apply(*seat, action).ok()?;
        }
        Some(hand)
    }

    /// Of a scored hand that has left no secret: how it began, and the actions from there.
    pub fn retrace(&self) -> Option<(Hand, Vec<(Seat, Action)>)> {
        let View::Doudizhu(view) = self else {
            return None;
        };
        let hand = doudizhu_rules::Hand::new(view.start()?).ok()?;
        let actions = view.record().actions().into_iter();
        let actions = actions.map(|(seat, action)| (seat, action.into()));
        Some((hand.into(), actions.collect()))
    }

    /// Whether it is what `viewer` could be shown at a table with these rules.
    pub fn fits(&self, rules: &Rules, viewer: Option<Seat>) -> bool {
        self.seat() == viewer && self.rules() == *rules
    }
}
