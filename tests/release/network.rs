//! The lines of `tables --json` and `doctor --json` that tests/table does not compare whole.

use std::io::Write;
use std::net::TcpListener;
use std::thread;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::compare::{assert_kept, list};
use crate::in_private_lan;

#[test]
fn a_table_comes_changes_and_goes() {
    in_private_lan(|lan| {
        let home = TempDir::new().unwrap();
        let options = "--game mahjong --seats 2 --hands 0 --clock 0";
        let mut host = lan.start(1, home.path(), &format!("host --name Ada {options}"));
        host.event("state");
        let mut tables = lan.start(2, home.path(), "tables --wait 600");
        let found = tables.event("table");
        let mut expected = json!({
            "event": "table", "id": found["id"].as_str().unwrap(), "name": "Ada",
            "address": "10.77.0.1:7757", "game": "mahjong", "preset": "standard",
            "rules": "mahjong standard", "circle": null, "watchers": 0, "taken": 1, "seats": 2,
            "hands": 0, "clock": 0, "playing": false, "locked": false, "compatible": true,
        });
        assert_kept(&found, &expected);

        host.send(json!({"do": "seat_bot", "seat": 1, "level": "easy"}));
        while tables.event("table_changed")["playing"] != true {}
        (expected["taken"], expected["playing"]) = (json!(2), json!(true));
        expected["event"] = json!("table_changed");
        assert_kept(tables.events.last().unwrap(), &expected);

        host.send(json!({"do": "leave"}));
        expected["event"] = json!("table_gone");
        assert_kept(&tables.event("table_gone"), &expected);
    });
}

#[test]
fn a_table_of_an_unknown_version_and_game_is_listed() {
    in_private_lan(|lan| {
        lan.shell("ip address add 10.77.0.100/24 dev switch");
        let text = "wire=999 id=ab rev=1 name=Ada circle=Friday game=go preset=quick rules=go \
                    watchers=1 taken=2 seats=3 hands=4 clock=5 playing=1 locked=1";
        let text = text.split_whitespace().filter_map(|it| it.split_once('='));
        let text = text.map(|(key, value)| (key.into(), value.into()));
        let (_sender, announced) = tokio::sync::watch::channel(text.collect());
        let address = "10.77.0.100:7757";
        let announcing = net::announce("later".into(), address.parse().unwrap(), announced, drop);
        thread::spawn(|| {
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            runtime.enable_all().build().unwrap().block_on(announcing)
        });
        let home = TempDir::new().unwrap();
        let found = lan
            .start(1, home.path(), "tables --wait 600")
            .event("table");
        let expected = json!({
            "event": "table", "id": "ab", "name": "Ada", "address": address, "game": "go",
            "preset": "quick", "rules": null, "circle": "Friday", "watchers": 1, "taken": 2,
            "seats": 3, "hands": 4, "clock": 5, "playing": true, "locked": true,
            "compatible": false,
        });
        assert_kept(&found, &expected);
    });
}

/// Listens on the switch, and says `greeting` to one caller.
fn answer_at(port: u16, greeting: &'static [u8]) {
    let listener = TcpListener::bind(("10.77.0.100", port)).unwrap();
    thread::spawn(move || {
        let (mut caller, _) = listener.accept().unwrap();
        caller.write_all(greeting).unwrap();
        std::io::copy(&mut caller, &mut std::io::sink())
    });
}

#[test]
fn the_doctor_names_each_answer() {
    in_private_lan(|lan| {
        lan.shell(
            "ip address add 10.77.0.100/24 dev switch
             ip -n h1 route add prohibit 10.77.0.50; ip -n h1 route add unreachable 10.77.0.51",
        );
        answer_at(1001, b"HTTP/1.1 400 Bad Request\r\n\r\n");
        answer_at(1002, b"doudizhu\x03\xe7\x00");
        lan.lose(2, "tcp dport 7757");
        lan.lose(3, "udp dport 5353");
        lan.add_adapter(3, "tun0", "10.8.0.2/24");

        // All at once, since each takes seconds.
        let home = TempDir::new().unwrap();
        let mut unaimed = lan.start(3, home.path(), "doctor");
        let cases = [
            ("10.77.0.100:1001", "other_program", Some("eth0"), None),
            ("10.77.0.100:1002", "other_version", Some("eth0"), Some(999)),
            ("10.77.0.100:1003", "refused", Some("eth0"), None),
            ("10.77.0.2:7757", "silence", Some("eth0"), None),
            ("10.77.0.50:7757", "forbidden", None, None),
            ("10.77.0.51:7757", "unreachable", None, None),
        ];
        let doctors = cases.map(|case| lan.start(1, home.path(), &format!("doctor {}", case.0)));
        for (mut doctor, (address, answer, through, wire)) in doctors.into_iter().zip(cases) {
            let checkup = doctor.event("checkup");
            let expected = json!([{
                "address": address, "name": null, "listed": false, "through": through,
                "answer": answer, "wire": wire,
            }]);
            assert_kept(&checkup["hosts"], &expected);
            assert_eq!(checkup["address"], address);
        }

        let checkup = unaimed.event("checkup");
        assert_eq!(checkup.get("address"), Some(&Value::Null));
        assert_eq!(checkup["hosts"], json!([]));
        let [eth0, tun0] = list(&checkup["interfaces"]) else {
            panic!("{checkup}");
        };
        assert_eq!([&eth0["multicast"], &tun0["kind"]], ["blocked", "vpn"]);
    });
}
