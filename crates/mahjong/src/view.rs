use rules::{Audit, Seat, Shown};
use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::{Action, BadHand, DEALT, Deed, Offer, Payment, Phase, Refusal, Rules, Side, Step};
use crate::{Tiles, Ting, Wait, Win};

/// All that one viewer may know. It never tells who else could claim, or who has answered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct View {
    seat: Option<Seat>,
    record: Record,
    answer: Option<Action>,
}

impl View {
    /// What `viewer` knows of `record` after `steps` steps.
    pub(crate) fn new(
        record: &Record,
        steps: usize,
        viewer: Option<Seat>,
        answer: Option<Action>,
    ) -> View {
        let knows = |seat: &Seat| matches!(record.dealt.get(seat.index()), Some(Some(_)));
        let seat = viewer.filter(knows);
        View {
            seat,
            record: record.known_to(seat, steps),
            answer,
        }
    }

    /// What `viewer` sees after `steps`, which name every tile. `dealt` is 13 tiles for each seat.
    pub fn from_parts(
        rules: Rules,
        banker: Seat,
        dealt: &[Tiles],
        steps: &[Step],
        viewer: Option<Seat>,
    ) -> Result<View, BadHand> {
        let dealt = dealt.iter().copied().map(Some).collect();
        let record = Record::new(rules, banker, dealt, steps.iter().copied())?;
        match viewer {
            Some(seat) if seat.index() >= record.seats() => Err(BadHand::NoSuchSeat(seat)),
            _ if !record.is_whole() => Err(BadHand::Secrecy),
            _ => Ok(View::new(&record, steps.len(), viewer, None)),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// `None` for an onlooker.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn seats(&self) -> usize {
        self.record.seats()
    }

    pub fn banker(&self) -> Seat {
        self.record.banker
    }

    pub fn phase(&self) -> Phase {
        self.record.phase
    }

    /// Who is to discard.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Turn(seat) | Phase::AfterPeng(seat) => Some(seat),
            _ => None,
        }
    }

    /// The tile that is open to claims.
    pub fn offer(&self) -> Option<Offer> {
        self.record.offer()
    }

    /// How many tiles are left to draw.
    pub fn wall(&self) -> usize {
        self.record.wall
    }

    /// By seat.
    pub fn sides(&self) -> &[Side] {
        &self.record.sides
    }

    /// The viewer's own side.
    pub fn side(&self) -> Option<&Side> {
        self.sides().get(self.seat?.index())
    }

    /// The viewer's concealed tiles, with the one just drawn.
    pub fn hand(&self) -> Tiles {
        self.side().and_then(Side::hand).unwrap_or_default()
    }

    /// The tiles that may be in the wall or hidden by another player.
    pub fn unseen(&self) -> Tiles {
        Tiles::SET - self.record.seen
    }

    /// The viewer's own answer to the offer, until it is settled.
    pub fn answer(&self) -> Option<Action> {
        self.answer
    }

    /// Whether the hand cannot go on without the viewer, be it only for a forced action.
    pub fn is_waited_for(&self) -> bool {
        self.undecided().is_some_and(|seat| self.record.asks(seat))
    }

    /// What the host is about to do for the viewer, who has no choice: a pass where there is
    /// nothing to claim, or after ting the discard of a useless tile.
    pub fn forced(&self) -> Option<Action> {
        self.record.forced(self.undecided()?)
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let seat = self.undecided().ok_or(Refusal::NotYourTurn)?;
        self.record.step_for(seat, action).map(|_| ())
    }

    /// The viewer's seat, unless it has answered.
    fn undecided(&self) -> Option<Seat> {
        self.seat.filter(|_| self.answer.is_none())
    }

    /// All that the viewer may do now: hu, gangs, peng, pass, tings and discards, in that order.
    pub fn actions(&self) -> Vec<Action> {
        (self.undecided()).map_or(Vec::new(), |seat| self.record.actions(seat))
    }

    /// The discards that allow the viewer ting now.
    pub fn tings(&self) -> Vec<Ting> {
        let melded = self.side().map(Side::melded).unwrap_or_default();
        let ting = |discard| Ting {
            discard,
            waits: Wait::all(self.hand() - discard, melded, self.unseen()),
        };
        let allows = |&tile: &_| self.check(Action::Ting(tile)).is_ok();
        self.hand().kinds().filter(allows).map(ting).collect()
    }

    /// What the viewer's hand waits for, declared or not, leaving aside a tile just drawn.
    pub fn waits(&self) -> Vec<Wait> {
        let of = |side: &Side| Some(Wait::all(side.standing()?, side.melded(), self.unseen()));
        self.side().and_then(of).unwrap_or_default()
    }

    /// `None` until the hand is over, and if it is drawn.
    pub fn win(&self) -> Option<&Win> {
        self.record.win.as_ref()
    }

    /// The win and then every gang. Nothing is paid unless somebody wins.
    pub fn payments(&self) -> Vec<Payment> {
        self.record.payments()
    }

    /// By seat, once the hand is over.
    pub fn scores(&self) -> Option<Vec<i64>> {
        self.record.scores()
    }

    /// All that has happened since the deal, beginning with the banker's draw.
    pub fn steps(&self) -> &[Step] {
        &self.record.steps
    }

    /// The 13 tiles that `seat` began with, if the viewer may know them.
    pub fn dealt(&self, seat: Seat) -> Option<Tiles> {
        *self.record.dealt.get(seat.index())?
    }

    /// Whether this view tells all that `seat` saw.
    pub fn reveals(&self, seat: Seat) -> bool {
        self.dealt(seat).is_some()
    }

    /// What `viewer` saw after `step` steps. One whom this view does not reveal is an onlooker.
    pub fn rewound(&self, step: usize, viewer: Option<Seat>) -> View {
        View::new(&self.record, step, viewer, None)
    }
}

impl Audit for View {
    fn opener(&self) -> Seat {
        self.banker()
    }

    /// The banker stays unless another player wins.
    fn next_opener(&self) -> Seat {
        let has_lost = self.win().is_some_and(|win| win.seat != self.banker());
        self.banker().after(has_lost.into(), self.seats())
    }

    fn shown(&self) -> Vec<Shown> {
        let dealt = |seat: Seat| Some(Shown::at(DEALT * seat.index(), self.dealt(seat)?.iter()));
        let mut shown: Vec<_> = Seat::all(self.seats()).filter_map(dealt).collect();
        let (mut wall, mut after_gang) = (DEALT * self.seats()..Tiles::SET.len(), false);
        for step in self.steps() {
            if let Deed::Draw(tile) = step.deed {
                let place = if after_gang {
                    wall.next_back()
                } else {
                    wall.next()
                };
                shown.extend(
                    place
                        .zip(tile)
                        .map(|(place, tile)| Shown::at(place, [tile])),
                );
            }
            after_gang = step.deed.is_gang();
        }
        shown
    }
}

/// A view as it is sent and saved. Decoding plays it through.
#[derive(Serialize, Deserialize)]
struct Written {
    rules: Rules,
    banker: Seat,
    dealt: Vec<Option<Tiles>>,
    steps: Vec<Step>,
    seat: Option<Seat>,
    answer: Option<Action>,
}

impl From<View> for Written {
    fn from(view: View) -> Written {
        Written {
            rules: view.record.rules,
            banker: view.record.banker,
            dealt: view.record.dealt,
            steps: view.record.steps,
            seat: view.seat,
            answer: view.answer,
        }
    }
}

impl TryFrom<Written> for View {
    type Error = BadHand;

    fn try_from(written: Written) -> Result<View, BadHand> {
        let Written { seat, answer, .. } = written;
        let record = Record::new(written.rules, written.banker, written.dealt, written.steps)?;
        let view = View {
            seat,
            record,
            answer: None,
        };
        let is_no_answer = |action| view.offer().is_none() || view.check(action).is_err();
        match seat {
            Some(seat) if seat.index() >= view.seats() => Err(BadHand::NoSuchSeat(seat)),
            _ if !view.record.is_for(seat) => Err(BadHand::Secrecy),
            _ if answer.is_some_and(is_no_answer) => Err(BadHand::Answer),
            _ => Ok(View { answer, ..view }),
        }
    }
}
