//! One hand as the host holds it, secrets and all.

use std::collections::VecDeque;

use rules::{Deal, Game, Outcome, Seat, Seed, is_shuffle_of};

use crate::record::Record;
use crate::{Action, BadHand, DEALT, Deed, Phase, Refusal, Rules, SEATS, Step, Tile, Tiles, View};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    record: Record,
    wall: VecDeque<Tile>,
    /// By seat, to the tile on offer. They are settled together once all are in.
    answers: Vec<Option<Action>>,
}

impl Hand {
    /// A hand from 13 tiles for each seat. The wall begins with `front` and gives `back` as
    /// replacements, both in the order of drawing. The other tiles lie sorted between them.
    pub fn stacked(
        rules: Rules,
        banker: Seat,
        dealt: &[Tiles],
        front: &[Tile],
        back: &[Tile],
    ) -> Result<Hand, BadHand> {
        let record = Record::new(rules, banker, dealt.iter().copied().map(Some).collect(), [])?;
        let mut rest = Tiles::SET - record.seen;
        for &tile in front.iter().chain(back) {
            if !rest.has(tile) {
                return Err(BadHand::Fifth { step: None, tile });
            }
            rest = rest - tile;
        }
        let wall = front.iter().copied().chain(rest.iter());
        let mut hand = Hand {
            answers: vec![None; record.seats()],
            wall: wall.chain(back.iter().rev().copied()).collect(),
            record,
        };
        hand.draw();
        Ok(hand)
    }

    /// From a whole set as it lies: 13 tiles to each seat in turn, and the rest is the wall.
    fn from_set(rules: &Rules, deal: &Deal, tiles: &[Tile]) -> Hand {
        let seats = usize::from(deal.seats).clamp(*SEATS.start(), *SEATS.end());
        let (hands, wall) = tiles.split_at(seats * DEALT);
        let hand = |tiles: &[Tile]| tiles.iter().copied().collect();
        let dealt: Vec<Tiles> = hands.chunks(DEALT).map(hand).collect();
        Hand::stacked(*rules, deal.opener.after(0, seats), &dealt, wall, &[])
            .expect("a shuffled set deals legally")
    }

    /// Draws for whoever is due to.
    fn draw(&mut self) {
        let Some(seat) = self.record.drawer() else {
            return;
        };
        let tile = match self.record.steps.last() {
            Some(last) if last.deed.is_gang() => self.wall.pop_back(),
            _ => self.wall.pop_front(),
        };
        let deed = tile.map_or(Deed::WallEmpty, |tile| Deed::Draw(Some(tile)));
        self.record.perform(Step { seat, deed });
    }

    fn perform(&mut self, step: Step) {
        self.record.perform(step);
        if matches!(self.record.phase, Phase::Draw(_)) {
            self.draw();
        }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.record.seats())
    }

    /// Hu goes before gang and peng, and of several winners the nearest after `supplier`.
    fn settle(&mut self, supplier: Seat) {
        let claim = |seat: Seat| self.record.step_for(seat, self.answer(seat)?).ok()?;
        let precedence = |claim: &Step| {
            let is_hu = matches!(claim.deed, Deed::Hu(_));
            let distance = claim.seat.turns_after(supplier, self.record.seats());
            (!is_hu, !claim.deed.is_gang(), distance)
        };
        match self.seats().filter_map(claim).min_by_key(precedence) {
            Some(step) => self.perform(step),
            None => self.draw(),
        }
        self.answers.fill(None);
    }

    fn answer(&self, seat: Seat) -> Option<Action> {
        *self.answers.get(seat.index())?
    }
}

impl Game for Hand {
    type Rules = Rules;
    type Action = Action;
    type Notice = ();
    type View = View;
    type Refusal = Refusal;

    /// Peers recompute this, so a test pins it.
    fn deal(rules: &Rules, deal: &Deal) -> Hand {
        let mut tiles: Vec<_> = Tiles::SET.iter().collect();
        deal.seed.dice().shuffle(&mut tiles);
        Hand::from_set(rules, deal, &tiles)
    }

    fn hidden_deck(_: &Rules) -> Option<Vec<u8>> {
        Some(Tiles::SET.iter().map(u8::from).collect())
    }

    fn from_deck(rules: &Rules, deal: &Deal, deck: &[u8]) -> Option<Hand> {
        let tiles: Vec<_> = deck.iter().copied().flat_map(Tile::try_from).collect();
        is_shuffle_of(deck, Tiles::SET.iter()).then(|| Hand::from_set(rules, deal, &tiles))
    }

    fn first_opener(_: &Rules, _: Seed, _: u8) -> Seat {
        Seat::FIRST
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.record.asks(seat) && self.answer(seat).is_none()
    }

    fn gathers_answers(&self) -> bool {
        self.record.offer().is_some()
    }

    fn forced_action(&self, seat: Seat) -> Option<Action> {
        self.record.forced(seat).filter(|_| self.waits_for(seat))
    }

    /// Whoever holds a pair knows that nobody else does, and is not kept waiting for one.
    fn odds_of_choice(&self, seat: Seat) -> f64 {
        let can_claim = |&other: &Seat| other != seat && self.record.actions(other).len() > 1;
        self.view(self.seats().find(can_claim)).odds_of_claim(seat)
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<Vec<(Seat, ())>, Refusal> {
        Refusal::NotYourTurn.unless(self.answer(seat).is_none())?;
        let step = self.record.step_for(seat, *action)?;
        if let Some(offer) = self.record.offer() {
            self.answers[seat.index()] = Some(*action);
            if !self.seats().any(|seat| self.waits_for(seat)) {
                self.settle(offer.from.seat);
            }
        } else if let Some(step) = step {
            self.perform(step);
        }
        Ok(Vec::new())
    }

    fn snapshot(&self, _: Seat) {}

    fn view(&self, viewer: Option<Seat>) -> View {
        let answer = viewer.and_then(|seat| self.answer(seat));
        View::new(&self.record, self.record.steps.len(), viewer, answer)
    }

    fn timeout_action(&self, seat: Seat) -> Option<Action> {
        let side = (self.record.sides.get(seat.index())).filter(|_| self.waits_for(seat))?;
        let discard = side.drawn.or_else(|| side.hand?.iter().next_back());
        let mut preferred = [Action::Hu, Action::Pass]
            .into_iter()
            .chain(discard.map(Action::Discard));
        preferred.find(|&action| self.record.step_for(seat, action).is_ok())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.record.scores().map(Outcome::Scores)
    }
}
