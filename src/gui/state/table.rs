//! The table as it last arrived, and when things happened at it.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use games::TurnFlags;
use presentation::{ChatLog, Leaving, News, is_halted, with_distinct_avatars};
use room::{Key, Occupant, Person, Place, ShuffleVerdict, TableView};
use rules::Seat;

use super::alert::Toast;
use super::sent_move::SentMove;

pub(crate) struct TableState {
    pub(crate) view: TableView,
    pub(crate) flags: TurnFlags,
    pub(crate) mode: TableMode,
    /// The view's clocks count from here.
    received: Instant,
    pub(crate) dealt: Instant,
    /// When the stage last changed.
    pub(crate) staged: Instant,
    /// When the hand last moved.
    pub(crate) stepped: Instant,
    /// When the latest stranger began to knock.
    pub(crate) knocked: Option<Instant>,
    /// Of the hand that ended last, with its number.
    pub(crate) shuffle: Option<(u32, ShuffleVerdict)>,
    pub(crate) chat: ChatLog,
    /// The match is not being saved.
    pub(crate) unsaved: bool,
    pub(crate) sent: Option<SentMove>,
}

pub(crate) enum TableMode {
    Match,
    /// Playing on from a replay, unscored.
    Practice,
    /// One past choice, to try again. Nothing is played.
    Exercise {
        is_answered: bool,
    },
    /// With what each revealed seat sees now, and what all saw in the end.
    Replay {
        revealed: Vec<games::View>,
        end: Box<games::View>,
    },
}

impl TableState {
    /// While the table waits for this player: a number that differs for each turn of the deal.
    pub(crate) fn my_turn(&self) -> Option<usize> {
        presentation::own_turn(&self.view, self.flags).filter(|_| match self.mode {
            TableMode::Match | TableMode::Practice => true,
            TableMode::Exercise { is_answered } => !is_answered,
            TableMode::Replay { .. } => false,
        })
    }

    pub(crate) fn is_exercise(&self) -> bool {
        matches!(self.mode, TableMode::Exercise { .. })
    }

    /// The deal and the turn, if the player must act in it now.
    pub(crate) fn turn_to_announce(&self) -> Option<(u32, usize)> {
        let turn = self
            .my_turn()
            .filter(|_| !self.view.is_auto() && !self.is_halted());
        Some((self.view.deal_no, turn?))
    }

    /// What `seat` sees at this step of a replay, if the replay reveals that.
    pub(crate) fn revealed(&self, seat: Seat) -> Option<&games::View> {
        match &self.mode {
            TableMode::Replay { revealed, .. } => {
                revealed.iter().find(|it| it.seat() == Some(seat))
            }
            TableMode::Match | TableMode::Practice | TableMode::Exercise { .. } => None,
        }
    }

    pub(crate) fn own_place(&self) -> Option<&Place> {
        self.view.place(self.own_seat()?)
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = (Seat, &Place)> + Clone {
        Seat::all(self.view.places.len()).zip(&self.view.places)
    }

    /// The seat that this window plays.
    pub(crate) fn own_seat(&self) -> Option<Seat> {
        self.view.you.filter(|_| !self.is_replay())
    }

    pub(crate) fn is_replay(&self) -> bool {
        matches!(self.mode, TableMode::Replay { .. })
    }

    /// How many turns after the front seat `seat` plays.
    pub(crate) fn turns_to(&self, seat: Seat) -> usize {
        seat.turns_after(self.view.front(), self.view.places.len())
    }

    /// Whether this window has the buttons for `seat`.
    pub(crate) fn acts_for(&self, seat: Seat) -> bool {
        Some(seat) == self.own_seat() && !self.view.is_auto()
    }

    pub(crate) fn is_host(&self) -> bool {
        self.view.is_hosting() && !self.is_replay()
    }

    /// Whether `seat`'s player is away, with nobody to play for them.
    pub(crate) fn waits_for_absent(&self, seat: Seat) -> bool {
        let occupant = self.view.place(seat).map(|place| &place.occupant);
        matches!(
            occupant,
            Some(Occupant::Member {
                away: true,
                auto: false,
                ..
            })
        )
    }

    /// Not at a standstill, where giving up on somebody could void a hand that they can open.
    pub(crate) fn may_call_stand_ins(&self) -> bool {
        self.is_host() && self.is_under_way() && self.view.standstill.is_none()
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.view.stage.is_in_match()
    }

    /// Whether another person is in the match, with or without a seat.
    pub(crate) fn has_company(&self) -> bool {
        (self.view.players.iter())
            .any(|it| it.key.is_some_and(|key| key != self.view.key) && !it.left)
    }

    /// Whether it matters who hosts.
    pub(crate) fn has_others(&self) -> bool {
        self.has_company() || !self.view.watchers.is_empty()
    }

    /// A player or a watcher.
    pub(crate) fn person(&self, key: Key) -> Option<&Person> {
        let player = self.view.players.iter().find(|it| it.key == Some(key));
        match player.map(|it| &it.occupant) {
            Some(Occupant::Member { person, .. }) => Some(person),
            _ => Some(&self.view.watchers.iter().find(|it| it.key == key)?.person),
        }
    }

    /// What that seat has shown of its own accord since the deal.
    pub(crate) fn cards_shown_by(&self, seat: Seat) -> Option<games::Three> {
        self.chat.cards_shown_by(seat, self.view.deal_no)
    }

    pub(crate) fn is_halted(&self) -> bool {
        is_halted(&self.view)
    }

    /// `None` where leaving needs no question.
    pub(crate) fn leaving(&self) -> Option<Leaving> {
        Leaving::of(&self.view).filter(|_| matches!(self.mode, TableMode::Match))
    }

    /// What is left now of `left_ms` in the view.
    pub(crate) fn left_of(&self, left_ms: u32) -> Duration {
        Duration::from_millis(left_ms.into()).saturating_sub(self.received.elapsed())
    }

    pub(crate) fn turn_left(&self) -> Option<Duration> {
        let left_ms = self.view.clock?.left_ms;
        let stopped = self.clock_stopped().unwrap_or_else(Instant::now);
        let spent = stopped.saturating_duration_since(self.received);
        Some(Duration::from_millis(left_ms.into()).saturating_sub(spent))
    }

    /// A move that was made in time counts, however long it travels.
    pub(crate) fn clock_stopped(&self) -> Option<Instant> {
        match self.is_halted() {
            true => Some(self.received),
            false => Some(self.sent.filter(SentMove::ends_turn)?.at),
        }
    }

    pub(super) fn new(view: TableView, flags: TurnFlags, mode: TableMode) -> TableState {
        let now = Instant::now();
        TableState {
            view: with_distinct_avatars(view),
            flags,
            mode,
            received: now,
            dealt: now,
            staged: now,
            stepped: now,
            knocked: None,
            shuffle: None,
            chat: default(),
            unsaved: false,
            sent: None,
        }
    }

    /// Returns what the player should be told about the change.
    pub(super) fn update(&mut self, view: TableView, flags: TurnFlags) -> Vec<Toast> {
        self.received = Instant::now();
        let deal = |view: &TableView| (view.deal_no, view.game.is_some());
        let news = News::between(&self.view, &view);
        if (view.knocking.iter()).any(|it| !self.view.knocking.contains(it)) {
            self.knocked = Some(self.received);
        }
        if deal(&view) != deal(&self.view) {
            self.dealt = self.received;
        }
        if view.match_no != self.view.match_no {
            self.shuffle = None;
        }
        if view.game != self.view.game {
            self.stepped = self.received;
        }
        if view.stage != self.view.stage {
            self.staged = self.received;
        }
        (self.view, self.flags) = (with_distinct_avatars(view), flags);
        news.into_iter().map(Toast::News).collect()
    }
}
