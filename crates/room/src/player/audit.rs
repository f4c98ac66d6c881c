//! A player's check, once a hand is over, that nobody chose its deal.

use rules::Seat;
use serde::{Deserialize, Serialize};

use crate::shuffle::Round;
use crate::snapshot::Snapshot;
use crate::table::Table;
use crate::{PlayerId, ShuffleVerdict};

/// Saved, so that a restart does not lose the check.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audit {
    pub(crate) match_no: u32,
    pub(crate) contribution: Option<Contribution>,
    /// The latest hand with a verdict. A failure in any of its deals stands.
    pub(crate) verdict: Option<(u32, ShuffleVerdict)>,
    /// Deals given up, as this player counted them, so that a host cannot report fewer.
    pub(crate) abandoned: u32,
    /// What follows from the last deal that this player saw played out.
    pub(crate) next: Option<Next>,
}

/// A deal of the match, and who must open it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Next {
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

/// A round to which this player added a coin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contribution {
    hand_no: u32,
    /// As it stood when the coin was given, so that a host cannot change a commitment afterwards.
    round: Round,
    /// Likewise: a host who knows the cards must not choose who sits where, or the rules.
    seats: Vec<Option<PlayerId>>,
    rules: games::Rules,
    /// What this player expected of this deal, from the one before.
    foreseen: Option<Next>,
    /// Whether this player saw it scored or thrown in.
    has_ended: bool,
    /// The cards as they were first shown, which a host might swap later.
    first_view: Option<games::View>,
}

impl Audit {
    pub(crate) fn is_sound(&self, table: &Table) -> bool {
        (self.contribution.iter()).all(|it| it.round.fits(table.seats.len()))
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

    pub(super) fn contribute(&mut self, table: &Table, round: &Round) {
        let mut expected = [Next::FIRST].into_iter().chain(self.next);
        let is_this_deal = |it: &Next| (it.hand_no, it.redeals) == (table.hand_no, round.redeals);
        self.contribution = Some(Contribution {
            hand_no: table.hand_no,
            seats: table.seats.clone(),
            rules: table.setup.rules,
            has_ended: false,
            foreseen: expected.find(is_this_deal),
            round: round.clone(),
            first_view: None,
        });
    }

    /// Takes in the update that follows `before`.
    pub(super) fn follow(&mut self, before: &Snapshot, snapshot: &Snapshot) {
        let table = &snapshot.table;
        if self.match_no != table.match_no || !self.is_sound(table) {
            *self = Audit {
                match_no: table.match_no,
                ..Audit::default()
            };
        }
        let Some(round) = &table.dealing.round else {
            return;
        };
        if let Some(old) = self.contribution.take_if(|it| it.round.id != round.id) {
            let again = !old.has_ended && table.sheet.scored < old.hand_no;
            self.abandoned = self.abandoned.saturating_add(again.into());
            // Whatever was verified for this hand was a deal that no longer counts.
            self.verdict
                .take_if(|&mut verdict| verdict == (table.hand_no, ShuffleVerdict::Verified));
        }
        self.check(before, snapshot, round);
    }

    fn check(&mut self, before: &Snapshot, snapshot: &Snapshot, round: &Round) {
        let (Some(own), Some(view)) = (&mut self.contribution, &snapshot.game) else {
            return;
        };
        own.first_view.get_or_insert_with(|| view.clone());
        let (hand_no, redeals) = match view.is_thrown_in() {
            true => (own.hand_no, own.round.redeals.saturating_add(1)),
            false if view.scores().is_some() => (own.hand_no.saturating_add(1), 0),
            false => return,
        };
        own.has_ended = true;
        let verdict = own.judge(round, view, before, snapshot);
        self.next = Some(Next {
            hand_no,
            redeals,
            opener: Some(view.next_opener()),
        });
        let failed = Some((own.hand_no, ShuffleVerdict::Failed));
        if self.verdict != failed && verdict != ShuffleVerdict::Unverified {
            self.verdict = Some((own.hand_no, verdict));
        }
    }
}

impl Contribution {
    /// A deal that was thrown in has no proof, since the rules show none of its cards.
    fn judge(
        &self,
        published: &Round,
        last: &games::View,
        before: &Snapshot,
        end: &Snapshot,
    ) -> ShuffleVerdict {
        let Some(round) = self.round.with_coins(|seat| published.coin_of(seat)) else {
            return ShuffleVerdict::Failed;
        };
        let is_as_agreed = end.table.seats == self.seats
            && self.foreseen.is_none_or(|next| next.opener == round.opener)
            && round.opener.is_none_or(|seat| seat == last.opener());
        if !is_as_agreed {
            return ShuffleVerdict::Failed;
        }
        // A redeal that this player saw no cause for may be the host's way to choose who opens.
        let is_checkable = !last.is_thrown_in() && (self.foreseen.is_some() || round.redeals == 0);
        let Some(proof) = end.proof.as_ref().filter(|_| is_checkable) else {
            return ShuffleVerdict::Unverified;
        };
        // The view before the last counts too: cards turned up in play might be swapped at the end.
        let earlier = (before.game.as_ref()).filter(|_| before.table.round_id() == Some(round.id));
        let mut shown = self.first_view.iter().chain(earlier).chain([last]);
        let is_proved =
            shown.all(|view| view.fits(&self.rules, end.you()) && proof.proves(&round, view));
        match is_proved && last.scores() == end.table.sheet.last_scores() {
            true => ShuffleVerdict::Verified,
            false => ShuffleVerdict::Failed,
        }
    }
}
