//! Which of the player's cards are selected. It lasts through the others' turns.

use doudizhu_rules::{Cards, Kind, Laid, Play, View};
use rules::Pile;

use super::turn::steps;

/// A change to the selection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Toggle(Pile),
    /// One more of these, or none of them once all are selected.
    OneMoreOf(Pile),
    Hint,
    Clear,
}

/// The readings and hints are kept, since with wild cards they take too long to find every frame.
#[derive(Default)]
pub struct Selection {
    cards: Pile,
    /// A hint has only its own reading.
    readings: Option<Vec<Laid>>,
    hints: Vec<Laid>,
    /// The hint that is selected.
    hinted: Option<usize>,
    /// The deal and the step that all this is for.
    position: Option<(u32, usize)>,
}

impl Selection {
    pub fn cards(&self) -> Pile {
        self.cards
    }

    /// The ways in which the cards can answer the table; `None` while nothing is selected.
    pub fn readings(&self) -> Option<&[Laid]> {
        self.readings.as_deref()
    }

    /// Every answer that the player has, the cheapest first. It is empty out of turn.
    pub fn hints(&self) -> &[Laid] {
        &self.hints
    }

    /// Keeps what is still in the hand, and drops everything at a new deal.
    pub fn follow(&mut self, deal_no: u32, view: &View) {
        let now = (deal_no, steps(view.record()));
        match self.position.replace(now) {
            Some(before) if before == now => return,
            Some((before, _)) if before == deal_no => self.select(self.cards, view),
            _ => self.select(Pile::EMPTY, view),
        }
        let to_play = view.is_waited_for() && view.record().biggest().is_some();
        self.hints = if to_play { view.hints() } else { Vec::new() };
    }

    fn select(&mut self, cards: Pile, view: &View) {
        (self.cards, self.hinted) = (cards & view.hand(), None);
        self.readings = (!self.cards.is_empty())
            .then(|| view.record().readings(self.cards).unwrap_or_default());
    }

    pub fn pick(&mut self, pick: Pick, view: &View) {
        let selected = self.cards;
        let cards = match pick {
            Pick::Hint => return self.hint(),
            Pick::Clear => Pile::EMPTY,
            // With wild cards in it, a sweep may well be a play as it is.
            Pick::Toggle(swept)
                if selected.is_empty() && view.record().readings(swept).is_err() =>
            {
                chain_within(swept, view.record().to_beat()).unwrap_or(swept)
            }
            Pick::Toggle(swept) => (selected - swept) | (swept - selected),
            Pick::OneMoreOf(cards) => match (cards - selected).iter().next() {
                Some(card) => selected | card.into(),
                None => selected - cards,
            },
        };
        self.select(cards, view);
    }

    fn hint(&mut self) {
        let next = self
            .hinted
            .map_or(0, |shown| (shown + 1) % self.hints.len());
        if let Some(&hint) = self.hints.get(next) {
            (self.cards, self.hinted) = (hint.cards, Some(next));
            self.readings = Some(vec![hint]);
        }
    }
}

/// A sweep from one end of a chain to the other means the chain, without the spare cards in it.
fn chain_within(swept: Pile, over: Option<Play>) -> Option<Pile> {
    let cards = Cards::from(swept);
    let chain = |width| {
        let ranks = cards
            .ranks_with(1)
            .flat_map(|rank| std::iter::repeat_n(rank, width));
        let play = Play::of(Some(ranks.collect()).filter(|&it| cards.contains(it))?)?;
        matches!(play.kind(), Kind::Straight | Kind::PairChain).then_some(play)
    };
    let chains = [2, 1].map(chain).into_iter().flatten();
    let best = chains.min_by_key(|chain| over.is_some_and(|over| !chain.beats(over)))?;
    best.cards().pick_from(swept)
}

#[cfg(test)]
mod tests {
    use doudizhu_rules::{Action, Bid, Hand};
    use rules::{Card, Game, Seat};

    use super::*;

    const HAND: &str = "33444556677899KKK";

    fn pile(text: &str, from: Pile) -> Pile {
        text.parse::<Cards>().unwrap().pick_from(from).unwrap()
    }

    /// The selection of whoever holds [`HAND`], after the landlord has led `led`.
    fn after(led: &str, picks: impl Fn(Pile) -> Vec<Pick>) -> String {
        let held = pile(HAND, Pile::DECK);
        let led = pile(led, Pile::DECK - held);
        let mut deck: Vec<Card> = led.iter().chain((Pile::DECK - held - led).iter()).collect();
        deck.splice(17..17, held.iter());
        let mut hand = Hand::stacked(deck.try_into().unwrap(), Seat::FIRST).unwrap();
        for action in [Action::Bid(Bid::Three), Action::IamIsBiggest { cards: led }] {
            hand.apply(Seat::FIRST, &action).unwrap();
        }
        let (view, mut selection) = (hand.view(Seat::new(1)), Selection::default());
        selection.follow(1, &view);
        picks(held)
            .into_iter()
            .for_each(|pick| selection.pick(pick, &view));
        Cards::from(selection.cards).to_string()
    }

    #[test]
    fn a_sweep_finds_the_chain_and_otherwise_takes_all() {
        let swept = |cards, over| after(over, |hand| vec![Pick::Toggle(pile(cards, hand))]);
        assert_eq!(swept("3445667", "3"), "34567");
        assert_eq!(swept("3344455", "3"), "334455");
        assert_eq!(swept("44556677899", "345678"), "456789");
        assert_eq!(swept("34468", "3"), "34468");
    }

    #[test]
    fn hints_go_round_and_no_answer_selects_nothing() {
        let hinted = |times| after("88", |_| vec![Pick::Hint; times]);
        assert_eq!([1, 2, 3].map(hinted), ["99", "KK", "99"]);
        assert_eq!(after("2", |_| vec![Pick::Hint; 2]), "");
    }

    #[test]
    fn a_ranks_key_adds_a_card_each_time_and_then_drops_them() {
        let typed = |times| after("3", |hand| vec![Pick::OneMoreOf(pile("99", hand)); times]);
        assert_eq!([1, 2, 3].map(typed), ["9", "99", ""]);
    }
}
