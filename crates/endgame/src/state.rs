//! An endgame at one turn.

use doudizhu_rules::{Cards, Play, PlayRules, for_each_play};

use crate::{Position, Side};

/// A play, or with `None` a pass.
pub type Move = Option<Play>;

/// All that decides the rest of the game, as the side to move sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) mover: Cards,
    pub(crate) other: Cards,
    pub(crate) to_beat: Option<Play>,
}

impl From<Position> for State {
    fn from(position: Position) -> State {
        State {
            mover: position.hand(Side::Player),
            other: position.hand(Side::Computer),
            to_beat: None,
        }
    }
}

impl State {
    /// `None` when the mover leads.
    pub fn to_beat(self) -> Option<Play> {
        self.to_beat
    }

    /// Whether the other side has just gone out.
    pub(crate) fn is_over(self) -> bool {
        self.other.is_empty()
    }

    #[inline]
    pub(crate) fn after(self, made: Move) -> State {
        State {
            mover: self.other,
            other: made.map_or(self.mover, |play| self.mover - play.cards()),
            to_beat: made,
        }
    }

    /// The plays by kind and from low to high, and then the pass.
    #[inline]
    pub(crate) fn for_each_move(self, rules: PlayRules, mut visit: impl FnMut(Move)) {
        for_each_play(self.mover, self.to_beat, |play| {
            if rules.allows(play) {
                visit(Some(play));
            }
        });
        if self.to_beat.is_some() {
            visit(None);
        }
    }

    pub(crate) fn moves(self, rules: PlayRules) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(rules, |made| moves.push(made));
        moves
    }
}
