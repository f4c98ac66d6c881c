//! From bytes to lines of words: undoes what editors and chat apps do to a text.

use encoding_rs::UTF_8;

use super::{Cause, Unreadable};

/// Over ten times the longest hand.
pub(super) const MOST_BYTES: usize = 64 * 1024;

/// A line with at least one word.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) as_typed: String,
    plain: String,
}

impl Line {
    /// In lower case and ASCII's own forms, without colons, commas and any comment.
    pub(super) fn words(&self) -> Vec<&str> {
        before_comment(&self.plain).split_whitespace().collect()
    }

    /// The same with the comment, since a chat may put a `#` before the title.
    pub(super) fn all_words(&self) -> Vec<&str> {
        self.plain.split_whitespace().collect()
    }

    /// All after the first colon, as typed.
    pub(super) fn value(&self) -> Option<&str> {
        Some(self.as_typed.split_once([':', '：'])?.1)
    }

    /// For `map_err`.
    pub(super) fn blame(&self) -> impl Fn(Cause) -> Unreadable {
        |cause| cause.at(self.number)
    }
}

pub(super) fn of(bytes: &[u8]) -> Result<Vec<Line>, Unreadable> {
    if bytes.len() > MOST_BYTES {
        return Err(Cause::TooLarge.in_file());
    }
    // A byte-order mark overrides UTF-8.
    let (text, _, garbled) = UTF_8.decode(bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']));
    let is_ours = |text: &str| text.to_lowercase().contains("doudizhu");
    // UTF-16 without a mark can be valid UTF-8, but has a zero beside each ASCII letter.
    if !is_ours(&text) && is_ours(&text.replace('\0', "")) {
        return Err(Cause::Encoding.at(1));
    }
    if garbled && let Some((number, _)) = lines.clone().find(|(_, it)| it.contains('\u{fffd}')) {
        return Err(match is_ours(&text) {
            true => Cause::Encoding.at(number),
            false => Cause::NotAReplay.at(1),
        });
    }
    Ok(lines.filter_map(line).collect())
}

fn line((number, typed): (usize, &str)) -> Option<Line> {
    let plain = |letter: char| match letter {
        ':' | ',' | '、' | ';' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ => letter.to_ascii_lowercase(),
    };
    // Some programs pad a file with zeros, or end it with Ctrl-Z.
    let text = rules::normalise(typed).replace(['\0', '\u{1a}'], "");
    let plain: String = text.chars().map(plain).collect();
    // A reply quotes with `>`, and a chat app fences with backticks.
    let is_margin = |letter: char| letter.is_whitespace() || matches!(letter, '>' | '`');
    let plain = plain.trim_matches(is_margin).trim_end_matches('.');
    (!before_comment(plain).is_empty()).then(|| Line {
        number,
        as_typed: typed.to_owned(),
        plain: plain.to_owned(),
    })
}

fn before_comment(plain: &str) -> &str {
    let said = plain.split_once('#').map_or(plain, |(said, _)| said);
    said.trim_end_matches(|letter: char| letter.is_whitespace() || letter == '.')
}
