//! What the server refuses, asked by hand.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tempfile::TempDir;

use crate::browser::{Browser, SMALLEST, play_until};
use crate::program::{PATIENCE, Program, QUIET};
use crate::{Host, lan};

/// All that comes back until the connection ends, however it does.
fn ask(address: &str, request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut answer = Vec::new();
    let _ = stream.write_all(request.as_bytes());
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

fn request(line: &str, host: &str, more: &str) -> String {
    format!("{line} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{more}\r\n")
}

#[test]
fn nothing_is_served_until_the_host_asks_and_then_only_to_the_page_itself() {
    let home = TempDir::new().unwrap();
    let mut host = Program::start(home.path(), &format!("host {QUIET}"));
    let own = host.event("hosting")["address"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(ask(&own, &request("GET /", &own, "")), "");
    host.send(json!({"do": "invite_phones"}));
    host.event("phones");

    let page = ask(&own, &request("GET /", &own, ""));
    assert!(
        page.contains("content-security-policy: default-src 'none'; script-src 'self';"),
        "{page}"
    );
    let (link, foreign) = (
        format!("/link/{}", "09".repeat(32)),
        "Origin: http://example.org\r\n",
    );
    let large = format!("Content-Length: 9000\r\n\r\n{}", "x".repeat(8998));
    for (line, host, more, status) in [
        ("GET /", &*own, "", 200),
        ("GET /", "example.org", "", 403),
        ("GET /", "127.0.0.1:1", "", 403),
        ("GET /hosting", "example.org", "", 403),
        ("GET /pictures", &own, foreign, 403),
        ("GET /pictures", &own, "Origin: null\r\n", 403),
        (&format!("GET {link}"), &own, foreign, 403),
        (&format!("POST {link}"), &own, foreign, 403),
        ("GET /hosting", &own, foreign, 200),
        ("GET /../Cargo.toml", &own, "", 404),
        ("DELETE /", &own, "", 405),
        ("GET /link/nothing", &own, "", 400),
        (&format!("POST {link}"), &own, "", 410),
        (&format!("POST {link}"), &own, &large, 413),
        ("NOT HTTP AT ALL", &own, "", 400),
    ] {
        let answer = ask(&own, &request(line, host, more));
        assert!(
            answer.starts_with(&format!("HTTP/1.1 {status}")),
            "{line} {host}: {answer:.80}"
        );
    }
}

#[test]
fn play_goes_on_through_a_flood() {
    lan::inside(|lan| {
        let mut host = Host::start(
            &lan,
            "--game zhajinhua --players 2 --auto --hands 1 --pace 0 --clock 0",
        );
        let browser = Browser::start(&lan);
        let phone = browser.sit(&host.url, SMALLEST, "en");
        lan.shell("ip address add 10.77.0.200/24 dev switch");
        let own = "10.77.0.1:7757";
        let half_open = |_| {
            let mut stream = TcpStream::connect(own).unwrap();
            let _ = stream.write_all(b"GET / HTTP/1.1\r\nHost:");
            stream
        };
        let _held: Vec<_> = (0..300).map(half_open).collect();
        let mut answers = (0..20_000).map(|_| ask(own, &request("GET /hosting", own, "")));
        assert!(answers.any(|it| it.starts_with("HTTP/1.1 429")));

        play_until(&[&phone], |page| page.offers("play-again"));
        host.program.event("match_over");
        host.program.assert_undisturbed();
    });
}
