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

/// Takes full-width digits, and spaces or hyphens between them.
impl FromStr for Code {
    type Err = NotACode;

    fn from_str(typed: &str) -> Result<Code, NotACode> {
        let mut digits = normalise(typed);
        digits.retain(|letter| !letter.is_whitespace() && letter != '-');
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(NotACode);
        }
        digits.parse().map(Code).map_err(|_| NotACode)
    }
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
        for typed in ["004217", " 004 217\n", "００４－２１７"] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "004217");
        }
        for typed in ["", "4217", "0042170", "+04217", "00421x"] {
            assert_eq!(typed.parse::<Code>(), Err(NotACode));
        }
    }
}
