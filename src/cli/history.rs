//! `doudizhu history --json`: a profile's circles, matches and statistics.

use std::cell::Cell;
use std::io::{self, BufWriter, Write};

use room::{CircleId, Name};
use rules::Named;
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};
use store::history::{End, History, Match, MatchId};
use store::{Home, Profile};

use super::json::ledger::Player;
use crate::{Failure, console};

const A_PAGE: usize = 100;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print it oldest first, a JSON object a line
    #[arg(long, required = true)]
    json: bool,
    /// Whose history: each copy of the game that runs at once has a profile of its own. Without it,
    /// the one that the game starts with, which is 1 until another player moves in
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    profile: Option<u32>,
}

/// These are written field by field, since a match can have any number of hands.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Line<'a> {
    Circle {
        id: CircleId,
        number: u32,
        name: &'a Name,
        founder: &'a Name,
    },
    Match {
        id: &'a MatchId,
        at: u64,
        game: &'static str,
        rules: String,
        end: End,
        circle: Option<CircleId>,
        players: Vec<Player<'a>>,
        me: Option<usize>,
        hands: Hands<'a>,
    },
    Statistics {
        game: &'static str,
        hands: u64,
        won: u64,
        points: i64,
    },
    Trouble {
        reason: &'static str,
        detail: String,
    },
}

#[derive(Serialize)]
struct Hand {
    hand_no: u32,
    scores: Vec<i64>,
    /// By seat, as places in the match's `players`.
    players: Vec<usize>,
    won: Vec<bool>,
}

/// A match's hands, read a page at a time while they are written.
struct Hands<'a> {
    history: &'a History,
    of: &'a MatchId,
    garbled: &'a Cell<usize>,
}

impl Serialize for Hands<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut list = to.serialize_seq(None)?;
        for number in 0.. {
            let page = self.history.hands(self.of, number, A_PAGE);
            let page = page.map_err(S::Error::custom)?;
            self.garbled.update(|count| count + page.unreadable);
            for hand in &page.items {
                list.serialize_element(&Hand {
                    hand_no: hand.number,
                    scores: hand.scores(),
                    players: hand.seats.iter().map(|seat| seat.line).collect(),
                    won: hand.seats.iter().map(|seat| seat.won).collect(),
                })?;
            }
            if page.items.len() + page.unreadable < A_PAGE {
                break;
            }
        }
        list.end()
    }
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let home = Home::find()?;
    let profile = options.profile.unwrap_or_else(|| Profile::first(&home));
    let Some(history) = History::existing(&home, profile)? else {
        return Ok(());
    };
    match print(&history, &mut BufWriter::new(io::stdout().lock())) {
        Err(error) if is_broken_pipe(&error) => Ok(()),
        printed => printed,
    }
}

fn is_broken_pipe(error: &Failure) -> bool {
    (error.downcast_ref::<io::Error>()).is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

fn print(history: &History, output: &mut impl Write) -> Result<(), Failure> {
    let mut write = |line: Line| {
        serde_json::to_writer(&mut *output, &line)?;
        writeln!(output)?;
        output.flush()
    };
    let (damaged_before, garbled) = (history.set_aside()?, Cell::new(0));
    for known in history.circles()?.iter().rev() {
        write(Line::Circle {
            id: known.circle.id,
            number: known.circle.id.number(),
            name: &known.circle.name,
            founder: &known.circle.founder_name,
        })?;
    }
    for entry in history.all_matches() {
        match entry? {
            Some(entry) => write(match_line(history, &entry.result, entry.me, &garbled))?,
            None => garbled.update(|count| count + 1),
        }
    }
    let mut games: Vec<_> = games::Rules::PRESETS.iter().map(|it| it.game()).collect();
    games.dedup();
    for game in games {
        let all = history.statistics(game)?.all;
        if all.played > 0 {
            write(Line::Statistics {
                game,
                hands: all.played,
                won: all.won,
                points: all.points,
            })?;
        }
    }

    let mut failure = None;
    for file in history.set_aside()? {
        let trouble = peer::Trouble::DamagedHistory(file.display().to_string());
        let (reason, detail) = (trouble.name(), trouble.to_string());
        write(Line::Trouble { reason, detail })?;
        match damaged_before.contains(&file) {
            true => console::complain(&trouble.to_string()),
            false => failure = Some(trouble.into()),
        }
    }
    if let count @ 1.. = garbled.get() {
        let detail =
            format!("the history is damaged: {count} of its matches and hands cannot be read");
        failure.get_or_insert(detail.clone().into());
        let reason = peer::Trouble::DamagedHistory(String::new()).name();
        write(Line::Trouble { reason, detail })?;
    }
    failure.map_or(Ok(()), Err)
}

fn match_line<'a>(
    history: &'a History,
    result: &'a Match,
    me: Option<usize>,
    garbled: &'a Cell<usize>,
) -> Line<'a> {
    Line::Match {
        id: &result.id,
        at: result.at,
        game: result.rules.game(),
        rules: result.rules.to_string(),
        end: result.end,
        circle: result.circle.as_ref().map(|table| table.circle.id),
        players: result.sheet.iter().map(Player::of).collect(),
        me,
        hands: Hands {
            history,
            of: &result.id,
            garbled,
        },
    }
}
