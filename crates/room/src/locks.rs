//! The deal's key, once for each group of people who may open it with their shares.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::deal_key::DealKey;
use crate::shuffle::coin;
use crate::token::Token;
use crate::{PlayerId, TableView};

/// With more guests any two may open it, since there would be too many majorities to list.
const MOST_GUESTS_FOR_A_MAJORITY: usize = 8;

/// Of one round, by member.
pub(crate) type Shares = BTreeMap<PlayerId, Token>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Locks {
    /// With the coins of their shares. The first is the host who made the locks.
    holders: Vec<(PlayerId, Token)>,
    /// How many of the last holders are phones. A phone opens the hand only with the host, since
    /// every earlier host was told how to make its share.
    phones: u8,
    openers: Openers,
    /// One for each of [`Locks::groups`].
    locked_keys: Vec<Token>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Openers {
    /// For a hand in which no other person has a seat.
    #[default]
    HostAlone,
    /// The host with any one guest, or that many guests on computers.
    Groups(u8),
}

impl Openers {
    /// Guests who are enough to elect a host can open it, and one guest never.
    pub(crate) fn groups(electors: usize, guests_with_shares: usize) -> Openers {
        Openers::Groups(match guests_with_shares {
            guests @ ..=MOST_GUESTS_FOR_A_MAJORITY => (electors / 2 + 1).min(guests).max(2) as u8,
            _ => 2,
        })
    }
}

/// Locks a key, or unlocks it.
fn mask(round: Token, shares: impl IntoIterator<Item = Token>, key: Token) -> Token {
    let pad = Token::hash("lock", [round].into_iter().chain(shares).map(|it| it.0));
    Token(std::array::from_fn(|index| key.0[index] ^ pad.0[index]))
}

impl Locks {
    /// `None` if no group could be made of `shares`.
    pub(crate) fn new(
        round: Token,
        key: DealKey,
        host: PlayerId,
        shares: &Shares,
        openers: Openers,
        is_phone: impl Fn(PlayerId) -> bool,
    ) -> Option<Locks> {
        let guests = shares.iter().filter(|&(&id, _)| id != host);
        let (phones, computers): (Vec<_>, Vec<_>) = guests.partition(|&(&id, _)| is_phone(id));
        let holders: Vec<_> = [(&host, shares.get(&host)?)]
            .into_iter()
            .chain(computers)
            .chain(phones.iter().copied())
            .collect();
        let coins = holders.iter().map(|&(&id, &it)| (id, coin(round, it)));
        let mut locks = Locks {
            holders: coins.collect(),
            phones: phones.len() as u8,
            openers,
            locked_keys: Vec::new(),
        };
        let lock = |group: Vec<usize>| mask(round, group.iter().map(|&it| *holders[it].1), key.0);
        locks.locked_keys = locks.groups().map(lock).collect();
        (!locks.locked_keys.is_empty()).then_some(locks)
    }

    fn computers(&self) -> usize {
        self.holders.len().saturating_sub(self.phones.into())
    }

    /// Each is a list of places in `holders`.
    fn groups(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let (everybody, guests) = (self.holders.len(), 1..self.holders.len());
        let groups: Box<dyn Iterator<Item = _>> = match self.openers {
            Openers::HostAlone => Box::new((0..everybody.min(1)).map(|host| vec![host])),
            Openers::Groups(size) => {
                let with_host = guests.map(|guest| vec![0, guest]);
                Box::new(with_host.chain((1..self.computers()).combinations(size.into())))
            }
        };
        groups
    }

    /// What each lock that `shares` fit gives. A false share fits none.
    pub(crate) fn open(&self, round: Token, shares: &Shares) -> impl Iterator<Item = DealKey> {
        let share_of = |&(id, wanted): &(PlayerId, Token)| {
            shares
                .get(&id)
                .copied()
                .filter(|&it| coin(round, it) == wanted)
        };
        let known: Vec<_> = self.holders.iter().map(share_of).collect();
        let locks = self.groups().zip(&self.locked_keys);
        locks.filter_map(move |(group, &locked)| {
            let shares: Vec<_> = group.iter().map(|&it| known[it]).collect::<Option<_>>()?;
            Some(DealKey(mask(round, shares, locked)))
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.locked_keys.is_empty()
    }

    pub(crate) fn open_to_one(&self) -> bool {
        self.openers == Openers::HostAlone && !self.is_empty()
    }

    pub(crate) fn maker(&self) -> Option<PlayerId> {
        Some(self.holders.first()?.0)
    }

    pub(crate) fn holders(&self) -> impl Iterator<Item = PlayerId> {
        self.holders.iter().map(|&(id, _)| id)
    }

    /// Whether these serve as well as `newer`, which may have been made of fewer shares.
    pub(crate) fn covers(&self, newer: &Locks) -> bool {
        let is_as_easy = match (self.openers, newer.openers) {
            (Openers::Groups(ours), Openers::Groups(theirs)) => {
                ours <= theirs || self.computers() > newer.computers()
            }
            (ours, theirs) => ours == theirs,
        };
        is_as_easy
            && self.maker() == newer.maker()
            && newer.holders.iter().all(|it| self.holders.contains(it))
    }

    pub(crate) fn is_sound(&self) -> bool {
        let guests = self.computers().saturating_sub(1);
        let is_listable = match self.openers {
            Openers::Groups(size) => {
                size == 2 || (size > 2 && guests <= MOST_GUESTS_FOR_A_MAJORITY)
            }
            Openers::HostAlone => true,
        };
        self.holders.len() <= TableView::MOST_PEOPLE
            && is_listable
            && self.locked_keys.len() == self.groups().count()
    }
}
