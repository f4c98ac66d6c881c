//! `doudizhu doctor` on host 2 of a private network, with each fault that it knows. Host 1 has the table.

use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lan::{Lan, inside};
use crate::mock_host::{answer_with, host_of_version, plug_in_the_test};
use crate::program::{GAME, Program};
use crate::table::agree;

struct Report {
    json: Value,
    prose: String,
}

impl Report {
    #[track_caller]
    fn finds(&self, verdict: &str, causes: &[&str], words: &str) -> &Report {
        let found = (&self.json["verdict"], &self.json["causes"]);
        assert_eq!(found, (&json!(verdict), &json!(causes)), "{}", self.json);
        assert!(self.prose.contains(words), "{}", self.prose);
        self
    }

    /// That field of each.
    fn each(&self, list: &str, field: &str) -> Vec<Value> {
        let list = self.json[list].as_array().unwrap();
        list.iter().map(|it| it[field].clone()).collect()
    }
}

fn examine(lan: &Lan, host: usize, arguments: &str) -> Report {
    let home = TempDir::new().unwrap();
    let mut prose = lan.command(host, GAME);
    prose.arg("doctor").args(arguments.split_whitespace());
    let prose = prose
        .env("DOUDIZHU_HOME", home.path())
        .env("LANGUAGE", "en")
        .stdout(Stdio::piped());
    let prose = prose.spawn().unwrap();
    let mut doctor = lan.start(host, home.path(), &format!("doctor {arguments}"));
    let json = doctor.event("checkup");
    assert_eq!(doctor.end(), (true, String::new()));
    let prose = String::from_utf8(prose.wait_with_output().unwrap().stdout).unwrap();
    eprintln!("{prose}");
    assert!(
        !prose.contains("doctor-") && !prose.contains('$'),
        "{prose}"
    );
    Report { json, prose }
}

fn open_table(lan: &Lan) -> (Program, TempDir) {
    let home = TempDir::new().unwrap();
    let arguments = "host --name 老王 --auto --bots 1 --hands 1 --pace 0";
    let mut host = lan.start(1, home.path(), arguments);
    host.event("seated");
    (host, home)
}

#[test]
fn a_healthy_network_is_called_so_and_the_table_notices_nothing() {
    inside(|lan| {
        let (mut host, home) = open_table(&lan);
        let checkup = lan.start(2, home.path(), "doctor").event("checkup");
        let expected = json!({
            "event": "checkup", "version": env!("CARGO_PKG_VERSION"), "wire": room::WIRE_VERSION,
            "interfaces": [
                {"name": "eth0", "address": "10.77.0.2", "prefix": 24, "kind": "lan", "multicast": "works"},
            ],
            "port": 7757,
            "hosts": [{
                "address": "10.77.0.1:7757", "name": "老王", "listed": true, "through": "eth0",
                "answer": "game", "wire": room::WIRE_VERSION,
            }],
            "verdict": "healthy", "address": "10.77.0.1:7757", "causes": [],
        });
        assert_eq!(checkup, expected);
        for named in ["老王", "１０。７７。０。１"] {
            let report = examine(&lan, 2, named);
            report.finds(
                "healthy",
                &[],
                "ok 老王 at 10.77.0.1:7757: The game answers",
            );
        }
        examine(&lan, 1, "").finds("own_table", &[], "Port 7757: A table here is listening");

        let guest = lan.start(2, home.path(), "join --auto");
        host.until(|state| state["phase"] != "lobby");
        agree(&mut [host, guest]);
    });
}

#[test]
fn without_a_table_no_fault_of_the_network_comes_first() {
    inside(|lan| {
        let causes = ["not_hosting", "isolation", "host_firewall", "other_subnet"];
        let report = examine(&lan, 2, "");
        report.finds("no_table", &causes, "None was heard");
        assert_eq!(report.each("interfaces", "multicast"), ["alone"]);
        let causes = ["not_hosting", "host_firewall"];
        examine(&lan, 2, "10.77.0.1").finds("cannot_join", &causes, "the port is closed");
    });
}

#[test]
fn a_mistaken_address_name_or_port_is_named() {
    inside(|lan| {
        let _table = open_table(&lan);
        let causes = ["wrong_address", "isolation", "host_firewall"];
        let report = examine(&lan, 2, "10.77.0.9");
        report.finds("cannot_join", &causes, "ok 老王 at 10.77.0.1:7757");
        assert_eq!(examine(&lan, 2, "老李").json["causes"][0], "wrong_address");

        plug_in_the_test(&lan);
        let report = examine(&lan, 2, &answer_with(b"HTTP/1.1 400 Bad Request\r\n\r\n"));
        report.finds("cannot_join", &["other_program"], "but not the game");

        let home = TempDir::new().unwrap();
        let mut mistyped = lan.start(2, home.path(), "doctor 10.77.0");
        mistyped.fails_with("not an address such as");
    });
}

#[test]
fn a_port_in_use_is_no_fault() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut unannounced = lan.start(2, home.path(), "host --no-announce");
        unannounced.event("seated");
        let _table = open_table(&lan);
        let report = examine(&lan, 2, "");
        report.finds("healthy", &[], "Free for a table; 7757 is already in use");
        assert!(report.json["port"].as_u64().unwrap() > 7757);
    });
}

#[test]
fn a_firewall_at_the_host_is_named() {
    inside(|lan| {
        let _table = open_table(&lan);
        lan.lose(1, "tcp dport 7757");
        let words = "A firewall on the host's computer";
        examine(&lan, 2, "").finds("cannot_join", &["host_firewall"], words);

        // Now it lets nothing in, and no announcement out.
        lan.lose(1, "iifname eth0");
        lan.block_outgoing(1, "udp dport 5353");
        let causes = ["host_firewall", "isolation", "wrong_address"];
        examine(&lan, 2, "10.77.0.1").finds("cannot_join", &causes, words);
    });
}

#[test]
fn a_firewall_on_this_computer_is_named() {
    inside(|lan| {
        let _table = open_table(&lan);
        lan.lose(2, "udp dport 5353");
        examine(&lan, 2, "10.77.0.1").finds("healthy", &[], "Multicast is blocked");

        lan.lose(2, "meta l4proto udp");
        examine(&lan, 2, "10.77.0.1").finds("by_address_only", &["own_firewall"], "blocked");
        let report = examine(&lan, 2, "");
        report.finds("no_table", &["own_firewall"], "Multicast is blocked");

        lan.block_outgoing(2, "tcp dport 7757");
        let causes = [
            "own_firewall",
            "host_firewall",
            "isolation",
            "wrong_address",
        ];
        examine(&lan, 2, "10.77.0.1").finds("cannot_join", &causes, "A firewall on this computer");
    });
}

#[test]
fn a_wifi_that_keeps_its_guests_apart_is_named() {
    inside(|lan| {
        let _table = open_table(&lan);
        lan.shell("for at in 1 2; do ip link set to-h$at type bridge_slave isolated on; done");
        let words = "The Wi-Fi keeps its devices apart";
        // Unheard, the table might as well not be there. Its address tells the two apart.
        let causes = ["not_hosting", "isolation", "host_firewall", "other_subnet"];
        examine(&lan, 2, "").finds("no_table", &causes, words);
        let causes = ["isolation", "wrong_address", "host_firewall"];
        examine(&lan, 2, "10.77.0.1").finds("cannot_join", &causes, words);
    });
}

#[test]
fn a_network_that_drops_multicast_and_broadcasts_is_told_to_use_the_address() {
    inside(|lan| {
        let _table = open_table(&lan);
        lan.shell("ip link set to-h2 type bridge_slave mcast_flood off");
        lan.shell("ip link set to-h1 type bridge_slave mcast_flood off");
        lan.switch_drops("broadcast");
        let (causes, words) = (
            ["no_multicast", "not_hosting"],
            "its address: 10.77.0.1:7757",
        );
        examine(&lan, 2, "10.77.0.1").finds("by_address_only", &causes, words);
    });
}

#[test]
fn a_vpn_is_named_only_when_it_is_in_the_way() {
    inside(|lan| {
        let _table = open_table(&lan);
        lan.add_adapter(2, "tun0", "10.8.0.2/24");
        lan.shell("ip -n h2 route replace default dev tun0");
        let report = examine(&lan, 2, "");
        report.finds("healthy", &[], "tun0 10.8.0.2/24 (VPN)");

        lan.shell("ip -n h2 route add 10.77.0.0/25 dev tun0");
        let report = examine(&lan, 2, "");
        report.finds("cannot_join", &["vpn"], "A VPN or proxy on this computer");
        assert_eq!(report.each("hosts", "through"), ["tun0"]);
        assert!(report.prose.contains("seems to be on this computer"));
    });
}

#[test]
fn a_vpn_that_shuts_off_the_local_network_is_named() {
    inside(|lan| {
        let _table = open_table(&lan);
        lan.add_adapter(2, "wg0", "10.8.0.2/24");
        lan.lose(2, "iifname eth0");
        lan.block_outgoing(2, "oifname eth0");
        examine(&lan, 2, "").finds("no_table", &["vpn", "own_firewall"], "A VPN or proxy");
    });
}

#[test]
fn another_subnet_is_named() {
    inside(|lan| {
        lan.shell(
            "ip -n h1 -4 address flush dev eth0; ip -n h1 address add 10.88.0.1/24 dev eth0
             ip -n h2 route replace default via 10.77.0.3",
        );
        let _table = open_table(&lan);
        let words = "The host is on another subnet";
        examine(&lan, 2, "").finds("cannot_join", &["other_subnet"], words);

        // Host 3 becomes a router between two wires, and passes no multicast.
        lan.shell(
            "ip link add upstairs up type bridge; ip link set to-h1 master upstairs
             ip link add up-h3 up master upstairs type veth peer name eth1 netns h3
             ip -n h3 address add 10.88.0.3/24 dev eth1; ip -n h3 link set eth1 up
             ip netns exec h3 sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'
             ip -n h1 route replace default via 10.88.0.3",
        );
        examine(&lan, 2, "10.88.0.1").finds("by_address_only", &["other_subnet"], words);
    });
}

#[test]
fn another_version_is_named() {
    inside(|lan| {
        plug_in_the_test(&lan);
        let address = host_of_version(999, "{ address }");
        let words = format!("{{ address }} at {address}: Its network version is 999, and yours");
        let report = examine(&lan, 2, "");
        report.finds("cannot_join", &["other_version"], &words);
        assert_eq!(report.each("hosts", "wire"), [999]);
    });
}

#[test]
fn a_computer_without_a_network_is_told_so() {
    inside(|lan| {
        lan.shell("ip link set to-h2 down");
        let report = examine(&lan, 2, "10.77.0.1");
        report.finds("cannot_join", &["no_network"], "No network is connected");

        lan.add_adapter(2, "docker0", "172.17.0.1/16");
        lan.add_adapter(2, "wlan0", "169.254.3.4/16");
        let report = examine(&lan, 2, "");
        report.finds(
            "no_table",
            &["no_network"],
            "wlan0 169.254.3.4/16 (no router)",
        );
        assert_eq!(
            report.each("interfaces", "kind"),
            ["self_assigned", "virtual"]
        );
    });
}

#[test]
fn a_second_unrelated_interface_troubles_neither_the_doctor_nor_discovery_nor_joining() {
    inside(|lan| {
        // It looks like a real one, its address sorts first, and the default route takes it.
        lan.add_adapter(1, "eth1", "10.1.0.1/24");
        lan.add_adapter(2, "eth1", "192.168.56.2/24");
        for host in [1, 2] {
            lan.add_adapter(host, "docker0", "172.17.0.1/16");
            lan.shell(&format!("ip -n h{host} route replace default dev eth1"));
        }
        let (host, home) = open_table(&lan);
        let report = examine(&lan, 2, "");
        report.finds("healthy", &[], "The table at 10.77.0.1:7757");
        assert_eq!(
            report.each("interfaces", "name"),
            ["eth0", "eth1", "docker0"]
        );
        assert_eq!(
            report.each("interfaces", "multicast"),
            ["works", "alone", "alone"]
        );
        examine(&lan, 1, "").finds("own_table", &[], "docker0 172.17.0.1/16 (virtual)");

        let found = lan
            .start(2, home.path(), "tables --wait 600")
            .event("table");
        assert_eq!(found["address"], "10.77.0.1:7757");
        agree(&mut [host, lan.start(2, home.path(), "join --auto")]);
    });
}

#[test]
fn an_ipv6_address_is_judged_as_one() {
    inside(|lan| {
        for host in 1..=3 {
            lan.add_ipv6(host, &format!("fd77::{host}"));
        }
        lan.add_ipv6(1, "fe80::1");
        lan.add_ipv6(2, "fe80::2");
        let (_host, home) = open_table(&lan);
        let mut ipv4_only = lan.start(3, home.path(), "host --bind 10.77.0.3");
        ipv4_only.event("seated");
        let cases = [
            (2, "fd77::1", json!(["healthy", null])),
            (2, "fe80::1", json!(["healthy", null])),
            (1, "fd77::1", json!(["own_table", null])),
            (2, "fd77::3", json!(["cannot_join", "no_ipv6"])),
            (4, "fd77::1", json!(["cannot_join", "no_ipv6"])),
        ];
        let start =
            |(host, at, _): &(_, _, _)| lan.start(*host, home.path(), &format!("doctor {at}"));
        for (mut doctor, (.., expected)) in cases.each_ref().map(start).into_iter().zip(cases) {
            let checkup = doctor.event("checkup");
            assert_eq!(
                json!([checkup["verdict"], checkup["causes"][0]]),
                expected,
                "{checkup}"
            );
        }
    });
}

#[test]
fn the_doctor_speaks_the_language_of_the_settings_or_else_of_the_system() {
    inside(|lan| {
        let homes = [(); 2].map(|()| TempDir::new().unwrap());
        let settings = "format = 1\nlanguage = \"zh-Hant\"\n";
        std::fs::write(homes[1].path().join("settings.toml"), settings).unwrap();
        let doctors = homes.each_ref().map(|home| {
            let mut doctor = lan.command(2, GAME);
            doctor.arg("doctor").env("DOUDIZHU_HOME", home.path());
            doctor
                .env("LANGUAGE", "zh_CN")
                .stdout(Stdio::piped())
                .spawn()
        });
        for (doctor, words) in doctors.into_iter().zip(["这台电脑", "這台電腦"]) {
            let prose = doctor.unwrap().wait_with_output().unwrap().stdout;
            let prose = String::from_utf8(prose).unwrap();
            assert!(prose.contains(words), "{prose}");
        }
    });
}
