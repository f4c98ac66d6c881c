//! What must hold at every moment, checked on each effect of every node.

use std::collections::{BTreeMap, BTreeSet};

use super::cards::{Cards, check_secrecy};
use super::network::{MACHINES, Network};
use super::world::{Machine, key};
use crate::message::Body;
use crate::table::Table;
use crate::term::HostTerm;
use crate::{Effect, Input, Message, PlayerId, Report, ShuffleVerdict, Stage, TableView};

#[derive(Default)]
pub(super) struct Referee {
    /// Whether somebody chose to go on without a majority, which may cost anybody a fork.
    pub(super) forked: bool,
    cards: Cards,
    /// Whether the last view at each machine was its own table's.
    hosted: [bool; MACHINES],
    /// The term of the last view at each machine.
    term: [u32; MACHINES],
    /// The latest term that began without each machine's pledge, at a table of more than three people.
    passed_over: [u32; MACHINES],
    /// By machine and sender: the term of the last pledge that has arrived.
    pledges: [[u32; MACHINES]; MACHINES],
    terms: BTreeSet<HostTerm>,
    /// Who sat where in each shuffle.
    seats: BTreeMap<[u8; 32], Vec<Option<PlayerId>>>,
    /// Everybody who has had a seat.
    people: BTreeSet<usize>,
}

impl Referee {
    pub(super) fn watch(
        &mut self,
        index: usize,
        machine: &Machine,
        network: &Network,
        effect: &Effect,
    ) {
        match effect {
            Effect::Send(link, Message(body)) => {
                check_saved_first(machine, body);
                if let (Body::Update { snapshot, .. }, Some(to)) = (body, network.other_end(*link))
                {
                    assert_eq!(snapshot.viewer, key(to), "a view leaks");
                    assert!(
                        !snapshot.table.sent_away.contains(&key(to)),
                        "somebody who was sent away is shown the table"
                    );
                    self.check_seats(&snapshot.table);

                    check_secrecy(snapshot);
                    self.cards.check(snapshot);
                }
                // Only in Dou Dizhu does a new host need the others' cards.
                if let Body::Pledge { snapshot, .. } = body {
                    let is_of_use = matches!(snapshot.game, None | Some(games::View::Doudizhu(_)));
                    assert!(is_of_use, "a pledge leaks");
                }
            }
            Effect::Save { saved, sync } => {
                check_secrecy(&saved.snapshot);
                self.cards.check(&saved.snapshot);
                assert!(saved.is_sound(), "an unsound save");
                self.note_election(index, &saved.snapshot.table);
                if *sync {
                    self.hosted[index] |= saved.secrets.is_some();
                }
            }
            Effect::Report(Report::Update { view, flags }) => {
                check_totals(view);
                // The record names one seat for each flag, so flags that follow it are unique.
                let expected = match (&view.game, view.you) {
                    (Some(games::View::Doudizhu(game)), Some(you)) => game.record().flags(you),
                    _ => Default::default(),
                };
                assert_eq!(flags.doudizhu, expected, "the flags are wrong");
                self.hosted[index] = view.is_hosting();
                self.term[index] = view.decision.term;
            }
            Effect::Report(Report::HandOver {
                scores, shuffle, ..
            }) => {
                assert_eq!(scores.iter().sum::<i64>(), 0, "the scores do not add up");
                assert_ne!(*shuffle, ShuffleVerdict::Failed, "an honest shuffle failed");
            }
            // A watcher, who saves nothing, may have seen what only the old host had.
            Effect::Report(Report::Dropped(_)) => {
                let passed_over = self.passed_over[index] > self.term[index];
                assert!(
                    self.forked || self.hosted[index] || passed_over || machine.written.is_none(),
                    "an action that a guest saw is lost"
                );
            }
            _ => {}
        }
    }

    /// Of three people, a majority holds all that any guest saw. Of more, it may not.
    fn note_election(&mut self, host: usize, table: &Table) {
        let term = table.branch.term();
        if self.terms.insert(term) && self.people.len() > 3 {
            for &machine in self.people.iter().filter(|&&it| it != host) {
                let member = table.id_of(key(machine)).and_then(|id| table.member(id));
                if !member.is_some_and(|it| it.is_here())
                    || self.pledges[host][machine] < term.number
                {
                    self.passed_over[machine] = term.number.max(self.passed_over[machine]);
                }
            }
        }
    }

    fn check_seats(&mut self, table: &Table) {
        self.people
            .extend(table.members().map(|(_, it)| machine_of(it.key)));
        if let Some(round) = &table.dealing.round {
            let seats = self.seats.entry(round.id.0).or_insert(table.seats.clone());
            assert_eq!(*seats, table.seats, "a seat changed hands in mid-hand");
        }
    }

    pub(super) fn overhear(&mut self, index: usize, input: &Input) {
        if let Input::Received(_, Message(Body::Pledge { term, snapshot })) = input {
            self.pledges[index][machine_of(snapshot.viewer)] = *term;
        }
    }
}

fn machine_of(wanted: crate::Key) -> usize {
    (0..MACHINES).find(|&it| key(it) == wanted).unwrap()
}

fn check_totals(view: &TableView) {
    for standing in &view.standings {
        let own = view
            .hands
            .iter()
            .flatten()
            .filter(|it| it.player == standing.player);
        let sums = (own.clone().map(|it| it.score).sum(), own.count() as u32);
        assert_eq!(
            (standing.total, standing.hands),
            sums,
            "the scores do not add up"
        );
    }
    let total: i64 = view.standings.iter().map(|it| it.total).sum();
    assert_eq!(total, 0, "the scores do not add up");
    // The players of the hand that is up are still in its seats.
    if let Some(hand) = view.hands.last().filter(|_| view.stage == Stage::HandOver) {
        let seated = view.places.iter().map(|place| place.player);
        assert!(
            seated.eq(hand.iter().map(|it| Some(it.player))),
            "points went to the wrong person"
        );
    }
}

fn check_saved_first(machine: &Machine, body: &Body) {
    let synced = machine.synced.as_deref();
    let saved = match body {
        Body::Update { snapshot, .. } if snapshot.table.stage != Stage::Lobby => synced
            .is_some_and(|saved| {
                saved.snapshot.table.branch.length() >= snapshot.table.branch.length()
            }),
        Body::Commit { round, .. } | Body::Reveal { round, .. } => synced
            .and_then(|saved| saved.snapshot.table.dealing.round.as_ref())
            .is_some_and(|it| it.id == *round),
        Body::Pledge { term, .. } => synced.is_some_and(|saved| saved.promised.number >= *term),
        _ => true,
    };
    assert!(saved, "it was sent before it was saved");
}
