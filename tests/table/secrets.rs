//! No one computer's files give a card that the rules keep from its seat. Two computers' files do,
//! which proves that the attack works.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use flate2::read::GzDecoder;
use games::View;
use rules::Seat;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::group::{Group, UNTIMED, each_at_once, fold_until, is_hosted_by};
use crate::lan::{Lan, inside};
use crate::peeking::{Files, OpenedDeal, Secret, round_of, secrets_of_format_1};
use crate::program::Program;

/// Somebody who comes by a table's computers again and again.
struct Peeker {
    /// By seat.
    homes: Vec<PathBuf>,
    /// By round: what pooled files have given so far.
    known: BTreeMap<Secret, OpenedDeal>,
}

/// Files are written a moment after their step is shown.
#[track_caller]
fn eventually(what: &str, mut is_done: impl FnMut() -> bool) {
    let mut tries = (0..240).inspect(|&it| sleep(Duration::from_millis(it.min(1) * 500)));
    assert!(tries.any(|_| is_done()), "{what}");
}

impl Peeker {
    fn at(group: &Group) -> Peeker {
        Peeker {
            homes: (0..group.seats.len()).map(|it| group.home(it)).collect(),
            known: BTreeMap::new(),
        }
    }

    /// The files of two seats must give the cards that each person holds in the deal on the table.
    #[track_caller]
    fn pool(&mut self, seats: [usize; 2]) {
        eventually("two homes give the cards", || {
            let pooled = Files::of(&seats.map(|it| &self.homes[it]));
            let last = pooled.saves.last().map(|it| &it["snapshot"]["table"]);
            let (round, opened) = (last.and_then(round_of), pooled.open_deals());
            let gives_all = |(round, deal): (&Secret, &OpenedDeal)| {
                let last_view = |home| Files::of(&[home]).views_of(round).last();
                (self.homes.iter().map(last_view))
                    .all(|it| it.is_some_and(|it| deal.gives_cards_of(&it)))
            };
            let is_done = (round.and_then(|it| opened.get_key_value(&it))).is_some_and(gives_all);
            self.known.extend(opened);
            is_done
        });
    }

    fn assert_no_home_tells(&self, when: &str) {
        let homes = Vec::from_iter(self.homes.iter().map(|home| Files::of(&[home])));
        for (seat, files) in homes.iter().enumerate() {
            let whose = format!("seat {seat}, {when}");
            let is_own = |view: &View| view.seat() == Seat::new(seat);
            assert!(files.views.iter().all(is_own), "{whose}: another's view");
            let shows_all = |round: &Secret| {
                let is_open_end =
                    |it: View| it.scores().is_some() && it.rules().hidden_deck().is_none();
                files.views_of(round).any(is_open_end)
            };
            let opened = files.open_deals();
            assert!(opened.keys().all(shows_all), "{whose}: a deal opens");
            for (round, deal) in self.known.iter().filter(|(round, _)| !shows_all(round)) {
                assert!(
                    !deal.secrets().iter().any(|it| files.hold(it)),
                    "{whose}: a key"
                );
                let shown = files
                    .views_of(round)
                    .last()
                    .map_or(Vec::new(), |it| it.shown());
                for (place, (_, salt)) in deal.deck().iter().enumerate() {
                    let is_shown = shown.iter().any(|it| it.places.contains(&place));
                    assert!(is_shown || !files.hold(salt), "{whose}: a salt");
                }
                let holders = |share| homes.iter().filter(|it| it.hold(&share)).count();
                let mut shares = files.shares_of(round).into_iter();
                assert!(
                    shares.all(|it| holders(it) == 1),
                    "{whose}: another's share"
                );
            }
        }
    }
}

/// In Zha Jin Hua nobody's files name a card until they have looked.
fn look(programs: &mut [Program]) {
    for program in programs
        .iter_mut()
        .filter(|it| it.state["game"] == "zhajinhua")
    {
        program.send(json!({"do": "look"}));
        program.until(|state| !state["hand"].is_null());
    }
}

fn peek_throughout_a_hand(game: &str) {
    inside(|lan| {
        for people in [2, 3] {
            let bots = if game == "doudizhu" { 3 - people } else { 0 };
            let for_host = format!(
                "--game {game} --seats {} --bots {bots} {UNTIMED}",
                people + bots
            );
            let mut group = Group::seat_with(&lan, people, &for_host, "--no-announce --stay");
            let mut peeker = Peeker::at(&group);
            look(&mut group.seats);
            group.play_to_turn_of(1);
            peeker.pool([0, 1]);
            peeker.assert_no_home_tells("in mid-hand");

            // Of three the host dies, and of two it hands over.
            group.seats[0].signal(if people == 3 { "KILL" } else { "TERM" });
            group.seats[0].end();
            each_at_once(&mut group.seats[1..], |it| drop(it.until(is_hosted_by(1))));
            peeker.assert_no_home_tells("after a change of host");
            group.resume(0).until(is_hosted_by(1));
            group.play_to_turn_of(0);
            peeker.pool([0, people - 1]);
            peeker.assert_no_home_tells("with the old host back");

            match game {
                // So that cards stay hidden.
                "zhajinhua" => fold_until(&mut group.seats, 1),
                _ => group.seats.iter_mut().for_each(Program::let_play),
            }
            for (seat, program) in group.seats.iter_mut().enumerate() {
                assert_eq!(program.event("hand_over")["shuffle"], "verified");
                eventually("the history has the hand", || {
                    let files = Files::of(&[&peeker.homes[seat]]);
                    let saved = files
                        .saves
                        .iter()
                        .filter(|it| !it["snapshot"]["game"].is_null());
                    files.views.iter().any(|it| it.scores().is_some())
                        && files.views.len() > saved.count()
                });
            }
            peeker.assert_no_home_tells("after the hand");
        }
    });
}

#[test]
fn no_home_gives_away_a_card_of_doudizhu() {
    peek_throughout_a_hand("doudizhu");
}

#[test]
fn no_home_gives_away_a_card_of_zhajinhua() {
    peek_throughout_a_hand("zhajinhua");
}

#[test]
fn no_home_gives_away_a_tile_of_mahjong() {
    peek_throughout_a_hand("mahjong");
}

#[test]
fn a_host_who_is_left_alone_cannot_open_the_last_hand() {
    inside(|lan| {
        for hands in [1, 2] {
            let for_host = format!("--game zhajinhua --seats 2 --hands {hands} --clock 0");
            let mut group = Group::seat_with(&lan, 2, &for_host, "--no-announce --stay");
            let mut peeker = Peeker::at(&group);
            look(&mut group.seats);
            peeker.pool([0, 1]);
            fold_until(&mut group.seats, 1);
            group.seats[1].send(json!({"do": "leave"}));
            group.seats[0].until(|state| state["players"][1]["away"] != false);
            peeker.assert_no_home_tells(&format!("alone after 1 hand of {hands}"));
        }
    });
}

/// The homes that the first release left at `table`, by seat.
fn unpack_released(table: &str, folder: &Path, people: usize) -> Vec<PathBuf> {
    let corpus = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/release/corpus/0.1.0/tables"
    );
    let packed = File::open(format!("{corpus}/{table}/homes.tar.gz")).unwrap();
    tar::Archive::new(GzDecoder::new(packed))
        .unpack(folder)
        .unwrap();
    (0..people)
        .map(|seat| folder.join(seat.to_string()))
        .collect()
}

fn resume_all(lan: &Lan, homes: &[PathBuf], host: usize) -> Vec<Program> {
    let start = |seat: usize| lan.start(seat + 1, &homes[seat], "join --resume --no-announce");
    // The host first, or the others might choose a new one.
    let mut hosting = start(host);
    hosting.event("hosting");
    let mut programs = Vec::from_iter((0..homes.len()).filter(|&it| it != host).map(start));
    programs.insert(host, hosting);
    let is_back = |state: &Value, seat: usize| state["players"][seat]["away"] == false;
    for program in &mut programs {
        program.until(|state| (0..homes.len()).all(|seat| is_back(state, seat)));
    }
    programs
}

#[test]
fn a_home_of_the_first_release_gives_nothing_away_once_the_others_are_back() {
    let tables = [
        ("doudizhu-bidding-in-a-circle", 3, 0),
        ("doudizhu-under-a-new-host", 3, 1),
        ("zhajinhua-paused-after-a-redeal", 3, 1),
        ("mahjong-claiming", 2, 0),
        ("mahjong-between-hands-with-one-away", 3, 0),
    ];
    inside(|lan| {
        for (table, people, host) in tables {
            let folder = TempDir::new().unwrap();
            let homes = unpack_released(table, folder.path(), people);
            let old_secrets = secrets_of_format_1(&Files::of(&homes));
            let tells = |home| {
                let files = Files::of(&[home]);
                old_secrets.iter().any(|it| files.hold(it)) || !files.open_deals().is_empty()
            };
            assert!(tells(&homes[host]), "{table}");

            let _programs = resume_all(&lan, &homes, host);
            eventually(table, || !homes.iter().any(tells));
            let known = Files::of(&homes).open_deals();
            assert!(!known.is_empty() || table.contains("between"), "{table}");
            Peeker { homes, known }.assert_no_home_tells(table);
        }
    });
}
