//! Who is shown which cards.

use rules::{Game, Seat};
use zhajinhua_rules::Hand;

use crate::script::*;

/// The seats whose cards are shown to each seat, and then to an onlooker.
fn shown(hand: &Hand) -> String {
    let seats = Seat::all(hand.view(None).seats());
    let shown_to = |viewer| {
        let view = hand.view(viewer);
        let revealed = seats.clone().filter(|&seat| view.reveals(seat));
        revealed.map(|seat| seat.to_string()).collect::<String>()
    };
    let viewers = seats.clone().map(Some).chain([None]);
    viewers.map(shown_to).collect::<Vec<_>>().join("|")
}

fn four() -> Hand {
    stacked("AsAhAc KsKh2c 9s7h4c 8s6h3c")
}

#[test]
fn until_the_end_a_player_sees_only_their_own_cards_and_only_by_looking() {
    assert_eq!(shown(&four()), "||||");
    assert_eq!(shown(&after(four(), "2:look")), "||2||");
    assert_eq!(
        shown(&after(four(), "call call call fold look v1")),
        "0||||"
    );
}

#[test]
fn at_the_end_each_sees_their_own_and_those_that_they_were_compared_with() {
    assert_eq!(shown(&after(four(), "fold fold fold")), "0|1|2|3|");
    let hand = after(four(), "call call call fold call v2 v1");
    assert_eq!(shown(&hand), "01|012|12|3|");
    let folded_since = after(four(), "call call call fold call v2 call fold");
    assert_eq!(shown(&folded_since), "0|12|12|3|");
}

#[test]
fn everybody_sees_the_showdown_but_no_folded_hand() {
    let hand = called_down(after(four(), "call call call fold call v2"));
    assert_eq!(shown(&hand), "01|012|012|013|01");
}

#[test]
fn a_seat_that_is_not_at_the_table_is_an_onlooker() {
    let hand = after(four(), "fold fold fold");
    assert_eq!(hand.view(Some(seat(4))), hand.view(None));
}
