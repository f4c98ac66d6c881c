//! Cards in a file: a rank, and a suit where it matters.

use doudizhu_rules::Cards;
use rules::{Card, Miswritten, WrittenCard, read_cards};

use crate::file::Cause;
use crate::file::cause::quote;

pub(super) fn read(words: &[&str]) -> Result<Vec<WrittenCard>, Cause> {
    let text = words.join(" ");
    read_cards(&text).map_err(|fault: Miswritten| {
        let faulty = words.iter().find(|word| read_cards(word) == Err(fault));
        Cause::NotACard(quote(faulty.copied().unwrap_or(&text)))
    })
}

/// The real card for each of `named`, or the index of one that is not `among` them.
/// Those with a suit choose first; each of the others takes the first of its rank that is left.
pub(super) fn pick(named: &[WrittenCard], among: &[Card]) -> Result<Vec<Card>, usize> {
    let mut left = among.to_vec();
    let mut order: Vec<_> = (0..named.len()).collect();
    order.sort_by_key(|&index| named[index].suit.is_none());
    let mut picked = vec![None; named.len()];
    for index in order {
        let place = left.iter().position(|&card| named[index].fits(card));
        picked[index] = Some(left.remove(place.ok_or(index)?));
    }
    Ok(picked.into_iter().flatten().collect())
}

pub(super) fn unsuited(cards: Cards) -> Vec<WrittenCard> {
    cards
        .iter()
        .map(|rank| WrittenCard {
            face: rank.face(),
            suit: None,
        })
        .collect()
}
