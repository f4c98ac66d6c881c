//! `doudizhu judge`.

use doudizhu::{Cards, Play};

use super::lines;
use crate::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The game whose rules apply
    #[arg(long, value_enum, default_value = "doudizhu")]
    game: Game,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Doudizhu,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let judge = match options.game {
        Game::Doudizhu => doudizhu,
    };
    Ok(lines::answer_each(|line| {
        let answer = line.map_err(Failure::from).and_then(|line| judge(&line));
        answer.unwrap_or_else(|cause| format!("error {cause}"))
    })?)
}

fn doudizhu(question: &str) -> Result<String, Failure> {
    let question = rules::narrow(question).to_ascii_lowercase();
    let (cards, over) = match question.split_once("over") {
        Some((cards, over)) => (cards, Some(some_cards(over)?)),
        None => (question.as_str(), None),
    };
    Ok(match (cards.strip_prefix("moves"), over) {
        (Some(hand), over) => moves(some_cards(hand)?, over),
        (None, Some(over)) => beats(some_cards(cards)?, over),
        (None, None) => match Play::of(some_cards(cards)?) {
            Some(play) => format!("legal {}", describe(play)),
            None => "illegal these cards make no play".to_owned(),
        },
    })
}

fn some_cards(text: &str) -> Result<Cards, Failure> {
    match text.parse()? {
        Cards::NONE => Err("no cards; ask 33344455, BR over 4444, or moves 33445".into()),
        cards => Ok(cards),
    }
}

fn moves(hand: Cards, over: Option<Cards>) -> String {
    let plays = match over.map(Play::of) {
        Some(None) => Vec::new(), // Nothing beats what is no play.
        over => doudizhu::plays(hand, over.flatten()),
    };
    let plays: Vec<_> = plays.iter().map(Play::to_string).collect();
    plays.join(" ")
}

fn beats(cards: Cards, other: Cards) -> String {
    match (Play::of(cards), Play::of(other)) {
        (Some(play), Some(other)) if play.beats(other) => "yes".to_owned(),
        (Some(play), Some(other)) => {
            format!("no {} does not beat {}", describe(play), describe(other))
        }
        (None, _) => format!("no {cards} is no play"),
        (_, None) => format!("no {other} is no play"),
    }
}

fn describe(play: Play) -> String {
    format!("{} {}", play.kind().name(), play.body())
}
