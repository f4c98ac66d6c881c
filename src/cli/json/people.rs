//! The parts of a `state` line that are about people, with or without a seat.

use room::{Name, Occupant, PhoneState, Place, PlayerId, TableView};
use rules::{Level, Seat};
use serde::Serialize;

#[derive(PartialEq, Serialize)]
pub(super) struct People {
    host: Option<Seat>,
    host_name: Option<Name>,
    /// By seat; `None` is a free one.
    players: Vec<Option<Seated>>,
    totals: Vec<i64>,
    standings: Vec<Standing>,
    paused_by: Option<Seat>,
    pause: Option<Pause>,
    vote: Option<Vote>,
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
        left: bool,
        awaited: bool,
        auto: bool,
        ready: bool,
        standing_up: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        phone: Option<&'static str>,
    },
}

#[derive(PartialEq, Serialize)]
struct Player {
    #[serde(flatten)]
    label: Label,
    seat: Option<Seat>,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Label {
    Name(Name),
    Bot(Level),
}

#[derive(PartialEq, Serialize)]
struct Standing {
    #[serde(flatten)]
    player: Player,
    total: i64,
    hands: u32,
    wins: u32,
    left: bool,
    awaited: bool,
}

#[derive(PartialEq, Serialize)]
struct Pause {
    #[serde(flatten)]
    by: Option<Player>,
    unattended: bool,
}

#[derive(PartialEq, Serialize)]
struct Vote {
    proposer: Option<Seat>,
    proposer_name: Option<Name>,
    /// By seat.
    answers: Vec<Option<bool>>,
    voters: Vec<Voter>,
}

#[derive(PartialEq, Serialize)]
struct Voter {
    #[serde(flatten)]
    player: Player,
    agree: Option<bool>,
}

impl People {
    pub(super) fn of(view: &TableView) -> People {
        let standing = |it: &room::Standing| {
            Some(Standing {
                player: player(view, it.player)?,
                total: it.total,
                hands: it.hands,
                wins: it.wins,
                left: view.player(it.player)?.left,
                awaited: is_awaited(view, Some(it.player)),
            })
        };
        People {
            host: view.seat_of(view.host),
            host_name: name(view, view.host),
            players: view.places.iter().map(|it| seated(view, it)).collect(),
            totals: view.places.iter().map(|place| place.total).collect(),
            standings: view.standings.iter().filter_map(standing).collect(),
            paused_by: view.pause.and_then(|pause| view.seat_of(pause.by)),
            pause: view.pause.map(|pause| Pause {
                by: player(view, pause.by),
                unattended: pause.unattended,
            }),
            vote: view.vote.as_ref().map(|it| vote(view, it)),
        }
    }
}

fn is_awaited(view: &TableView, id: Option<PlayerId>) -> bool {
    id.and_then(|id| view.player(id))
        .is_some_and(|it| it.awaited)
}

fn name(view: &TableView, id: PlayerId) -> Option<Name> {
    match player(view, id)?.label {
        Label::Name(name) => Some(name),
        Label::Bot(_) => None,
    }
}

fn player(view: &TableView, id: PlayerId) -> Option<Player> {
    let label = match &view.player(id)?.occupant {
        Occupant::Free => return None,
        Occupant::Bot(level, _) => Label::Bot(*level),
        Occupant::Member { person, .. } => Label::Name(person.name.clone()),
    };
    let seat = view.seat_of(id);
    Some(Player { label, seat })
}

fn vote(view: &TableView, vote: &room::Vote) -> Vote {
    let answers = || vote.answers.iter();
    let answer = |place: &Place| answers().find(|(id, _)| Some(*id) == place.player)?.1;
    let voter = |&(id, agree)| player(view, id).map(|player| Voter { player, agree });
    Vote {
        proposer: view.seat_of(vote.proposer),
        proposer_name: name(view, vote.proposer),
        answers: view.places.iter().map(answer).collect(),
        voters: answers().filter_map(voter).collect(),
    }
}

fn seated(view: &TableView, place: &Place) -> Option<Seated> {
    match place.occupant {
        Occupant::Free => None,
        Occupant::Bot(bot, _) => Some(Seated::Bot { bot }),
        Occupant::Member {
            ref person,
            away,
            auto,
        } => Some(Seated::Member {
            name: person.name.clone(),
            away,
            left: place.left,
            awaited: is_awaited(view, place.player),
            auto,
            ready: place.ready,
            standing_up: place.standing_up,
            phone: (view.player(place.player?)?.phone).map(|state| match state {
                PhoneState::Awake => "awake",
                PhoneState::Asleep => "asleep",
            }),
        }),
    }
}
