//! What a phone's page says, a message to a line, at a table of each game. Its text never becomes markup.
#![no_main]

use std::collections::VecDeque;
use std::time::Duration;

use page::fuzzing::UnlinkedPhone;
use room::{Avatar, Effect, Input, Intent, Local, NewTable, Node, Person, Report, Request, Setup};
use rules::{Level, Seed};

const PHONE: [u8; 32] = [1; 32];

fn host(setup: &Setup) -> Node {
    let local = Local {
        key: [0; 32].into(),
        person: Person {
            name: "Ada".parse().unwrap(),
            avatar: Avatar(0),
        },
        listening: None,
        friends: None,
        seed: Seed::numbered(0),
    };
    let table = NewTable {
        setup: setup.clone(),
        bots: vec![Level::Easy; usize::from(setup.seats) - 2],
        code: None,
        circle: None,
    };
    Node::host(local, table).unwrap()
}

/// The host lets the phone in, and every disk write is done at once.
fn settle(node: &mut Node, phone: &mut UnlinkedPhone, now: Duration, input: Input) {
    let mut inputs = VecDeque::from([input]);
    while let Some(input) = inputs.pop_front() {
        for effect in node.handle(now, input) {
            match effect {
                Effect::Phone(_, told) => phone.tell(told),
                Effect::Save { sync: true, .. } => inputs.push_back(Input::Saved),
                Effect::Report(Report::Update { view, .. }) if !view.knocking.is_empty() => {
                    let let_in = Intent::LetIn(PHONE.into(), true);
                    inputs.push_back(Input::Ask(Request::unseen(let_in)));
                }
                _ => {}
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in ["doudizhu", "zhajinhua", "mahjong"] {
        let mut lines = bytes.split(|&byte| byte == b'\n');
        let Some((mut phone, mut asked)) = lines.next().and_then(UnlinkedPhone::greeted) else {
            return;
        };
        let setup = Setup::new("Table".parse().unwrap(), game.parse().unwrap());
        let mut node = host(&setup);
        let invite = Input::Ask(Request::unseen(Intent::InvitePhones));
        settle(&mut node, &mut phone, Duration::ZERO, invite);
        for (now, line) in (0..).map(Duration::from_secs).zip(lines) {
            let input = asked.map_or(Input::Tick, |it| Input::Phone(PHONE.into(), it));
            settle(&mut node, &mut phone, now, input);
            assert!(!phone.html(&setup).contains("<script"));
            asked = phone.hear(line);
        }
    }
});
