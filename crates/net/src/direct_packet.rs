//! The game's own question and answer, for networks that drop multicast.
//! docs/builders/protocol.md has them.

use std::net::IpAddr;

use crate::discovered::{Announcement, Discovered, MOST_ENTRIES};

/// Where every table hears broadcasts.
pub(crate) const BROADCAST_PORT: u16 = 7756;
/// No less than an answer and a goodbye together, so that a forged sender gains nothing.
pub(crate) const QUESTION_LENGTH: usize = 1200;
const MOST_ANSWER: usize = 1100;
/// As in DNS.
const MOST_LABEL: usize = 63;
const QUESTION: &[u8] = b"doudizhu?";
const ANSWER: &[u8] = b"doudizhu!";

pub(crate) fn question() -> Vec<u8> {
    let mut bytes = QUESTION.to_vec();
    bytes.resize(QUESTION_LENGTH, 0);
    bytes
}

pub(crate) fn is_question(bytes: &[u8]) -> bool {
    bytes.len() >= QUESTION_LENGTH && bytes.starts_with(QUESTION)
}

/// Without text it is a goodbye. An entry that does not fit is left out.
pub(crate) fn answer(label: &str, port: u16, text: &[(String, String)]) -> Vec<u8> {
    let mut bytes = [ANSWER, &port.to_be_bytes()].concat();
    let label = label.bytes().take(MOST_LABEL).collect();
    let entries = (text.iter()).map(|(key, value)| format!("{key}={value}").into_bytes());
    for string in [label].into_iter().chain(entries) {
        if let Ok(length) = u8::try_from(string.len())
            && bytes.len() + string.len() < MOST_ANSWER
        {
            bytes.push(length);
            bytes.extend(string);
        }
    }
    bytes
}

/// The table's label, and the table at the address that the answer came from.
pub(crate) fn read(bytes: &[u8], sender: IpAddr) -> Option<(String, Discovered)> {
    let (port, mut rest) = bytes.strip_prefix(ANSWER)?.split_first_chunk()?;
    let mut strings = Vec::new();
    while let Some((&length, after)) = rest.split_first()
        && strings.len() <= MOST_ENTRIES
    {
        let string;
        (string, rest) = after.split_at_checked(length.into())?;
        strings.push(str::from_utf8(string).ok()?);
    }
    let (label, entries) = strings.split_first()?;
    let entry = |it: &&str| (it.split_once('=')).map(|(key, value)| (key.into(), value.into()));
    let text: Announcement = entries.iter().map(entry).collect::<Option<_>>()?;
    let discovered = Discovered::new(vec![sender], u16::from_be_bytes(*port), text);
    Some((label.to_string(), discovered))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SENDER: [u8; 4] = [10, 0, 0, 1];

    #[test]
    fn an_answer_has_the_bytes_that_the_protocol_gives() {
        let text = vec![("rules".to_owned(), "a=b".to_owned())];
        let bytes = answer("ddz-1", 7757, &text);
        assert_eq!(bytes, b"doudizhu!\x1e\x4d\x05ddz-1\x09rules=a=b");
        let addresses = vec![(SENDER, 7757).into()];
        let expected = ("ddz-1".to_owned(), Discovered { addresses, text });
        assert_eq!(read(&bytes, SENDER.into()), Some(expected));
        assert_eq!(read(&bytes[..bytes.len() - 1], SENDER.into()), None);
    }

    #[test]
    fn a_question_never_earns_more_bytes_than_it_has() {
        let (label, text) = ("x".repeat(300), vec![("k".into(), "v".repeat(9)); 999]);
        let earned = answer(&label, 1, &text).len() + answer(&label, 1, &[]).len();
        assert!(earned <= QUESTION_LENGTH && is_question(&question()));
        assert!(!is_question(&question()[..QUESTION_LENGTH - 1]));
    }

    proptest! {
        #[test]
        fn no_bytes_make_too_many_entries(body in prop::collection::vec(prop::sample::select(
            vec![&b"\x01="[..], b"\x02a=", b"\x00", b"\xff"]), 0..3), sound in 0..99usize)
        {
            let bytes = [ANSWER, b"\0\x01", &b"\x01=".repeat(sound), &body.concat()].concat();
            let read = read(&bytes, SENDER.into());
            prop_assert!(read.is_none_or(|(_, it)| it.text.len() <= MOST_ENTRIES));
        }
    }
}
