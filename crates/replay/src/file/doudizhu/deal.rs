//! The lines that give the deal.

use doudizhu_rules::{BadStart, Hand, Rank, Rules, StartPosition, Variant};
use rules::{Card, Seat, WrittenCard};

use super::cards;
use crate::file::{Cause, Line, Unreadable, fill, seat_named, spaced};

/// Each seat's cards and then the kitty, one after the other as the file lists them.
pub(super) type Listed = Vec<Card>;

fn label(packet: usize, variant: Variant) -> String {
    match packet {
        seat if seat < variant.seats() => format!("seat {seat} holds"),
        _ => "kitty".to_owned(),
    }
}

pub(super) fn write(start: &StartPosition, listed: &Listed) -> String {
    let variant = start.rules.variant;
    let line = |(packet, cards)| format!("{}: {}\n", label(packet, variant), spaced(cards));
    let mut text: String = listed
        .chunks(variant.dealt())
        .enumerate()
        .map(line)
        .collect();
    if let Some(wild) = start.wild {
        text += &format!("wild: {wild}\n");
    }
    if start.last_chance {
        text += "third deal in a row\n";
    }
    text + &format!("first bidder: seat {}\n", start.first_bidder)
}

/// A deal whose lines come in any order. Some values go with the number of their line.
pub(super) struct Draft {
    rules: Rules,
    packets: Vec<Option<(Vec<WrittenCard>, usize)>>,
    wild: Option<(Rank, usize)>,
    last_chance: Option<()>,
    first_bidder: Option<Seat>,
}

impl Draft {
    pub(super) fn new(rules: Rules) -> Draft {
        Draft {
            rules,
            packets: vec![None; rules.variant.seats() + 1],
            wild: None,
            last_chance: None,
            first_bidder: None,
        }
    }

    /// Returns whether the line is one of the deal's.
    pub(super) fn take(&mut self, line: &Line) -> Result<bool, Cause> {
        let variant = self.rules.variant;
        let seat = |word| seat_named(word, variant.seats());
        match line.words()[..] {
            ["seat", holder, "holds", ref words @ ..] => {
                let place = &mut self.packets[seat(holder)?.index()];
                fill(place, (packet(words, variant.dealt())?, line.number))
            }
            ["kitty", ref words @ ..] => fill(
                &mut self.packets[variant.seats()],
                (packet(words, variant.kitty())?, line.number),
            ),
            ["wild", word] => fill(
                &mut self.wild,
                (packet(&[word], 1)?[0].face.into(), line.number),
            ),
            ["third", "deal", "in", "a", "row"] => fill(&mut self.last_chance, ()),
            ["first", "bidder", "seat", word] => fill(&mut self.first_bidder, seat(word)?),
            _ => return Ok(false),
        }
        .map(|()| true)
    }

    /// `next` is the line of the first action.
    pub(super) fn finish(self, next: usize) -> Result<(Hand, Listed), Unreadable> {
        let (rules, variant) = (self.rules, self.rules.variant);
        let missing = |label: &str| Cause::Missing(label.to_owned()).at(next);
        let (mut named, mut lines) = (Vec::new(), Vec::new());
        for (index, packet) in self.packets.into_iter().enumerate() {
            let (cards, line) = packet.ok_or_else(|| missing(&label(index, variant)))?;
            named.extend(cards);
            lines.push(line);
        }
        let lacking = |at: usize| {
            let cause = match variant.read(&spaced(&named)) {
                Err(cause) if variant != Variant::Three => Cause::BadDeal(cause.to_string()),
                _ => Cause::DealtTwice(named[at].to_string()),
            };
            cause.at(lines[at / variant.dealt()])
        };
        let listed =
            cards::pick(&named, &Vec::from_iter(variant.deck().iter())).map_err(lacking)?;
        let pile = |packet| {
            listed
                .iter()
                .copied()
                .skip(packet * variant.dealt())
                .take(variant.dealt())
                .collect()
        };
        let hand = Hand::new(StartPosition {
            rules,
            hands: (0..variant.seats()).map(pile).collect(),
            kitty: pile(variant.seats()),
            first_bidder: self.first_bidder.ok_or_else(|| missing("first bidder"))?,
            last_chance: self.last_chance.is_some(),
            wild: self.wild.map(|(rank, _)| rank),
        });
        let hand = hand.map_err(|bad| match (bad, self.wild) {
            (BadStart::WildRank, None) => missing("wild"),
            (bad, wild) => Cause::BadDeal(bad.to_string()).at(wild.map_or(next, |it| it.1)),
        })?;
        Ok((hand, listed))
    }
}

fn packet(words: &[&str], wanted: usize) -> Result<Vec<WrittenCard>, Cause> {
    let cards = cards::read(words)?;
    match cards.len() {
        found if found == wanted => Ok(cards),
        found => Err(Cause::CardCount { found, wanted }),
    }
}
