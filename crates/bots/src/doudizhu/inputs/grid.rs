//! Numbers the inputs.

/// An input's row, and 1 to add it or -1 to take it back.
pub(crate) type Input = (u16, i16);

/// A grid of inputs. A number too large for its side counts as the largest.
#[derive(Clone, Copy)]
pub(super) struct Grid<const D: usize> {
    start: usize,
    sides: [usize; D],
}

impl<const D: usize> Grid<D> {
    pub(super) const fn at(start: usize, sides: [usize; D]) -> Grid<D> {
        Grid { start, sides }
    }

    pub(super) const fn end(self) -> usize {
        let (mut size, mut side) = (1, 0);
        while side < D {
            size *= self.sides[side];
            side += 1;
        }
        self.start + size
    }

    pub(super) const fn then<const E: usize>(self, sides: [usize; E]) -> Grid<E> {
        Grid::at(self.end(), sides)
    }

    #[inline(always)]
    pub(super) fn on(self, place: [usize; D]) -> Input {
        let nest =
            |index, side: usize| index * self.sides[side] + place[side].min(self.sides[side] - 1);
        ((self.start + (0..D).fold(0, nest)) as u16, 1)
    }

    /// Takes back an input that the turn's common inputs hold.
    #[inline(always)]
    pub(super) fn off(self, place: [usize; D]) -> Input {
        (self.on(place).0, -1)
    }
}
