//! The `state` line.

use games::TurnFlags;
use room::{Name, Occupant, Place, TableView};
use rules::{Level, Seat};
use serde::Serialize;

use super::game::GameState;
use super::phase::Phase;

/// All of the line but its clock, so that equal states need not be printed twice.
#[derive(PartialEq, Serialize)]
pub(crate) struct State {
    game: &'static str,
    rules: String,
    circle: Option<Circle>,
    hand_no: u32,
    deal_no: u32,
    decision: u64,
    phase: Phase,
    seat: Option<Seat>,
    host: Option<Seat>,
    /// By seat; `None` is a free one.
    players: Vec<Option<Seated>>,
    totals: Vec<i64>,
    paused_by: Option<Seat>,
    stalled: bool,
    vote: Option<Vote>,
    abandoned: u32,
    late: Vec<Seat>,
    #[serde(flatten)]
    of_game: GameState,
}

#[derive(PartialEq, Serialize)]
struct Circle {
    name: Name,
    table: u32,
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
enum Seated {
    Bot {
        bot: Level,
    },
    Member {
        name: Name,
        away: bool,
        auto: bool,
        ready: bool,
    },
}

#[derive(PartialEq, Serialize)]
struct Vote {
    proposer: Option<Seat>,
    answers: Vec<Option<bool>>,
}

impl State {
    pub(crate) fn of(view: &TableView, flags: TurnFlags, decision: u64) -> State {
        State {
            game: view.setup.rules.game(),
            rules: view.setup.rules.to_string(),
            circle: view.circle.as_ref().map(|it| Circle {
                name: it.circle.name.clone(),
                table: it.number,
            }),
            hand_no: view.hand_no,
            deal_no: view.deal_no,
            decision,
            phase: Phase::of(view),
            seat: view.you,
            host: view.seat_of(view.host),
            players: view.places.iter().map(seated).collect(),
            totals: view.places.iter().map(|place| place.total).collect(),
            paused_by: view.pause.and_then(|pause| view.seat_of(pause.by)),
            stalled: view.stalled,
            vote: view.vote.as_ref().map(|vote| Vote {
                proposer: view.seat_of(vote.proposer),
                answers: (view.places.iter())
                    .map(|place| {
                        vote.answers
                            .iter()
                            .find(|(id, _)| Some(*id) == place.player)?
                            .1
                    })
                    .collect(),
            }),
            abandoned: view.abandoned,
            late: view.late.clone(),
            of_game: GameState::of(view, flags),
        }
    }
}

fn seated(place: &Place) -> Option<Seated> {
    match place.occupant {
        Occupant::Free => None,
        Occupant::Bot(bot) => Some(Seated::Bot { bot }),
        Occupant::Member {
            ref person,
            away,
            auto,
        } => Some(Seated::Member {
            name: person.name.clone(),
            away,
            auto,
            ready: place.ready,
        }),
    }
}
