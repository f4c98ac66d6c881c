//! The accounts of the sample replays' hands, which need no window.

use presentation::{Language, Translations, doudizhu};

fn end_of(sample: &str) -> games::View {
    let replay = replay::Replay::read(sample.as_bytes()).unwrap();
    replay.view(replay.steps(), replay.seat())
}

#[test]
fn a_landlords_win_is_accounted_for_with_its_bid_and_its_bomb() {
    let sample = include_str!("../../replay/tests/samples/classic.ddz.txt");
    let games::View::Doudizhu(view) = end_of(sample) else {
        panic!("another game");
    };
    let account = doudizhu::Account::of(&Translations::new(Language::English), &view).unwrap();
    assert_eq!(account.headline, "The landlord wins");
    let seats = account.seats.iter();
    let seats: Vec<_> = seats
        .map(|it| (&*it.role, it.went_out, it.cards.len()))
        .collect();
    assert_eq!(
        seats,
        [
            ("Landlord", true, 1),
            ("Peasant", false, 17),
            ("Peasant", false, 11)
        ]
    );
    let values = account.stake.factors.iter().map(|(_, value)| *value);
    assert_eq!((values.collect(), account.stake.total.1), (vec![2, 2], 4));
}
