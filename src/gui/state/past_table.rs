//! A past hand as the screens want it: a replay, and a table that stands at one of its steps.

use bevy::prelude::*;
use replay::Replay;
use room::{Occupant, Place, PlayerId, PlayerLabel, Setup, Stage, TableId, TableView};
use rules::Seat;
use store::history::PlayedHand;

pub(super) fn replay_of(played: &PlayedHand) -> Option<Replay> {
    let replay = Replay::new(
        played.player_labels(),
        Some(played.at),
        played.view.clone()?,
    )?;
    Some(replay.with_unattended(&played.unattended))
}

pub(super) fn table_view(replay: &Replay, step: usize, seat: Seat) -> TableView {
    let place = |((player, &score), seat): ((&PlayerLabel, &i64), Seat)| Place {
        occupant: match player {
            PlayerLabel::Bot(level) => Occupant::Bot(*level, seat),
            PlayerLabel::Person(person) => Occupant::present(person.clone()),
        },
        player: None,
        ready: false,
        total: if step == replay.steps() { score } else { 0 },
        left: false,
        standing_up: false,
    };
    let name = replay.rules().game().parse().expect("a game has a name");
    TableView {
        id: TableId::NONE,
        setup: Setup {
            clock: None,
            ..Setup::new(name, replay.rules())
        },
        you: Some(seat),
        key: [0; 32].into(),
        me: None,
        host: PlayerId(0),
        players: Vec::new(),
        standings: Vec::new(),
        feats: Vec::new(),
        match_rules: replay.rules(),
        places: replay
            .players()
            .iter()
            .zip(replay.scores())
            .zip(Seat::all(Seat::MAX))
            .map(place)
            .collect(),
        stage: Stage::Playing,
        hand_no: 1,
        // A new number for each seat, so that its cards are drawn as a new deal.
        deal_no: seat.index() as u32,
        game: Some(replay.view(step, Some(seat))),
        hands: Vec::new(),
        clock: None,
        pause: None,
        vote: None,
        match_no: 0,
        decision: default(),
        code: None,
        invitation: None,
        claim: None,
        standstill: None,
        hand_outlives_host: true,
        match_tag: 0,
        revision: room::Revision::default(),
        abandoned: 0,
        late: Vec::new(),
        unattended: default(),
        watchers: Vec::new(),
        waiting: Vec::new(),
        knocking: Vec::new(),
        scored: 0,
        circle: None,
    }
}
