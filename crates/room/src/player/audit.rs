//! A player's side of the shuffle: commit, reveal, and check the deal once it is over.

use rules::{Dice, Game, Outcome, Seat};
use serde::{Deserialize, Serialize};

use crate::message::Body;
use crate::shuffle::{Part, Proof, Round, next_opener};
use crate::snapshot::Snapshot;
use crate::table::Table;
use crate::token::Token;
use crate::{ShuffleVerdict, Stage};

/// Saved, so that a restart does not lose the check.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audit {
    match_no: u32,
    stake: Option<Contribution>,
    /// The latest hand with a verdict. A failure in any of its deals stands.
    verdict: Option<(u32, ShuffleVerdict)>,
    /// Deals given up, as this player counted them, so that a host cannot report fewer.
    abandoned: u32,
    /// What follows from the last deal that this player saw played out.
    next: Option<Next>,
}

/// A deal of the match, and who must open it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Next {
    hand_no: u32,
    redeals: u8,
    opener: Option<Seat>,
}

impl Next {
    const FIRST: Next = Next {
        hand_no: 1,
        redeals: 0,
        opener: None,
    };
}

/// This player's part in one round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Contribution {
    hand_no: u32,
    share: Token,
    /// As it stood when the share was revealed; until then, as it was opened.
    round: Round,
    /// The cards as they were first shown, which a host might swap later.
    first_view: Option<games::View>,
}

impl Audit {
    pub(crate) fn is_sound(&self, table: &Table) -> bool {
        self.stake
            .iter()
            .all(|stake| stake.round.fits(table.seats.len()))
    }

    pub(super) fn abandoned(&self) -> u32 {
        self.abandoned
    }

    pub(super) fn verdict(&self, hand_no: u32) -> Option<ShuffleVerdict> {
        self.verdict
            .filter(|&(of, _)| of == hand_no)
            .map(|(_, verdict)| verdict)
    }

    /// The table goes on from an earlier point, so the last deal may end in another way.
    pub(super) fn forget_next(&mut self) {
        self.next = None;
    }

    /// Takes in the update that follows `before`, and returns what the host is waiting for.
    pub(super) fn follow(
        &mut self,
        before: &Snapshot,
        snapshot: &Snapshot,
        dice: &mut Dice,
    ) -> Option<Body> {
        let table = &snapshot.table;
        if self.match_no != table.match_no || !self.is_sound(table) {
            *self = Audit {
                match_no: table.match_no,
                ..Audit::default()
            };
        }
        self.check(before, snapshot);

        let round = table.dealing.round.as_ref()?;
        if let Some(old) = self.stake.take_if(|stake| stake.round.id != round.id) {
            let again = (old.hand_no, old.round.redeals) == (table.hand_no, round.redeals);
            self.abandoned = self
                .abandoned
                .saturating_add((again && old.round.is_sealed()).into());
            // Whatever was verified for this hand was a deal that no longer counts.
            self.verdict
                .take_if(|&mut verdict| verdict == (table.hand_no, ShuffleVerdict::Verified));
        }
        if table.stage != Stage::Playing || snapshot.game.is_some() {
            return None;
        }
        self.contribute(snapshot, round, dice)
    }

    fn contribute(&mut self, snapshot: &Snapshot, round: &Round, dice: &mut Dice) -> Option<Body> {
        let you = snapshot.you()?;
        if round.parts[you.index()] == Part::Asked {
            let stake = self.stake.get_or_insert_with(|| Contribution {
                hand_no: snapshot.table.hand_no,
                share: Token::draw(dice),
                round: round.clone(),
                first_view: None,
            });
            let commitment = round.commitment(you, stake.share);
            return Some(Body::Commit {
                round: round.id,
                commitment,
            });
        }
        let stake = self.stake.as_mut()?;
        // A host without a seat gives no share, so it cannot choose one after seeing the others.
        let host = snapshot.table.seat_of(snapshot.table.host());
        let host_is_bound = host.is_none_or(|host| round.parts[host.index()] != Part::Out);
        if !round.is_sealed() || !host_is_bound || !round.is_opened_by(you, stake.share) {
            return None;
        }
        // Keeps the commitments as they were when the share was first sent, so that a host cannot
        // change them afterwards.
        if !stake.round.is_sealed() {
            stake.round = round.clone();
        }
        Some(Body::Reveal {
            round: round.id,
            share: stake.share,
        })
    }

    fn check(&mut self, before: &Snapshot, snapshot: &Snapshot) {
        let Some(stake) = self.stake.as_mut().filter(|stake| stake.round.is_sealed()) else {
            return;
        };
        if stake.first_view.is_none() {
            stake.first_view = stake.view_in(snapshot).cloned();
        }
        let proof = snapshot.table.dealing.proof.as_ref();
        let Some(proof) = proof.filter(|proof| proof.round == stake.round.id) else {
            return;
        };
        let mut expected = [Next::FIRST].into_iter().chain(self.next);
        let (verdict, next) = match expected.any(|next| stake.breaks(next)) {
            true => (ShuffleVerdict::Failed, None),
            false => stake.judge(proof, before, snapshot),
        };
        self.next = next.or(self.next);
        let failed = Some((stake.hand_no, ShuffleVerdict::Failed));
        if self.verdict != failed && verdict != ShuffleVerdict::Unverified {
            self.verdict = Some((stake.hand_no, verdict));
        }
    }
}

impl Contribution {
    fn view_in<'a>(&self, snapshot: &'a Snapshot) -> Option<&'a games::View> {
        let round = snapshot.table.dealing.round.as_ref()?;
        snapshot.game.as_ref().filter(|_| round.id == self.round.id)
    }

    fn breaks(&self, next: Next) -> bool {
        (self.hand_no, self.round.redeals) == (next.hand_no, next.redeals)
            && self.round.opener != next.opener
    }

    /// The view in `before` counts too: cards turned up in play might be swapped at the end.
    fn judge(
        &self,
        proof: &Proof,
        before: &Snapshot,
        end: &Snapshot,
    ) -> (ShuffleVerdict, Option<Next>) {
        let (table, rules) = (&end.table, &end.table.setup.rules);
        let mut shares = table.seats().zip(&proof.shares);
        if shares.any(|(seat, share)| share.is_some_and(|it| !self.round.is_opened_by(seat, it))) {
            return (ShuffleVerdict::Failed, None);
        }
        let Some(deal) = self.round.deal(rules, &proof.shares) else {
            return (ShuffleVerdict::Unverified, None);
        };
        let shown = [
            self.first_view.as_ref(),
            self.view_in(before),
            self.view_in(end),
        ];
        let replay = |view| games::Hand::replay(rules, &deal, view);
        let Some(hands) = shown
            .into_iter()
            .flatten()
            .map(replay)
            .collect::<Option<Vec<_>>>()
        else {
            return (ShuffleVerdict::Failed, None);
        };
        let last = hands.last().filter(|_| self.view_in(end).is_some());
        let Some((hand, outcome)) = last.and_then(|hand| Some((hand, hand.outcome()?))) else {
            return (ShuffleVerdict::Unverified, None);
        };
        let (verdict, hand_no, redeals) = match outcome {
            Outcome::Redeal => (
                ShuffleVerdict::Unverified,
                self.hand_no,
                deal.redeals.saturating_add(1),
            ),
            Outcome::Scores(scores) if table.sheet.last_scores().as_ref() == Some(&scores) => {
                (ShuffleVerdict::Verified, self.hand_no.saturating_add(1), 0)
            }
            Outcome::Scores(_) => return (ShuffleVerdict::Failed, None),
        };
        let opener = Some(next_opener(hand, deal.opener, deal.seats));
        (
            verdict,
            Some(Next {
                hand_no,
                redeals,
                opener,
            }),
        )
    }
}
