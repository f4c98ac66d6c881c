//! This member's secret for one round, and who may be given it.

use rules::Dice;
use serde::{Deserialize, Serialize};

use crate::Key;
use crate::message::Body;
use crate::shuffle::{Part, Round, coin};
use crate::snapshot::Snapshot;
use crate::token::Token;

/// It makes this seat's coin, and with another's share it opens the hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub(crate) round: Token,
    pub(crate) secret: Token,
    /// The only host who gets it. Any other gets a new one, which fits no earlier lock, so nobody
    /// learns the cards by just claiming to host.
    pub(crate) host: Key,
    pub(crate) is_given: bool,
}

impl Share {
    pub(crate) fn coin(&self) -> Token {
        coin(self.round, self.secret)
    }

    /// Gives it to a new host whom this member has chosen, or whom the last host has.
    pub(crate) fn entrust_to(&mut self, host: Key) {
        (self.host, self.is_given) = (host, true);
    }
}

/// What a member owes the host.
pub(super) struct Answer {
    pub(super) message: Body,
    /// Whether the host learns only now a coin that this seat had committed to.
    pub(super) adds_coin: bool,
}

pub(super) fn answer(
    own: &mut Option<Share>,
    snapshot: &Snapshot,
    round: &Round,
    dice: &mut Dice,
) -> Option<Answer> {
    let table = &snapshot.table;
    let host = table.member(table.host())?.key;
    snapshot.me()?;
    if own.is_some_and(|it| it.round == round.id && Some(it.coin()) == snapshot.coin) {
        return None;
    }
    own.take_if(|it| (it.round, it.host) != (round.id, host));
    let share = own.get_or_insert_with(|| Share {
        round: round.id,
        secret: Token::draw(dice),
        host,
        is_given: false,
    });
    let seat = snapshot.you();
    let message = match seat.map(|seat| (seat, round.parts[seat.index()])) {
        Some((seat, Part::Asked)) => Body::Commit {
            round: round.id,
            commitment: round.commitment_of(seat, share.coin()),
        },
        Some((_, Part::Committed(_))) if !round.is_sealed() => return None,
        _ => Body::Share {
            round: round.id,
            share: share.secret,
        },
    };
    let is_first =
        matches!(message, Body::Share { .. }) && !std::mem::replace(&mut share.is_given, true);
    Some(Answer {
        message,
        adds_coin: is_first && seat.is_some_and(|it| round.is_committed_to(it, share.coin())),
    })
}
