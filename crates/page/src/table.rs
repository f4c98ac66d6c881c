//! The table as one phone has it: the last view, its selection and its chat.

use std::time::{Duration, Instant};

use art::Sound;
use games::{Action, TurnFlags, View};
use presentation::{
    ChatLog, OwnResult, Pick, StandingOrders, dealing_sound, doudizhu, is_halted, mahjong,
    own_turn, step_sounds, with_distinct_avatars,
};
use room::{Seen, Stage, TableView};
use rules::Seat;

/// The last play stays in sight this long. boards.css has the same.
const RESULT_DELAY_MS: u32 = 1400;

pub(crate) struct Table {
    pub(crate) view: TableView,
    pub(crate) flags: TurnFlags,
    /// The view's clocks count from here.
    received: Instant,
    pub(crate) cards: doudizhu::Selection,
    pub(crate) tiles: mahjong::Selection,
    /// The move that is on its way.
    pub(crate) sent: Option<Action>,
    pub(crate) chat: ChatLog,
    pub(crate) orders: StandingOrders,
    /// The player's choice between this stage's result and its table, once they have made one.
    pub(crate) sees_table: Option<bool>,
}

impl Table {
    pub(crate) fn new(view: TableView, flags: TurnFlags) -> Table {
        let mut table = Table {
            view: with_distinct_avatars(view),
            flags,
            received: Instant::now(),
            cards: Default::default(),
            tiles: Default::default(),
            sent: None,
            chat: ChatLog::default(),
            orders: StandingOrders::default(),
            sees_table: None,
        };
        table.follow();
        table
    }

    /// Returns what is heard, each sound with its delay in milliseconds.
    pub(crate) fn update(&mut self, view: TableView, flags: TurnFlags) -> Vec<(Sound, u32)> {
        let (turn, was_halted) = (self.turn_to_announce(), is_halted(&self.view));
        let old = std::mem::replace(&mut self.view, with_distinct_avatars(view));
        (self.flags, self.received) = (flags, Instant::now());
        self.follow();
        let new = &self.view;
        self.sees_table.take_if(|_| new.stage != old.stage);
        if Seen::of(new) != Seen::of(&old) || self.turn_to_announce() != turn || was_halted {
            self.sent = None;
        }
        let mut sounds = match (&old.game, &new.game) {
            (Some(before), Some(game)) if old.deal_no == new.deal_no => {
                step_sounds(game, before.steps()..game.steps())
            }
            (_, game) => game.iter().map(dealing_sound).collect(),
        };
        let new_turn = self.turn_to_announce().filter(|&it| Some(it) != turn);
        sounds.extend(new_turn.map(|_| Sound::YourTurn));
        let result = match OwnResult::of(new) {
            _ if new.scored <= old.scored => None,
            OwnResult::Won => Some((Sound::Win, RESULT_DELAY_MS)),
            OwnResult::Lost => Some((Sound::Lose, RESULT_DELAY_MS)),
            OwnResult::Drawn | OwnResult::Watched => None,
        };
        sounds.into_iter().map(|it| (it, 0)).chain(result).collect()
    }

    fn follow(&mut self) {
        match &self.view.game {
            Some(View::Doudizhu(view)) => self.cards.follow(self.view.deal_no, view),
            Some(View::Mahjong(view)) => self.tiles.follow(self.view.deal_no, view),
            Some(View::Zhajinhua(_)) | None => {}
        }
    }

    pub(crate) fn pick(&mut self, pick: Pick) {
        match (pick, &self.view.game) {
            (Pick::Cards(pick), Some(View::Doudizhu(view))) => self.cards.pick(pick, view),
            (Pick::Tile(pick), Some(View::Mahjong(view))) => self.tiles.pick(pick, view),
            _ => {}
        }
    }

    /// What that seat has shown of its own accord since the deal.
    pub(crate) fn cards_shown_by(&self, seat: Seat) -> Option<games::Three> {
        self.chat.cards_shown_by(seat, self.view.deal_no)
    }

    pub(crate) fn follow_orders(&mut self, passes: bool) {
        let turn = self.turn_to_announce().filter(|_| self.sent.is_none());
        self.orders.follow(&self.view, self.flags, turn, passes);
    }

    /// Whether a hand is over and its result is put aside. Zha Jin Hua's short hands begin so.
    pub(crate) fn is_result_aside(&self) -> bool {
        match self.view.stage {
            Stage::HandOver => {
                (self.sees_table).unwrap_or(matches!(self.view.game, Some(View::Zhajinhua(_))))
            }
            Stage::MatchOver { .. } => self.sees_table == Some(true),
            Stage::Lobby | Stage::Playing => false,
        }
    }

    /// Whether the buttons of a turn are up.
    pub(crate) fn is_my_turn(&self) -> bool {
        self.turn_to_announce().is_some()
    }

    fn turn_to_announce(&self) -> Option<(u32, usize)> {
        let turn = own_turn(&self.view, self.flags);
        let turn = turn.filter(|_| !self.view.is_auto() && !is_halted(&self.view));
        Some((self.view.deal_no, turn?))
    }

    /// Whether this phone could make a move now, were one open to it.
    pub(crate) fn is_free_to_act(&self) -> bool {
        self.view.you.is_some()
            && self.view.stage == Stage::Playing
            && !self.view.is_auto()
            && self.sent.is_none()
    }

    /// In the order of play.
    pub(crate) fn others(&self) -> impl DoubleEndedIterator<Item = Seat> {
        let (front, seats) = (self.view.front(), self.view.places.len());
        (1..seats).map(move |turns| front.after(turns, seats))
    }

    /// What is left now of `left_ms` in the view.
    pub(crate) fn left_of(&self, left_ms: u32) -> Duration {
        Duration::from_millis(left_ms.into()).saturating_sub(self.received.elapsed())
    }
}
