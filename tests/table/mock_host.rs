//! Hosts that the test itself plays, inside a private LAN.

use std::io::Write;
use std::net::TcpListener;
use std::thread;

use tokio::sync::watch;

use crate::lan::Lan;

/// The test's own address, once `plug_in_the_test` has given it one.
const STRANGER: &str = "10.77.0.100";

pub(crate) fn plug_in_the_test(lan: &Lan) {
    lan.shell(&format!("ip address add {STRANGER}/24 dev switch"));
}

/// Says `greeting` to each caller, and returns its address.
pub(crate) fn answer_with(greeting: &[u8]) -> String {
    let greeting = greeting.to_vec();
    let listener = TcpListener::bind((STRANGER, 0)).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let mut callers = Vec::new();
        for mut caller in listener.incoming().flatten() {
            caller.write_all(&greeting).unwrap();
            callers.push(caller);
        }
    });
    address
}

/// Announces a table with that wire version, and returns its address.
pub(crate) fn host_of_version(wire: u16, name: &str) -> String {
    let address = answer_with(&[b"doudizhu", &wire.to_be_bytes()[..], &[0]].concat());
    let (wire, at) = (wire.to_string(), address.parse().unwrap());
    let text = [
        ("wire", &*wire),
        ("id", &wire),
        ("name", name),
        ("seats", "3"),
        ("taken", "1"),
        ("people", "1"),
    ];
    let (text, announced) = watch::channel(text.map(|(a, b)| (a.into(), b.into())).into());
    let announcing = net::announce(format!("wire-{wire}"), at, announced, drop);
    thread::spawn(|| {
        let _kept = text;
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().build().unwrap().block_on(announcing)
    });
    address
}
