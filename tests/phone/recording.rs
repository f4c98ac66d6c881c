//! What somebody on the same Wi-Fi could record.

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::mpsc;
use std::thread;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use socket2::{Domain, Protocol, Socket, Type};

use crate::browser::{Browser, SMALLEST, play_until};
use crate::{Host, lan};

/// The payload of every TCP packet that passes the switch, and the port that it came from.
fn record() -> mpsc::Receiver<(u16, Vec<u8>)> {
    let every_protocol = Protocol::from(i32::from((libc::ETH_P_ALL as u16).to_be()));
    let mut socket = Socket::new(Domain::PACKET, Type::DGRAM, Some(every_protocol)).unwrap();
    socket.set_recv_buffer_size(1 << 24).unwrap();
    let (sender, packets) = mpsc::channel();
    thread::spawn(move || {
        let mut packet = vec![0; 1 << 17];
        while let Ok(length) = socket.read(&mut packet) {
            if let [0x45, _, _, _, _, _, _, _, _, 6, ..] = packet[..] {
                let tcp = &packet[20..length];
                let payload = tcp[usize::from(tcp[12] >> 4) * 4..].to_vec();
                let _ = sender.send((u16::from_be_bytes([tcp[0], tcp[1]]), payload));
            }
        }
    });
    packets
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|it| it == part)
}

#[test]
fn a_recording_holds_no_card_chat_code_or_key_and_its_sizes_tell_nothing() {
    lan::inside(|lan| {
        let packets = record();
        let mut host = Host::start(&lan, "--auto --hands 1 --pace 0 --clock 0 --code 246810");
        let browser = Browser::start(&lan);
        let scanned = browser.sit(&host.url, SMALLEST, "en");
        let typed = browser.open("http://10.77.0.1:7757/", SMALLEST, "en");
        typed.types("name-field", "Bartholomew");
        typed.tap("join");
        typed.types("code-field", "246810");
        typed.tap("join");
        typed.tap("chat");
        typed.types("chat-field", "Between ourselves");
        typed.tap("chat-send");
        host.program.event("said");
        host.program
            .send(json!({"do": "say", "text": "Only for the table"}));
        play_until(&[&scanned, &typed], |page| page.shows("hand-result"));

        let (down, up): (Vec<_>, Vec<_>) = packets.try_iter().partition(|it| it.0 == 7757);
        let lines = |packets: &[(u16, Vec<u8>)]| -> Vec<String> {
            let texts = packets
                .iter()
                .map(|it| String::from_utf8_lossy(&it.1).into_owned());
            texts
                .flat_map(|text| Vec::from_iter(text.lines().map(String::from)))
                .collect()
        };
        let (lines_down, lines_up) = (lines(&down), lines(&up));
        // A screen may span packets, so each piece is decoded from every offset.
        let pieces = lines_down
            .iter()
            .map(|it| it.trim_start_matches("data: ").trim_end_matches('='));
        let decoded = pieces
            .filter(|it| it.is_ascii() && it.len() > 200)
            .flat_map(|text| {
                (0..4).filter_map(move |from| {
                    BASE64_STANDARD
                        .decode(&text[from..from + (text.len() - from) / 4 * 4])
                        .ok()
                })
            });
        let decoded: Vec<_> = decoded.collect();
        assert!(decoded.len() > 40 && lines_up.iter().any(|it| it.starts_with("POST /link/")));
        let raw = down.into_iter().chain(up).map(|it| it.1);
        let everything = Vec::from_iter(raw.chain(decoded)).concat();

        let key = typed.does("stored")["secret"].as_str().unwrap().to_owned();
        let invitation = host.url.rsplit('=').next().unwrap();
        let texts = [
            "card-",
            "of spades",
            "Bartholomew",
            "ourselves",
            "Only for",
            "\"246810",
            &key,
            invitation,
        ];
        for secret in texts {
            assert!(!holds(&everything, secret.as_bytes()), "{secret}");
        }
        assert!(!holds(&everything, &hex::decode(key).unwrap()));

        let posted = lines_up
            .iter()
            .filter_map(|it| it.strip_prefix("Content-Length: "));
        assert_eq!(BTreeSet::from_iter(posted), ["1044"].into());
        let chunk_before_screen = lines_down.windows(2).filter(|it| it[1] == "event: screen");
        let sizes = BTreeSet::from_iter(chunk_before_screen.map(|it| &it[0]));
        assert_eq!(sizes.len(), 1, "{sizes:?}");
        let paths = typed.does("loaded");
        let paths = paths
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_str().unwrap());
        assert_eq!(paths.filter(|it| !it.contains("/link/")).count(), 5);
    });
}
