//! What a released version stored must open in every later one. Add samples; never change one.

use rusqlite::Connection;
use store::history::{End, Standings};

use crate::evening::{after, circle, hand};
use crate::{ME, machine};

#[test]
fn a_history_of_version_1_opens_and_takes_more_hands() {
    let machine = machine();
    let (history, dump) = (&machine.history, include_str!("../samples/history-1.sql"));
    (Connection::open(&machine.file).and_then(|db| db.execute_batch(dump))).unwrap();

    let matches = history.matches(0, 10).unwrap().items.into_iter();
    let played = matches.map(|entry| {
        let kept = history.hands(&entry.result.id, 0, 10).unwrap().items;
        assert_eq!(kept.len(), entry.result.hands as usize);
        // A view works its scores out from its log.
        for hand in &kept {
            assert_eq!(hand.view.scores().as_ref(), Some(&hand.scores));
        }
        (entry.result.rules, entry.result.end, kept[0].scores.clone())
    });
    let rules = |text: &str| text.parse().unwrap();
    let mahjong = rules("mahjong ting-discard=hidden claims=high");
    let happy = rules("doudizhu happy wild=on cap=96");
    let expected = [
        (mahjong, End::Finished, vec![-4, -26, 33, -3]),
        (
            rules("zhajinhua 235=off"),
            End::Finished,
            vec![-39, 75, -1, -35],
        ),
        (happy, End::Dissolved, vec![160, -64, -96]),
        (rules("doudizhu classic"), End::Unfinished, vec![8, -4, -4]),
    ];
    assert_eq!(played.collect::<Vec<_>>(), expected);
    let roles = |game| history.statistics(game).unwrap().roles.into_iter();
    let roles = roles("zhajinhua").chain(roles("mahjong")).map(|it| it.0);
    assert_eq!(Vec::from_iter(roles), ["seen", "banker", "non_banker"]);

    assert_eq!(history.circles().unwrap(), [circle(1)]);
    let Standings {
        matches, members, ..
    } = history.standings(circle(1).id, "doudizhu").unwrap();
    assert_eq!(matches, 3);
    let members = members
        .iter()
        .map(|it| (it.person.name.as_str(), it.tally.points));
    let expected = [("Mei", 154), ("O'Neil", -3), ("老王", -51)];
    assert_eq!(members.collect::<Vec<_>>(), expected);

    let hands = [hand(1, 1)];
    history.record(&after(9, &hands), ME, &hands).unwrap();
    let all = history.statistics("doudizhu").unwrap().all;
    assert_eq!((all.played, all.points), (3, 8 - 64 + hands[0].scores[0]));
    assert_eq!(history.matches(0, 1).unwrap().total, 5);
    assert!(history.set_aside().unwrap().is_empty());
}
