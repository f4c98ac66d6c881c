//! One hand as the host holds it, secrets and all.

use rules::{Card, Deal, Game, Outcome, Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{BadStart, Bid, DEALT, Notice, Phase, Record, Refusal, SEATS, Start, View};

/// After this many deals thrown in, the next one is played whatever the bids.
const MOST_REDEALS: u8 = 2;

/// The rules that a table plays by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    #[default]
    Classic,
}

/// From a player to the host.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Bid(Bid),
    /// A play: the claim that these cards are now the biggest on the table.
    IamIsBiggest {
        cards: Pile,
    },
    Pass,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    hands: [Pile; SEATS],
    kitty: Pile,
    record: Record,
}

impl Hand {
    pub fn new(start: Start) -> Result<Hand, BadStart> {
        start.check()?;
        Ok(Hand {
            hands: start.hands,
            kitty: start.kitty,
            record: Record::new(start.first_bidder, start.last_chance),
        })
    }

    /// Deals from `deck` as it lies: 17 cards to each seat in turn, and the last three are the
    /// kitty. `None` unless it holds every card once.
    pub fn stacked(deck: [Card; Card::COUNT], first_bidder: Seat) -> Option<Hand> {
        let whole = deck.into_iter().collect::<Pile>() == Pile::DECK;
        whole.then(|| Hand::from_deck(deck, Record::new(first_bidder, false)))
    }

    fn from_deck(deck: [Card; Card::COUNT], record: Record) -> Hand {
        let packet = |index: usize| deck.into_iter().skip(index * DEALT).take(DEALT).collect();
        Hand {
            hands: std::array::from_fn(packet),
            kitty: packet(SEATS),
            record,
        }
    }

    /// Repeats the bids and turns of `view`, which must lead to that very view.
    fn retrace(mut self, view: &View) -> Option<Hand> {
        for (seat, action) in view.record().actions() {
            self.apply(seat, &action).ok()?;
        }
        (self.view(view.seat()) == *view).then_some(self)
    }

    fn bid(&mut self, bid: Bid) -> Result<Vec<(Seat, Notice)>, Refusal> {
        self.record.bid(bid, self.kitty)?;
        let Some(landlord) = self.record.landlord() else {
            return Ok(Vec::new());
        };
        let hand = &mut self.hands[landlord.index()];
        *hand = *hand | self.kitty;
        Ok(relay_claim(landlord, Pile::EMPTY))
    }

    fn lay(&mut self, seat: Seat, cards: Pile) -> Result<Vec<(Seat, Notice)>, Refusal> {
        self.record.turn_in(Phase::Playing)?;
        let hand = &mut self.hands[seat.index()];
        if !hand.contains(cards) {
            return Err(Refusal::NotHeld);
        }
        self.record.lay(cards)?;
        *hand = *hand - cards;
        Ok(relay_claim(seat, cards))
    }
}

/// Tells the claimant that they are the biggest, and the others that they are not.
fn relay_claim(claimant: Seat, cards: Pile) -> Vec<(Seat, Notice)> {
    let notice = |seat| match seat == claimant {
        true => (seat, Notice::IamIsBiggest { cards }),
        false => (seat, Notice::NoBiggest),
    };
    Seat::all(SEATS).map(notice).collect()
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = Notice;
    type View = View;
    type Refusal = Refusal;

    fn deal(Rules::Classic: &Rules, deal: &Deal) -> Hand {
        let mut deck = Card::deck();
        deal.seed.dice().shuffle(&mut deck);
        Hand::from_deck(deck, Record::new(deal.opener, deal.redeals >= MOST_REDEALS))
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.record.turn() == Some(seat)
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<(Seat, Notice)>, Refusal> {
        if self.record.turn().ok_or(Refusal::WrongPhase)? != seat {
            return Err(Refusal::NotYourTurn);
        }
        let mut notices = match *action {
            Action::Bid(bid) => self.bid(bid)?,
            Action::IamIsBiggest { cards } => self.lay(seat, cards)?,
            Action::Pass => self.record.pass().map(|()| Vec::new())?,
        };
        notices.push((seat, Notice::NoOrder));
        notices.extend(self.record.turn().map(|next| (next, Notice::HaveOrder)));
        Ok(notices)
    }

    fn snapshot(&self, seat: Seat) -> Notice {
        Notice::Snapshot(self.record.flags(seat))
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::new(viewer, &self.hands, &self.record)
    }

    fn timeout_action(&self, seat: Seat) -> Option<Action> {
        if !self.waits_for(seat) {
            return None;
        }
        Some(match self.record.phase() {
            Phase::Bidding => Action::Bid(Bid::Pass),
            _ if self.record.to_beat().is_some() => Action::Pass,
            _ => Action::IamIsBiggest {
                cards: self.hands[seat.index()].iter().take(1).collect(),
            },
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.record.phase() {
            Phase::ThrownIn => Some(Outcome::Redeal),
            _ => Some(Outcome::Scores(self.record.scores()?.to_vec())),
        }
    }

    fn replay(rules: &Rules, deal: &Deal, view: &View) -> Option<Hand> {
        Hand::deal(rules, deal).retrace(view)
    }

    /// Two hands and the kitty leave only the third hand. During bidding the kitty is unknown.
    fn rebuild(Rules::Classic: &Rules, views: &[View]) -> Option<Hand> {
        let record = views.first()?.record();
        let kitty = record.landlord().map(|_| record.kitty())?;
        let dealt_to = |seat| {
            let shown = |view: &View| Some(view.hand_of(seat)? | view.record().played_by(seat));
            views.iter().find_map(shown).map(|cards| cards - kitty)
        };
        let known: Vec<_> = Seat::all(SEATS).map(dealt_to).collect();
        let rest = (known.iter().flatten()).fold(Pile::DECK - kitty, |rest, &hand| rest - hand);
        let hands: [Pile; SEATS] = std::array::from_fn(|seat| known[seat].unwrap_or(rest));
        let whole = hands.iter().fold(kitty, |all, &hand| all | hand) == Pile::DECK;
        if !whole || hands.iter().any(|hand| hand.len() != DEALT) {
            return None;
        }
        let fresh = Hand {
            hands,
            kitty,
            record: Record::new(record.first_bidder(), record.is_last_chance()),
        };
        fresh.retrace(&views[0])
    }
}
