//! One hand as the host holds it, secrets and all.

use rules::{Card, Deal, Game, Outcome, Pile, Seat};

use crate::deal::{deal, in_packets};
use crate::{
    Action, BadStart, Notice, Phase, Rank, Record, Refusal, Rules, Said, StartPosition, Variant,
    View, Word,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    hands: Vec<Pile>,
    kitty: Pile,
    wild: Option<Rank>,
    /// By seat, the answers behind the record's [`Said::Sealed`].
    sealed: [Option<Word>; Variant::MOST_SEATS],
    record: Record,
}

impl Hand {
    pub fn new(start: StartPosition) -> Result<Hand, BadStart> {
        start.check().map(|()| Hand::begin(start))
    }

    /// A classic hand from `deck` as it lies: 17 cards to each seat in turn, and the last three
    /// are the kitty. `None` unless it holds every card once.
    pub fn stacked(deck: [Card; Card::COUNT], first_bidder: Seat) -> Option<Hand> {
        let (hands, kitty) = in_packets(Variant::Three, &deck, Variant::Three.dealt());
        let start = StartPosition {
            rules: Rules::CLASSIC,
            hands,
            kitty,
            first_bidder,
            last_chance: false,
            wild: None,
        };
        Hand::new(start).ok()
    }

    /// The hand as it stands in the first of `views`, if together they determine every secret.
    /// Once the kitty is public, only the hands are secret, and two of them determine the third.
    pub fn rebuild(rules: &Rules, views: &[View]) -> Option<Hand> {
        let first = views.first()?;
        let kitty = first.record().kitty();
        let dealt_to = |seat| views.iter().find_map(|view| view.dealt_to(seat, kitty));
        let known: Vec<_> = first.record().all_seats().map(dealt_to).collect();
        let rest = (known.iter().flatten()).fold(Pile::DECK - kitty, |rest, &hand| rest - hand);
        let start = StartPosition {
            rules: *rules,
            ..first.start_with(known.iter().map(|hand| hand.unwrap_or(rest)).collect())
        };
        Hand::new(start).ok()?.retrace(first)
    }

    fn begin(start: StartPosition) -> Hand {
        Hand {
            hands: start.hands,
            kitty: start.kitty,
            wild: start.wild,
            sealed: Default::default(),
            record: Record::new(start.rules, start.first_bidder, start.last_chance),
        }
    }

    /// Repeats the actions of `view`, which must lead to that very view.
    pub(crate) fn retrace(mut self, view: &View) -> Option<Hand> {
        for (seat, action) in view.record().actions() {
            self.apply(seat, &action).ok()?;
        }
        if let Some((seat, word)) = view.seat().zip(view.sealed()) {
            *self.sealed.get_mut(seat.index())? = Some(word);
        }
        (self.view(view.seat()) == *view).then_some(self)
    }

    fn hear(&mut self, seat: Seat, said: Said) -> Result<(), Refusal> {
        match said {
            Said::Word(word @ (Word::Double | Word::NoDouble)) if self.record.seals_next() => {
                self.record.hear(seat, Said::Sealed)?;
                self.sealed[seat.index()] = Some(word);
            }
            Said::Word(Word::Double | Word::NoDouble) => {
                self.record.hear(seat, said)?;
                self.record.unseal(&std::mem::take(&mut self.sealed));
            }
            _ => self.record.hear(seat, said)?,
        }
        self.record.show(self.wild, self.kitty);
        if let Some(landlord) = self.record.kitty_holder() {
            let hand = &mut self.hands[landlord.index()];
            *hand = *hand | self.kitty;
        }
        Ok(())
    }

    /// Returns the seat that is now the biggest and the cards that it laid, if that changed. The
    /// landlord's right to the first lead has no cards.
    fn take(&mut self, seat: Seat, action: Action) -> Result<Option<(Seat, Pile)>, Refusal> {
        let said = match action {
            Action::Bid(bid) => Said::Bid(bid),
            Action::Say(word) => Said::Word(word),
            Action::IamIsBiggest { .. } | Action::IamIsBiggestAs { .. } | Action::Pass => {
                self.record.check_turn(seat)?;
                let hand = &mut self.hands[seat.index()];
                let cards = self.record.take_turn(action, *hand)?;
                *hand = *hand - cards;
                self.record.show(self.wild, self.kitty);
                return Ok((!cards.is_empty()).then_some((seat, cards)));
            }
        };
        self.hear(seat, said)?;
        Ok(self.record.biggest().map(|leader| (leader, Pile::EMPTY)))
    }
}

/// Tells the claimant that they are the biggest, and the others that they are not.
fn relay_claim(record: &Record, (claimant, cards): (Seat, Pile)) -> Vec<(Seat, Notice)> {
    let notice = |seat| match seat == claimant {
        true => (seat, Notice::IamIsBiggest { cards }),
        false => (seat, Notice::NoBiggest),
    };
    record.all_seats().map(notice).collect()
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = Notice;
    type View = View;
    type Refusal = Refusal;

    fn deal(rules: &Rules, dealt: &Deal) -> Hand {
        Hand::begin(deal(rules, dealt))
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.record.waits_for(seat)
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<(Seat, Notice)>, Refusal> {
        let had_order = self.record.turn();
        let claim = self.take(seat, *action)?;
        if *action == Action::Say(Word::Open) {
            return Ok(Vec::new());
        }
        let mut notices = claim.map_or(Vec::new(), |claim| relay_claim(&self.record, claim));
        notices.extend(had_order.map(|seat| (seat, Notice::NoOrder)));
        notices.extend(self.record.turn().map(|next| (next, Notice::HaveOrder)));
        Ok(notices)
    }

    fn snapshot(&self, seat: Seat) -> Notice {
        Notice::Snapshot(self.record.flags(seat))
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::new(viewer, &self.hands, self.kitty, &self.sealed, &self.record)
    }

    fn timeout_action(&self, seat: Seat) -> Option<Action> {
        let going_out = || self.record.readings(self.hands[seat.index()]).ok()?.pop();
        match self.record.phase() {
            _ if !self.waits_for(seat) => None,
            Phase::Bidding | Phase::Doubling => self.record.choices(seat).first().copied(),
            _ if let Some(all) = going_out() => Some(all.action()),
            _ if self.record.standing().is_some() => Some(Action::Pass),
            _ => Some(Action::IamIsBiggest {
                cards: self.hands[seat.index()].iter().take(1).collect(),
            }),
        }
    }

    fn is_aside(action: &Action) -> bool {
        *action == Action::Say(crate::Word::Open)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.record.phase() {
            Phase::ThrownIn => Some(Outcome::Redeal),
            _ => Some(Outcome::Scores(self.record.scores()?)),
        }
    }
}
