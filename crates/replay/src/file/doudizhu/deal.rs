//! The lines that give the deal.

use doudizhu_rules::{BadStart, DEALT, Hand, KITTY, Rank, Rules, SEATS, StartPosition};
use rules::{Card, Seat, WrittenCard};

use super::cards;
use crate::file::{Cause, Line, Unreadable, fill, seat_named, spaced};

/// Each seat's cards and then the kitty, one after the other as the file lists them.
pub(super) type Listed = Vec<Card>;

fn label(packet: usize) -> String {
    match packet {
        SEATS => "kitty".to_owned(),
        seat => format!("seat {seat} holds"),
    }
}

pub(super) fn write(start: &StartPosition, listed: &Listed) -> String {
    let line = |(packet, cards)| format!("{}: {}\n", label(packet), spaced(cards));
    let mut text: String = listed.chunks(DEALT).enumerate().map(line).collect();
    if let Some(wild) = start.wild {
        text += &format!("wild: {wild}\n");
    }
    if start.last_chance {
        text += "third deal in a row\n";
    }
    text + &format!("first bidder: seat {}\n", start.first_bidder)
}

/// A deal whose lines come in any order. Some values go with the number of their line.
#[derive(Default)]
pub(super) struct Draft {
    packets: [Option<(Vec<WrittenCard>, usize)>; SEATS + 1],
    wild: Option<(Rank, usize)>,
    last_chance: Option<()>,
    first_bidder: Option<Seat>,
}

impl Draft {
    /// Returns whether the line is one of the deal's.
    pub(super) fn take(&mut self, line: &Line) -> Result<bool, Cause> {
        let seat = |word| seat_named(word, SEATS);
        match line.words()[..] {
            ["seat", holder, "holds", ref words @ ..] => {
                let place = &mut self.packets[seat(holder)?.index()];
                fill(place, (packet(words, DEALT)?, line.number))
            }
            ["kitty", ref words @ ..] => fill(
                &mut self.packets[SEATS],
                (packet(words, KITTY)?, line.number),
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
    pub(super) fn finish(self, rules: Rules, next: usize) -> Result<(Hand, Listed), Unreadable> {
        let missing = |label: &str| Cause::Missing(label.to_owned()).at(next);
        let (mut named, mut lines) = (Vec::new(), Vec::new());
        for (index, packet) in self.packets.into_iter().enumerate() {
            let (cards, line) = packet.ok_or_else(|| missing(&label(index)))?;
            named.extend(cards);
            lines.push(line);
        }
        let twice = |at: usize| Cause::DealtTwice(named[at].to_string()).at(lines[at / DEALT]);
        let listed = cards::pick(&named, &Card::deck()).map_err(twice)?;
        let pile = |packet| {
            listed
                .iter()
                .copied()
                .skip(packet * DEALT)
                .take(DEALT)
                .collect()
        };
        let hand = Hand::new(StartPosition {
            rules,
            hands: std::array::from_fn(pile),
            kitty: pile(SEATS),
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
