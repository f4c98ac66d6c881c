//! A replay file: whatever opens can be stepped through, and is exported as a file that opens.
#![no_main]

use replay::Replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(replay) = Replay::read(bytes) else {
        return;
    };
    for step in [0, replay.steps() / 2, replay.steps()] {
        drop((replay.revealed(step), replay.position(step)));
    }
    let again = Replay::read(replay.text().as_bytes()).unwrap();
    assert_eq!(again.end(), replay.end());
});
