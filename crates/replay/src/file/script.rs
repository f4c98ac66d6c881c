//! The lines of a game that is written as its hands, its opener, and a deed a line.

use rules::Seat;

use super::{Cause, Line, Unreadable, deed, fill, seat_named};

/// How one game words them.
pub(super) struct Wording<Hand, Deed> {
    /// What the seat that opens is called.
    pub(super) opener: &'static str,
    pub(super) hand: fn(&str) -> Result<Hand, Cause>,
    /// Reads the words after the seat. `None` if they are no deed at all.
    pub(super) deed: fn(&[&str]) -> Option<Result<Deed, Cause>>,
}

/// What was read, before the rules are asked. Hands and deeds go with the numbers of their lines.
pub(super) struct Script<Hand, Deed> {
    pub(super) hands: Vec<Option<(Hand, usize)>>,
    pub(super) opener: Seat,
    pub(super) deeds: Vec<(Seat, Deed)>,
    lines: Vec<usize>,
    end: usize,
}

impl<Hand: Clone, Deed> Wording<Hand, Deed> {
    pub(super) fn write(
        &self,
        hands: impl Iterator<Item = (Seat, String)>,
        opener: Seat,
        deeds: impl Iterator<Item = (Seat, String)>,
    ) -> String {
        let hands = hands.map(|(seat, hand)| format!("seat {seat} holds: {hand}\n"));
        let opener = format!("{}: seat {opener}\n\n", self.opener);
        let deeds = deeds.map(|(seat, deed)| format!("seat {seat} {deed}\n"));
        hands.chain([opener]).chain(deeds).collect()
    }

    pub(super) fn read(
        &self,
        seats: usize,
        lines: &[&Line],
        end: usize,
    ) -> Result<Script<Hand, Deed>, Unreadable> {
        let (mut hands, mut opener) = (vec![None; seats], None);
        let (mut deeds, mut numbers) = (Vec::new(), Vec::new());
        let mut take = |line: &Line| match line.words()[..] {
            ["seat", seat, "holds", ref words @ ..] => {
                let hand = (self.hand)(&words.join(" "))?;
                fill(
                    &mut hands[seat_named(seat, seats)?.index()],
                    (hand, line.number),
                )
            }
            [name, "seat", seat] if name == self.opener => {
                fill(&mut opener, seat_named(seat, seats)?)
            }
            _ => {
                deeds.push(deed(line, seats, self.deed)?);
                numbers.push(line.number);
                Ok(())
            }
        };
        (lines.iter()).try_for_each(|line| take(line).map_err(line.blame()))?;
        let missing = Cause::Missing(self.opener.to_owned());
        Ok(Script {
            hands,
            opener: opener.ok_or(missing.at(*numbers.first().unwrap_or(&end)))?,
            deeds,
            lines: numbers,
            end,
        })
    }
}

impl<Hand, Deed> Script<Hand, Deed> {
    /// Past the last deed, it is the file's end.
    pub(super) fn line_of_deed(&self, step: usize) -> usize {
        *self.lines.get(step).unwrap_or(&self.end)
    }

    /// The last line that lists a hand which is `faulty`.
    pub(super) fn line_of_hand(&self, faulty: impl Fn(Seat, &Hand) -> bool) -> usize {
        let hands = Seat::all(self.hands.len()).zip(&self.hands);
        let listed = hands.filter_map(|(seat, hand)| Some((seat, hand.as_ref()?)));
        let lines = listed.filter_map(|(seat, (hand, line))| faulty(seat, hand).then_some(*line));
        lines.max().unwrap_or(self.end)
    }

    pub(super) fn missing_hand(&self, seat: Seat) -> Unreadable {
        Cause::Missing(format!("seat {seat} holds")).at(self.line_of_deed(0))
    }
}
