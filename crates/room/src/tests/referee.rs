//! What must hold at every moment, checked on each effect of every node.

use std::collections::HashMap;

use doudizhu::{DEALT, Phase, SEATS};
use rules::{Pile, Seat};

use super::network::{MACHINES, Network};
use super::world::{Machine, key};
use crate::message::{Body, Snapshot};
use crate::{Effect, Message, Report, Shuffle, Stage, TableView};

#[derive(Default)]
pub(super) struct Referee {
    /// Whether somebody chose to go on without a majority, which may cost anybody a fork.
    pub(super) forked: bool,
    /// By round: what each seat was dealt, as far as anybody has been shown.
    dealt: HashMap<[u8; 32], [Option<Pile>; SEATS]>,
    /// Whether the last view at each machine was its own table's.
    hosted: [bool; MACHINES],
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
                    assert_eq!(
                        snapshot.table.seat_of(key(to)),
                        snapshot.you,
                        "a view leaks"
                    );
                    check_secrecy(snapshot);
                    self.check_cards(snapshot);
                }
            }
            Effect::Save { saved, sync } => {
                check_secrecy(&saved.snapshot);
                self.check_cards(&saved.snapshot);
                if *sync {
                    self.hosted[index] |= saved.secrets.is_some();
                }
            }
            Effect::Report(Report::Update { view, held }) => {
                check_totals(view);
                // The record names one seat for each flag, so flags that follow it are unique.
                let flags = match (&view.game, view.you) {
                    (Some(games::View::Doudizhu(game)), Some(you)) => game.record().flags(you),
                    _ => Default::default(),
                };
                assert_eq!(held.doudizhu, flags, "the flags are wrong");
                self.hosted[index] = view.is_hosting();
            }
            Effect::Report(Report::HandOver {
                scores,
                totals,
                shuffle,
                ..
            }) => {
                assert_eq!(
                    (scores.iter().sum(), totals.iter().sum()),
                    (0i64, 0i64),
                    "the scores do not add up"
                );
                assert_ne!(*shuffle, Shuffle::Failed, "an honest shuffle failed");
            }
            // A watcher, who saves nothing, may have seen what only the old host had.
            Effect::Report(Report::Dropped(_)) => {
                assert!(
                    self.forked || self.hosted[index] || machine.written.is_none(),
                    "an action that a guest saw is lost"
                );
            }
            _ => {}
        }
    }

    fn check_cards(&mut self, snapshot: &Snapshot) {
        let (Some(games::View::Doudizhu(game)), Some(round)) =
            (&snapshot.game, &snapshot.table.dealing.round)
        else {
            return;
        };
        let (record, known) = (game.record(), self.dealt.entry(round.id.0).or_default());
        for seat in Seat::all(SEATS) {
            if let Some(hand) = game.hand_of(seat) {
                let dealt = (hand | record.played_by(seat)) - record.kitty();
                assert_eq!(
                    *known[seat.index()].get_or_insert(dealt),
                    dealt,
                    "the cards changed"
                );
            }
        }
        let all = known
            .iter()
            .flatten()
            .fold(record.kitty(), |all, &hand| all | hand);
        assert_eq!(
            all.len(),
            known.iter().flatten().count() * DEALT + record.kitty().len(),
            "the cards changed"
        );
    }
}

fn check_secrecy(snapshot: &Snapshot) {
    let Some(games::View::Doudizhu(game)) = &snapshot.game else {
        return;
    };
    let phase = game.record().phase();
    let mut shown = Seat::all(SEATS).filter(|&seat| game.hand_of(seat).is_some());
    assert!(
        phase == Phase::Over
            || shown.all(|seat| Some(seat) == snapshot.you || game.record().is_open(seat)),
        "a view leaks"
    );
    let dealing = &snapshot.table.dealing;
    assert!(
        snapshot.you.is_some() || dealing.proof.is_none(),
        "the seed leaks"
    );
    let revealed = dealing.proof.is_some()
        && dealing.proof.as_ref().map(|proof| proof.round)
            == dealing.round.as_ref().map(|round| round.id);
    assert!(
        !revealed || matches!(phase, Phase::Over | Phase::ThrownIn),
        "the seed leaks"
    );
}

fn check_totals(view: &TableView) {
    for (seat, place) in view.places.iter().enumerate() {
        assert_eq!(
            place.total,
            view.scores.iter().map(|row| row[seat]).sum::<i64>(),
            "the scores do not add up"
        );
    }
}

fn check_saved_first(machine: &Machine, body: &Body) {
    let synced = machine.synced.as_deref();
    let saved = match body {
        Body::Update { snapshot, .. } if snapshot.table.stage != Stage::Lobby => synced
            .is_some_and(|saved| {
                saved.snapshot.table.history.length() >= snapshot.table.history.length()
            }),
        Body::Commit { round, .. } | Body::Reveal { round, .. } => synced
            .and_then(|saved| saved.snapshot.table.dealing.round.as_ref())
            .is_some_and(|it| it.id == *round),
        Body::Pledge { term, .. } => synced.is_some_and(|saved| saved.promised.term >= *term),
        _ => true,
    };
    assert!(saved, "it was sent before it was saved");
}
