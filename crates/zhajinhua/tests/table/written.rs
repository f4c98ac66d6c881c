//! Views that are built from their parts.

use rules::Game;
use zhajinhua_rules::{BadView, Deed, Parts, Refusal, View};

use crate::script::*;

#[test]
fn a_finished_view_is_built_from_its_parts_or_refused_with_the_cause() {
    let view = after(descending(), "call call fold v1").view(Some(seat(0)));
    let changed = |change: fn(&mut Parts)| {
        let mut parts = Parts::from(view.clone());
        change(&mut parts);
        View::finished(parts)
    };
    assert_eq!(changed(|_| {}).as_ref(), Ok(&view));

    let refused = |change| changed(change).unwrap_err();
    assert_eq!(refused(|parts| parts.hands.truncate(1)), BadView::Seats(1));
    assert_eq!(
        refused(|parts| parts.hands.resize(9, None)),
        BadView::Seats(9)
    );
    assert_eq!(
        refused(|parts| parts.dealer = seat(3)),
        BadView::Absent(seat(3))
    );
    assert_eq!(
        refused(|parts| parts.viewer = Some(seat(4))),
        BadView::Absent(seat(4))
    );
    let ace = three("AsAhAc").cards()[0];
    assert_eq!(
        refused(|parts| parts.hands[1] = parts.hands[0]),
        BadView::Twice(ace)
    );
    let (step, refusal) = (1, Refusal::RaiseTooHigh);
    assert_eq!(
        refused(|parts| parts.deeds[1].1 = Deed::Raise(11)),
        BadView::Refused { step, refusal }
    );
    assert_eq!(
        refused(|parts| parts.hands.swap(0, 1)),
        BadView::WrongWinner { step: 3 }
    );
    assert_eq!(
        refused(|parts| parts.deeds.truncate(3)),
        BadView::Unfinished
    );
    assert_eq!(
        refused(|parts| parts.hands[2] = Some(three("9s7h4c"))),
        BadView::Shown(seat(2))
    );
    assert_eq!(
        refused(|parts| parts.hands[1] = None),
        BadView::Missing(seat(1))
    );
}

#[test]
fn a_view_that_shows_a_blind_hand_does_not_decode() {
    let mut parts = Parts::from(descending().view(Some(seat(0))));
    assert!(decoded(&bytes(&parts)).is_some());
    parts.hands[0] = Some(three("AsAhAc"));
    assert_eq!(decoded(&bytes(&parts)), None);
}
