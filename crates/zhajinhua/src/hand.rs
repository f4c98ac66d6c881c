//! One hand as the host holds it, secrets and all.

use rules::{Deal, Game, Outcome, Pile, Seat};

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
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = ();
    type View = View;
    type Refusal = Refusal;

    fn deal(rules: &Rules, deal: &Deal) -> Hand {
        let seats = deal.seats.clamp(*SEATS.start(), *SEATS.end()).into();
        Hand {
            hands: Three::dealt(deal.seed, seats),
            record: Record::new(*rules, seats, deal.opener),
        }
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

    fn replay(rules: &Rules, deal: &Deal, view: &View) -> Option<Hand> {
        let mut hand = Hand::deal(rules, deal);
        for step in view.steps() {
            hand.apply(step.seat, &step.deed.action()).ok()?;
        }
        (hand.view(view.seat()) == *view).then_some(hand)
    }
}
