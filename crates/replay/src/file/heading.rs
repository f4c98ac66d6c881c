//! The lines that every game's file has: the rules, the date and the players.

use std::time::{Duration, SystemTime};

use games::Rules;
use room::{Avatar, Name, Person, PlayerLabel, StepSet};
use rules::{Named, Seat};

use super::cause::shorten;
use super::{Cause, Line, Unreadable, fill, seat_named};
use crate::Replay;

const DATE: &str = "a date such as 2026-02-17 20:30:00 UTC";

/// Who played what, and when.
pub(super) struct Heading {
    pub(super) rules: Rules,
    pub(super) players: Vec<PlayerLabel>,
    pub(super) keeper: Option<Seat>,
    pub(super) at: Option<u64>,
    pub(super) unattended: StepSet,
}

pub(super) fn write(replay: &Replay) -> String {
    let mut text = format!("game: {}\n", replay.rules());
    if let Some(at) = replay.at() {
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(at);
        let date = humantime::format_rfc3339_seconds(time).to_string();
        text += &format!("date: {}\n", date.replace('T', " ").replace('Z', " UTC"));
    }
    if let Some(seat) = replay.seat() {
        text += &format!("kept by: seat {seat}\n");
    }
    if !replay.unattended().is_empty() {
        text += &format!(
            "unattended steps: {}\n",
            super::spaced(replay.unattended().iter())
        );
    }
    text += "\n";
    for (seat, player) in replay.players().iter().enumerate() {
        text += &match player {
            PlayerLabel::Person(it) => {
                format!("seat {seat}, avatar {}: {}\n", it.avatar.0, it.name)
            }
            PlayerLabel::Bot(level) => format!("seat {seat}, computer: {}\n", level.name()),
        };
    }
    text
}

/// A heading whose lines come in any order. A seat goes with the number of the line that names it.
#[derive(Default)]
pub(super) struct Draft {
    rules: Option<Rules>,
    at: Option<u64>,
    keeper: Option<(Seat, usize)>,
    unattended: Option<StepSet>,
    players: [Option<(PlayerLabel, usize)>; Seat::MAX],
}

impl Draft {
    /// Returns whether the line is one of the heading's.
    pub(super) fn take(&mut self, line: &Line) -> Result<bool, Cause> {
        let any_seat = |word| seat_named(word, Seat::MAX);
        let mut seat_player = |seat, player: Result<PlayerLabel, Cause>| {
            let place = &mut self.players[any_seat(seat)?.index()];
            fill(place, (player?, line.number))
        };
        match line.words()[..] {
            ["game", ref words @ ..] => fill(&mut self.rules, rules(words)?),
            ["date", ref words @ ..] => {
                fill(&mut self.at, date(words).ok_or(Cause::BadValue(DATE))?)
            }
            ["unattended", "steps", ref words @ ..] => {
                let steps: Result<_, _> = words.iter().map(|word| word.parse::<usize>()).collect();
                fill(
                    &mut self.unattended,
                    steps.map_err(|_| Cause::BadValue("the numbers of steps"))?,
                )
            }
            ["kept", "by", "seat", seat] => fill(&mut self.keeper, (any_seat(seat)?, line.number)),
            ["seat", seat, "avatar", avatar, ..] => seat_player(seat, person(avatar, line)),
            ["seat", seat, "computer", level] => {
                let wrong = |_| Cause::BadValue("easy, normal or expert");
                seat_player(seat, level.parse().map(PlayerLabel::Bot).map_err(wrong))
            }
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    /// A missing line is reported at the first of the other lines, which may be a misspelling of
    /// it.
    pub(super) fn finish(self, others: &[&Line], end: usize) -> Result<Heading, Unreadable> {
        let next = others.first().map_or(end, |line| line.number);
        let rules = self.rules.ok_or(Cause::Missing("game".into()).at(next))?;
        let (least, most) = rules.seats().into_inner();
        let highest = self.players.iter().rposition(Option::is_some).unwrap_or(0);
        let seats = (highest + 1).clamp(least.into(), most.into());
        let numbered = Seat::all(Seat::MAX).zip(&self.players);
        let named = numbered.filter_map(|(seat, player)| Some((seat, player.as_ref()?.1)));
        if let Some((seat, line)) = named.chain(self.keeper).find(|it| it.0.index() >= seats) {
            return Err(Cause::NoSuchSeat(seat.to_string()).at(line));
        }
        let players = (0..seats).zip(self.players).map(|(seat, player)| {
            let missing = Cause::Missing(format!("seat {seat}, avatar 0"));
            Ok(player.ok_or(missing.at(next))?.0)
        });
        Ok(Heading {
            rules,
            players: players.collect::<Result<_, _>>()?,
            keeper: self.keeper.map(|(seat, _)| seat),
            at: self.at,
            unattended: self.unattended.unwrap_or_default(),
        })
    }
}

fn rules(words: &[&str]) -> Result<Rules, Cause> {
    let text = words.join(" ").replace(" =", "=").replace("= ", "=");
    let refuse = |error: games::RulesError| Cause::Rules(shorten::<240>(&error.to_string()));
    text.parse().map_err(refuse)
}

/// The year comes first. The seconds, the whole time and `UTC` may be left out.
fn date(words: &[&str]) -> Option<u64> {
    let text = words.join(" ");
    let text = text.trim_end_matches("utc").trim_end_matches('z');
    let (day, time) = text.split_once([' ', 't']).unwrap_or((text, ""));
    let [year, month, day] = day.split(['-', '/', '.']).collect::<Vec<_>>()[..] else {
        return None;
    };
    let [hour, minute, second] = match time.split_whitespace().collect::<Vec<_>>()[..] {
        [] => ["0"; 3],
        [hour, minute] => [hour, minute, "0"],
        [hour, minute, second] => [hour, minute, second],
        _ => return None,
    };
    let full = format!("{year}-{month:0>2}-{day:0>2}T{hour:0>2}:{minute:0>2}:{second:0>2}Z");
    let time = humantime::parse_rfc3339(&full).ok()?;
    Some(time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs())
}

fn person(avatar: &str, line: &Line) -> Result<PlayerLabel, Cause> {
    let avatar = avatar.parse().map(Avatar).ok();
    let name = line.value().and_then(Name::shortened);
    let wrong = Cause::BadValue("an avatar from 0 to 255, a colon and a name");
    let (name, avatar) = name.zip(avatar).ok_or(wrong)?;
    Ok(PlayerLabel::Person(Person { name, avatar }))
}
