mod faults;
mod file;
mod properties;
mod review;
mod table;

use replay::Replay;

// Files of format 1, which every later version must read.
const CLASSIC: &str = include_str!("../samples/classic.ddz.txt");
const WILD: &str = include_str!("../samples/wild.ddz.txt");
const ZHAJINHUA: &str = include_str!("../samples/zhajinhua.ddz.txt");
const MAHJONG: &str = include_str!("../samples/mahjong.ddz.txt");
const SAMPLES: [&str; 4] = [CLASSIC, WILD, ZHAJINHUA, MAHJONG];

fn read(text: &str) -> Replay {
    Replay::read(text.as_bytes()).unwrap()
}

fn doudizhu_view(view: games::View) -> doudizhu_rules::View {
    let games::View::Doudizhu(view) = view else {
        panic!("another game");
    };
    view
}

/// With the first `old` changed.
fn edited(sample: &str, old: &str, new: &str) -> String {
    assert!(sample.contains(old), "{old}");
    sample.replacen(old, new, 1)
}
