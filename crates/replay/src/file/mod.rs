//! A replay as a text file. A game brings only the lines of its deal and of its actions.

mod cause;
mod doudizhu;
mod heading;
mod lines;
mod mahjong;
mod script;
mod zhajinhua;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use games::{Rules, View};
use rules::Seat;

pub use cause::{Cause, Unreadable};

use crate::Replay;
use heading::{Draft, Heading};
use lines::{Line, MOST_BYTES};

/// It ends in `txt` so that Notepad and chat apps open it.
pub const EXTENSION: &str = "ddz.txt";
/// Format 2 adds one line to format 1. A file without it says 1, so that older versions open it.
const FORMAT: u32 = 2;

impl Replay {
    /// The file's whole text.
    pub fn text(&self) -> String {
        let heading = heading::write(self);
        let play = match self.end() {
            View::Doudizhu(view) => doudizhu::write(view),
            View::Zhajinhua(view) => zhajinhua::write(view),
            View::Mahjong(view) => mahjong::write(view),
        };
        let scores = signed(self.scores());
        let format = if self.unattended().is_empty() {
            1
        } else {
            FORMAT
        };
        format!("doudizhu replay, format {format}\n{heading}\n{play}\nscores: {scores}\n")
    }

    pub fn load(path: &Path) -> Result<Replay, Unreadable> {
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        let done = File::open(path).and_then(read);
        done.map_err(|error| Cause::CannotOpen(error.to_string()).in_file())?;
        Replay::read(&bytes)
    }

    /// Plays the whole hand through, so that only a legal one is returned.
    pub fn read(bytes: &[u8]) -> Result<Replay, Unreadable> {
        let lines = lines::of(bytes)?;
        let (body, closing) = body(&lines)?;
        let end = closing.or(lines.last()).map_or(1, |line| line.number);
        let mut draft = Draft::default();
        let mut of_game = Vec::new();
        for line in body {
            if !draft.take(line).map_err(line.blame())? {
                of_game.push(line);
            }
        }
        let heading = draft.finish(&of_game, end)?;
        let view = match heading.rules {
            Rules::Doudizhu(rules) => {
                doudizhu::read(rules, &heading, &of_game, end).map(View::Doudizhu)
            }
            Rules::Zhajinhua(rules) => {
                zhajinhua::read(rules, &heading, &of_game, end).map(View::Zhajinhua)
            }
            Rules::Mahjong(rules) => {
                mahjong::read(rules, &heading, &of_game, end).map(View::Mahjong)
            }
        }?;
        let replay = Replay::new(heading.players, heading.at, view);
        let replay = replay
            .ok_or(Cause::Unfinished.at(end))?
            .with_unattended(&heading.unattended);
        if let Some(line) = closing {
            let written = line.words().into_iter().skip(1).map(|it| it.parse().ok());
            if !written.eq(replay.scores().iter().copied().map(Some)) {
                return Err(Cause::WrongScores(signed(replay.scores())).at(line.number));
            }
        }
        Ok(replay)
    }
}

/// The lines between the title and the scores, and the scores. Text before and after them is
/// skipped, since it may be pasted from a chat.
fn body(lines: &[Line]) -> Result<(&[Line], Option<&Line>), Unreadable> {
    let format = |line: &Line| {
        line.all_words().windows(4).find_map(|words| match words {
            ["doudizhu", "replay", "format", number] => number.parse::<u32>().ok(),
            _ => None,
        })
    };
    let mut titles = (0..lines.len()).filter_map(|index| Some((index, format(&lines[index])?)));
    let first = lines.first().map_or(1, |line| line.number);
    let (index, format) = titles.next().ok_or(Cause::NotAReplay.at(first))?;
    match format {
        1..=FORMAT => {}
        newer if newer > FORMAT => return Err(Cause::Newer(newer).at(lines[index].number)),
        _ => return Err(Cause::NotAReplay.at(lines[index].number)),
    }
    if let Some((second, _)) = titles.next() {
        return Err(Cause::SeveralHands.at(lines[second].number));
    }
    let rest = &lines[index + 1..];
    let closing = rest.iter().position(|line| line.words()[0] == "scores");
    Ok(closing.map_or((rest, None), |end| (&rest[..end], rest.get(end))))
}

fn signed(scores: &[i64]) -> String {
    spaced(scores.iter().map(|score| format!("{score:+}")))
}

/// `seat 2 passes`, as the seat and what `read` makes of the other words.
fn deed<T>(
    line: &Line,
    seats: usize,
    read: impl Fn(&[&str]) -> Option<Result<T, Cause>>,
) -> Result<(Seat, T), Cause> {
    if let ["seat", seat, said @ ..] = &line.words()[..]
        && let Some(deed) = read(said)
    {
        return Ok((seat_named(seat, seats)?, deed?));
    }
    Err(Cause::UnknownLine(cause::quote(&line.as_typed)))
}

fn spaced(cards: impl IntoIterator<Item = impl ToString>) -> String {
    let cards: Vec<_> = cards.into_iter().map(|card| card.to_string()).collect();
    cards.join(" ")
}

fn seat_named(word: &str, seats: usize) -> Result<Seat, Cause> {
    let seat = word.parse().ok().and_then(|n| Seat::all(seats).nth(n));
    seat.ok_or_else(|| Cause::NoSuchSeat(cause::quote(word)))
}

/// For a line that may be given only once.
fn fill<T>(place: &mut Option<T>, value: T) -> Result<(), Cause> {
    match place.replace(value) {
        Some(_) => Err(Cause::Repeated),
        None => Ok(()),
    }
}
