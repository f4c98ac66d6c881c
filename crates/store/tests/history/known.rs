//! The circles and people that a profile knows, whatever happens to its files.

use std::fs;

use rules::Level;
use store::history::{KnownCircle, RecordedPlayer};

use crate::evening::{circle, key, name, result};
use crate::sample::released_machine;
use crate::{ME, hands, machine, play};

#[test]
fn circles_of_one_name_stay_apart_and_number_their_tables() {
    let machine = machine();
    let history = &machine.history;
    let twin = history.found_circle(name("王家"), key(1), name("老王"));
    history.record(&result(7, [0; 3]), ME, &[]).unwrap();
    let mut alone = result(8, [0; 3]);
    (alone.sheet[1..].iter_mut()).for_each(|it| it.player = RecordedPlayer::Bot(Level::Easy));
    history.record(&alone, ME, &[]).unwrap();
    let expected = [
        KnownCircle {
            former_names: Vec::new(),
            has_left: false,
            circle: circle(1),
            members: ["老王", "Mei", "O'Neil"].map(name).to_vec(),
            last_played: Some(result(7, [0; 3]).at),
            last_table: 8,
        },
        KnownCircle {
            former_names: Vec::new(),
            has_left: false,
            circle: twin.unwrap(),
            members: Vec::new(),
            last_played: None,
            last_table: 0,
        },
    ];
    assert_eq!(history.circles().unwrap(), expected);
}

#[test]
fn either_file_brings_back_what_the_other_has_lost() {
    let machine = machine();
    play(&machine.history, &hands(1));
    let known = || {
        (
            machine.history.circles().unwrap(),
            machine.history.known_people().unwrap(),
        )
    };
    let before = known();
    assert_eq!((before.0.len(), before.1.len()), (1, 3));
    for file in ["known.json", "history.sqlite"] {
        fs::write(machine.file.with_file_name(file), "Dear diary, ".repeat(99)).unwrap();
        assert_eq!(known(), before, "{file}");
    }
}

#[test]
fn circles_are_picked_out_of_a_released_history_that_is_damaged() {
    let machine = released_machine("");
    let mut bytes = fs::read(&machine.file).unwrap();
    bytes[..4096].fill(b'{');
    fs::write(&machine.file, bytes).unwrap();
    let circles = machine.history.circles().unwrap().into_iter();
    assert_eq!(Vec::from_iter(circles.map(|it| it.circle)), [circle(1)]);
    assert_eq!(machine.history.set_aside().unwrap().len(), 1);
}
