//! Hands that were missed or sat out, and players who change.

use store::history::{End, PlayedHand};

use crate::evening::{after, hand, hand_of, key, member};
use crate::{ME, everything, hands, machine, missed, play};

/// As the sheet of a match that was saved in format 1 has it.
fn without_roles(hand: &PlayedHand) -> PlayedHand {
    let mut hand = missed(hand);
    for seat in &mut hand.seats {
        (seat.role, seat.won) = (None, seat.score > 0);
    }
    hand
}

#[test]
fn each_hand_credits_those_who_played_it() {
    let (machine, mut hands) = (machine(), hands(3));
    // Dan takes O'Neil's seat for the second hand, and Eve takes this player's for the third.
    (hands[1].seats[2].line, hands[1].seats[2].player) = (3, member(4, "Dan"));
    (hands[2].seats[0].line, hands[2].seats[0].player) = (4, member(5, "Eve"));
    (hands[2].seat, hands[2].view) = (None, None);
    play(&machine.history, &hands);

    let (result, kept, statistics) = everything(&machine.history);
    assert_eq!((result.sheet.len(), &kept), (5, &hands));
    assert_eq!(kept[1].player_labels()[2], member(4, "Dan").label());
    let points = hands[0].seats[0].score + hands[1].seats[0].score;
    assert_eq!((statistics.all.played, statistics.all.points), (2, points));
    let met = statistics.opponents.iter();
    let met = met.map(|it| (it.player.key().unwrap(), it.against.played + it.with.played));
    assert_eq!(Vec::from_iter(met), [(key(2), 2), (key(3), 1), (key(4), 1)]);
    let people = machine.history.known_people().unwrap();
    assert_eq!([4, 5].map(|n| people.contains(&key(n))), [true, false]);
}

#[test]
fn a_missed_hand_counts_once_and_never_hides_one_that_was_seen() {
    let (away, present, hands) = (machine(), machine(), hands(3));
    play(&present.history, &hands);
    play(&away.history, &hands[..1]);
    let summaries: Vec<_> = hands.iter().map(missed).collect();
    for _ in 0..2 {
        (away.history.record(&after(1, &hands), ME, &summaries)).unwrap();
    }
    let (result, _, statistics) = everything(&present.history);
    let kept = [&hands[..1], &summaries[1..]].concat();
    assert_eq!(everything(&away.history), (result, kept, statistics));

    play(&away.history, &hands);
    assert_eq!(everything(&away.history), everything(&present.history));
}

#[test]
fn a_hand_that_was_played_again_while_away_replaces_the_dropped_ones() {
    let (forked, straight) = (machine(), machine());
    let kept = [hand(1, 1), missed(&hand(2, 99))];
    assert_ne!(kept[1].scores(), hand(2, 2).scores());
    play(&forked.history, &hands(3));
    play(&forked.history, &kept);
    play(&straight.history, &kept);
    assert_eq!(everything(&forked.history), everything(&straight.history));
}

#[test]
fn hands_that_were_dropped_before_the_match_ended_go() {
    let (machine, hands) = (machine(), hands(3));
    play(&machine.history, &hands);
    let mut over = after(1, &hands[..2]);
    over.end = End::Dissolved;
    machine.history.record(&over, ME, &[]).unwrap();
    let (_, kept, statistics) = everything(&machine.history);
    assert_eq!((&kept[..], statistics.all.played), (&hands[..2], 2));
}

#[test]
fn a_win_is_the_rules_and_not_the_sign_of_the_score() {
    let mut dealt = (0..).map(|seed| hand_of("mahjong".parse().unwrap(), 1, seed));
    let gang = dealt.find(|it| it.seats[0].score > 0 && !it.seats[0].won);
    let (gang, machine) = ([gang.unwrap()], machine());
    let record = |hand: PlayedHand| {
        (machine.history.record(&after(1, &gang), ME, &[hand])).unwrap();
        let statistics = everything(&machine.history).2;
        (
            statistics.all.played,
            statistics.all.won,
            statistics.roles.len(),
        )
    };
    assert_eq!(record(without_roles(&gang[0])), (1, 1, 0));
    assert_eq!(record(gang[0].clone()), (1, 0, 1));
    assert_eq!(record(without_roles(&gang[0])), (1, 0, 1));
    assert_eq!(record(without_roles(&hand(1, 5))), (1, 0, 1));
    assert_eq!(everything(&machine.history).1, gang);
}

#[test]
fn a_player_on_another_computer_changes_no_earlier_hand() {
    let (machine, hands) = (machine(), hands(2));
    play(&machine.history, &hands[..1]);
    let mut moved = [missed(&hands[0]), hands[1].clone()];
    (moved.iter_mut()).for_each(|hand| hand.seats[1].player = member(9, "Mei"));
    (machine.history.record(&after(1, &moved), ME, &moved)).unwrap();
    let (result, kept, statistics) = everything(&machine.history);
    assert_eq!(result.sheet[1].player.key(), Some(key(9)));
    assert_eq!(kept, [hands[0].clone(), moved[1].clone()]);
    assert_eq!(statistics.all.played, 2);
}
