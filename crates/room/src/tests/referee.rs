//! What must hold at every moment, checked on each effect of every node.

use std::collections::{BTreeMap, BTreeSet};

use super::cards::{Cards, check_file, check_secrecy};
use super::machine::Machine;
use super::network::{MACHINES, Network};
use super::world::key;
use crate::branch::{Branch, Hosting};
use crate::message::Body;
use crate::snapshot::Snapshot;
use crate::table::Table;
use crate::token::Token;
use crate::{
    Effect, Input, Intent, Message, PlayerId, Report, ShuffleVerdict, Stage, Standstill, TableView,
};

#[derive(Default)]
pub(super) struct Referee {
    /// Somebody chose to go on without a majority, a computer lost what it had said it held, or the
    /// electors changed, so that two sides may each count enough.
    may_fork: bool,
    cards: Cards,
    /// The copy that each member goes by, and its electors' machines.
    copies: [Option<(Branch, Vec<usize>)>; MACHINES],
    /// Whether each machine's table is a lobby, which is not saved.
    is_in_lobby: [bool; MACHINES],
    rounds: [Option<Token>; MACHINES],
    /// For each machine, the most actions that it has been sent under each hosting.
    held: [Vec<(Hosting, u64)>; MACHINES],
    /// The last update that each machine sent.
    published: [Option<Table>; MACHINES],
    /// Rounds whose hand may be dealt again, since that was said beforehand.
    given_up: BTreeSet<[u8; 32]>,
    /// Who sat where in each shuffle.
    seats: BTreeMap<[u8; 32], Vec<Option<PlayerId>>>,
    /// The machines whose player has chosen to go on.
    going_on: [bool; MACHINES],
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
                if !self.is_in_lobby[index] {
                    check_saved_first(machine, body, self.rounds[index]);
                }
                if let (Body::Update { snapshot, .. }, Some(to)) = (body, network.other_end(*link))
                {
                    assert_eq!(snapshot.viewer, key(to), "a view leaks");
                    let is_sent_away = snapshot.table.sent_away.contains(&key(to));
                    assert!(
                        !is_sent_away,
                        "somebody who was sent away is shown the table"
                    );
                    self.check_update(index, snapshot);
                }
            }
            Effect::Save { saved, .. } => {
                check_secrecy(&saved.snapshot);
                check_file(saved);
                self.cards.check(&saved.snapshot);
                assert!(saved.is_sound(), "an unsound save");
                self.note_standstill(&saved.snapshot);
            }
            Effect::Report(Report::Update { view, flags }) => {
                check_totals(view);
                // The record names one seat for each flag, so flags that follow it are unique.
                let expected = match (&view.game, view.you) {
                    (Some(games::View::Doudizhu(game)), Some(you)) => game.record().flags(you),
                    _ => Default::default(),
                };
                assert_eq!(flags.doudizhu, expected, "the flags are wrong");
            }
            Effect::Report(Report::HandOver {
                scores, shuffle, ..
            }) => {
                assert_eq!(scores.iter().sum::<i64>(), 0, "the scores do not add up");
                assert_ne!(*shuffle, ShuffleVerdict::Failed, "an honest shuffle failed");
            }
            // A watcher may have followed a branch that no member did.
            Effect::Report(Report::Dropped(_)) => assert!(
                self.may_fork || !self.given_up.is_empty() || machine.written.is_none(),
                "an action that was shown is lost"
            ),
            Effect::Hosting(_) => self.published[index] = None,
            _ => {}
        }
    }

    fn check_update(&mut self, host: usize, snapshot: &Snapshot) {
        let table = &snapshot.table;
        check_secrecy(snapshot);
        self.cards.check(snapshot);
        if let Some(round) = table.round_id() {
            let seats = self.seats.entry(round.0).or_insert(table.seats.clone());
            assert_eq!(*seats, table.seats, "a seat changed hands in mid-hand");
        }
        self.note_standstill(snapshot);
        let before = self.published[host].replace(table.clone());
        let Some(before) = before.filter(|it| it.branch.hosting == table.branch.hosting) else {
            return;
        };
        let was_in_play = before.dealing.hand.is_some() && !before.dealing.played_out;
        if let Some(old) = before.round_id().filter(|&it| Some(it) != table.round_id()) {
            let is_void = was_in_play && table.dealing.abandoned > before.dealing.abandoned;
            let is_said = self.given_up.contains(&old.0) || self.going_on[host];
            assert!(!is_void || is_said, "a hand was voided without a word");
        }
    }

    fn note_standstill(&mut self, snapshot: &Snapshot) {
        if snapshot.standstill == Some(Standstill::DealingAgain) {
            self.given_up
                .extend(snapshot.table.round_id().map(|it| it.0));
        }
    }

    fn is_held(&self, host: usize, branch: &Branch, electors: &[usize]) -> bool {
        let has_it = |&(hosting, actions): &(Hosting, u64)| {
            hosting == branch.hosting && actions >= branch.shown
        };
        let holds = |&&machine: &&usize| machine == host || self.held[machine].iter().any(has_it);
        2 * electors.iter().filter(holds).count() >= electors.len()
    }

    pub(super) fn overhear(&mut self, index: usize, input: &Input) {
        let branch = match input {
            Input::Ask(request) if request.intent == Intent::GoOn => {
                self.may_fork = true;
                return self.going_on[index] = true;
            }
            Input::Received(_, Message(Body::Update { snapshot, .. })) => &snapshot.table.branch,
            Input::Received(_, Message(Body::Hold { branch, .. })) => branch,
            _ => return,
        };
        let held = &mut self.held[index];
        held.retain(|&(hosting, _)| hosting != branch.hosting);
        held.push((branch.hosting, branch.progress.actions));
    }

    /// After each input, with the table that the machine now goes by if it is a member there.
    pub(super) fn check_copy(&mut self, index: usize, table: Option<&Table>) {
        self.rounds[index] = table.and_then(Table::round_id);
        self.is_in_lobby[index] = table.is_some_and(|it| it.stage == Stage::Lobby);
        let Some((table, me)) = table.and_then(|it| Some((it, it.id_of(key(index))?))) else {
            return self.copies[index] = None;
        };
        let (new, electors) = (
            &table.branch,
            table.electors().map(|(_, it)| machine_of(it.key)),
        );
        let electors = Vec::from_iter(electors);
        if let Some((old, earlier)) = &self.copies[index] {
            self.may_fork |= *earlier != electors && old.progress.actions > 0;
            if old.hosting != new.hosting && old.lost_to(new).is_some() {
                assert!(self.may_fork, "an action that was shown is lost");
                assert!(
                    new.lost_to(old).is_some(),
                    "play was lost to a copy without any"
                );
            }
            let shows = table.host() == me && old.hosting == new.hosting && old.shown < new.shown;
            // Somebody may have come or left with this very input.
            let is_held = || {
                [earlier, &electors]
                    .iter()
                    .any(|it| self.is_held(index, new, it))
            };
            assert!(
                !shows || self.going_on[index] || is_held(),
                "it was shown before half held it"
            );
        }
        self.copies[index] = Some((new.clone(), electors));
    }

    /// Its next process starts from its disk.
    pub(super) fn forget_copy(&mut self, index: usize, machine: &Machine) {
        let kept = machine.written.as_ref().map(|it| &it.snapshot.table.branch);
        let actions = |it: &Branch| (it.hosting, it.progress.actions);
        let had = self.copies[index].take();
        self.may_fork |= had.is_some() && had.map(|it| actions(&it.0)) != kept.map(actions);
        self.published[index] = None;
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

fn check_saved_first(machine: &Machine, body: &Body, latest_round: Option<Token>) {
    let synced = machine.synced.as_deref();
    let has = |branch: &Branch| {
        synced.is_some_and(|it| it.snapshot.table.branch.progress.steps >= branch.progress.steps)
    };
    let saved = match body {
        Body::Update { snapshot, .. } => {
            snapshot.table.stage == Stage::Lobby || has(&snapshot.table.branch)
        }
        Body::Hold { branch, .. } => has(branch),
        Body::TakeOver { table, .. } => has(&table.branch),
        // One that waited for a slow disk may be of a round that is over.
        Body::Commit { round, .. } | Body::Share { round, .. } if latest_round == Some(*round) => {
            (synced.and_then(|saved| saved.share)).is_some_and(|it| it.round == *round)
        }
        _ => true,
    };
    assert!(
        saved || machine.has_lost_a_save,
        "it was sent before it was saved"
    );
}
