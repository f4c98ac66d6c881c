//! What everybody knows during play, small enough to copy at every step of a search.

use doudizhu_rules::{Cards, Kind, Play, Rank, Variant};

/// A play, or `None` to pass.
pub type Move = Option<Play>;

/// Seats here count from the landlord.
pub(crate) const LANDLORD: usize = 0;

/// The game for `N` players. Code that is generic over `N` is compiled once for each game.
#[inline(always)]
pub(crate) const fn variant<const N: usize>() -> Variant {
    const { Variant::for_seats(N).unwrap() }
}

#[inline]
pub(crate) fn after<const N: usize>(seat: usize) -> usize {
    if seat + 1 == N { 0 } else { seat + 1 }
}

#[inline]
pub(crate) fn allied(seat: usize, other: usize) -> bool {
    (seat == LANDLORD) == (other == LANDLORD)
}

#[inline]
pub(crate) fn cards_of(chosen: Move) -> Cards {
    chosen.map_or(Cards::NONE, Play::cards)
}

/// A single, or a play's kickers.
#[inline]
fn shed(play: Play) -> Cards {
    match play.kind() {
        Kind::Single => play.cards(),
        _ => play.cards() - play.body(),
    }
}

/// What a seat has played and declined, from which its hand can be guessed.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct SeatHistory {
    pub(crate) played: Cards,
    pub(crate) plays: u8,
    pub(crate) last_move: Move,
    pub(crate) last_lead: Move,
    /// The lowest single, and the lowest pair, of an opponent's that it let stand.
    pub(crate) declined: [Option<Rank>; 2],
    /// The last play of an opponent's, and of its partner's, that it let stand.
    pub(crate) last_declined: [Move; 2],
    /// The last single, and the last pair, that it topped: that rank, and its own.
    pub(crate) topped: [Option<[Rank; 2]>; 2],
    /// What it has played as singles and as kickers.
    pub(crate) shed: Cards,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PublicState<const N: usize> {
    pub(crate) turn: usize,
    /// `None` on a free lead.
    pub(crate) to_beat: Option<Play>,
    /// Who made the last play.
    pub(crate) owner: usize,
    pub(crate) counts: [u8; N],
    /// The cards that the peasant of the game for two may keep.
    pub(crate) spared: u8,
    pub(crate) unplayed: Cards,
    /// What the landlord is known to hold still of the kitty.
    pub(crate) kitty: Cards,
    pub(crate) histories: [SeatHistory; N],
}

impl<const N: usize> PublicState<N> {
    pub(crate) fn new(kitty: Cards, spared: u8) -> Self {
        let variant = variant::<N>();
        let mut counts = [variant.dealt() as u8; N];
        counts[LANDLORD] += variant.kitty() as u8;
        PublicState {
            turn: LANDLORD,
            to_beat: None,
            owner: LANDLORD,
            counts,
            spared,
            unplayed: variant.cards(),
            kitty: if variant.shows_kitty() {
                kitty
            } else {
                Cards::NONE
            },
            histories: [SeatHistory::default(); N],
        }
    }

    /// The move must be legal.
    #[inline]
    pub(crate) fn make(&mut self, chosen: Move) {
        let history = &mut self.histories[self.turn];
        history.last_move = chosen;
        match (chosen, self.to_beat) {
            (Some(play), standing) => {
                history.played = history.played + play.cards();
                history.plays += 1;
                history.shed = history.shed + shed(play);
                match standing {
                    None => history.last_lead = chosen,
                    Some(under) if play.kind() <= Kind::Pair => {
                        history.topped[play.kind() as usize] = Some([under.low(), play.low()]);
                    }
                    Some(_) => {}
                }
                if self.turn == LANDLORD {
                    self.kitty = self.kitty.without(play.cards());
                }
                self.counts[self.turn] -= play.cards().len() as u8;
                self.unplayed = self.unplayed - play.cards();
                (self.to_beat, self.owner) = (chosen, self.turn);
            }
            (None, Some(play)) => {
                let is_partners = allied(self.owner, self.turn);
                history.last_declined[usize::from(is_partners)] = Some(play);
                if play.kind() <= Kind::Pair && !is_partners {
                    let lowest = &mut history.declined[play.kind() as usize];
                    *lowest = Some(lowest.map_or(play.low(), |rank| rank.min(play.low())));
                }
            }
            (None, None) => {}
        }
        self.turn = after::<N>(self.turn);
        if self.turn == self.owner {
            self.to_beat = None;
        }
    }

    /// Replaces `moves` with every legal move, the pass first.
    #[inline]
    pub(crate) fn list_moves(&self, hand: Cards, moves: &mut Vec<Move>) {
        moves.clear();
        if self.to_beat.is_some() {
            moves.push(None);
        }
        variant::<N>().for_each_play(hand, self.to_beat, |play| moves.push(Some(play)));
    }

    /// How many cards `seat` may keep and still win.
    #[inline]
    pub(crate) fn may_keep(&self, seat: usize) -> u8 {
        if N == 2 && seat != LANDLORD {
            self.spared
        } else {
            0
        }
    }

    /// How many more cards `seat` must play.
    #[inline]
    pub(crate) fn needs(&self, seat: usize) -> u8 {
        self.counts[seat].saturating_sub(self.may_keep(seat))
    }

    /// Whether the seat to play has won once it holds only `left`.
    #[inline]
    pub(crate) fn is_out(&self, left: Cards) -> bool {
        match self.may_keep(self.turn) {
            0 => left.is_empty(),
            kept => left.len() <= kept.into(),
        }
    }

    /// Whether a win by `seat`'s side would be a spring, if the other side plays no more.
    #[inline]
    pub(crate) fn spring_is_open(&self, seat: usize) -> bool {
        match seat {
            LANDLORD => self.histories[1..].iter().all(|it| it.plays == 0),
            _ => self.histories[LANDLORD].plays <= 1,
        }
    }

    /// Whether all who may answer the standing play after this seat are on its owner's side.
    pub(crate) fn owners_side_answers_next(&self) -> bool {
        let later = (1..N).map(|turns| (self.turn + turns) % N);
        (later.take_while(|&seat| seat != self.owner)).all(|seat| allied(seat, self.owner))
    }

    /// The most cards that an opponent of `seat` holds.
    #[inline]
    pub(crate) fn longest_against(&self, seat: usize) -> u8 {
        match seat {
            LANDLORD => self.counts[1..].iter().copied().fold(0, u8::max),
            _ => self.counts[LANDLORD],
        }
    }
}
