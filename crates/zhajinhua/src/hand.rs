//! One hand as the host holds it, secrets and all.

use rules::{Card, Deal, Game, Outcome, Pile, Seat, is_shuffle_of};

use crate::three;
use crate::{Action, Deed, Record, Refusal, Rules, SEATS, Three, Verdict, View};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    hands: Vec<Three>,
    record: Record,
}

impl Hand {
    /// A hand with these cards, by seat. `None` unless one deck deals them to one table.
    pub fn stacked(rules: Rules, hands: &[Three], dealer: Seat) -> Option<Hand> {
        let cards: Pile = hands.iter().flat_map(|hand| hand.cards()).collect();
        let fits = SEATS.contains(&hands.len().try_into().ok()?) && dealer.index() < hands.len();
        (fits && cards.len() == 3 * hands.len()).then(|| Hand {
            hands: hands.to_vec(),
            record: Record::new(rules, hands.len(), dealer),
        })
    }

    fn begin(rules: &Rules, deal: &Deal, hands_for: impl Fn(usize) -> Vec<Three>) -> Hand {
        let seats = deal.seats.clamp(*SEATS.start(), *SEATS.end()).into();
        Hand {
            hands: hands_for(seats),
            record: Record::new(*rules, seats, deal.opener),
        }
    }
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = ();
    type View = View;
    type Refusal = Refusal;

    fn deal(rules: &Rules, deal: &Deal) -> Hand {
        Hand::begin(rules, deal, |seats| Three::dealt(deal.seed, seats))
    }

    fn hidden_deck(_: &Rules) -> Option<Vec<u8>> {
        Some(three::deck().map(u8::from).collect())
    }

    fn from_deck(rules: &Rules, deal: &Deal, deck: &[u8]) -> Option<Hand> {
        let cards: Vec<_> = deck.iter().copied().flat_map(Card::try_from).collect();
        is_shuffle_of(deck, three::deck())
            .then(|| Hand::begin(rules, deal, |seats| Three::from_top(&cards, seats)))
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.record.turn() == Some(seat)
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<(Seat, ())>, Refusal> {
        self.record.check(seat, *action)?;
        let deed = match *action {
            Action::Look => Deed::Look,
            Action::Fold => Deed::Fold,
            Action::Call => Deed::Call,
            Action::Raise(stake) => Deed::Raise(stake),
            Action::Compare(with) => {
                let (own, other) = (self.hands[seat.index()], self.hands[with.index()]);
                let won = self.record.rules().verdict(own, other) == Verdict::Win;
                Deed::Compare { with, won }
            }
        };
        self.record.add(seat, deed).map(|()| Vec::new())
    }

    fn snapshot(&self, _seat: Seat) {}

    fn view(&self, viewer: Option<Seat>) -> View {
        let dealt = |seat: Seat| self.hands.get(seat.index()).copied();
        View::new(viewer, self.record.clone(), dealt)
    }

    fn timeout_action(&self, seat: Seat) -> Option<Action> {
        self.waits_for(seat).then_some(Action::Fold)
    }

    fn is_aside(action: &Action) -> bool {
        *action == Action::Look
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_view = self.record.is_over().then(|| self.view(None))?;
        last_view.scores().map(Outcome::Scores)
    }
}
