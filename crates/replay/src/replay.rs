use games::{Action, Hand, Rules, View};
use room::{PlayerLabel, StepSet};
use rules::{Game, Seat};

/// The end of the year 9999. The file cannot write a later date.
const LAST_SECOND: u64 = 253_402_300_799;

/// One legal hand, played to its score, with no more than its keeper was shown in the end.
/// Step 0 is the deal, and each public event leads to the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    players: Vec<PlayerLabel>,
    at: Option<u64>,
    end: View,
    scores: Vec<i64>,
    unattended: StepSet,
}

impl Replay {
    /// `end` is a hand's last view, and `at` is in seconds since 1970. `None` unless the hand is
    /// scored, and has a seat for each player.
    pub fn new(players: Vec<PlayerLabel>, at: Option<u64>, end: View) -> Option<Replay> {
        let scores = end.scores()?;
        let is_whole = players.len() == scores.len() && end.rewound(usize::MAX, None).is_some();
        is_whole.then_some(Replay {
            players,
            at: at.filter(|&at| at <= LAST_SECOND),
            end,
            scores,
            unattended: StepSet::default(),
        })
    }

    /// With the steps at which the clock or the computer moved for a person.
    pub fn with_unattended(self, steps: &StepSet) -> Replay {
        let unattended = steps.iter().filter(|&step| step < self.steps()).collect();
        Replay { unattended, ..self }
    }

    pub fn unattended(&self) -> &StepSet {
        &self.unattended
    }

    pub fn rules(&self) -> Rules {
        self.end.rules()
    }

    /// By seat.
    pub fn players(&self) -> &[PlayerLabel] {
        &self.players
    }

    /// Where the player who kept this hand sat.
    pub fn seat(&self) -> Option<Seat> {
        self.end.seat()
    }

    /// Seconds since 1970.
    pub fn at(&self) -> Option<u64> {
        self.at
    }

    /// By seat.
    pub fn scores(&self) -> &[i64] {
        &self.scores
    }

    /// The number of events, and so the last step. Any step beyond it is the last.
    pub fn steps(&self) -> usize {
        self.end.steps()
    }

    /// The keeper's last view, which is all that the replay knows.
    pub fn end(&self) -> &View {
        &self.end
    }

    /// What `viewer` saw at the time, as far as the replay knows. `None` is an onlooker.
    pub fn view(&self, step: usize, viewer: Option<Seat>) -> View {
        (self.end.rewound(step, viewer)).expect("it was rewound when the replay was made")
    }

    /// The own view of each seat whose cards the keeper was shown by the end. For a seat that had
    /// not yet looked at them it is its last view, so that they can be laid face up.
    pub fn revealed(&self, step: usize) -> Vec<View> {
        let with_cards = |seat| {
            let mut views = [step, usize::MAX]
                .into_iter()
                .map(|step| self.view(step, Some(seat)));
            views.find(|view| view.reveals(seat))
        };
        Seat::all(self.players.len())
            .filter_map(with_cards)
            .collect()
    }

    /// The hand to play on from. `None` at the last step, and in a game that ends with secrets,
    /// such as a wall or a folded hand.
    pub fn position(&self, step: usize) -> Option<Hand> {
        (self.end.position(step)).filter(|hand| hand.outcome().is_none())
    }

    /// What was done from [`Replay::position`] at `step`.
    pub fn action(&self, step: usize) -> Option<(Seat, Action)> {
        self.end.retrace()?.1.get(step).copied()
    }
}
