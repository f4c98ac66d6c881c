//! The three gangs, and robbing.

use mahjong_rules::Refusal::*;
use mahjong_rules::{Action, Meld, MeldKind, Supplier};

use crate::script::{READY, ScriptedHand, house, seat, tile};

fn meld(kind: MeldKind, which: &str, from: Option<usize>) -> [Meld; 1] {
    let from = from.map(|index| Supplier {
        seat: seat(index),
        declared: false,
    });
    let tile = Some(tile(which));
    [Meld { kind, tile, from }]
}

fn drawn(table: &ScriptedHand, index: usize) -> String {
    let view = table.view(index);
    view.side().unwrap().drawn().unwrap().to_string()
}

#[test]
fn a_gang_on_a_discard_draws_from_the_back_and_play_goes_on_from_there() {
    let mut table = ScriptedHand::new(&["", "", "111m", ""], "1m 2z | 3z");
    table.play("0 discard 1m, 2 gang 1m, pass");
    let melds = meld(MeldKind::Gang, "1m", Some(0));
    assert_eq!(table.public().sides()[2].melds(), melds);
    assert_eq!(drawn(&table, 2), "3z");
    assert_eq!(drawn(table.play("skip"), 3), "2z");
}

#[test]
fn drawing_the_fourth_tile_of_a_peng_offers_the_gang() {
    let mut table = ScriptedHand::new(&["", "55m1z"], "5m _ 5m _ 2z | 3z");
    table.play("0 discard 5m, 1 peng, 1 discard 1z, pass, skip");
    assert_eq!(table.view(1).actions()[0], Action::Gang(tile("5m")));
    table.clone().play("1 discard 5m");

    // Kept in the hand, it can be added in a later turn.
    let other = table.view(1).hand().kinds().next_back().unwrap();
    let later = format!("1 discard {other}, pass, skip, 1 gang 5m, pass");
    for script in ["1 gang 5m, pass", &later] {
        let mut table = table.clone();
        table.play(script);
        let melds = meld(MeldKind::AddedGang, "5m", Some(0));
        assert_eq!(table.public().sides()[1].melds(), melds);
        assert_eq!(drawn(&table, 1), "3z");
        table.refuses("1 gang 5m", NotHeld);
    }
}

#[test]
fn a_peng_is_not_made_a_gang_with_a_discard() {
    ScriptedHand::new(&["", "55m1z"], "5m 5m")
        .play("0 discard 5m, 1 peng, 1 discard 1z, pass, 0 discard 5m")
        .refuses("1 gang 5m", NotHeld);
}

#[test]
fn after_a_peng_no_gang_comes_before_the_discard() {
    ScriptedHand::new(&["", "555m1111z"], "5m")
        .play("0 discard 5m, 1 peng")
        .refuses("1 gang 5m", MustDiscard)
        .refuses("1 gang 1z", MustDiscard);
}

#[test]
fn a_concealed_gang_is_hidden_until_the_end_and_cannot_be_robbed() {
    let mut table = ScriptedHand::new(&[READY, "9999m"], "_ _ 6m | 3z");
    table.play("declare, 1 gang 9m");
    assert_eq!(drawn(&table, 1), "3z");
    table.refuses("0 hu", NotYourTurn);
    assert_eq!(table.view(0).sides()[1].melds()[0].tile, None);
    assert_eq!(table.view(0).unseen().count(tile("9m")), 4);

    let melds = meld(MeldKind::ConcealedGang, "9m", None);
    assert_eq!(table.view(1).sides()[1].melds(), melds);
    assert_eq!(table.play("skip, 0 hu").public().sides()[1].melds(), melds);
}

#[test]
fn a_gang_needs_a_tile_in_the_wall() {
    ScriptedHand::new(&["11112222z", ""], "_")
        .skip_until_wall_has(1)
        .play("0 gang 1z")
        .refuses("0 gang 2z", WallEmpty);
}

#[test]
fn after_ting_a_gang_must_leave_the_waits_as_they_are() {
    let declared = |wall| {
        let mut table = ScriptedHand::new(&["3335666s555777z", ""], wall);
        table.play("declare");
        table
    };
    declared("_ _ 3s").play("skip, 0 gang 3s");
    declared("_ 3s").play("1 discard 3s, 0 gang 3s");
    (declared("_ _ 6s").play("skip")).refuses("0 gang 6s", ChangesWaits);
    (declared("_ 6s").play("1 discard 6s")).refuses("0 gang 6s", ChangesWaits);
}

#[test]
fn after_ting_a_gang_must_use_the_new_tile() {
    ScriptedHand::new(&["111123m456p789s1z", ""], "_ _ 2z")
        .play("declare, skip")
        .refuses("0 gang 1m", Frozen);
}

#[test]
fn after_ting_a_drawn_tile_may_be_added_to_a_peng_and_its_replacement_is_a_self_draw() {
    let mut table = ScriptedHand::new(&["", "78m456p789s11335z"], "3z _ 3z | 9m");
    table.play("0 discard 3z, 1 peng, 1 ting 5z, pass, skip, 1 gang 3z, pass, 1 hu");
    assert_eq!(table.scores(), [-28, 28]);
}

/// Seat 0 has declared, and seat 2 adds `which` to a peng.
fn adding(hand: &str, which: &str) -> ScriptedHand {
    let pair = format!("{which}{which}5z");
    let mut table = ScriptedHand::new(&[hand, "", &pair], &format!("_ {which} _ _ {which} | 4z"));
    table.play(&format!("declare, 1 discard {which}, 2 peng, pass"));
    table.play(&format!("2 discard 5z, pass, skip, skip, 2 gang {which}"));
    table
}

#[test]
fn a_robbed_gang_counts_as_a_discard_and_is_a_peng_again() {
    let mut table = adding(READY, "9m");
    table.refuses("1 peng", Unclaimable).play("0 hu, pass");
    assert_eq!(table.scores(), [18, 0, -18]);
    let end = table.public();
    assert!(end.win().unwrap().robbed);
    assert_eq!(end.sides()[2].melds(), meld(MeldKind::Peng, "9m", Some(1)));
    assert_eq!(end.payments().len(), 1);
}

#[test]
fn a_gang_stands_if_its_tile_is_too_low_or_the_robber_passes() {
    let mut low = adding("45789m456p789s11z", "3m");
    assert_eq!(drawn(low.refuses("0 hu", TooLow).play("pass"), 2), "4z");
    assert_eq!(drawn(adding(READY, "9m").play("pass"), 2), "4z");
}

#[test]
fn the_rule_on_claims_leaves_a_players_own_gangs_alone() {
    ScriptedHand::under(house("claims", "high"), &["1111m", ""], "_").play("0 gang 1m");
}
