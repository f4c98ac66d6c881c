//! Reads what a guest types or pastes to join: an address, a name, or a whole invitation.

use std::net::SocketAddr;
use std::ops::Range;

use net::DEFAULT_PORT;
use room::Code;

use crate::Target;
use crate::pasted::{Mention, mentions};
use crate::target::plain;

/// In bytes.
const LONGEST: usize = 4096;
/// That of a machine's name.
const LONGEST_NAME: usize = 255;
const CODE_WORDS: [&str; 6] = ["code", "password", "pin", "密码", "密碼", "口令"];
/// How many characters may stand between such a word and the code, as in "code is: ".
const MOST_BEFORE_CODE: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    pub target: Target,
    pub code: Option<Code>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoTarget {
    #[error("not an address such as 192.168.1.5 or 192.168.1.5:7757, nor a host's name")]
    BadAddress,
    #[error("it holds several addresses; give only the host's")]
    SeveralAddresses,
    #[error("the code in it is not six digits")]
    BadCode,
}

impl Invitation {
    /// Text that holds one address means that address, whatever is around it. Text that nearly
    /// does is refused, and any other is a name. It looks nothing up.
    pub fn read(typed: &str) -> Result<Invitation, NoTarget> {
        if typed.len() > LONGEST {
            return Err(NoTarget::BadAddress);
        }
        let narrow = (rules::normalise(typed).to_ascii_lowercase()).replace(['｡', '․', '﹒'], ".");
        let unspaced = Vec::from_iter(narrow.split('.').map(str::trim)).join(".");
        let mut is_mistyped = false;
        for text in [narrow, unspaced] {
            let mut found = Vec::new();
            for mention in mentions(&text) {
                match mention {
                    Mention::Address { ip, port, at } => found.push((ip, port, at)),
                    Mention::Mistyped => is_mistyped = true,
                }
            }
            let Some(&(ip, ..)) = found.first() else {
                continue;
            };
            let port = found.iter().find_map(|(_, port, _)| *port);
            if (found.iter()).any(|it| it.0 != ip || it.1.is_some_and(|it| Some(it) != port)) {
                return Err(NoTarget::SeveralAddresses);
            }
            let places = Vec::from_iter(found.into_iter().map(|(.., at)| at));
            return Ok(Invitation {
                target: Target::at(vec![SocketAddr::new(ip, port.unwrap_or(DEFAULT_PORT))]),
                code: code_in(&text, &places)?,
            });
        }
        let name = without_url(typed.trim());
        if is_mistyped || plain(name).is_empty() || name.len() > LONGEST_NAME {
            return Err(NoTarget::BadAddress);
        }
        let target = Target::named(name);
        Ok(Invitation { target, code: None })
    }
}

impl Target {
    /// As [`Invitation::read`], where a code is of no use.
    pub fn typed(typed: &str) -> Result<Target, NoTarget> {
        Invitation::read(typed).map(|invitation| invitation.target)
    }
}

fn without_url(text: &str) -> &str {
    let host = text
        .split_once("://")
        .map(|(_, rest)| rest.split('/').next());
    host.flatten().unwrap_or(text)
}

/// A chat is full of numbers, so a code counts only after its word, or right after the address.
fn code_in(text: &str, addresses: &[Range<usize>]) -> Result<Option<Code>, NoTarget> {
    let in_address = |at: usize| addresses.iter().any(|it| it.contains(&at));
    let words = CODE_WORDS.iter().flat_map(|word| text.match_indices(word));
    let mut is_mistyped = false;
    for (at, word) in words {
        let from = at + word.len();
        let is_letter = |it: char| it.is_ascii_alphabetic();
        let is_whole = !word.is_ascii()
            || !(text[..at].ends_with(is_letter) || text[from..].starts_with(is_letter));
        let mut ahead = text[from..].char_indices().take(MOST_BEFORE_CODE + 1);
        if let Some((gap, _)) = ahead.find(|(_, it)| it.is_ascii_digit())
            && is_whole
            && !in_address(from + gap)
        {
            match code_at(&text[from + gap..]) {
                Ok(code) => return Ok(Some(code)),
                // Fewer digits than that are something else, such as the hour.
                Err(digits) => is_mistyped |= digits >= 4,
            }
        }
    }
    if is_mistyped {
        return Err(NoTarget::BadCode);
    }
    let after = addresses.last().map_or("", |at| &text[at.end..]);
    let next = after.trim_start_matches(|it: char| !it.is_alphanumeric());
    // A date has shorter groups, and a number after a slash is part of a link.
    let mut groups = next.split(|it: char| !it.is_alphanumeric());
    let is_alone =
        groups.all(|it| [0, 3, 6].contains(&it.len()) && !it.contains(char::is_alphabetic));
    Ok(next
        .parse()
        .ok()
        .filter(|_| is_alone && !after.starts_with('/')))
}

/// The code that `text` begins with, or else how many digits it begins with.
fn code_at(text: &str) -> Result<Code, usize> {
    let in_number = |it: char| it.is_ascii_digit() || " -".contains(it);
    let number = &text[..text.find(|it| !in_number(it)).unwrap_or(text.len())];
    let first_word = number.split(' ').next().unwrap_or_default();
    let digits = number.bytes().filter(u8::is_ascii_digit).count();
    (first_word.parse().or(number.parse())).map_err(|_| digits)
}

#[cfg(test)]
mod tests {
    use presentation::{Language, Translations};

    use super::*;

    /// As `address` or `address code`.
    fn read(typed: &str) -> Result<String, NoTarget> {
        let Invitation { target, code } = Invitation::read(typed)?;
        Ok(code.map_or(target.to_string(), |code| format!("{target} {code}")))
    }

    #[track_caller]
    fn all_mean(meant: Result<&str, NoTarget>, typed: &[&str]) {
        let wrong = typed.iter().map(|it| (it, read(it)));
        let wrong = Vec::from_iter(wrong.filter(|(_, it)| *it != meant.map(String::from)));
        assert!(wrong.is_empty(), "not {meant:?}: {wrong:#?}");
    }

    #[test]
    fn one_address_is_found_whatever_is_around_it() {
        all_mean(
            Ok("10.77.0.1:7757"),
            &[
                "10.77.0.1",
                "http://10.77.0.1:7757/",
                "地址：10.77.0.1。",
                "10.77.0.1 7757",
                "10.77.0.01",
                "010.077.000.001",
                "10.77.\u{200b}0.1",
                "\u{feff}\u{202a}10.77.0.1\u{202c}",
                "【10.77.0.1】",
                "\"10.77.0.1\",",
                "(10.77.0.1)",
                "[10.77.0.1]",
                "10. 77. 0. 1",
                "10｡77｡0｡1",
                "IP:10.77.0.1",
                "ip10.77.0.1快来",
                "好的。10.77.0.1。8点见",
                "10.77.0.1 8点见",
                "1. 10.77.0.1",
                "10.77.0.1:",
                "10.77.0.1/24",
                "[12:30:45] Ada: come to 10.77.0.1!",
                "2026.12.31 20:15 10.77.0.1",
                "10.77.0.1 2026-1-5",
                "10.77.0.1\n2026/12/31",
                "Ada(123456) 10.77.0.1",
                "::ffff:10.77.0.1",
                "[10.77.0.1](http://10.77.0.1:7757)",
                "10.77.0.1 没有密码，8点见",
                "ping 10.77.0.1",
                "no code: 10.77.0.1",
            ],
        );
        all_mean(
            Ok("10.77.0.1:8000"),
            &[
                " １０。７７。０。１：８０００\r\n",
                "10.77.0.1 : 8000",
                "10.77.0.1 8000",
                "10.77.0.1，8000。",
                "10.77.0.1:8000快来",
                "10.77.0.1 port 8000",
                "地址10.77.0.1，端口号是8000哦",
                "10.77.0.1 連接埠：8000",
                "<tcp://10.77.0.1:08000/?a=1>",
            ],
        );
        all_mean(
            Ok("127.0.0.1:9"),
            &["LocalHost:9", "http://localhost:9/", "127.0.0.1 : 9"],
        );
    }

    #[test]
    fn ipv6_is_read_in_each_of_its_forms() {
        all_mean(
            Ok("[::1]:7757"),
            &["::1", "[::1]", "address:::1", "0:0:0:0:0:0:0:1"],
        );
        all_mean(
            Ok("[fe80::a:1]:7757"),
            &[
                "FE80::A:1",
                "地址：fe80::a:1。",
                "code:fe80::a:1",
                "fe80::a:1%en0",
                "ｆｅ８０：：ａ：１",
            ],
        );
        all_mean(
            Ok("[fe80::1]:8000"),
            &[
                "http://[fe80::1%25eth0]:8000/",
                "[fe80::1%3]:8000",
                "fe80::1 8000",
                "[fe80::1]：8000",
            ],
        );
    }

    #[test]
    fn what_is_nearly_an_address_is_refused() {
        all_mean(
            Err(NoTarget::BadAddress),
            &[
                "",
                " ",
                "\u{200b}",
                "10.77.0",
                "地址：10.77.0。",
                "192.168",
                "10.77.0.256",
                "10.77.0.0001",
                "10.77..1",
                "10.77.0.1.5",
                "10.77.0.1.7757",
                "10.77.0.1:99999",
                "10.77.0.1 99999",
                "10.77.0.1:0",
                "10.77.0.1:77o7",
                "10.77.0.1 2",
                "10.77.O.1",
                "l0.77.0.1",
                "10.77.0.1O",
                "10,77,0,1",
                "10 77 0 1",
                "10-77-0-1",
                "10.77:7757",
                "http://10.77.0/",
                "0.0.0.0",
                "224.0.0.251",
                "255.255.255.255",
                "::",
                "fe80::1::2",
                "fe80::g1",
                "fd00:1:2:3:4",
                "[fe80::1]:0",
            ],
        );
        let several = ["10.77.0.1 or 10.77.0.2", "10.77.0.1:7757 10.77.0.1:7758"];
        all_mean(Err(NoTarget::SeveralAddresses), &several);
    }

    #[test]
    fn other_text_is_a_name_and_is_kept_whole() {
        for name in [
            "老王",
            "Living room West",
            "3.14",
            "v1.2.3",
            "007",
            "12:30",
            "adas-pc.local:8000",
        ] {
            assert_eq!(read(&format!(" {name} ")).as_deref(), Ok(name));
        }
        all_mean(Err(NoTarget::BadAddress), &[&"x".repeat(256)]);
        assert_eq!(read("http://adas-pc:8000/").as_deref(), Ok("adas-pc:8000"));
    }

    #[test]
    fn a_code_beside_the_address_is_taken_or_refused() {
        all_mean(
            Ok("10.77.0.1:7757 004217"),
            &[
                "10.77.0.1 004217",
                "10.77.0.1 7757 004217",
                "10.77.0.1:7757\n004-217",
                "密码：００４ ２１７，地址：10.77.0.1",
                "the code is 004217, at 10.77.0.1",
                "code 004217 10.77.0.1",
                "10.77.0.1 密码004217 8点见",
            ],
        );
        let mistyped = ["10.77.0.1 code: 00421", "10.77.0.1，密码 0042170"];
        all_mean(Err(NoTarget::BadCode), &mistyped);
    }

    #[test]
    fn the_games_own_invitation_is_read_in_every_language_and_by_the_code_field() {
        let code: Code = "004217".parse().unwrap();
        for texts in Language::ALL.map(Translations::new) {
            for address in ["10.77.0.1:7758", "[fe80::1]:7757"] {
                let open = presentation::invitation(&texts, address, None);
                assert_eq!(read(&open).as_deref(), Ok(address));
                let locked = presentation::invitation(&texts, address, Some(code));
                assert_eq!(read(&locked), Ok(format!("{address} 004217")));
                assert_eq!(locked.parse(), Ok(code));
            }
        }
    }

    #[test]
    fn no_mixture_of_pieces_panics() {
        let pieces = [
            "10.77.0.1",
            "::1",
            ".",
            ":",
            "%",
            "]",
            " ",
            "7",
            "o",
            "埠",
            "密码",
            "点",
        ];
        for mut number in 0..pieces.len().pow(3) {
            let mut text = String::new();
            for _ in 0..3 {
                text += pieces[number % pieces.len()];
                number /= pieces.len();
            }
            // What is shown and remembered reads back as itself.
            if let Ok(Invitation { target, .. }) = Invitation::read(&text) {
                assert_eq!(Target::typed(&target.to_string()), Ok(target), "{text}");
            }
        }
    }
}
