//! What a player does at the table.

use crate::desktop::{Desktop, Screen, Thing};

impl Screen {
    /// From the left to the right.
    pub(crate) fn hand(&self) -> Vec<&Thing> {
        let held = |thing: &&Thing| thing.enabled && thing.id.starts_with("card-");
        self.things.iter().filter(held).collect()
    }

    pub(crate) fn selected(&self) -> Vec<String> {
        let selected = self.hand().into_iter().filter(|card| card.chosen);
        selected.map(|card| card.id.clone()).collect()
    }

    /// Names the turn whose buttons are showing.
    pub(crate) fn turn(&self) -> Option<&str> {
        let ids = self.things.iter().map(|thing| thing.id.as_str());
        ids.into_iter().find(|id| id.starts_with("turn-"))
    }

    pub(crate) fn name_of(&self, id: &str) -> &str {
        &self.find(id).unwrap_or_else(|| panic!("no {id}")).name
    }
}

/// The rank's letter in an id such as `card-Ts`.
pub(crate) fn rank(id: &str) -> char {
    id.chars().nth("card-".len()).unwrap()
}

impl Desktop {
    pub(crate) fn my_turn(&self) -> Screen {
        self.until("the turn", |screen| screen.turn().is_some())
    }

    pub(crate) fn end_of(&self, turn: &Screen) -> Screen {
        self.until("the turn end", |screen| screen.turn() != turn.turn())
    }

    pub(crate) fn selects(&self, cards: &[String]) -> Screen {
        self.until(&format!("{cards:?} selected"), |screen| {
            screen.selected() == cards
        })
    }

    /// Bids 3, leads all of the lowest rank, and follows with a hint if `eager`, or else passes.
    pub(crate) fn take_turn_by_mouse(&self, eager: bool) {
        let turn = self.my_turn();
        if turn.offers("bid-3") {
            self.click("bid-3");
        } else if !turn.offers("pass") {
            let ids: Vec<_> = turn.hand().iter().map(|card| card.id.clone()).collect();
            let lowest: Vec<_> = (ids
                .iter()
                .filter(|id| rank(id) == rank(ids.last().unwrap())))
            .cloned()
            .collect();
            lowest.iter().for_each(|card| self.click(card));
            self.selects(&lowest);
            self.click("play");
        } else if eager && turn.offers("hint") {
            self.click("hint");
            self.click("play");
        } else {
            self.click("pass");
        }
        self.end_of(&turn);
    }
}
