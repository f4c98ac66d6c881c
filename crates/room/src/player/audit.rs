//! A player's side of the shuffle: commit, reveal, and check the deal once it is over.

use rules::{Dice, Game, Outcome};
use serde::{Deserialize, Serialize};

use crate::message::{Body, Snapshot};
use crate::shuffle::{Part, Proof, Round};
use crate::table::Table;
use crate::token::Token;
use crate::{Shuffle, Stage};

/// Saved, so that a restart does not lose the check.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audit {
    match_no: u32,
    stake: Option<Stake>,
    /// The latest hand with a verdict. A failure in any of its deals stands.
    verdict: Option<(u32, Shuffle)>,
    /// By this player's own count, which a host cannot talk down.
    abandoned: u32,
}

/// This player's part in one round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Stake {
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
            .all(|stake| stake.round.parts.len() == table.chairs.len())
    }

    pub(super) fn abandoned(&self) -> u32 {
        self.abandoned
    }

    pub(super) fn verdict(&self, hand_no: u32) -> Option<Shuffle> {
        self.verdict
            .filter(|&(of, _)| of == hand_no)
            .map(|(_, verdict)| verdict)
    }

    /// Takes in an update, and returns what the host is waiting for.
    pub(super) fn follow(&mut self, snapshot: &Snapshot, dice: &mut Dice) -> Option<Body> {
        let table = &snapshot.table;
        if self.match_no != table.match_no || !self.is_sound(table) {
            *self = Audit {
                match_no: table.match_no,
                ..Audit::default()
            };
        }
        self.check(snapshot);

        let round = table.dealing.round.as_ref()?;
        if let Some(old) = self.stake.take_if(|stake| stake.round.id != round.id) {
            let again = (old.hand_no, old.round.redeals) == (table.hand_no, round.redeals);
            self.abandoned = self
                .abandoned
                .saturating_add((again && old.round.is_sealed()).into());
            // Whatever was verified for this hand was a deal that no longer counts.
            self.verdict
                .take_if(|&mut verdict| verdict == (table.hand_no, Shuffle::Verified));
        }
        if table.stage != Stage::Playing || snapshot.game.is_some() {
            return None;
        }
        self.contribute(snapshot, round, dice)
    }

    fn contribute(&mut self, snapshot: &Snapshot, round: &Round, dice: &mut Dice) -> Option<Body> {
        let you = snapshot.you?;
        if round.parts[you.index()] == Part::Asked {
            let stake = self.stake.get_or_insert_with(|| Stake {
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
        let host_is_bound = round.parts[snapshot.table.host().index()] != Part::Out;
        if !round.is_sealed() || !host_is_bound || !round.is_opened_by(you, stake.share) {
            return None;
        }
        // The commitments that count are those from before the share first left.
        if !stake.round.is_sealed() {
            stake.round = round.clone();
        }
        Some(Body::Reveal {
            round: round.id,
            share: stake.share,
        })
    }

    fn check(&mut self, snapshot: &Snapshot) {
        let dealing = &snapshot.table.dealing;
        let Some(stake) = self.stake.as_mut().filter(|stake| stake.round.is_sealed()) else {
            return;
        };
        let current = dealing
            .round
            .as_ref()
            .is_some_and(|round| round.id == stake.round.id);
        let view = snapshot.game.as_ref().filter(|_| current);
        if stake.first_view.is_none() {
            stake.first_view = view.cloned();
        }
        let proof = dealing
            .proof
            .as_ref()
            .filter(|proof| proof.round == stake.round.id);
        let Some(verdict) = proof.map(|proof| stake.judge(proof, view, &snapshot.table)) else {
            return;
        };
        let failed = Some((stake.hand_no, Shuffle::Failed));
        if self.verdict != failed && verdict != Shuffle::Unverified {
            self.verdict = Some((stake.hand_no, verdict));
        }
    }
}

impl Stake {
    /// `view` is the hand as it ended, if this player saw that.
    fn judge(&self, proof: &Proof, view: Option<&games::View>, table: &Table) -> Shuffle {
        let mut shares = table.seats().zip(&proof.shares);
        if shares.any(|(seat, share)| share.is_some_and(|it| !self.round.is_opened_by(seat, it))) {
            return Shuffle::Failed;
        }
        let Some(deal) = self.round.deal(&proof.shares) else {
            return Shuffle::Unverified;
        };
        let replay = |view| games::Hand::replay(&table.setup.rules, &deal, view);
        if self
            .first_view
            .as_ref()
            .is_some_and(|first| replay(first).is_none())
        {
            return Shuffle::Failed;
        }
        match view.map(|view| replay(view).map(|hand| hand.outcome())) {
            Some(None) => Shuffle::Failed,
            Some(Some(Some(Outcome::Scores(scores)))) => match table.scores.last() == Some(&scores)
            {
                true => Shuffle::Verified,
                false => Shuffle::Failed,
            },
            _ => Shuffle::Unverified,
        }
    }
}
