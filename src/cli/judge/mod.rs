//! `doudizhu judge`.

mod doudizhu;
mod endgame;
mod mahjong;
mod zhajinhua;

use games::Rules;

use super::lines;
use crate::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The game whose rules apply: doudizhu, doudizhu2 (for two), doudizhu4 (for four), zhajinhua or mahjong
    #[arg(long, default_value = Rules::default().game())]
    game: String,
    /// A house rule, such as kickers=strict; it may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    rule: Vec<String>,
    /// Dou Dizhu's wild rank, from 3 to 2; it implies wild=on
    #[arg(long, value_name = "RANK")]
    wild: Option<String>,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let default = Rules::named(&options.game, None)?;
    let rules = (options.rule.iter()).try_fold(default, |rules, it| rules.with_setting(it))?;
    match (rules, options.wild.as_deref()) {
        (Rules::Doudizhu(rules), wild) => {
            let play_rules = doudizhu::play_rules(rules, wild)?;
            answer_each(
                |question| match question.trim_start().strip_prefix("solve") {
                    Some(position) => endgame::answer(play_rules, position),
                    None => doudizhu::answer(play_rules, question),
                },
            )
        }
        (_, Some(_)) => Err(format!("{} has no wild cards", rules.game()).into()),
        (Rules::Zhajinhua(rules), None) => {
            answer_each(|question| zhajinhua::answer(rules, question))
        }
        (Rules::Mahjong(_), None) => answer_each(mahjong::answer),
    }
}

/// `answer` gets each question in lower case and ASCII's own forms.
fn answer_each(answer: impl Fn(&str) -> Result<String, Failure>) -> Result<(), Failure> {
    Ok(lines::answer_each(|line| {
        let question = line.map(|line| rules::normalise(&line).to_ascii_lowercase());
        let answer = (question.map_err(Failure::from)).and_then(|question| answer(&question));
        answer.unwrap_or_else(|cause| format!("error {cause}"))
    })?)
}
