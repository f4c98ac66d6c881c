//! Finds the addresses in text that was typed, or pasted out of a chat. The text is already
//! normalised and in lower case.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::ops::Range;

/// A place in the text that holds an address, or nearly does.
pub(crate) enum Mention {
    Address {
        ip: IpAddr,
        port: Option<u16>,
        /// With the port.
        at: Range<usize>,
    },
    Mistyped,
}

const PORT_WORDS: [&str; 4] = ["port", "端口", "埠", "埠號"];

pub(crate) fn mentions(text: &str) -> Vec<Mention> {
    let mut found = Vec::new();
    let in_word = |it: char| it.is_ascii_alphanumeric() || ".:".contains(it);
    for word in runs(text, 0..text.len(), in_word) {
        if let Some(mention) = ipv6_in(text, word.clone()) {
            found.push(mention);
            continue;
        }
        for part in runs(text, word, |it| it != ':') {
            let name = text[part.clone()].trim_end_matches('.');
            if name == "localhost" {
                let at = part.start..part.start + name.len();
                found.push(with_port(text, Ipv4Addr::LOCALHOST.into(), at));
            } else if is_nearly_ipv4(name) {
                found.push(Mention::Mistyped);
            }
            let numbers = runs(text, part, |it| it.is_ascii_digit() || it == '.');
            found.extend(numbers.filter_map(|at| ipv4_in(text, at)));
        }
    }
    found.extend(is_only_numbers(text).then_some(Mention::Mistyped));
    found
}

/// The longest stretches within `at` whose characters all fit.
fn runs(
    text: &str,
    mut at: Range<usize>,
    fits: impl Fn(char) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = at.start + text[at.clone()].find(&fits)?;
        let length = text[start..at.end].find(|it| !fits(it));
        at.start = length.map_or(at.end, |length| start + length);
        Some(start..at.start)
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// `at` holds digits and dots.
fn ipv4_in(text: &str, at: Range<usize>) -> Option<Mention> {
    let start = at.end - text[at.clone()].trim_start_matches('.').len();
    let mut groups: Vec<_> = text[start..at.end]
        .trim_end_matches('.')
        .split('.')
        .collect();
    // A Chinese full stop has become a dot, and the next sentence may begin with a number.
    let goes_on = text[at.end..].starts_with(|it: char| it.is_alphabetic() && !it.is_ascii());
    if groups.len() == 5 && goes_on && !text[at].ends_with('.') {
        groups.pop();
    }
    let end = start + groups.join(".").len();
    let is_letter = |it: char| it.is_ascii_alphabetic();
    let before = &text[text[..start].trim_end_matches(is_letter).len()..start];
    let after = text[end..].split(|it| !is_letter(it)).next()?;
    let is_misread_digit = |letters: &str| ["o", "l", "i"].contains(&letters);
    // Leading zeros are only padding: nobody who pastes an address means octal.
    let octet = |group: &&str| group.parse::<u8>().ok().filter(|_| group.len() <= 3);
    let octets: Option<Vec<_>> = groups.iter().map(octet).collect();
    match octets.as_deref() {
        Some(&[a, b, c, d]) if !is_misread_digit(before) && !is_misread_digit(after) => {
            Some(with_port(text, [a, b, c, d].into(), start..end))
        }
        // A version such as v1.2.3 may be part of a name.
        _ if groups.len() == 3 && before == "v" => None,
        _ if groups.iter().filter(|it| is_number(it)).count() >= 3 => Some(Mention::Mistyped),
        Some([192, 168]) => Some(Mention::Mistyped),
        _ => None,
    }
}

/// Four short groups, of which one or two have a letter in place of a digit.
fn is_nearly_ipv4(word: &str) -> bool {
    let groups: Vec<_> = word.split('.').collect();
    let numbers = groups.iter().filter(|it| is_number(it)).count();
    groups.len() == 4 && groups.iter().all(|it| it.len() <= 3) && (2..4).contains(&numbers)
}

/// Such as `10,77,0,1`, `10-77-0-1` or `10.77:7757`.
fn is_only_numbers(text: &str) -> bool {
    let numbers = runs(text, 0..text.len(), |it| it.is_ascii_digit()).count();
    let has_port = text.contains('.') && text.contains(':');
    !text.contains(char::is_alphabetic) && (numbers >= 4 || (numbers == 3 && has_port))
}

/// `at` holds letters, digits, dots and colons.
fn ipv6_in(text: &str, at: Range<usize>) -> Option<Mention> {
    let word = text[at.clone()].trim_end_matches('.');
    let is_hex = |group: &str| !group.is_empty() && group.bytes().all(|it| it.is_ascii_hexdigit());
    let unlabelled = match word.split_once(':')? {
        (label, rest) if !is_hex(label) && word.parse::<Ipv6Addr>().is_err() => rest,
        _ => word,
    };
    let start = at.start + word.len() - unlabelled.len();
    let unpunctuated = unlabelled.strip_suffix(':').unwrap_or(unlabelled);
    let read = |it: &str| Some((it.parse::<Ipv6Addr>().ok()?, start + it.len()));
    let Some((ip, mut end)) = read(unlabelled).or_else(|| read(unpunctuated)) else {
        let has_the_shape = word.contains("::") || word.matches(':').count() > 3;
        let has_digits = word.contains(|it: char| it.is_ascii_digit());
        // A dot means that an IPv4 address may be among the colons.
        return (has_the_shape && has_digits && !word.contains('.')).then_some(Mention::Mistyped);
    };
    // A zone names an adapter of the machine where it was written. Each one here will be tried.
    if let Some(zone) = text[end..].strip_prefix('%') {
        let in_zone = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
        end = text.len() - zone.trim_start_matches(in_zone).len();
    }
    Some(with_port(text, ip.to_canonical(), start..end))
}

fn with_port(text: &str, ip: IpAddr, at: Range<usize>) -> Mention {
    let is_nobodys = ip.is_unspecified() || ip.is_multicast() || ip == Ipv4Addr::BROADCAST;
    let (port, rest) = match port_at(&text[at.end..]) {
        _ if is_nobodys => return Mention::Mistyped,
        None => (None, &text[at.end..]),
        Some((digits, rest)) => match digits.parse() {
            Ok(0) | Err(_) => return Mention::Mistyped,
            Ok(port) => (Some(port), rest),
        },
    };
    let at = at.start..text.len() - rest.len();
    Mention::Address { ip, port, at }
}

/// What is meant as a port in the text after an address, and the text after that.
fn port_at(after: &str) -> Option<(&str, &str)> {
    fn split_word(text: &str) -> (&str, &str) {
        let end = text.find(|it: char| !it.is_ascii_alphanumeric());
        text.split_at(end.unwrap_or(text.len()))
    }
    let after = after.strip_prefix(']').unwrap_or(after);
    if let Some(glued @ (word, _)) = after.strip_prefix(':').map(split_word)
        && !word.is_empty()
    {
        return Some(glued);
    }
    let is_gap = |it: char| it.is_whitespace() || ":,;、=.".contains(it);
    let next = after.trim_start_matches(is_gap);
    let gap = &after[..after.len() - next.len()];
    let unlabelled = next.trim_start_matches("連接");
    let labelled = (PORT_WORDS.iter().rev()).find_map(|word| unlabelled.strip_prefix(word));
    let is_filler = |it| is_gap(it) || "号是".contains(it);
    let (word, rest) = split_word(labelled.map_or(next, |it| it.trim_start_matches(is_filler)));
    let stands_alone = !rest.starts_with(char::is_alphanumeric) && !gap.contains(['\n', '.']);
    if !is_number(word) || (labelled.is_none() && !stands_alone) {
        None
    } else if labelled.is_some() || gap.contains(':') || (4..=5).contains(&word.len()) {
        // A date is no port.
        Some((word, rest)).filter(|_| labelled.is_some() || !is_date(rest))
    } else {
        // A small number that ends the text may be a port, or the last digits of the address.
        (word.len() < 4 && rest.trim().is_empty() && after.trim() == word).then_some(("", rest))
    }
}

/// Whether a year is followed by its month.
fn is_date(rest: &str) -> bool {
    (rest.strip_prefix(['-', '/', '.']))
        .is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
}
