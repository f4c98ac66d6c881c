//! Several answers to one discard.

use mahjong_rules::Refusal::*;
use mahjong_rules::{Action, Deed, Phase, Step};
use rules::Game;

use crate::script::{READY, ScriptedHand, bytes, house, seat, tile};

const ALSO_READY: &str = "78m123789p123s22z";

/// Plays the three answers in all six orders, and returns the one table that they lead to.
fn in_every_order(table: &ScriptedHand, answers: [&str; 3]) -> ScriptedHand {
    let orders = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let [first, rest @ ..] = orders.map(|order| {
        let script = order.map(|place| answers[place]).join(", ");
        table.clone().play(&script).clone()
    });
    for other in rest {
        assert_eq!(other.hand, first.hand, "{answers:?}");
    }
    first
}

/// Two ready hands and three `9m` sit after `discarder` in the order given, who discards the fourth.
fn contested(discarder: usize, after: [&str; 3]) -> ScriptedHand {
    let mut hands = [&[""], &after[..]].concat();
    hands.rotate_right(discarder);
    let mut table = ScriptedHand::new(&hands, &format!("{}9m", "_ ".repeat(4 + discarder)));
    for (turn, &hand) in hands.iter().cycle().take(4 + discarder).enumerate() {
        let declares = turn < 4 && [READY, ALSO_READY].contains(&hand);
        table.play(if declares { "declare" } else { "skip" });
    }
    table.play(&format!("{discarder} discard 9m"));
    table
}

#[test]
fn no_pass_peng_or_gang_loses_anothers_hu_and_the_nearest_winner_takes_it() {
    let answers = |hand| match hand {
        "999m" => &["pass", "peng", "gang 9m"][..],
        _ => &["pass", "hu"],
    };
    for (discarder, turned) in (0..4).flat_map(|seat| (0..3).map(move |by| (seat, by))) {
        let mut hands = [READY, ALSO_READY, "999m"];
        hands.rotate_left(turned);
        let table = contested(discarder, hands);
        let seats = [1, 2, 3].map(|turns| seat(discarder).after(turns, 4));
        let [first, second, third] = hands.map(answers);
        let pairs = first
            .iter()
            .flat_map(|a| second.iter().map(move |b| (a, b)));
        for said in pairs.flat_map(|(&a, &b)| third.iter().map(move |&c| [a, b, c])) {
            let moves = [0, 1, 2].map(|place| format!("{} {}", seats[place], said[place]));
            let view = in_every_order(&table, moves.each_ref().map(String::as_str)).public();
            let who = |word| Some(seats[said.iter().position(|&said| said == word)?]);
            assert_eq!(view.win().map(|win| win.seat), who("hu"), "{moves:?}");
            if who("hu").is_none() {
                let next = who("peng").or(who("gang 9m")).unwrap_or(seats[0]);
                assert_eq!(view.turn(), Some(next), "{moves:?}");
            }
        }
    }
}

#[test]
fn a_claim_that_lost_leaves_no_trace() {
    let table = contested(0, ["999m", READY, ALSO_READY]);
    let lost = in_every_order(&table, ["1 gang 9m", "2 hu", "3 hu"]);
    let passed = in_every_order(&table, ["1 pass", "2 hu", "3 pass"]);
    assert_eq!(lost.hand, passed.hand);
}

#[test]
fn an_answer_is_final_and_shows_only_to_its_own_seat() {
    let before = contested(0, ["999m", READY, ALSO_READY]);
    let mut table = before.clone();
    (table.play("1 peng"))
        .refuses("1 peng", NotYourTurn)
        .refuses("1 pass", NotYourTurn);
    assert_eq!(table.view(1).answer(), Some(Action::Peng));
    assert!(!table.view(1).is_waited_for() && table.view(2).is_waited_for());
    for viewer in [None, Some(seat(0)), Some(seat(2)), Some(seat(3))] {
        assert_eq!(
            bytes(&table.hand.view(viewer)),
            bytes(&before.hand.view(viewer))
        );
    }
}

#[test]
fn everybody_is_asked_so_no_view_tells_who_could_claim() {
    let [mut able, mut unable] = [["55m", "6m", "7m"], ["5m", "56m", "7m"]].map(|[a, b, c]| {
        let rest = "123456789p12s";
        let fill = |own: &str| format!("{own}{rest}{}", if own.len() == 2 { "1z" } else { "" });
        ScriptedHand::new(&["123456789s2233z", &fill(a), &fill(b), &fill(c)], "5m 7z")
    });
    for script in ["0 discard 5m", "2 pass", "3 pass", "1 pass"] {
        able.play(script);
        unable.play(script);
        for viewer in [None, Some(seat(0)), Some(seat(3))] {
            assert_eq!(
                bytes(&able.hand.view(viewer)),
                bytes(&unable.hand.view(viewer))
            );
        }
        let waited_for =
            |table: &ScriptedHand| [0, 1, 2, 3].map(|at| table.hand.waits_for(seat(at)));
        assert_eq!(waited_for(&able), waited_for(&unable));
        if script != "1 pass" {
            assert!(able.hand.gathers_answers() && unable.hand.gathers_answers());
            assert_eq!(able.hand.forced_action(seat(1)), None);
            assert_eq!(unable.hand.forced_action(seat(1)), Some(Action::Pass));
        }
    }
    assert!(!able.hand.gathers_answers());
}

#[test]
fn a_peng_takes_the_tile_from_its_row_and_the_turn_from_those_between() {
    let mut table = ScriptedHand::new(&["", "23m", "11m1z", ""], "1m");
    (table.play("0 discard 1m"))
        .refuses("1 peng", NotHeld)
        .refuses("2 gang 1m", NotHeld)
        .refuses("2 gang 1z", Unclaimable);
    assert_eq!(table.view(1).actions(), [Action::Pass], "there is no chi");
    let view = table.play("2 peng, pass").public();
    assert_eq!((view.phase(), view.wall()), (Phase::AfterPeng(seat(2)), 83));
    assert_eq!(view.sides()[0].discards(), []);
    assert_eq!(view.sides()[2].melds()[0].from.unwrap().seat, seat(0));
    let deed = Deed::Peng(tile("1m"));
    assert_eq!(
        view.steps()[2..],
        [Step {
            seat: seat(2),
            deed
        }]
    );
    assert_eq!(
        table.play("2 discard 1z, pass").public().turn(),
        Some(seat(3))
    );
}

#[test]
fn the_high_rule_allows_claims_from_six_up() {
    let mut table = ScriptedHand::under(house("claims", "high"), &["", "555666m"], "5m _ 6m");
    (table.play("0 discard 5m"))
        .refuses("1 peng", TooLow)
        .refuses("1 gang 5m", TooLow)
        .play("pass, skip, 0 discard 6m");
    let all = [Action::Gang(tile("6m")), Action::Peng, Action::Pass];
    assert_eq!(table.view(1).actions(), all);
}
