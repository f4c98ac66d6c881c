//! The deal, the wall, the banker and the clock.

use mahjong_rules::Refusal::*;
use mahjong_rules::{Action, Deed, Hand, Phase, Rules, Side, Tile, Tiles};
use rules::{Audit, Deal, Game, Seat, Seed};

use crate::script::{READY, ScriptedHand, seat, tile};

fn dealt(seats: u8, banker: usize) -> ScriptedHand {
    let deal = Deal {
        seed: Seed::numbered(1),
        seats,
        opener: seat(banker),
        redeals: 0,
    };
    let hand = Hand::deal(&Rules::STANDARD, &deal);
    ScriptedHand { hand }
}

#[test]
fn everybody_is_dealt_13_and_the_banker_14() {
    for (counts, wall) in [
        (&[13, 14][..], 109),
        (&[13, 14, 13], 96),
        (&[13, 14, 13, 13], 83),
    ] {
        let view = dealt(counts.len() as u8, 1).public();
        assert_eq!(Vec::from_iter(view.sides().iter().map(Side::count)), counts);
        assert_eq!(view.wall(), wall);
        assert_eq!((view.banker(), view.turn()), (seat(1), Some(seat(1))));
    }
}

/// Other peers and saved hands recompute the deal, so it may never change.
#[test]
fn the_shuffled_set_is_dealt_in_blocks_and_then_drawn_in_order() {
    let mut set = Vec::from_iter(Tile::all().flat_map(|tile| [tile; 4]));
    Seed::numbered(1).dice().shuffle(&mut set);
    let end = dealt(4, 2).skip_until_wall_has(0).play("skip").public();
    for (seat, block) in Seat::all(4).zip(set.chunks(13)) {
        assert_eq!(end.dealt(seat), Some(block.iter().copied().collect()));
    }
    let draws = end.steps().iter().filter_map(|step| match step.deed {
        Deed::Draw(tile) => Some((step.seat, tile?)),
        _ => None,
    });
    let in_turn = Seat::all(4).cycle().skip(2).zip(set[52..].iter().copied());
    assert_eq!(Vec::from_iter(draws), Vec::from_iter(in_turn));
}

#[test]
fn a_turn_is_one_discard_of_a_tile_that_is_held() {
    ScriptedHand::new(&["5m", "6m", "", ""], "7m")
        .refuses("1 discard 6m", NotYourTurn)
        .refuses("7 discard 6m", NotYourTurn)
        .refuses("0 discard 6m", NotHeld)
        .refuses("0 pass", MustDiscard)
        .refuses("0 peng", WrongPhase)
        .play("0 discard 5m")
        .refuses("1 discard 6m", WrongPhase)
        .refuses("0 pass", NotYourTurn)
        .play("pass, 1 discard 6m");
}

#[test]
fn a_discard_sent_twice_removes_one_tile() {
    let mut table = ScriptedHand::new(&["555m", "", "", ""], "_");
    (table.play("0 discard 5m"))
        .refuses("0 discard 5m", NotYourTurn)
        .play("pass")
        .refuses("0 discard 5m", NotYourTurn);
    assert_eq!(table.view(0).hand().count(tile("5m")), 2);
    assert_eq!(table.public().sides()[0].discards().len(), 1);
}

#[test]
fn the_last_discard_can_only_be_won_on() {
    let mut table = ScriptedHand::new(&[READY, "999m", "", ""], "_ | 9m");
    (table.play("declare").skip_until_wall_has(0))
        .play("3 discard 9m")
        .refuses("1 peng", WallEmpty)
        .refuses("1 gang 9m", WallEmpty);
    assert_eq!(table.clone().play("0 hu, pass").scores(), [27, 0, 0, -27]);
    assert_eq!(table.play("pass").scores(), [0; 4]);
    assert_eq!(table.public().phase(), Phase::Over);
    assert_eq!(table.public().next_opener(), seat(0));
    table.refuses("0 hu", WrongPhase);
}

#[test]
fn the_first_seat_banks_until_another_wins_and_then_the_next_one_does() {
    for number in 0..8 {
        let first = Hand::first_opener(&Rules::STANDARD, Seed::numbered(number), 4);
        assert_eq!(first, seat(0));
    }
    let mut kept = ScriptedHand::new(&[READY, "", ""], "_ _ _ 9m");
    kept.play("declare, skip, skip, 0 hu");
    assert_eq!(kept.public().next_opener(), seat(0));

    let mut lost = ScriptedHand::new(&["", "", READY, ""], "_ _ _ 9m");
    lost.play("skip, skip, declare, 3 discard 9m, 2 hu, pass");
    assert_eq!(lost.public().next_opener(), seat(1));

    let mut drawn = dealt(4, 3);
    drawn.skip_until_wall_has(0).play("skip");
    assert_eq!(drawn.public().next_opener(), seat(3));
}

#[test]
fn a_timeout_wins_or_passes_or_discards() {
    let timeout = |table: &ScriptedHand, index| table.hand.timeout_action(seat(index));
    let mut table = ScriptedHand::new(&[READY, "", "99m7z", ""], "_ 9m 5s _ 6m");
    table.play("declare");
    assert_eq!(timeout(&table, 1), Some(Action::Discard(tile("9m"))));
    assert_eq!(timeout(&table, 0), None);

    table.play("1 discard 9m");
    assert_eq!(timeout(&table, 0), Some(Action::Hu));
    assert_eq!(timeout(&table, 2), Some(Action::Pass));

    let mut after_peng = table.clone();
    after_peng.play("2 peng, pass");
    assert_eq!(timeout(&after_peng, 2), Some(Action::Discard(tile("7z"))));

    table.play("pass, skip, skip");
    assert_eq!(timeout(&table, 0), Some(Action::Hu));
}

#[test]
fn a_hand_cannot_be_stacked_with_tiles_that_no_set_has() {
    let error = |banker, hands: &[&str], front: &[Tile]| {
        let hands = Vec::from_iter(hands.iter().map(|hand| hand.parse::<Tiles>().unwrap()));
        let stacked = Hand::stacked(Rules::STANDARD, seat(banker), &hands, front, &[]);
        stacked.unwrap_err().to_string()
    };
    assert_eq!(
        error(0, &[READY], &[]),
        "Mahjong takes 2 to 4 players, not 1"
    );
    assert_eq!(error(2, &[READY; 2], &[]), "seat 2 is not at the table");
    assert_eq!(
        error(0, &[READY, "12m"], &[]),
        "seat 1 is dealt 2 tiles, not 13"
    );
    assert_eq!(error(0, &[READY; 3], &[]), "there is a fifth 1z");
    assert_eq!(error(0, &[READY; 2], &[tile("1z")]), "there is a fifth 1z");
}

#[test]
fn every_house_rule_can_be_set_and_read_back_by_name() {
    for rule in Rules::HOUSE {
        assert_eq!(Rules::STANDARD.value(rule.name).unwrap(), rule.values[0]);
        for &value in rule.values {
            let rules = Rules::STANDARD.with(rule.name, value).unwrap();
            assert_eq!(rules.value(rule.name).unwrap(), value);
        }
        assert_eq!(Rules::STANDARD.with(rule.name, "on"), None);
    }
    assert_eq!(Rules::STANDARD.value("chi"), None);
}
