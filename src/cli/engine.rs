//! `doudizhu engine`.

use std::time::Duration;

use bots::Effort;
use bots::doudizhu::{Bot, Move, Position, Terms};
use doudizhu_rules::{Cards, Play};
use rules::{Level, Seed};
use serde::Deserialize;

use super::json::Line;
use super::lines;
use crate::Failure;

/// Besides the empty text.
const PASSES: [&str; 6] = ["pass", "过", "過", "不出", "不要", "要不起"];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// easy, normal or expert
    #[arg(long, default_value = "expert")]
    level: Level,
    /// What to play for
    #[arg(long, value_enum, default_value = "points")]
    aim: Aim,
    /// The most that the expert thinks about a position; 0 is no search
    #[arg(long, value_name = "N", default_value_t = 1000)]
    think_ms: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Aim {
    /// The mean score, which each bomb or rocket doubles
    Points,
    /// The chance of winning
    Win,
}

#[derive(Deserialize)]
struct Question {
    seat: usize,
    hand: String,
    kitty: String,
    plays: Vec<String>,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let terms = Terms::plain(match options.aim {
        Aim::Points => bots::doudizhu::Aim::Points,
        Aim::Win => bots::doudizhu::Aim::Win,
    });
    let mut bot = Bot::new(options.level, terms);
    let mut dice = Seed::numbered(0).dice();
    let mut choose = |line: &str| -> Result<Move, Failure> {
        let effort = Effort::within(Duration::from_millis(options.think_ms.into()));
        Ok(bot.play(&position(line)?, effort, &mut dice))
    };
    Ok(lines::answer_each(|line| {
        let answer = match line.map_err(Failure::from).and_then(|line| choose(&line)) {
            Ok(chosen) => Line::Play {
                play: chosen.map_or(Cards::NONE, Play::cards),
            },
            Err(cause) => Line::Error {
                error: cause.to_string(),
            },
        };
        answer.to_string()
    })?)
}

fn position(line: &str) -> Result<Position, Failure> {
    let question: Question =
        serde_json::from_str(line).map_err(|cause| format!("not a position: {cause}"))?;
    let cards = |field, text: &str| {
        text.parse::<Cards>()
            .map_err(|cause| format!("{field}: {cause}"))
    };
    let plays =
        question
            .plays
            .iter()
            .map(|play| match PASSES.contains(&rules::fold(play).as_str()) {
                true => Ok(Cards::NONE),
                false => cards("plays", play),
            });
    let plays = plays.collect::<Result<Vec<_>, _>>()?;
    let (hand, kitty) = (
        cards("hand", &question.hand)?,
        cards("kitty", &question.kitty)?,
    );
    Ok(Position::new(question.seat, hand, kitty, &plays)?)
}
