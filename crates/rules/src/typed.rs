//! Text that people type or paste, made fit for a parser.

use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint};

/// Whether Unicode says to draw nothing for it: a byte-order mark, a zero-width space, a mark of
/// direction, or the selector that turns ♠ into an emoji.
pub fn is_invisible(letter: char) -> bool {
    DefaultIgnorableCodePoint::for_char(letter)
}

/// Drops invisible characters, and turns the full-width forms that Chinese input methods type back
/// into ASCII. It is not for names or chat, whose emoji need some invisible characters.
pub fn normalise(typed: &str) -> String {
    let narrow = |letter| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '。' => '.',
        _ => letter,
    };
    let visible = typed.chars().filter(|&letter| !is_invisible(letter));
    visible.map(narrow).collect()
}

/// A word that may come in any case or width, with spaces around it.
pub fn fold(typed: &str) -> String {
    normalise(typed).trim().to_ascii_lowercase()
}

/// Whether it only stands between cards or tiles. So a dash never means a range.
pub fn is_separator(letter: char) -> bool {
    let is_dash = matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
    letter.is_whitespace() || is_dash || matches!(letter, ',' | '、' | ';' | '+')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_editors_and_chat_apps_slip_in_is_dropped() {
        let pasted = "\u{feff}\u{202a}Ａ\u{ad}♠\u{fe0f}\u{200b} １\u{2060}０\u{200e}\u{2069}。";
        assert_eq!(normalise(pasted), "A♠ 10.");
    }
}
