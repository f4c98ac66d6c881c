//! Which of the player's cards are selected. It lasts through the others' turns, and into the
//! player's own if it can be played.

use doudizhu_rules::{Laid, View};
use rules::Pile;

use super::completion::{answer_with, chain_within};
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
    /// The card whose click raised all the others. Another click on it drops them again.
    completed_from: Option<Pile>,
    /// The deal and the step that all this is for.
    position: Option<(u32, usize)>,
    /// The number of the player's turn to play, while it is theirs.
    turn: Option<usize>,
}

impl Selection {
    pub fn cards(&self) -> Pile {
        self.cards
    }

    /// The ways in which the cards can answer the table; `None` while nothing is selected.
    pub fn readings(&self) -> Option<&[Laid]> {
        self.readings.as_deref()
    }

    /// Every answer that the player has, the best first. It is empty out of turn.
    pub fn hints(&self) -> &[Laid] {
        &self.hints
    }

    /// Keeps what is still in the hand, and drops everything at a new deal. When the player's turn
    /// comes, it drops a selection that cannot be played.
    pub fn follow(&mut self, deal_no: u32, view: &View) {
        let now = (deal_no, steps(view.record()));
        match self.position.replace(now) {
            Some(before) if before == now => return,
            Some((before, _)) if before == deal_no => self.select(self.cards, view),
            _ => self.select(Pile::EMPTY, view),
        }
        let to_play = view.is_waited_for() && view.record().biggest().is_some();
        self.hints = if to_play { view.hints() } else { Vec::new() };
        let turn = to_play.then(|| view.record().turns().len());
        let has_come = std::mem::replace(&mut self.turn, turn) != turn && to_play;
        if has_come && self.readings().is_some_and(<[Laid]>::is_empty) {
            self.select(Pile::EMPTY, view);
        }
    }

    fn select(&mut self, cards: Pile, view: &View) {
        (self.cards, self.hinted) = (cards & view.hand(), None);
        self.readings = (!self.cards.is_empty())
            .then(|| view.record().readings(self.cards).unwrap_or_default());
    }

    pub fn pick(&mut self, pick: Pick, view: &View) {
        let (selected, completed_from) = (self.cards, self.completed_from.take());
        let cards = match pick {
            Pick::Hint => return self.hint(),
            Pick::Clear => Pile::EMPTY,
            Pick::Toggle(clicked) if completed_from == Some(clicked) && !selected.is_empty() => {
                Pile::EMPTY
            }
            Pick::Toggle(clicked) if selected.is_empty() && clicked.len() == 1 => {
                self.completed_from = Some(clicked);
                let answer = clicked.iter().find_map(|card| answer_with(card, view));
                answer.unwrap_or(clicked)
            }
            // With wild cards in it, a sweep may well be a play as it is.
            Pick::Toggle(swept)
                if selected.is_empty() && view.record().readings(swept).is_err() =>
            {
                chain_within(view.record().variant(), swept, view.record().to_beat())
                    .unwrap_or(swept)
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

#[cfg(test)]
mod tests {
    use doudizhu_rules::{Action, Bid, Cards, Hand, Rules, StartPosition};
    use rules::{Game, Seat};

    use super::*;

    const HAND: &str = "33444556677899KKK";

    fn pile(text: &str, from: Pile) -> Pile {
        text.parse::<Cards>().unwrap().pick_from(from).unwrap()
    }

    /// Seat 1 holds `held`, and the landlord in seat 0 is about to lead. Each of the two others holds
    /// what `others` has for it.
    fn dealt(held: &str, others: [&str; 2], wild: Option<&str>) -> Hand {
        let held = pile(held, Pile::DECK);
        let led = pile(others[0], Pile::DECK - held);
        let answer = pile(others[1], Pile::DECK - held - led);
        let mut rest = (Pile::DECK - held - led - answer).iter();
        let mut filled =
            |cards: Pile, size| cards | rest.by_ref().take(size - cards.len()).collect();
        let start = StartPosition {
            rules: Rules {
                wild: wild.is_some(),
                ..Rules::CLASSIC
            },
            hands: vec![filled(led, 17), held, filled(answer, 17)],
            kitty: filled(Pile::EMPTY, 3),
            first_bidder: Seat::FIRST,
            last_chance: false,
            wild: wild.map(|rank| rank.parse().unwrap()),
        };
        let mut hand = Hand::new(start).unwrap();
        hand.apply(Seat::FIRST, &Action::Bid(Bid::Three)).unwrap();
        hand
    }

    /// No cards are a pass.
    fn play(hand: &mut Hand, cards: &str) {
        let seat = hand.view(None).record().turn();
        let action = match pile(cards, hand.view(seat).hand()) {
            cards if cards.is_empty() => Action::Pass,
            cards => Action::IamIsBiggest { cards },
        };
        hand.apply(seat.unwrap(), &action).unwrap();
    }

    /// Lets seat 1 see the hand and pick, and returns what is then selected.
    fn picked(selection: &mut Selection, hand: &Hand, picks: impl Fn(Pile) -> Vec<Pick>) -> String {
        let view = hand.view(Seat::new(1));
        selection.follow(1, &view);
        for pick in picks(view.hand()) {
            selection.pick(pick, &view);
        }
        Cards::from(selection.cards).to_string()
    }

    /// The selection of whoever holds [`HAND`], after the landlord has led `led`.
    fn after(led: &str, picks: impl Fn(Pile) -> Vec<Pick>) -> String {
        let mut hand = dealt(HAND, [led, ""], None);
        play(&mut hand, led);
        picked(&mut Selection::default(), &hand, picks)
    }

    /// Each word is a click: `7` on the first seven, `77` on the second, and so on.
    fn clicks(words: &str) -> impl Fn(Pile) -> Vec<Pick> {
        move |hand| {
            let click = |word: &str| Pick::Toggle(pile(word, hand) - pile(&word[1..], hand));
            words.split_whitespace().map(click).collect()
        }
    }

    #[test]
    fn one_click_raises_the_pair_the_trio_or_the_chain_that_answers() {
        assert_eq!(after("55", clicks("7")), "77");
        assert_eq!(after("55", clicks("KKK")), "KK");
        assert_eq!(after("TTT", clicks("K")), "KKK");
        assert_eq!(after("TTTJ", clicks("K")), "KKK");
        assert_eq!(after("TTTJ", clicks("K 8")), "8KKK");
        assert_eq!(after("34567", clicks("5")), "56789");
        assert_eq!(after("34567", clicks("4")), "45678");
    }

    #[test]
    fn a_click_that_starts_no_answer_raises_only_its_card() {
        assert_eq!(after("55", clicks("3")), "3");
        assert_eq!(after("55", clicks("8")), "8");
        assert_eq!(after("5", clicks("7")), "7");
        assert_eq!(after("55", clicks("8 7")), "78");
    }

    #[test]
    fn a_second_click_undoes_the_first_or_refines_it() {
        assert_eq!(after("55", clicks("77 77")), "");
        assert_eq!(after("55", clicks("7 77")), "7");
        assert_eq!(after("55", clicks("K KKK")), "KKK");
        assert_eq!(after("55", clicks("K KKK K")), "KK");
    }

    #[test]
    fn a_bomb_and_the_rocket_rise_whole_and_a_wild_card_is_never_spent_unasked() {
        let clicked = |led, wild, words| {
            let mut hand = dealt("3333689999TQQQKBR", [led, ""], wild);
            play(&mut hand, led);
            picked(&mut Selection::default(), &hand, clicks(words))
        };
        assert_eq!(clicked("55", None, "9"), "9999");
        assert_eq!(clicked("55", None, "9 99 999"), "99");
        assert_eq!(clicked("55", None, "R"), "BR");
        assert_eq!(clicked("5555", None, "3"), "3");
        assert_eq!(clicked("5", None, "3"), "3333");
        assert_eq!(clicked("5", None, "9"), "9");
        assert_eq!(clicked("5", None, "B R"), "BR");
        assert_eq!(clicked("55", Some("6"), "K"), "K");
        assert_eq!(clicked("55", Some("6"), "Q"), "QQ");
        assert_eq!(clicked("55", Some("6"), "Q QQQ 6"), "6QQQ");
    }

    #[test]
    fn out_of_turn_a_click_answers_anothers_play_but_not_ones_own() {
        let mut hand = dealt(HAND, ["55", "TT"], None);
        let clicked = |hand: &Hand| picked(&mut Selection::default(), hand, clicks("K"));
        assert_eq!(clicked(&hand), "K");
        play(&mut hand, "55");
        play(&mut hand, "66");
        assert_eq!(clicked(&hand), "K");
        play(&mut hand, "TT");
        assert_eq!(clicked(&hand), "KK");
    }

    #[test]
    fn a_selection_drops_when_the_turn_comes_unless_it_can_be_played() {
        let kept = |words| {
            let (mut hand, mut selection) = (dealt(HAND, ["88", ""], None), Selection::default());
            assert_eq!(picked(&mut selection, &hand, clicks(words)).len(), 2);
            play(&mut hand, "88");
            picked(&mut selection, &hand, clicks(""))
        };
        assert_eq!(["9 99", "7 77", "9 K"].map(kept), ["99", "", ""]);
    }

    #[test]
    fn a_selection_outlasts_the_turns_of_others() {
        let (mut hand, mut selection) = (dealt(HAND, ["88", ""], None), Selection::default());
        play(&mut hand, "88");
        play(&mut hand, "");
        picked(&mut selection, &hand, clicks("3 8"));
        play(&mut hand, "");
        assert_eq!(picked(&mut selection, &hand, clicks("")), "38");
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
