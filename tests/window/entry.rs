//! Who gets in, and who is sent away.

use crate::desktop::{Desktop, Launch, Screen, Thing};
use crate::friends::{Friend, play_until};
use crate::lan::{self, Lan};
use crate::looks::overlap;

fn joining(host: u8, name: &str) -> Desktop {
    Desktop::open(&Launch {
        host,
        name,
        arguments: "join 10.77.0.1",
        ..Launch::default()
    })
}

#[test]
fn a_stranger_sees_nothing_while_knocking_may_give_up_and_stays_out_if_turned_away() {
    lan::inside(|_| {
        let host = Desktop::hosting("", Launch::default());
        let guest = joining(2, "Li");
        assert!(!guest.sees("knocking").shows("screen-lobby"));
        assert_eq!(host.sees("knock").name_of("knock"), "Li asks to come in");
        guest.click("cancel");
        host.until("the knock end", |screen| !screen.shows("knock"));

        guest.clicks(&["join", "table-0"]);
        host.click("keep-out");
        guest.reads("The host did not let you in.");
        guest.clicks(&["ok", "table-0"]);
        guest.sees("trouble-text");
        let lobby = host.reads("Waiting for 2 more players");
        assert!(!lobby.shows("knock"));
    });
}

/// Cards, buttons and names, apart from the knock's own.
fn covered_by_the_knock(screen: &Screen) -> Vec<&Thing> {
    let knock = screen
        .things
        .iter()
        .position(|it| it.id == "knock")
        .unwrap();
    let matters = |it: &&Thing| it.enabled || it.text || it.id.starts_with("kitty");
    let behind = screen.things[..knock].iter().filter(matters);
    behind
        .filter(|it| overlap(it, &screen.things[knock]))
        .collect()
}

fn knock_in_mid_hand(lan: &Lan, game: &str, seats: u8) {
    let options = format!(
        "--game {game} --players {seats} --bots {} --hands 1 --clock 0 --pace 0",
        seats - 1
    );
    let host = Desktop::hosting(&options, Launch::default());
    host.my_turn();
    let mut first = Friend::knocking(lan, "欧阳长名字测试玩家一二三", "--watch");
    let mut second = Friend::knocking(lan, "Chen", "--watch");
    let screen = host.reads("and 1 more ask to come in");
    assert!(
        covered_by_the_knock(&screen).is_empty(),
        "{game}: {:?}",
        covered_by_the_knock(&screen)
    );
    host.check_and_photograph(&format!("knock-{seats}-seats"));

    assert!(screen.things.iter().all(|it| !it.focused));
    host.keys("Return space Escape");
    host.click("close");
    host.keys("g");
    assert!(host.sees("hand-result").says("and 1 more ask to come in"));
    host.click("let-in");
    first.event("state");
    host.reads("Chen asks to come in");
    host.click("keep-out");
    second.fails_with("did not let you in");
}

#[test]
fn a_knock_covers_nothing_and_takes_no_key_in_doudizhu() {
    lan::inside(|lan| knock_in_mid_hand(&lan, "doudizhu --preset happy --rule wild=on", 3));
}

#[test]
fn a_knock_covers_nothing_and_takes_no_key_in_zhajinhua() {
    lan::inside(|lan| knock_in_mid_hand(&lan, "zhajinhua", 8));
}

#[test]
fn a_knock_covers_nothing_and_takes_no_key_in_mahjong() {
    lan::inside(|lan| knock_in_mid_hand(&lan, "mahjong", 4));
}

#[test]
fn the_host_sends_a_player_away_in_mid_hand_after_confirming_and_they_stay_out() {
    lan::inside(|lan| {
        let host = Desktop::hosting("--bots 1 --clock 0 --pace 0", Launch::default());
        let mut friend = host.welcome(&lan, "Li", "");
        host.clicks(&["menu", "people"]);
        let button = host
            .reads("Li, Seat 2")
            .button_beside("Li, Seat 2", "send-away-");
        host.clicks(&[&button, "cancel", &button]);
        host.reads("Li will have to go");
        host.click("really-send-away");
        friend.fails_with("took you off the table");
        assert!(!host.reads("Li, Seat 2, Left").shows(&button));
        host.click("close");
        assert!(!host.sees("seat-left").says("Away"));

        let again = lan.start(2, friend.home.path(), "join 10.77.0.1 --watch");
        again.turned_away("took you off the table");
    });
}

#[test]
fn a_friend_on_another_computer_is_given_their_seat_and_points() {
    lan::inside(|lan| {
        let host = Desktop::hosting("--bots 1 --hands 3 --clock 0 --pace 0", Launch::default());
        let mut old = host.welcome(&lan, "Li", "");
        host.click("auto");
        play_until(&mut old, |state| state["phase"] == "hand_over");
        let totals = old.state["totals"].clone();
        assert_ne!(totals[1], 0);
        old.kill();

        // The window is behind the friend, and would otherwise change under the clicks.
        host.sees("standings");
        host.reads("Away");
        host.clicks(&["menu", "people"]);
        let away = host.reads("Li, Seat 2, Away");
        host.click(&away.button_beside("Li, Seat 2", "transfer-"));
        host.sees("transfer-nobody");
        let mut new = Friend::knocking(&lan, "Li2", "--wait");
        host.click("give-0");
        assert_eq!(new.until(|state| state["seat"] == 1)["totals"], totals);
        host.click("standings");
        host.reads("Li2, Won ");
        let mut again = lan.start(2, old.home.path(), "join 10.77.0.1 --watch");
        assert!(!again.end().0);
    });
}

impl Screen {
    /// The id of a button on the line of a list that starts with `line`.
    pub(crate) fn button_beside(&self, line: &str, prefix: &str) -> String {
        let line = self
            .things
            .iter()
            .find(|it| it.name.starts_with(line))
            .unwrap();
        let mut buttons = self
            .things
            .iter()
            .filter(|it| it.enabled && it.id.starts_with(prefix));
        buttons.find(|it| overlap(it, line)).unwrap().id.clone()
    }
}
