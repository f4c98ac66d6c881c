//! Wild cards in classic terms. An assignment is the hand with each wild card turned into some
//! rank.

use std::cmp::Reverse;

use doudizhu_rules::{Action, Cards, Laid, Phase, Play, PlayRules, Rank, View};

use crate::doudizhu::public_state::{Move, PublicState};
use crate::doudizhu::rule_bot::strength;

/// One seat's turn, as the classic positions that it could be.
pub(super) struct WildAssignments<'a, const N: usize> {
    view: &'a View,
    /// Its unplayed cards are only the unseen ones.
    public: PublicState<N>,
}

impl<const N: usize> WildAssignments<'_, N> {
    /// `None` unless the viewer is to play.
    pub(super) fn of(view: &View) -> Option<WildAssignments<'_, N>> {
        let (record, play_rules) = (view.record(), view.record().play_rules());
        if record.phase() != Phase::Playing || !view.is_waited_for() {
            return None;
        }
        let kitty = Cards::from(record.kitty());
        let mut public = PublicState::new(kitty - play_rules.wilds(kitty), record.spared() as u8);
        for turn in record.turns() {
            // As they are read, the plays may hold more of a rank than one deck does.
            public.unplayed = play_rules.variant.cards();
            public.make(turn.laid.map(|laid| laid.play));
        }
        public.unplayed = worst_case(play_rules, view.unseen());
        if play_rules.wild.is_some() && record.standing().is_some_and(|it| it.grade().is_some()) {
            // A lower bomb may win on its grade, and every bomb beats the highest single.
            public.to_beat = Play::of(Cards::of(Rank::BIG_JOKER, 1));
        }
        Some(WildAssignments { view, public })
    }

    pub(super) fn public(&self) -> &PublicState<N> {
        &self.public
    }

    /// Each assignment with the public state that goes with it, the strongest first.
    pub(super) fn positions(&self) -> impl Iterator<Item = (PublicState<N>, Cards)> {
        let (public, play_rules) = (self.public, self.view.record().play_rules());
        let seated = move |hand| {
            let mut public = public;
            public.unplayed = public.unplayed + hand;
            (public, hand)
        };
        let hands = assignments::<N>(play_rules, self.view.hand().into()).into_iter();
        hands.map(seated)
    }

    /// An assignment's move with the real cards and the fewest wild ones, if the rules allow it.
    pub(super) fn action(&self, chosen: Move) -> Option<Action> {
        let (record, hand) = (self.view.record(), self.view.hand());
        let Some(read) = chosen.map(Play::cards) else {
            return Some(Action::Pass);
        };
        let (play_rules, cards) = (record.play_rules(), Cards::from(hand));
        let lacking = read.without(cards - play_rules.wilds(cards));
        let wilds = (play_rules.wild).map_or(Cards::NONE, |it| Cards::of(it, lacking.len() as u8));
        let reading = play_rules.read(read - lacking + wilds, read)?;
        let is_allowed = record.standing().is_none_or(|over| reading.beats(over));
        is_allowed.then_some(reading.pick_from(hand)?.action())
    }

    /// A bomb that nobody can top and that leaves one play, or else the play that goes out.
    pub(super) fn going_out(&self) -> Option<Action> {
        let out = self.going_out_at_once()?;
        let (rules, hand) = (self.view.record().play_rules(), self.view.hand());
        let longest = self.public.longest_against(self.public.turn).into();
        let is_sure = |bomb: &Laid| {
            let answers = || rules.thrifty_plays(self.view.unseen(), Some(bomb.reading()));
            bomb.play.kind().is_explosive()
                && !rules.readings((hand - bomb.cards).into()).is_empty()
                && answers().iter().all(|it| it.held().len() > longest)
        };
        let bomb = self.view.cheapest_plays().into_iter().find(is_sure);
        Some(bomb.map_or(out, Laid::action))
    }

    fn going_out_at_once(&self) -> Option<Action> {
        let (record, hand) = (self.view.record(), self.view.hand());
        let whole = record
            .readings(hand)
            .ok()
            .and_then(|it| it.first().copied());
        let enough = || {
            let plays =
                (self.public.may_keep(self.public.turn) > 0).then(|| self.view.cheapest_plays())?;
            plays
                .into_iter()
                .find(|it| self.public.is_out((hand - it.cards).into()))
        };
        Some(whole.or_else(enough)?.action())
    }

    /// A pass, or the cheapest play where a pass is not allowed.
    pub(super) fn plainest(&self) -> Option<Action> {
        match self.public.to_beat {
            Some(_) => Some(Action::Pass),
            None => Some(self.view.cheapest_plays().first()?.action()),
        }
    }
}

/// The assignments of `hand` in which every wild card has a use, the strongest first.
pub(crate) fn assignments<const N: usize>(play_rules: PlayRules, hand: Cards) -> Vec<Cards> {
    let wilds = play_rules.wilds(hand);
    let naturals = hand - wilds;
    let mut found = vec![naturals];
    for _ in wilds.iter() {
        let grown = |assignment: Cards| {
            let free = Rank::all().filter(move |&rank| {
                play_rules.variant.may_be_wild(rank) && assignment.count(rank) < 4
            });
            free.map(move |rank| assignment + Cards::of(rank, 1))
        };
        found = found.into_iter().flat_map(grown).collect();
        found.sort();
        found.dedup();
    }
    // Wild cards alone are their own rank, so a rank that is not held must lie in a chain.
    found.retain(|&assignment| {
        let has_use = |rank| hand.count(rank) > 0 || is_chained(assignment, rank);
        assignment.ranks_with(1).all(has_use)
    });
    found.sort_by_cached_key(|&assignment| Reverse((strength::<N>(assignment), assignment)));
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
fn worst_case(play_rules: PlayRules, unseen: Cards) -> Cards {
    let wilds = play_rules.wilds(unseen);
    wilds.iter().fold(unseen - wilds, |cards, wild| {
        let has_room = |&rank: &Rank| !rank.is_joker() && cards.count(rank) < 4;
        let groups = cards.ranks_with(1).filter(has_room);
        let largest = groups.max_by_key(|&rank| cards.count(rank));
        cards + Cards::of(largest.unwrap_or(wild), 1)
    })
}
