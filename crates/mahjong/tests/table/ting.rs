//! Declaring, and what may win.

use mahjong_rules::Refusal::*;
use mahjong_rules::{Action, Discard, Ting, Wait};
use rules::Game;

use crate::script::{READY, ScriptedHand, house, seat, tile};

#[test]
fn ting_needs_a_wait_worth_six() {
    for hand in ["123m34m456p789s11z", "123456789m1111p", "1379m456p789s117z"] {
        ScriptedHand::new(&[hand, ""], "5z").refuses("0 ting 5z", NoHighWait);
    }
    let mut table = ScriptedHand::new(&["12345m456p789s11z", ""], "5z");
    table.refuses("0 ting 6z", NotHeld).play("0 ting 5z");
    assert!(table.public().sides()[0].is_declared());
}

#[test]
fn a_ready_hand_need_not_declare_but_cannot_win_until_it_does() {
    ScriptedHand::new(&[READY, ""], "_ 9m 9m")
        .play("skip, 1 discard 9m")
        .refuses("0 hu", NotDeclared)
        .play("pass")
        .refuses("0 hu", NotDeclared);
}

#[test]
fn one_and_two_never_win_and_three_to_five_only_when_drawn() {
    for rank in 1..=9 {
        let wall = format!("_ {rank}m");
        let mut discarded = ScriptedHand::new(&["1112345678999m", ""], &wall);
        discarded.play(&format!("declare, 1 discard {rank}m"));
        let on_discard = discarded.view(0).check(Action::Hu);
        assert_eq!(on_discard, if rank < 6 { Err(TooLow) } else { Ok(()) });

        let mut drawn = ScriptedHand::new(&["1112345678999m", ""], &format!("_ {wall}"));
        let on_draw = drawn.play("declare, skip").view(0).check(Action::Hu);
        assert_eq!(on_draw, if rank < 3 { Err(TooLow) } else { Ok(()) });
    }
}

#[test]
fn a_win_may_be_passed_and_taken_later() {
    let mut table = ScriptedHand::new(&[READY, ""], "_ 9m 6m 5m 5m 9m");
    (table.play("declare, skip, skip, 1 discard 5m"))
        .refuses("0 hu", NotAWin)
        .play("pass")
        .refuses("0 hu", NotAWin)
        .play("skip, 1 discard 9m, 0 hu");
    assert_eq!(table.scores(), [9, -9]);
}

#[test]
fn after_ting_the_hand_is_frozen() {
    ScriptedHand::new(&[READY, ""], "_ 1z 7m")
        .play("declare, 1 discard 1z")
        .refuses("0 peng", Frozen)
        .play("pass")
        .refuses("0 discard 8m", Frozen)
        .refuses("0 ting 7m", Frozen)
        .play("0 discard 7m");
}

#[test]
fn after_ting_the_host_discards_a_tile_of_no_use() {
    let mut table = ScriptedHand::new(&[READY, ""], "_ _ 5z _ 9m");
    assert_eq!(table.hand.forced_action(seat(0)), None);
    table.play("declare, skip");
    let discard = Some(Action::Discard(tile("5z")));
    assert_eq!(table.hand.forced_action(seat(0)), discard);
    assert_eq!(table.view(0).forced(), discard);
    table.play("skip, skip");
    assert_eq!(table.hand.forced_action(seat(0)), None);
}

#[test]
fn a_player_may_declare_with_the_discard_after_a_peng() {
    let mut table = ScriptedHand::new(&["", "78m456p789s11335z"], "3z 6m");
    table.play("0 discard 3z, 1 peng, 1 ting 5z, pass, 0 discard 6m, 1 hu");
    assert_eq!(table.scores(), [-6, 6]);
}

#[test]
fn a_hidden_ting_discard_lies_face_down_and_cannot_be_claimed() {
    let (hands, wall) = (&[READY, "555z", ""], "5z");
    ScriptedHand::new(hands, wall).play("0 ting 5z, 1 peng");

    let mut table = ScriptedHand::under(house("ting-discard", "hidden"), hands, wall);
    (table.play("0 ting 5z"))
        .refuses("1 peng", Unclaimable)
        .refuses("1 gang 5z", Unclaimable)
        .refuses("1 hu", Unclaimable);
    let laid = |tile| [Discard { tile, ting: true }];
    assert_eq!(table.view(1).sides()[0].discards(), laid(None));
    assert_eq!(table.view(0).sides()[0].discards(), laid(Some(tile("5z"))));
    assert_eq!(table.view(1).unseen().count(tile("5z")), 1);
}

#[test]
fn the_view_lists_each_ting_with_its_waits_their_worth_and_how_many_are_unseen() {
    let wait = |which, base, unseen| Wait {
        tile: tile(which),
        base,
        unseen,
    };
    let ting = |which, waits: &[Wait]| Ting {
        discard: tile(which),
        waits: waits.to_vec(),
    };
    // Seat 0 shows one 9m and hides another.
    let mut table = ScriptedHand::new(&["9m", "12345678m555p11z"], "9m 8m");
    table.play("skip");
    let for_dragon = [wait("3m", 3, 3), wait("6m", 6, 3), wait("9m", 18, 3)];
    let for_pair = [wait("8m", 8, 2), wait("1z", 10, 2)];
    assert_eq!(
        table.view(1).tings(),
        [
            ting("1m", &for_pair),
            ting("4m", &for_pair),
            ting("7m", &for_pair),
            ting("8m", &for_dragon),
        ]
    );
    assert_eq!(table.view(0).tings(), []);
    assert_eq!(table.play("1 ting 8m").view(1).waits(), for_dragon);
    assert_eq!(table.public().waits(), []);
}
