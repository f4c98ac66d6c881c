//! The answers that 提示 offers, in the order that a good player would try them.

mod burden;
mod rivals;

use std::collections::HashSet;

use crate::{Cards, Kind, Laid, Play, PlayRules, Rank, Reading, Variant, View};
use burden::{Burden, LEAD};
use rivals::{Rivals, SURE};

impl View {
    /// The viewer's answers to the table, the best first: one for each legal body, with the kickers
    /// that the hand misses least. Empty until there is a landlord.
    pub fn hints(&self) -> Vec<Laid> {
        let Some(position) = Position::of(self) else {
            return Vec::new();
        };
        let (rules, hand, over) = (position.rules, position.hand, self.record().standing());
        // Wild cards make too many sets of kickers to weigh, so plays with them keep their cheapest.
        let mut found = rules.cheapest_plays(hand, over);
        found.retain(|reading| !reading.wilds.is_empty());
        found.extend(rules.thrifty_plays(hand - rules.wilds(hand), over));
        found.sort_by_cached_key(|&reading| {
            let play = reading.play;
            let rank = (position.aim(reading), play.low(), play.cards());
            ((hand - reading.held()).len() > position.spared.into(), rank)
        });
        let mut offered = HashSet::new();
        found.retain(|reading| offered.insert((reading.play.kind(), reading.play.body())));
        (found.iter().filter_map(|it| it.pick_from(self.hand()))).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Lead,
    /// A lead to a partner who plays next and has one card.
    Feed,
    TopRival,
    TopPartner,
}

/// What a play does for its side, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Aim {
    /// Unless it is bombed, the player keeps the lead until they are out.
    RunsOut,
    Feeds,
    Develops,
    BombsPartner,
}

struct Position {
    rules: PlayRules,
    hand: Cards,
    /// The ranks that the whole hand wants its wild cards for, and the two. Trying every rank again
    /// after each play would take longer than a frame.
    wild_uses: Cards,
    spared: u8,
    rivals: Rivals,
    task: Task,
}

impl Position {
    fn of(view: &View) -> Option<Position> {
        let record = view.record();
        let (seat, landlord) = (view.seat()?, record.landlord()?);
        let is_rival = |other| (other == landlord) != (seat == landlord);
        let next = seat.after(1, record.seats());
        let task = match record.standing().and(record.biggest()) {
            Some(owner) if is_rival(owner) => Task::TopRival,
            Some(_) => Task::TopPartner,
            None if !is_rival(next) && record.count(next) == 1 => Task::Feed,
            None => Task::Lead,
        };
        let (rules, hand) = (record.play_rules(), Cards::from(view.hand()));
        let (wilds, rivals) = (rules.wilds(hand), Rivals::of(view, is_rival));
        let spared = (record.count(seat) - record.needs(seat)) as u8;
        let (_, wanted) = Burden::of(
            hand - wilds,
            wilds.len(),
            rules.variant.cards() - rules.variant.rocket().cards(),
            spared,
            &rivals,
        );
        Some(Position {
            rules,
            hand,
            wild_uses: wanted.without(Cards::of(Rank::TWO, 4)) + Cards::of(Rank::TWO, 1),
            spared,
            rivals,
            task,
        })
    }

    /// With what the play costs, which ranks those of one aim.
    fn aim(&self, reading: Reading) -> (Aim, i32) {
        let (play, left) = (reading.play, self.hand - reading.held());
        let wilds = self.rules.wilds(left);
        let (rest, _) = Burden::of(
            left - wilds,
            wilds.len(),
            self.wild_uses,
            self.spared,
            &self.rivals,
        );
        let (hold, size) = (self.rivals.hold_of(play), play.cards().len());
        let (height, is_bomb) = (play.low().index() as i32, play.kind().is_explosive());
        let own = Burden::of_play(play, &self.rivals).cost;
        // A bomb that takes no lead from an opponent can wait, until it is all but the last play.
        let can_wait = is_bomb && self.task != Task::TopRival && rest.plays > 1;
        // With two decks a sure play is often bombed, so it is not worth a part of a bomb.
        let shrinks_bomb = self.rules.variant == Variant::Four
            && !(play.cards().ranks_with(1) & self.hand.ranks_with(4) & left.ranks_with(1))
                .is_empty();
        if hold == SURE && rest.weak_plays <= 1 && !can_wait && !shrinks_bomb {
            return (Aim::RunsOut, rest.cost + own - size as i32);
        }
        let (aim, cost) = match self.task {
            Task::Feed if play.kind() == Kind::Single => return (Aim::Feeds, height),
            // Of the plays that the hand splits into, chains go first, since they can seldom
            // follow. High cards stay: on a lead they win nothing back.
            Task::Lead | Task::Feed => {
                let chain = LEAD / 2 * i32::from(play.length() > 1);
                let bomb = LEAD * i32::from(is_bomb);
                (
                    Aim::Develops,
                    own.max(0) + 6 * height - 4 * size as i32 - chain + bomb,
                )
            }
            // The nearer an opponent is to going out, the more the lead is worth.
            Task::TopRival => {
                let lead = 3 * hold / self.rivals.fewest.max(2) as i32;
                (Aim::Develops, 2 * height - lead)
            }
            Task::TopPartner if is_bomb => (Aim::BombsPartner, height),
            Task::TopPartner => (Aim::Develops, 6 * height),
        };
        (aim, rest.cost + cost + self.risk(play))
    }

    /// The charge for a play that an opponent could top with their last cards. One card is always a
    /// play, and two are seldom a pair.
    fn risk(&self, play: Play) -> i32 {
        let (size, hold) = (play.cards().len(), self.rivals.hold_of(play));
        match size {
            _ if hold == SURE || ![self.rivals.fewest, self.rivals.most].contains(&size) => 0,
            1 => LEAD * (Rank::COUNT - play.low().index()) as i32,
            2 => 2 * (SURE - hold),
            _ => 0,
        }
    }
}
