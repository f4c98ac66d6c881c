//! Wild cards in classic terms. A guise is the hand with each wild card turned into some rank.

use std::cmp::Reverse;

use doudizhu_rules::{Action, Cards, Phase, Play, Playbook, Rank, View};

use crate::doudizhu::rule_bot::strength;
use crate::doudizhu::table::{Move, Table};

/// Whether the sum has at most the seven of a rank that [`Cards`] can count. Four cards and four
/// wild ones are one too many.
pub(super) fn can_count(parts: &[Cards]) -> bool {
    Rank::all().all(|rank| parts.iter().map(|part| part.count(rank)).sum::<u8>() <= 7)
}

/// One seat's turn, as the classic positions that it could be.
pub(super) struct Guises<'a> {
    view: &'a View,
    /// Its unplayed cards are only the unseen ones.
    table: Table,
}

impl Guises<'_> {
    /// `None` unless the viewer is to play.
    pub(super) fn of(view: &View) -> Option<Guises<'_>> {
        let (record, playbook) = (view.record(), view.record().playbook());
        if record.phase() != Phase::Playing || !view.is_waited_for() {
            return None;
        }
        let kitty = Cards::from(record.kitty());
        let mut table = Table::new(kitty - playbook.wilds(kitty));
        for turn in record.turns() {
            // As they are read, the plays may hold more of a rank than one deck does.
            table.unplayed = Cards::DECK;
            table.make(turn.laid.map(|laid| laid.play));
        }
        table.unplayed = menace(playbook, view.unseen());
        if playbook.wild.is_some() && record.standing().is_some_and(|it| it.grade().is_some()) {
            // A lower bomb may win on its grade, and every bomb beats the highest single.
            table.to_beat = Play::of(Cards::of(Rank::BIG_JOKER, 1));
        }
        Some(Guises { view, table })
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    /// Each guise with the table that goes with it, the strongest first.
    pub(super) fn positions(&self) -> impl Iterator<Item = (Table, Cards)> {
        let (table, playbook) = (self.table, self.view.record().playbook());
        let fits = move |&hand: &Cards| can_count(&[hand, table.unplayed]);
        let seated = move |hand| {
            let mut table = table;
            table.unplayed = table.unplayed + hand;
            (table, hand)
        };
        let hands = guises(playbook, self.view.hand().into()).into_iter();
        hands.filter(fits).map(seated)
    }

    /// A guise's move with the real cards and the fewest wild ones, if the rules allow it.
    pub(super) fn action(&self, chosen: Move) -> Option<Action> {
        let (record, hand) = (self.view.record(), self.view.hand());
        let Some(read) = chosen.map(Play::cards) else {
            return Some(Action::Pass);
        };
        let (playbook, cards) = (record.playbook(), Cards::from(hand));
        let lacking = read.without(cards - playbook.wilds(cards));
        let wilds = (playbook.wild).map_or(Cards::NONE, |it| Cards::of(it, lacking.len() as u8));
        let reading = playbook.read(read - lacking + wilds, read)?;
        let is_allowed = record.standing().is_none_or(|over| reading.beats(over));
        is_allowed.then_some(reading.pick_from(hand)?.action())
    }

    pub(super) fn going_out(&self) -> Option<Action> {
        let readings = self.view.record().readings(self.view.hand()).ok()?;
        Some(readings.first()?.action())
    }

    /// A pass, or the first hint where a pass is not allowed.
    pub(super) fn plainest(&self) -> Option<Action> {
        match self.table.to_beat {
            Some(_) => Some(Action::Pass),
            None => Some(self.view.hints().first()?.action()),
        }
    }
}

/// The guises of `hand` in which every wild card has a use, the strongest first.
pub(super) fn guises(playbook: Playbook, hand: Cards) -> Vec<Cards> {
    let wilds = playbook.wilds(hand);
    let naturals = hand - wilds;
    let mut found = vec![naturals];
    for _ in wilds.iter() {
        let grown = |guise: Cards| {
            let free = Rank::all().filter(move |&rank| !rank.is_joker() && guise.count(rank) < 4);
            free.map(move |rank| guise + Cards::of(rank, 1))
        };
        found = found.into_iter().flat_map(grown).collect();
        found.sort();
        found.dedup();
    }
    // Wild cards alone are their own rank, so a rank that is not held must lie in a chain.
    found.retain(|&guise| {
        let has_use = |rank| hand.count(rank) > 0 || is_chained(guise, rank);
        guise.ranks_with(1).all(has_use)
    });
    found.sort_by_cached_key(|&guise| Reverse((strength(guise), guise)));
    found
}

fn is_chained(hand: Cards, rank: Rank) -> bool {
    let width = hand.count(rank);
    let Some(&length) = [5, 3, 2].get(usize::from(width) - 1) else {
        return false;
    };
    let mut starts = hand.ranks_with(width).chain_starts(length);
    starts.any(|low| Cards::chain(low, length, width).count(rank) > 0)
}

/// The unseen cards, with each wild one added to the group that is nearest to a bomb.
fn menace(playbook: Playbook, unseen: Cards) -> Cards {
    let wilds = playbook.wilds(unseen);
    wilds.iter().fold(unseen - wilds, |cards, wild| {
        let has_room = |&rank: &Rank| !rank.is_joker() && cards.count(rank) < 4;
        let groups = cards.ranks_with(1).filter(has_room);
        let largest = groups.max_by_key(|&rank| cards.count(rank));
        cards + Cards::of(largest.unwrap_or(wild), 1)
    })
}
