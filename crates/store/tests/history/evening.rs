//! Matches to record, played by the computer.

use std::time::Duration;

use room::{Avatar, Key, Name, Person, Revision, ShuffleVerdict, TableId};
use rules::{Deal, Game, Level, Seat, Seed};
use store::history::{
    Circle, CircleId, CircleTable, End, HandSeat, Match, MatchId, PlayedHand, RecordedPlayer,
    SheetLine,
};

pub(crate) const NEW_YEAR: u64 = 1_767_225_600;

pub(crate) fn name(text: &str) -> Name {
    text.parse().unwrap()
}

pub(crate) fn key(number: u8) -> Key {
    Key::from([number; 32])
}

pub(crate) fn member(number: u8, nickname: &str) -> RecordedPlayer {
    let (name, avatar) = (name(nickname), Avatar(number));
    RecordedPlayer::Member {
        key: key(number),
        person: Person { name, avatar },
    }
}

fn regulars() -> [RecordedPlayer; 3] {
    [member(1, "老王"), member(2, "Mei"), member(3, "O'Neil")]
}

pub(crate) fn line(player: RecordedPlayer, total: i64, hands: u32) -> SheetLine {
    SheetLine {
        player,
        bot_seat: None,
        total,
        hands,
    }
}

pub(crate) fn circle(number: u8) -> Circle {
    Circle {
        id: CircleId([number; 16]),
        name: name("王家"),
        founder: key(1),
        founder_name: name("老王"),
    }
}

/// Of Dou Dizhu, as seat 0 saw it.
pub(crate) fn hand(number: u32, seed: u64) -> PlayedHand {
    hand_of(games::Rules::default(), number, seed)
}

pub(crate) fn hand_of(rules: games::Rules, number: u32, seed: u64) -> PlayedHand {
    hand_seen_by(Seat::FIRST, rules, number, seed)
}

pub(crate) fn hand_seen_by(me: Seat, rules: games::Rules, number: u32, seed: u64) -> PlayedHand {
    let seed = Seed::numbered(seed);
    let mut hand = games::Hand::deal(&rules, &Deal::new(seed, 3, None, 2));
    while let Some(seat) = Seat::all(3).find(|&seat| hand.waits_for(seat)) {
        let action = bots::choose(&hand.view(Some(seat)), Level::Easy, Duration::ZERO, seed);
        hand.apply(seat, &action.unwrap()).unwrap();
    }
    let view = hand.view(Some(me));
    let results = view.results().expect("the third deal is always played");
    let seats = regulars().into_iter().zip(results).enumerate();
    let seats = seats.map(|(line, (player, result))| HandSeat {
        line,
        player,
        score: result.score,
        won: result.won,
        role: Some(result.role),
    });
    PlayedHand {
        number,
        at: NEW_YEAR + u64::from(number),
        seat: Some(me),
        seats: seats.collect(),
        view: Some(view),
        shuffle: ShuffleVerdict::Verified,
        unattended: room::StepSet::default(),
    }
}

pub(crate) fn table(number: u32) -> TableId {
    let id = hex::encode(Seed::numbered(number.into()).dice().seed().0);
    serde_json::from_value(id.into()).unwrap()
}

/// A finished match of circle 1. A higher number is played later.
pub(crate) fn result(number: u32, totals: [i64; 3]) -> Match {
    let sheet = regulars().into_iter().zip(totals);
    Match {
        id: MatchId::new(table(number), 1, 0),
        at: NEW_YEAR + 3600 * u64::from(number),
        name: name("老王"),
        rules: games::Rules::default(),
        sheet: sheet.map(|(who, total)| line(who, total, 8)).collect(),
        hands: 8,
        end: End::Finished,
        revision: Revision::default(),
        circle: Some(CircleTable {
            circle: circle(1),
            number,
        }),
    }
}

/// The unfinished match that these hands make.
pub(crate) fn after(number: u32, hands: &[PlayedHand]) -> Match {
    let mut sheet: Vec<SheetLine> = Vec::new();
    for seat in hands.iter().flat_map(|hand| &hand.seats) {
        if seat.line == sheet.len() {
            sheet.push(line(seat.player.clone(), 0, 0));
        }
        let old = &sheet[seat.line];
        sheet[seat.line] = line(seat.player.clone(), old.total + seat.score, old.hands + 1);
    }
    let view = hands.iter().find_map(|hand| hand.view.as_ref());
    Match {
        hands: hands.len() as u32,
        end: End::Unfinished,
        rules: view.map(games::View::rules).unwrap_or_default(),
        sheet,
        ..result(number, [0; 3])
    }
}
