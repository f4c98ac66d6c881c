//! Finding tables by mDNS and without it, in a private network.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lan::{inside, timed};
use crate::table::{Table, agree};

#[test]
fn three_hosts_find_each_other_and_finish_a_match_with_the_flags_checked() {
    inside(|lan| {
        let arguments = [
            "host --name 老王 --hands 3 --clock 0 --pace 0",
            "join",
            "join 老王",
        ];
        let mut table = Table::seat(|seat, home, _| lan.start(seat + 1, home, arguments[seat]));
        assert_eq!(table.address, "10.77.0.1:7757");
        table.play_match();
        for program in &table.seats {
            assert_eq!(program.seen("hand_over", "shuffle"), ["verified"; 3]);
            assert!(program.seen("refused", "reason").is_empty());
        }
    });
}

#[test]
fn the_list_follows_tables_that_open_fill_close_and_crash() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut first = lan.start(
            1,
            home.path(),
            "host --name First --hands 4 --code 123456 --rule wild=on --circle 老友",
        );
        first.event("seated");
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        let mut found = timed("a running table is listed", || list.event("table"));
        found["id"].take();
        let expected = json!({
            "event": "table", "id": null, "name": "First", "address": "10.77.0.1:7757", "game": "doudizhu",
            "preset": "classic", "taken": 1, "seats": 3, "hands": 4, "clock": 30, "playing": false,
            "rules": "doudizhu classic wild=on", "circle": "老友", "watchers": 0,
            "people": 1, "bots": 0, "queued": 0, "open": true,
            "locked": true, "compatible": true,
        });
        assert_eq!(found, expected);

        // Back to what it was, which the library alone would miss.
        for (command, taken) in [("seat_bot", 2), ("free_seat", 1), ("seat_bot", 2)] {
            first.send(json!({"do": command, "seat": 1}));
            while list.event("table_changed")["taken"] != taken {}
        }

        let mut second = lan.start(1, home.path(), "host --name Second");
        let found = timed("a new table is listed", || list.event("table"));
        assert_eq!(found["address"], "10.77.0.1:7758");
        lan.start(2, home.path(), "join")
            .turned_away("several tables fit");

        first.signal("INT");
        assert_eq!(
            timed("a closed table goes", || list.event("table_gone"))["name"],
            "First"
        );
        second.kill();
        assert_eq!(
            timed("a crashed table goes", || list.event("table_gone"))["name"],
            "Second"
        );
    });
}

#[test]
fn the_list_counts_people_bots_and_those_who_wait() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut host = lan.start(1, home.path(), "host --bots 2 --clock 0");
        host.event("seated");
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        let fields = ["taken", "people", "bots", "queued", "open"];
        let counts = |line: Value| json!(fields.map(|field| &line[field]));
        assert_eq!(counts(list.event("table")), json!([3, 1, 2, 0, true]));
        host.send(json!({"do": "pause", "on": true}));
        let _guests = [2, 3].map(|host| lan.start(host, home.path(), "join 10.77.0.1 --wait"));
        while counts(list.event("table_changed")) != json!([3, 1, 2, 2, false]) {}
        host.send(json!({"do": "rotate"}));
        assert_eq!(list.event("table_changed")["open"], true);
    });
}

#[test]
fn a_table_that_was_out_of_reach_is_listed_again() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let _hosts =
            [1, 2].map(|host| lan.start(host, home.path(), &format!("host --name h{host}")));
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        list.event("table");
        list.event("table");
        lan.unplug(1);
        assert_eq!(
            timed("an unplugged table goes", || list.event("table_gone"))["name"],
            "h1"
        );
        lan.plug_in(1);
        assert_eq!(
            timed("it is listed again", || list.event("table"))["name"],
            "h1"
        );
    });
}

#[test]
fn three_players_on_one_machine_find_their_table() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let arguments = [
            "host --auto --hands 1 --pace 0",
            "join --auto",
            "join --auto",
        ];
        agree(&mut arguments.map(|arguments| lan.start(1, home.path(), arguments)));
    });
}

#[test]
fn where_discovery_fails_it_says_what_to_check_and_an_address_works() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        lan.lose(2, "meta l4proto udp");
        let host = lan.start(1, home.path(), "host --auto --hands 1 --pace 0 --bots 1");
        let nobody_there = lan.start(3, home.path(), "join 10.77.0.9");
        lan.start(3, home.path(), "join 10.77.0.4")
            .turned_away("cannot reach 10.77.0.4:7757");
        lan.start(2, home.path(), "join")
            .turned_away("or join by address");
        nobody_there.turned_away("cannot reach 10.77.0.9:7757");
        agree(&mut [
            host,
            lan.start(2, home.path(), "join １０。７７。０。１ --auto"),
        ]);
    });
}

#[test]
fn a_new_host_announces_the_table_again() {
    inside(|lan| {
        let mut table = Table::seat(|seat, home, _| {
            lan.start(
                seat + 1,
                home,
                if seat == 0 {
                    "host --hands 1 --pace 0 --clock 0"
                } else {
                    "join"
                },
            )
        });
        table.play_to_turn_of(0);
        let before = table.positions();
        table.seats[0].kill();
        table.seats[2].until(|state| state["host"] == 1);
        table.seats[0] = lan.start(1, &table.home(0), "join");
        table.seats[0].until(|state| state["host"] == 1);
        assert_eq!(table.positions(), before);
        table.play_match();
    });
}

#[test]
fn behind_a_firewall_that_lets_in_only_answers_tables_stay_and_new_ones_appear() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        lan.lose(4, "udp dport 5353");
        lan.switch_drops("broadcast");
        let _first = lan.start(1, home.path(), "host --name First");
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        list.event("table");
        let mut second = lan.start(2, home.path(), "host --name Second");
        timed("a new table is listed", || list.event("table"));
        // By the time that it has expired, the first would have too.
        second.kill();
        assert_eq!(list.event("table_gone")["name"], "Second");
    });
}

#[test]
fn without_multicast_a_table_is_found_by_broadcast_unless_it_keeps_out() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        lan.switch_drops("multicast");
        lan.add_adapter(3, "eth1", "10.1.0.3/24");
        let _unlisted = ["--no-announce", "--bind 10.1.0.3"].map(|option| {
            let mut host = lan.start(3, home.path(), &format!("host {option}"));
            host.event("seated");
            host
        });
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        let hosts = [("", 7757), ("--bind 10.77.0.1", 7758)].map(|(option, port)| {
            let host = lan.start(1, home.path(), &format!("host --name at{port} {option}"));
            let found = timed("it is found by broadcast", || list.event("table"));
            assert_eq!(found["address"], format!("10.77.0.1:{port}"));
            host
        });
        let mut silent = lan.start(2, home.path(), "join at7757 --no-announce");
        let _guest = lan.start(2, home.path(), "join at7758");
        while list.event("table_changed")["taken"] != 2 {}
        hosts[0].signal("INT");
        let gone = timed("a closed table goes", || list.event("table_gone"));
        assert_eq!(gone["name"], "at7757");
        silent.fails_with("no table was found");
        assert_eq!(list.seen("table", "name"), ["at7757", "at7758"]);
    });
}

#[test]
fn without_broadcasts_either_a_recent_host_is_found() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        lan.switch_drops("multicast");
        lan.switch_drops("broadcast");
        let settings = "format = 1\nrecent_hosts = [\"Ada\", \"10.77.0.2:9000\"]\n";
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();
        let _host = lan.start(2, home.path(), "host --port 9000");
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        assert_eq!(list.event("table")["address"], "10.77.0.2:9000");
    });
}

#[test]
fn a_host_whose_multicast_is_refused_is_told_and_keeps_trying() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        lan.block_outgoing(1, "meta l4proto udp");
        lan.block_outgoing(4, "meta l4proto udp");
        let mut list = lan.start(4, home.path(), "tables --wait 600");
        let mut host = lan.start(1, home.path(), "host");
        let trouble = timed("the host is told", || host.event("trouble"));
        assert_eq!(trouble["reason"], "cannot_announce");
        lan.mend(1);
        timed("it is announced", || list.event("table"));
    });
}
