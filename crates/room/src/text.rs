//! Text that people type: bounded, and free of anything that would disturb a screen or a terminal.

use std::fmt;
use std::str::FromStr;

use icu_properties::props::{EnumeratedProperty, GraphemeClusterBreak};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// A nickname, or a table's name.
pub type Name = Text<12>;
/// A line of chat.
pub type Remark = Text<60>;

/// One visible line of 1 to `MOST` characters as people count them, in at most 8 bytes each.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Text<const MOST: usize>(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("it has no visible character")]
pub struct Blank;

impl<const MOST: usize> Text<MOST> {
    pub const MOST: usize = MOST;
    const MOST_BYTES: usize = 8 * MOST;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Control characters, and the invisible ones that are not part of the character before them.
///
/// Decoding applies this too, so it is part of the wire and of the stored formats: dropping more
/// would change saved names, and dropping less would send names that other copies refuse.
fn is_dropped(letter: char) -> bool {
    match letter {
        // Format 1 allows these fillers and format characters in a name.
        '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{ffa0}'..='\u{fff8}' | '\u{10000}'.. => false,
        _ => match GraphemeClusterBreak::for_char(letter) {
            GraphemeClusterBreak::Control => true,
            // Joiners and variation selectors, which emoji and several scripts need.
            GraphemeClusterBreak::Extend | GraphemeClusterBreak::ZWJ => false,
            _ => rules::is_invisible(letter),
        },
    }
}

/// Drops control and invisible characters, joins the lines, and cuts what is too long.
impl<const MOST: usize> FromStr for Text<MOST> {
    type Err = Blank;

    fn from_str(typed: &str) -> Result<Self, Blank> {
        let kept = |&letter: &char| letter.is_whitespace() || !is_dropped(letter);
        let visible: String = typed.chars().filter(kept).collect();
        let line = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let ends = line.grapheme_indices(true).map(|(at, it)| at + it.len());
        let end = ends
            .take(MOST)
            .filter(|&end| end <= Self::MOST_BYTES)
            .last();
        Ok(Text(line[..end.ok_or(Blank)?].trim_end().to_owned()))
    }
}

impl<const MOST: usize> TryFrom<String> for Text<MOST> {
    type Error = Blank;

    fn try_from(typed: String) -> Result<Self, Blank> {
        typed.parse()
    }
}

impl<const MOST: usize> From<Text<MOST>> for String {
    fn from(text: Text<MOST>) -> String {
        text.0
    }
}

impl<const MOST: usize> fmt::Display for Text<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Result<String, Blank> {
        typed.parse::<Name>().map(String::from)
    }

    #[test]
    fn markup_stays_and_control_characters_go() {
        assert_eq!(name("<b>{ $x }").unwrap(), "<b>{ $x }");
        assert_eq!(name(" 老\u{202e}王\r\n\u{1b}[2J ").unwrap(), "老王 [2J");
        assert_eq!(name("\u{200b}\t\0"), Err(Blank));
    }

    #[test]
    fn emoji_sequences_and_joiners_stay_whole() {
        let family = "👨\u{200d}👩\u{200d}👧";
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for typed in [
            family,
            scotland,
            "❤\u{fe0f}",
            "葛\u{e0100}",
            "می\u{200c}روم",
        ] {
            assert_eq!(name(typed).unwrap(), typed);
            assert_eq!(typed.parse::<Remark>().unwrap().as_str(), typed);
        }
    }

    /// It also fails if a newer Unicode moves a character.
    #[test]
    fn a_name_keeps_exactly_the_characters_of_format_1() {
        for letter in ('\0'..=char::MAX).filter(|letter| !letter.is_whitespace()) {
            let was_dropped = letter.is_control()
                || matches!(letter,
                    '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
                    | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}');
            assert_eq!(is_dropped(letter), was_dropped, "{letter:?}");
        }
        let blank: Name = serde_json::from_str("\"\u{ffa0}\"").unwrap();
        assert_eq!(blank.as_str(), "\u{ffa0}");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(name(&"王".repeat(40)).unwrap(), "王".repeat(12));
        assert_eq!(name(&"e\u{301}".repeat(40)).unwrap(), "e\u{301}".repeat(12));
        assert_eq!(name(&format!("ab{}", "\u{301}".repeat(99))).unwrap(), "a");
    }
}
