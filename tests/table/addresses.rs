//! A host's addresses as they change, IPv6, and addresses as guests paste them.

use serde_json::json;
use tempfile::TempDir;

use crate::lan::{Lan, inside, timed};
use crate::program::{GAME, Program, QUIET};
use crate::table::Table;

#[test]
fn a_hosts_addresses_follow_its_adapters_and_the_default_route() {
    inside(|lan| {
        lan.add_adapter(1, "bridge100", "192.168.64.1/24");
        lan.add_adapter(1, "eth1", "10.1.0.1/24");
        let home = TempDir::new().unwrap();
        let mut host = lan.start(1, home.path(), "host --no-announce");
        let mut shows = |ips: &[&str]| {
            let addresses = Vec::from_iter(ips.iter().map(|ip| format!("{ip}:7757")));
            let line = json!({"event": "hosting", "address": addresses[0], "addresses": addresses});
            timed("the addresses are shown", || {
                while host.event("hosting") != line {}
            });
        };
        shows(&["10.77.0.1", "10.1.0.1", "192.168.64.1"]);
        lan.shell("ip -n h1 route replace default dev eth1");
        shows(&["10.1.0.1", "10.77.0.1", "192.168.64.1"]);
        lan.shell("ip -n h1 link delete eth1; ip -n h1 link delete bridge100");
        lan.disconnect(1);
        shows(&["127.0.0.1"]);
        lan.join_hotspot(1);
        shows(&["172.20.10.1"]);
    });
}

/// The hosts have no other addresses than `network` and their number.
fn take_over_by_ipv6(lan: &Lan, network: &str, zone: &str) {
    for host in 1..=3 {
        // A second link, where a link-local address leads nowhere.
        lan.add_adapter(host, "eth1", "fe80::99/64 nodad");
        lan.shell(&format!("ip -n h{host} address flush dev eth0"));
        lan.add_ipv6(host, &format!("{network}{host}"));
    }
    let mut table = Table::seat(|seat, home, _| {
        let arguments = match seat {
            0 => "host --hands 1 --pace 0 --clock 0".to_owned(),
            1 => format!("join [{network}1{zone}]:7757"),
            _ => format!("join {network}1"),
        };
        lan.start(seat + 1, home, &format!("{arguments} --no-announce"))
    });
    assert_eq!(table.address, format!("[{network}1]:7757"));
    table.seats[0].kill();
    table.seats[2].until(|state| state["host"] == 1);
}

#[test]
fn guests_who_came_by_ipv6_take_over() {
    inside(|lan| take_over_by_ipv6(&lan, "fd77::", ""));
}

#[test]
fn guests_who_came_by_a_link_local_address_take_over() {
    inside(|lan| take_over_by_ipv6(&lan, "fe80::", "%eth0"));
}

#[test]
fn a_pasted_address_or_invitation_joins() {
    let home = TempDir::new().unwrap();
    let mut host = Program::start(home.path(), &format!("host {QUIET} --code 004217"));
    let address = host.event("hosting")["address"].take();
    let address = address.as_str().unwrap();
    let texts = presentation::Translations::new(presentation::Language::Simplified);
    for pasted in [
        presentation::invitation(&texts, address, "004217".parse().ok()),
        format!("http://{address}/ --code 密码：００４２１７。"),
        format!(
            "{} 004217",
            address.replace(':', " ").replace(".1", ".\u{200b}01")
        ),
    ] {
        let mut watcher = Program::start(home.path(), &format!("join {pasted} --watch {QUIET}"));
        watcher.event("state");
    }
}

#[test]
fn what_is_nearly_an_address_or_a_name_takes_no_seat() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut command = lan.command(1, GAME);
        command.args(["host", "--name", "Living room East"]);
        let mut host = Program::spawn(command, home.path(), "--json");
        host.event("seated");
        for (pasted, cause) in [
            ("地址：10.77.0。", "not an address such as"),
            ("10.77.0.1 code: 12345", "not six digits"),
            ("Living room West", "no table was found"),
        ] {
            (lan.start(2, home.path(), &format!("join {pasted}"))).fails_with(cause);
        }
        lan.start(2, home.path(), "join living ROOM east")
            .event("seated");
    });
}
