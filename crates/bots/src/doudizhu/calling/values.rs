//! What each bid, call, rob and double gains over declining, as learned from their results.
//!
//! A gain is linear in the hand's prospects. Each fact of the table, such as a pass by the next
//! seat, adds weights of its own.

use std::sync::OnceLock;

use doudizhu_rules::{
    Action, Bid, Bidding, Bombs, Dealing, Doubling, Said, Spare, Variant, View, Word,
};

use super::prospects::Prospects;
use crate::doudizhu::model::NotWeights;

const CALLS: [Action; 7] = [
    Action::Bid(Bid::One),
    Action::Bid(Bid::Two),
    Action::Bid(Bid::Three),
    Action::Say(Word::Call),
    Action::Say(Word::Rob),
    Action::Say(Word::Double),
    Action::Say(Word::Redouble),
];
const RULE_FACTS: usize = 9;
/// For each seat: the four bids, the words, and being landlord.
const SEAT_FACTS: usize = 4 + Word::ALL.len() + 1;
const FACTS: usize = RULE_FACTS + Variant::Four.seats() * SEAT_FACTS;

type Row = [f32; Prospects::TERMS];

#[derive(Clone, PartialEq)]
pub struct CallValues {
    /// A row for each call and fact.
    rows: Vec<Row>,
}

impl CallValues {
    const MAGIC: &[u8] = b"ddz-call1";

    pub fn shipped(variant: Variant) -> &'static CallValues {
        static VALUES: [OnceLock<CallValues>; 3] = [const { OnceLock::new() }; 3];
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../../../../assets/bots/calls2.bin"),
            include_bytes!("../../../../../assets/bots/calls.bin"),
            include_bytes!("../../../../../assets/bots/calls4.bin"),
        ];
        let index = variant.seats() - 2;
        VALUES[index].get_or_init(|| CallValues::from_bytes(FILES[index]).expect("they fit"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<CallValues, NotWeights> {
        let fits = |body: &&[u8]| body.len() == CALLS.len() * FACTS * size_of::<Row>();
        let body = bytes.strip_prefix(Self::MAGIC).filter(fits);
        let numbers = body.ok_or(NotWeights)?.as_chunks().0.as_chunks().0;
        let rows = numbers.iter().map(|row| row.map(f32::from_le_bytes));
        Ok(CallValues {
            rows: rows.collect(),
        })
    }

    /// `None` unless the viewer has a choice before the first lead.
    pub(crate) fn best(&self, view: &View, prospects: Prospects) -> Option<Action> {
        let choices = view.choices();
        let decline = *choices.first().filter(|it| it.declines())?;
        let gains = (choices.iter()).filter_map(|&it| Some((it, self.gain(view, prospects, it)?)));
        let better = |best: (Action, f32), next: (Action, f32)| match next.1 > best.1 {
            true => next,
            false => best,
        };
        Some(gains.fold((decline, 0.0), better).0)
    }

    /// In units of the stake so far, times the prospects' spread. `None` if it is no call.
    fn gain(&self, view: &View, prospects: Prospects, call: Action) -> Option<f32> {
        let products = |row: usize| self.rows[row].into_iter().zip(prospects.terms());
        let products = rows(view, call)?.flat_map(products);
        Some(products.map(|(weight, term)| weight * term).sum())
    }
}

#[cfg(feature = "training")]
impl CallValues {
    pub(crate) fn zeros() -> CallValues {
        CallValues {
            rows: vec![Row::default(); CALLS.len() * FACTS],
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = self
            .rows
            .as_flattened()
            .iter()
            .flat_map(|it| it.to_le_bytes());
        Self::MAGIC.iter().copied().chain(body).collect()
    }

    /// One step of least squares toward `points`, which `call` once gained over declining.
    pub(crate) fn learn(
        &mut self,
        view: &View,
        prospects: Prospects,
        call: Action,
        points: f32,
        rate: f32,
    ) {
        /// Keeps one hand with five bombs from undoing a thousand others.
        const MOST_ERROR: f32 = 30.0;
        let Some((gain, rows)) = self.gain(view, prospects, call).zip(rows(view, call)) else {
            return;
        };
        let unit = view.record().stake().points().max(1) as f32 * prospects.spread();
        let error = (points / unit - gain).clamp(-MOST_ERROR, MOST_ERROR);
        for row in rows {
            for (weight, term) in self.rows[row].iter_mut().zip(prospects.terms()) {
                *weight += rate * error * term;
            }
        }
    }
}

/// The rows of `call` for the facts that hold. Seats count from the viewer's.
fn rows(view: &View, call: Action) -> Option<impl Iterator<Item = usize>> {
    let (record, viewer) = (view.record(), view.seat()?);
    let (rules, start) = (
        record.rules(),
        FACTS * CALLS.iter().position(|&it| it == call)?,
    );
    let of_rules: [bool; RULE_FACTS] = [
        true,
        rules.wild,
        rules.deal == Dealing::Clumped,
        rules.bidding == Bidding::Rob,
        rules.doubling == Doubling::Peasants,
        rules.doubling == Doubling::All,
        rules.spare == Spare::Call,
        rules.spare == Spare::Off,
        rules.bombs == Bombs::Flat,
    ];
    let said = record.said().iter().filter_map(|&(seat, said)| match said {
        Said::Bid(bid) => Some((seat, usize::from(bid.points()))),
        Said::Word(word) => Some((seat, 4 + word as usize)),
        Said::Sealed => None,
    });
    let of_seats = said.chain(record.landlord().map(|seat| (seat, SEAT_FACTS - 1)));
    let of_seats = of_seats.map(move |(seat, fact)| {
        RULE_FACTS + seat.turns_after(viewer, record.seats()) * SEAT_FACTS + fact
    });
    let facts = (0..RULE_FACTS).filter(move |&fact| of_rules[fact]);
    Some(facts.chain(of_seats).map(move |fact| start + fact))
}
