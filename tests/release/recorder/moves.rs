//! How the recorder plays: for variety, and with wrong commands first, so as to see them refused.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::compare::list;
use crate::party::Party;

pub(super) struct Sent {
    pub(super) from: usize,
    pub(super) command: Value,
    /// By each person.
    pub(super) printed: Vec<Vec<Value>>,
}

impl Sent {
    pub(super) fn is_refused(&self) -> bool {
        let own = &self.printed[self.from];
        own.iter().any(|line| line["event"] == "refused")
    }
}

/// Makes one move, for the first person who has one.
pub(super) fn make(party: &mut Party, binary: &Path) -> Vec<Sent> {
    let mut all = Vec::new();
    for from in party.present() {
        for command in wishes(&party.person(from).state, binary) {
            // Within the host's limit on requests.
            thread::sleep(Duration::from_millis(15));
            let printed = party.send(from, &command);
            all.push(Sent {
                from,
                command,
                printed,
            });
            if !all.last().unwrap().is_refused() {
                return all;
            }
        }
    }
    // It is a bot's turn.
    thread::sleep(Duration::from_millis(15));
    party.catch_up(party.present()[0]);
    all
}

/// To be tried in turn.
fn wishes(state: &Value, binary: &Path) -> Vec<Value> {
    let Some(seat) = state["seat"].as_u64().map(|seat| seat as usize) else {
        return Vec::new();
    };
    if !state["vote"].is_null() {
        let is_asked = state["vote"]["answers"][seat].is_null();
        return Vec::from_iter(is_asked.then(|| json!({"do": "vote", "agree": false})));
    }
    if state["phase"] == "hand_over" {
        let is_asked = state["players"][seat]["ready"] == false;
        return Vec::from_iter(is_asked.then(|| json!({"do": "ready"})));
    }
    let is_waited_for = list(&state["waiting"]).contains(&json!(seat));
    match state["game"].as_str().unwrap() {
        _ if state["have_order"] == false && !is_waited_for => Vec::new(),
        _ if !state["paused_by"].is_null() => {
            vec![
                state["choices"][0].clone(),
                json!({"do": "pause", "on": false}),
            ]
        }
        "zhajinhua" => bets(state, seat),
        "mahjong" => tile_moves(state),
        _ if state["phase"] == "playing" => plays(state, binary),
        _ => bids(state),
    }
}

fn offered(state: &Value, names: &[&str]) -> Vec<Value> {
    let first = |name: &&str| list(&state["choices"]).iter().find(|it| it["do"] == *name);
    names.iter().filter_map(first).cloned().collect()
}

fn bids(state: &Value) -> Vec<Value> {
    let said = state["said"].to_string();
    let mut wishes = match said.contains("double") || said.contains("sealed") {
        true => offered(state, &["redouble", "no_double"]),
        false if said.contains("open") => offered(state, &["call", "rob", "double"]),
        false => offered(state, &["open", "double"]),
    };
    wishes.extend([1, 2, 0].map(|points| json!({"do": "bid", "points": points})));
    wishes.extend(offered(state, &["call", "rob"]));
    wishes
}

fn plays(state: &Value, binary: &Path) -> Vec<Value> {
    let [hand, to_beat] = ["hand", "to_beat"].map(|field| state[field].as_str().unwrap());
    let play = |cards: &str| json!({"do": "play", "cards": cards});
    let pass = json!({"do": "pass"});
    let (first, question) = match to_beat {
        "" => (pass.clone(), format!("moves {hand}")),
        _ => (play(&hand[..1]), format!("moves {hand} over {to_beat}")),
    };
    let moves = judge(binary, state, &question);
    let mut moves: Vec<_> = moves.split_whitespace().collect();
    moves.sort_by_key(|cards| std::cmp::Reverse(cards.len()));
    let moves = moves.into_iter().map(play);
    [first].into_iter().chain(moves).chain([pass]).collect()
}

fn judge(binary: &Path, state: &Value, question: &str) -> String {
    let mut judge = Command::new(binary);
    judge
        .args(["judge", "--game", state["game"].as_str().unwrap()])
        .args(state["wild"].as_str().map(|it| format!("--wild={it}")));
    let judge = judge.stdin(Stdio::piped()).stdout(Stdio::piped());
    let judge = judge.spawn().unwrap();
    writeln!(judge.stdin.as_ref().unwrap(), "{question}").unwrap();
    String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap()
}

/// Seat 0 stays blind, seat 1 raises, and seat 3 folds.
fn bets(state: &Value, seat: usize) -> Vec<Value> {
    let mut wishes = vec![
        json!({"do": "raise", "stake": 1}),
        json!({"do": "compare", "with": seat}),
    ];
    wishes.extend((seat != 0).then(|| json!({"do": "look"})));
    wishes.extend(offered(
        state,
        match (seat, state["round"].as_u64().unwrap()) {
            (3, _) => &["fold"],
            (1, 2) => &["raise"],
            (_, 3..) => &["compare"],
            _ => &["call"],
        },
    ));
    wishes
}

fn tile_moves(state: &Value) -> Vec<Value> {
    let discards = list(&state["choices"]).iter();
    let discards: Vec<_> = discards.filter(|it| it["do"] == "discard").collect();
    let hand = tiles(state["hand"].as_str().unwrap());
    let company = |discard: &&&Value| {
        let (rank, suit) = tiles(discard["tile"].as_str().unwrap())[0];
        let reach = if suit == b'z' { 1 } else { 3 };
        let alike = hand.iter().filter(|tile| tile.1 == suit);
        let nearness = alike.map(|tile| u8::saturating_sub(reach, tile.0.abs_diff(rank)));
        nearness.map(|near| near * 3 / reach).sum::<u8>()
    };
    let mut wishes = vec![json!({"do": "hu"})];
    wishes.extend(offered(state, &["gang", "ting", "peng", "pass"]));
    if let Some(&loneliest) = discards.iter().min_by_key(company) {
        wishes.extend([
            json!({"do": "ting", "tile": loneliest["tile"]}),
            loneliest.clone(),
        ]);
    }
    wishes
}

/// The rank and the suit of each tile in text such as `123m55z`.
fn tiles(text: &str) -> Vec<(u8, u8)> {
    let suits = text.as_bytes().split_inclusive(u8::is_ascii_alphabetic);
    let of_suit = suits.filter_map(<[u8]>::split_last);
    let each = of_suit.flat_map(|(&suit, ranks)| ranks.iter().map(move |&rank| (rank, suit)));
    each.collect()
}
