//! `As2h3c vs KdKc5s`.

use rules::Named;
use zhajinhua_rules::{Duel, Rules};

use crate::Failure;

pub(super) fn answer(rules: Rules, question: &str) -> Result<String, Failure> {
    let hands = question.split_once("vs.").or(question.split_once("vs"));
    let (first, second) = hands.ok_or("ask about two hands: As2h3c vs KdKc5s")?;
    let [first, second] = Duel::new(first.parse()?, second.parse()?)?.hands();
    Ok(rules.verdict(first, second).name().to_owned())
}
