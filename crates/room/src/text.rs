//! Text that people type: bounded, and free of anything that would disturb a screen or a terminal.

use std::fmt;
use std::str::FromStr;

use icu_properties::props::{EnumeratedProperty, GeneralCategory, GraphemeClusterBreak};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// A nickname, or a circle's name.
pub type Name = Text<12>;
/// Its bytes must fit one entry of an announcement, which holds 255.
pub type TableName = Text<30>;
/// A line of chat.
pub type Remark = Text<60>;

/// How many accents and other marks one letter may bear. Hebrew and Tibetan need four.
const MOST_MARKS: usize = 4;

/// One line of 1 to `MOST` characters as people count them, in at most 8 bytes each.
///
/// Parse what is typed. Decoding takes all that format 1 did, which may be invisible or bear any
/// number of marks, so a screen draws [`Text::shown`].
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Text<const MOST: usize>(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadText {
    #[error("it has no visible character")]
    Blank,
    #[error("it is too long: it has {found} characters, and may have at most {most} characters")]
    TooLong { found: usize, most: usize },
    #[error("it is too long: with its emoji and marks it takes over {most} bytes")]
    TooManyBytes { most: usize },
    #[error("a letter in it bears more than {MOST_MARKS} marks")]
    Stacked,
}

impl<const MOST: usize> Text<MOST> {
    pub const MOST: usize = MOST;
    const MOST_BYTES: usize = 8 * MOST;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For a text whose writer cannot be asked again: a cut one ends in `…`. `None` if it is empty.
    pub fn shortened(written: &str) -> Option<Self> {
        let line = one_line(written);
        let kept = match start(&line, MOST, Self::MOST_BYTES) == line {
            true => line,
            false => start(&line, MOST - 1, Self::MOST_BYTES - '…'.len_utf8()).to_owned() + "…",
        };
        (!kept.is_empty()).then_some(Text(kept))
    }

    /// Under another limit, [shortened](Text::shortened) if need be.
    pub fn resized<const OTHER: usize>(&self) -> Text<OTHER> {
        Text::shortened(&self.0).expect("a text is not empty")
    }

    pub fn is_visible(&self) -> bool {
        self.0.chars().any(is_visible)
    }

    /// What a screen draws: never blank, and without marks that would tower over the line.
    pub fn shown(&self) -> String {
        match self.is_visible() {
            true => unstacked(&self.0),
            false => "?".to_owned(),
        }
    }
}

fn is_mark(letter: char) -> bool {
    use GeneralCategory::{EnclosingMark, NonspacingMark};
    matches!(
        GeneralCategory::for_char(letter),
        NonspacingMark | EnclosingMark
    ) && !rules::is_invisible(letter)
}

/// Whether it shows by itself. The empty Braille cell is a symbol to Unicode, but draws nothing.
fn is_visible(letter: char) -> bool {
    let is_format = GeneralCategory::for_char(letter) == GeneralCategory::Format;
    let is_blank = letter.is_whitespace() || letter == '\u{2800}' || rules::is_invisible(letter);
    !is_format && !is_blank && !is_mark(letter)
}

fn unstacked(line: &str) -> String {
    let mut marks = 0;
    let fits = |&letter: &char| {
        if is_mark(letter) {
            marks += 1;
            return marks <= MOST_MARKS;
        }
        // A joiner between two marks starts no new stack.
        if is_visible(letter) || letter.is_whitespace() {
            marks = 0;
        }
        true
    };
    line.chars().filter(fits).collect()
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

/// Drops control and invisible characters, and joins the lines.
fn one_line(typed: &str) -> String {
    let kept = |&letter: &char| letter.is_whitespace() || !is_dropped(letter);
    let visible: String = typed.chars().filter(kept).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As many whole characters as fit.
fn start(line: &str, characters: usize, bytes: usize) -> &str {
    let ends = line.grapheme_indices(true).map(|(at, it)| at + it.len());
    let end = ends.take(characters).filter(|&end| end <= bytes).last();
    line[..end.unwrap_or(0)].trim_end()
}

/// What does not fit is refused, never cut.
impl<const MOST: usize> FromStr for Text<MOST> {
    type Err = BadText;

    fn from_str(typed: &str) -> Result<Self, BadText> {
        let text = Text(one_line(typed));
        let found = text.0.graphemes(true).count();
        if !text.is_visible() {
            Err(BadText::Blank)
        } else if found > MOST {
            Err(BadText::TooLong { found, most: MOST })
        } else if unstacked(&text.0) != text.0 {
            Err(BadText::Stacked)
        } else if text.0.len() > Self::MOST_BYTES {
            Err(BadText::TooManyBytes {
                most: Self::MOST_BYTES,
            })
        } else {
            Ok(text)
        }
    }
}

/// Decodes a text that some copy of the game has checked. No copy writes one that this cuts.
impl<const MOST: usize> TryFrom<String> for Text<MOST> {
    type Error = BadText;

    fn try_from(stored: String) -> Result<Self, BadText> {
        match start(&one_line(&stored), MOST, Self::MOST_BYTES) {
            "" => Err(BadText::Blank),
            kept => Ok(Text(kept.to_owned())),
        }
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

    fn name(typed: &str) -> Result<String, BadText> {
        typed.parse::<Name>().map(String::from)
    }

    #[test]
    fn markup_stays_and_control_characters_go() {
        assert_eq!(name("<b>{ $x }").unwrap(), "<b>{ $x }");
        assert_eq!(name(" 老\u{202e}王\r\n\u{1b}[2J ").unwrap(), "老王 [2J");
        assert_eq!(name("\u{200b}\t\0"), Err(BadText::Blank));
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
    fn a_name_needs_a_visible_character() {
        for blank in
            "\u{200d}\u{115f}\u{1160}\u{ffa0}\u{2800}\u{fe0f}\u{34f}\u{301}\u{e0041}\u{13430}"
                .chars()
        {
            let typed = format!("{blank} {blank}");
            assert_eq!(name(&typed), Err(BadText::Blank), "{blank:?}");
            assert_eq!(Name::try_from(typed).unwrap().shown(), "?");
        }
        assert_eq!(name("\u{2801}").unwrap(), "\u{2801}");
    }

    #[test]
    fn long_text_is_refused_or_shows_where_it_was_cut() {
        let too_long = |found, most| BadText::TooLong { found, most };
        let warning = "好".repeat(58) + "，别出炸弹";
        assert_eq!(warning.parse::<Remark>(), Err(too_long(63, 60)));
        assert_eq!(name(&"e\u{301}".repeat(13)), Err(too_long(13, 12)));
        assert!(name(&"e\u{301}".repeat(12)).is_ok());
        let families = "👨\u{200d}👩\u{200d}👧".repeat(6);
        assert_eq!(name(&families), Err(BadText::TooManyBytes { most: 96 }));
        let shortened = |count| Name::shortened(&"王".repeat(count)).map(String::from);
        assert_eq!(shortened(12), Some("王".repeat(12)));
        assert_eq!(shortened(13), Some("王".repeat(11) + "…"));
        assert_eq!(shortened(0), None);
    }

    #[test]
    fn a_stack_of_marks_is_refused_when_typed_and_lowered_when_drawn() {
        for real in ["Nguye\u{302}\u{303}n", "བསྒྲུབས", "น้ำที่", "1\u{fe0f}\u{20e3}"]
        {
            assert_eq!(real.parse::<Name>().unwrap().shown(), real);
        }
        for mark in ["\u{301}", "\u{e49}", "\u{301}\u{34f}"] {
            let typed = format!("a{}b\u{300}", mark.repeat(20));
            assert_eq!(name(&typed), Err(BadText::Stacked));
            let stored = Name::try_from(typed.clone()).unwrap();
            assert_eq!(stored.as_str(), typed);
            assert_eq!(stored.shown().chars().filter(|&it| is_mark(it)).count(), 5);
        }
    }
}
