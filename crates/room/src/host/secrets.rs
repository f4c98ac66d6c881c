//! What only the host knows: a hand is where it began and a log of actions.

use rules::{Deal, Game, Seat};
use serde::{Deserialize, Serialize};

use super::live::LiveHand;
use crate::table::Table;
use crate::token::Token;

/// Saved, and in no message.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secrets {
    /// Revealed so far in the current round, by seat.
    pub(super) shares: Vec<Option<Token>>,
    pub(super) origin: Option<Origin>,
    pub(super) actions: Vec<(Seat, games::Action)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Origin {
    Dealt(Deal),
    /// From the views of those who outlived the host that dealt it.
    Rebuilt(Vec<games::View>),
}

impl Secrets {
    /// The first view is the one to go on from. It holds no hand if the views leave any doubt.
    pub(crate) fn rebuilt(views: Vec<games::View>) -> Secrets {
        Secrets {
            origin: Some(Origin::Rebuilt(views)),
            ..Secrets::default()
        }
    }

    pub(super) fn replay(&self, table: &Table) -> Option<LiveHand> {
        let rules = &table.setup.rules;
        let hand = match self.origin.as_ref()? {
            Origin::Dealt(deal) => games::Hand::deal(rules, deal),
            Origin::Rebuilt(views) => games::Hand::rebuild(rules, views)?,
        };
        let mut live = LiveHand::new(hand, table);
        for (seat, action) in &self.actions {
            live.apply(*seat, action).ok()?;
        }
        Some(live)
    }

    pub(crate) fn is_sound(&self, table: &Table) -> bool {
        let fits = match &self.origin {
            Some(Origin::Dealt(deal)) => deal.seats == table.setup.seats,
            _ => true,
        };
        fits && (self.actions.is_empty() || self.replay(table).is_some())
    }
}
