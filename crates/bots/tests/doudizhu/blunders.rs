//! Looks through whole games for the moves that a partner would hold against the computer.

use std::cell::RefCell;
use std::collections::BTreeMap;

use doudizhu_rules::{Action, Cards, Kind, Phase, Rank, Rules, Variant, View};
use rules::Level;

use crate::house::play_out;

/// Each blunder that the viewer could make here, and whether `action` is it.
fn chances(view: &View, action: Action) -> Vec<(&'static str, bool)> {
    let (record, hand) = (view.record(), Cards::from(view.hand()));
    let (seat, owner) = (view.seat().unwrap(), record.biggest().unwrap());
    let is_ally = |other| (Some(other) == record.landlord()) == (Some(seat) == record.landlord());
    let made = match action {
        Action::IamIsBiggest { cards } => record.judge(cards).ok(),
        _ => None,
    };
    let left = made.map_or(hand, |play| hand - play.cards());
    let is_plain = |kind: Kind| !kind.is_explosive();
    let mut found = Vec::new();
    if record.to_beat().is_some() && record.count(owner) == 1 {
        let (next, answers) = (
            seat.after(1, 3),
            Variant::Three.plays(hand, record.to_beat()),
        );
        if !is_ally(owner) && !is_ally(next) && answers.iter().any(|it| is_plain(it.kind())) {
            found.push(("passes to a last card", made.is_none()));
        }
        // A sure way out with a bomb in it pays more.
        if is_ally(owner) && next == owner && Variant::Three.bombs(hand) == 0 {
            found.push(("tops a winning partner", made.is_some() && !left.is_empty()));
        }
    }
    if let Some(play) = made.filter(|it| it.kind() == Kind::TrioWithSingle) {
        let singles = left.ranks_with_just(1).below(Rank::TWO);
        if !singles.is_empty() && left.ranks_with(1).chain_starts(5).is_empty() {
            let is_top = (play.cards() - play.body())
                .iter()
                .all(|it| it >= Rank::TWO);
            found.push(("sheds a top card", is_top));
        }
    }
    if record.turns().len() < 3 && is_ally(owner) && Variant::Three.bombs(hand) > 0 {
        let is_bomb = made.is_some_and(|it| !is_plain(it.kind()));
        let is_far = left.ranks_with(1).len() > 7 && record.to_beat().is_some();
        found.extend(is_far.then_some(("bombs a partner at once", is_bomb)));
    }
    found
}

#[test]
fn no_level_blunders_in_a_thousand_games() {
    for level in Level::ALL {
        let met = RefCell::new(BTreeMap::<_, usize>::new());
        for number in 0..1000 {
            play_out(&Rules::CLASSIC, level, number, |view, action| {
                if view.record().phase() == Phase::Playing {
                    for (blunder, is_made) in chances(view, action) {
                        let hand = Cards::from(view.hand());
                        assert!(!is_made, "{level:?} {blunder} with {hand}, seed {number}");
                        *met.borrow_mut().entry(blunder).or_default() += 1;
                    }
                }
            });
        }
        let met = met.into_inner();
        assert!(
            met.len() == 4 && met.values().all(|&it| it >= 10),
            "{met:?}"
        );
    }
}
