//! Who pays what.

use mahjong_rules::{Pattern, Payment, PaymentCause};
use rules::Game;

use crate::script::{READY, ScriptedHand, seat, tile};

/// Waits for `3s` and `6s`.
const OTHER: &str = "123789p12345s22z";

fn scores(hands: &[&str], wall: &str, script: &str) -> Vec<i64> {
    ScriptedHand::new(hands, wall).play(script).scores()
}

#[test]
fn a_self_draw_takes_twice_the_base_from_each() {
    let script = "declare, skip, skip, skip, 0 hu";
    let nine = scores(&[READY, "", "", ""], "_ _ _ _ 9m", script);
    assert_eq!(nine, [54, -18, -18, -18]);
    let three = scores(&["12345m456p789s11z", "", "", ""], "_ _ _ _ 3m", script);
    assert_eq!(three, [18, -6, -6, -6]);
}

#[test]
fn an_undeclared_discarder_pays_for_everybody() {
    let (wall, script) = ("_ 9m", "declare, 1 discard 9m, 0 hu, pass");
    assert_eq!(scores(&[READY, "", "", ""], wall, script), [27, -27, 0, 0]);
    assert_eq!(scores(&[READY, "", ""], wall, script), [18, -18, 0]);
    assert_eq!(scores(&[READY, ""], wall, script), [9, -9]);
}

#[test]
fn everybody_pays_for_a_declared_players_discard() {
    let script = "declare, declare, skip, skip, skip, 1 discard 9m, 0 hu, pass";
    let paid = scores(&[READY, OTHER, "", ""], "_ _ _ _ _ 9m", script);
    assert_eq!(paid, [27, -9, -9, -9]);
}

#[test]
fn the_discard_that_declares_counts_as_undeclared() {
    let won = scores(
        &[READY, OTHER, ""],
        "_ 9m",
        "declare, 1 ting 9m, 0 hu, pass",
    );
    assert_eq!(won, [18, -18, 0]);
    let script = "0 ting 5z, 2 gang 5z, pass, 2 discard 9m, 0 hu, pass";
    assert_eq!(scores(&[READY, "", "555z"], "5z | 9m", script), [-2, 0, 2]);
}

#[test]
fn everybody_pays_when_a_declared_player_is_robbed() {
    let mut table = ScriptedHand::new(&[READY, "99m789p12345s225z", ""], "9m _ _ 9m");
    table.play("0 ting 9m, 1 peng, pass, 1 ting 5z, pass, skip, skip, 1 gang 9m, 0 hu, pass");
    assert_eq!(table.scores(), [18, -9, -9]);
    assert_eq!(table.public().payments()[0].cause, PaymentCause::Robbing);
}

#[test]
fn a_pattern_doubles_the_win() {
    let mut table = ScriptedHand::new(&["1112345678999m", "", ""], "_ _ _ 9m");
    assert_eq!(
        table.play("declare, skip, skip, 0 hu").scores(),
        [72, -36, -36]
    );
    let win = table.public().win().unwrap().clone();
    assert_eq!(win.patterns, [Pattern::OneSuit, Pattern::Dragon]);
    assert_eq!((win.base, win.from), (18, None));

    for hand in ["1111m2288p99s337z", "19m19p19s1234566z"] {
        let paid = scores(&[hand, ""], "_ 7z", "declare, 1 discard 7z, 0 hu");
        assert_eq!(paid, [20, -20], "{hand}");
    }
}

/// Seat 0 has declared. The others have made a gang of each kind, and it is seat 3's turn.
fn four_gangs() -> ScriptedHand {
    let hands = [READY, "222p3333s", "44s5z", "777z"];
    let mut table = ScriptedHand::new(&hands, "_ 4s _ 2p 4s | _ _ 7z 9m");
    table.play("declare, 1 discard 4s, 2 peng, pass, 2 discard 5z, pass, skip");
    table.play("0 discard 2p, 1 gang 2p, pass, 1 gang 3s, skip");
    table.play("2 gang 4s, pass, 2 discard 7z, 3 gang 7z, pass");
    table
}

#[test]
fn everybodys_gangs_are_itemised_after_the_win() {
    let paid = |to, cause, which, payers: &[usize], each| Payment {
        to: seat(to),
        cause,
        tile: tile(which),
        payers: payers.iter().copied().map(seat).collect(),
        each,
    };
    let mut table = four_gangs();
    table.play("3 discard 9m, 0 hu, pass");
    assert_eq!(
        table.public().payments(),
        [
            paid(0, PaymentCause::Discard, "9m", &[3], 27),
            paid(1, PaymentCause::Gang, "2p", &[0, 2, 3], 2),
            paid(1, PaymentCause::ConcealedGang, "3s", &[0, 2, 3], 6),
            paid(2, PaymentCause::AddedGang, "4s", &[0, 1, 3], 4),
            paid(3, PaymentCause::Gang, "7z", &[2], 30),
        ]
    );
    assert_eq!(table.scores(), [15, 20, -26, -9]);
}

/// A table that is dissolved has no outcome to add to its totals.
#[test]
fn gangs_pay_nothing_in_an_unfinished_or_a_drawn_hand() {
    let mut table = four_gangs();
    assert_eq!(
        (table.hand.outcome(), table.public().scores()),
        (None, None)
    );
    assert_eq!(table.public().payments(), []);
    assert_eq!(table.skip_until_wall_has(0).play("skip").scores(), [0; 4]);
    assert_eq!(table.public().payments(), []);
}
