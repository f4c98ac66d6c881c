//! What is kept from a viewer, and what a viewer refuses to believe.

use mahjong_rules::{Action, Deed, Hand, Rules, Step, Tiles, View};
use rules::{Audit, Deal, Game, Seat, Seed, Shown};

use crate::script::{READY, ScriptedHand, bytes, decode, house, seat, tile, tiles};

/// A view's parts in the order in which they are sent.
#[derive(Clone, serde::Serialize)]
struct Forged {
    rules: Rules,
    banker: Seat,
    dealt: Vec<Option<Tiles>>,
    steps: Vec<Step>,
    seat: Option<Seat>,
    answer: Option<Action>,
}

impl Forged {
    fn from(view: &View) -> Forged {
        Forged {
            rules: *view.rules(),
            banker: view.banker(),
            dealt: Seat::all(view.seats()).map(|at| view.dealt(at)).collect(),
            steps: view.steps().to_vec(),
            seat: view.seat(),
            answer: view.answer(),
        }
    }

    fn add(&mut self, index: usize, deed: Deed) {
        let seat = seat(index);
        self.steps.push(Step { seat, deed });
    }
}

#[test]
fn other_concealed_gangs_draws_and_face_down_tiles_give_the_same_bytes() {
    let viewer = "123456789s2233z";
    let [one, other] = [
        ("1111m78m456p789p4z", "4z | 5z", "0 gang 1m, 0 ting 5z"),
        ("9999p45m123p123s6z", "6z | 7z", "0 gang 9p, 0 ting 7z"),
    ]
    .map(|(hand, wall, script)| {
        let mut table = ScriptedHand::under(house("ting-discard", "hidden"), &[hand, viewer], wall);
        table.play(script).clone()
    });
    assert_eq!(bytes(&one.view(1)), bytes(&other.view(1)));
    assert_eq!(bytes(&one.public()), bytes(&other.public()));
    assert_ne!(bytes(&one.view(0)), bytes(&other.view(0)));
}

#[test]
fn a_seat_that_is_not_there_sees_what_an_onlooker_does() {
    let table = ScriptedHand::new(&[READY, ""], "_");
    assert_eq!(table.view(5), table.public());
    assert_eq!(table.view(1).rewound(1, Some(seat(0))), table.public());
    assert_eq!(table.public().actions(), []);
}

#[test]
fn a_view_that_no_table_could_show_is_refused_with_the_cause() {
    let mut table = ScriptedHand::new(&[READY, "", ""], "5z 5z");
    let view = table.play("declare, 1 discard 5z").view(0);
    let honest = Forged::from(&view);
    assert_eq!(decode(&bytes(&honest)), Ok(view));
    let refuses = |cause: &str, forge: fn(&mut Forged)| {
        let mut forged = honest.clone();
        forge(&mut forged);
        let error = decode(&bytes(&forged)).unwrap_err();
        assert!(error.contains(cause), "{error} is not {cause}");
    };
    refuses("2 to 4 players, not 900", |view| {
        view.dealt.resize(900, None)
    });
    refuses("seat 3 is not", |view| view.banker = seat(3));
    refuses("seat 3 is not", |view| view.seat = Some(seat(3)));
    refuses("dealt 1 tiles", |view| view.dealt[0] = Some(tiles("1m")));
    refuses("not_your_turn", |view| view.add(7, Deed::Peng(tile("5z"))));
    refuses("not_your_turn", |view| view.add(0, Deed::Draw(None)));
    refuses("wrong_phase", |view| view.add(2, Deed::WallEmpty));
    refuses("not_a_win", |view| view.add(0, Deed::Hu(tile("9m"))));
    refuses("fifth 5z", |view| view.add(2, Deed::Gang(tile("5z"))));
    refuses("shown or hidden", |view| view.seat = None);
    refuses("shown or hidden", |view| view.seat = Some(seat(1)));
    refuses("shown or hidden", |view| {
        view.steps[1].deed = Deed::Ting(None)
    });
    refuses("shown or hidden", |view| {
        view.add(2, Deed::Draw(Some(tile("1m"))))
    });
    refuses("answer", |view| view.answer = Some(Action::Hu));
}

#[test]
fn a_log_cannot_outlast_the_wall() {
    let mut table = ScriptedHand::new(&["", ""], "_");
    let mut forged = Forged::from(&table.skip_until_wall_has(0).view(0));
    let last = table.view(1).side().unwrap().drawn().unwrap();
    forged.add(1, Deed::Discard(last));
    assert!(decode(&bytes(&forged)).is_ok());
    forged.add(0, Deed::Draw(Some(last)));
    assert!(decode(&bytes(&forged)).unwrap_err().contains("wall_empty"));
}

#[test]
fn a_record_names_its_first_bad_step() {
    let mut table = ScriptedHand::new(&[READY, ""], "_ 9m");
    let end = table.play("declare, 1 discard 9m, 0 hu").view(1);
    let dealt = [0, 1].map(|at| end.dealt(seat(at)).unwrap());
    let read = |steps: &[Step]| View::from_parts(*end.rules(), seat(0), &dealt, steps, end.seat());
    assert_eq!(read(end.steps()).as_ref(), Ok(&end));
    let mut steps = end.steps().to_vec();
    steps[3].deed = Deed::Discard(tile("1z"));
    assert_eq!(read(&steps).unwrap_err().step(), Some(3));
}

#[test]
fn the_audit_notices_another_deck_or_a_moved_tile() {
    let rules = Rules::STANDARD;
    let deal = Deal::new(Seed::numbered(1), 4, Some(seat(3)), 0);
    let hand = Hand::deal(&rules, &deal);
    let end = ScriptedHand { hand }
        .skip_until_wall_has(0)
        .play("skip")
        .view(2);
    let fits = |view: &View, seed: Seed| {
        let mut deck = Hand::hidden_deck(&rules).unwrap();
        seed.dice().shuffle(&mut deck);
        let lying = |it: &Shown| Shown::at(it.places.start, deck[it.places.clone()].to_vec());
        view.shown().iter().all(|it| *it == lying(it))
    };
    assert!(fits(&end, deal.seed));
    assert!(!fits(&end, Seed::numbered(2)));

    // Legal in themselves: two opponents hold each other's tiles, or two draws change places.
    let (mut hands, mut draws) = (Forged::from(&end), Forged::from(&end));
    hands.dealt.swap(0, 1);
    for (one, other) in [(0, 8), (1, 9)] {
        draws.steps.swap(one, other);
    }
    for forged in [hands, draws] {
        let view = decode(&bytes(&forged)).unwrap();
        assert!(!fits(&view, deal.seed));
    }
}
