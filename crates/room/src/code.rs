use std::fmt;
use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;
use rules::{Seed, normalise};
use serde::{Deserialize, Serialize};

/// The six digits that let a newcomer in.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a code is six digits")]
pub struct NotACode;

impl Code {
    /// For whoever sets up a table. The room itself never calls it.
    ///
    /// # Panics
    /// If the system has no source of randomness.
    pub fn random() -> Code {
        let mut seed = Seed([0; 32]);
        SysRng
            .try_fill_bytes(&mut seed.0)
            .expect("the system's randomness");
        Code(seed.dice().below(1_000_000) as u32)
    }
}

/// Takes text that holds one number of six digits, whatever is around it. They may be full-width,
/// and in groups.
impl FromStr for Code {
    type Err = NotACode;

    fn from_str(typed: &str) -> Result<Code, NotACode> {
        let text = normalise(typed);
        let has_more_than_numbers = text.contains(|it: char| it.is_alphabetic() || it == ':');
        let mut found = Vec::new();
        for number in numbers(&text) {
            match number.concat() {
                whole if whole.len() == 6 => found.push(whole),
                // In a sentence the next number may be no part of it.
                _ if has_more_than_numbers => found.extend(number.iter().map(|it| it.to_string())),
                _ => {}
            }
        }
        found.retain(|digits| digits.len() == 6);
        found.dedup();
        match &found[..] {
            [digits] => digits.parse().map(Code).map_err(|_| NotACode),
            _ => Err(NotACode),
        }
    }
}

/// Each number, as its groups of digits. Addresses and times are passed over, and so is a word in
/// which a letter may stand for a digit.
fn numbers(text: &str) -> Vec<Vec<&str>> {
    let is_digit = |it: char| it.is_ascii_digit();
    let in_word = |it: char| it.is_ascii_alphanumeric() || ".:".contains(it);
    let mut numbers = vec![Vec::new()];
    for phrase in text.split(|it: char| it.is_alphabetic() && !it.is_ascii()) {
        for word in phrase.split(|it| !in_word(it)).filter(|it| !it.is_empty()) {
            let unlabelled = word.trim_start_matches(|it: char| it.is_ascii_alphabetic());
            let has_label = word.len() - unlabelled.len() > 1;
            let digits = if has_label { unlabelled } else { word }.trim_matches(['.', ':']);
            let groups = match digits.split_once('.') {
                Some((left, right)) if left.len() == 3 && right.len() == 3 => vec![left, right],
                _ => vec![digits],
            };
            let is_number = groups.iter().all(|it| it.chars().all(is_digit));
            match numbers.last_mut() {
                Some(number) if is_number && !has_label => number.extend(groups),
                _ => numbers.push(if is_number { groups } else { Vec::new() }),
            }
        }
        numbers.push(Vec::new());
    }
    numbers
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(typed: String) -> Result<Code, NotACode> {
        typed.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}

/// Keeps the code out of logs.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_six_digits_as_people_type_them() {
        for typed in [
            "004217",
            " 004 217\n",
            "００４－２１７",
            "0 0 4 2 1 7",
            "004.217",
            "004，217",
            "004\u{200b}217",
            "密码：004217。",
            "「004217」",
            "Code:004217!",
            "the code is 004 217, come at 8",
            "20:15 Ada: 004217",
            "10.77.0.1:7757 004217",
            "密码004217 8点见",
        ] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "004217");
        }
        for typed in [
            "",
            "4217",
            "0042170",
            "+04217",
            "00421x",
            "O04217",
            "004217x",
            "004217 1",
            "10.77.0.1",
            "12:30:45",
            "004217 or 004218",
        ] {
            assert_eq!(typed.parse::<Code>(), Err(NotACode));
        }
    }
}
