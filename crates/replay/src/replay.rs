use games::{Action, Hand, Refusal, Rules, View};
use room::Person;
use rules::{Game, Level, Outcome, Seat};
use store::history::{self, Match, PlayedHand};

/// Unlike the history's players these have no identity, since a replay is passed around.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    Bot(Level),
}

/// One legal hand, played to its score. Step 0 is the deal, and each action leads to the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    pub(crate) heading: Heading,
    pub(crate) course: Course,
    pub(crate) scores: Vec<i64>,
}

/// Who played what, and when.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Heading {
    pub(crate) rules: Rules,
    pub(crate) players: Vec<Player>,
    pub(crate) seat: Option<Seat>,
    pub(crate) at: Option<u64>,
}

/// The actions so far, each with the position that it was taken in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Course {
    pub(crate) steps: Vec<(Hand, Seat, Action)>,
    pub(crate) now: Hand,
}

impl Course {
    pub(crate) fn new(dealt: Hand) -> Course {
        Course {
            steps: Vec::new(),
            now: dealt,
        }
    }

    pub(crate) fn take(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let before = self.now.clone();
        self.now.apply(seat, &action)?;
        self.steps.push((before, seat, action));
        Ok(())
    }

    pub(crate) fn scores(&self) -> Option<Vec<i64>> {
        match self.now.outcome()? {
            Outcome::Scores(scores) => Some(scores),
            Outcome::Redeal => None,
        }
    }
}

impl Replay {
    /// `None` if the hand's view is not of a finished hand of that match.
    pub fn of(result: &Match, hand: &PlayedHand) -> Option<Replay> {
        let (dealt, actions) = hand.view.retrace()?;
        let mut course = Course::new(dealt);
        for (seat, action) in actions {
            course.take(seat, action).ok()?;
        }
        let scores = course.scores()?;
        let player = |player: &history::Player| match player {
            history::Player::Member { person, .. } => Player::Person(person.clone()),
            history::Player::Bot(level) => Player::Bot(*level),
        };
        let fits = hand.view.fits(&result.rules, hand.seat) && result.players.len() == scores.len();
        fits.then(|| Replay {
            heading: Heading {
                rules: result.rules,
                players: result.players.iter().map(player).collect(),
                seat: hand.seat,
                at: Some(hand.at).filter(|&at| at <= history::LAST_SECOND),
            },
            course,
            scores,
        })
    }

    pub fn rules(&self) -> Rules {
        self.heading.rules
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.heading.players
    }

    /// Where the player who kept this hand sat.
    pub fn seat(&self) -> Option<Seat> {
        self.heading.seat
    }

    /// Seconds since 1970.
    pub fn at(&self) -> Option<u64> {
        self.heading.at
    }

    /// By seat.
    pub fn scores(&self) -> &[i64] {
        &self.scores
    }

    /// The number of actions, and so the last step.
    pub fn steps(&self) -> usize {
        self.course.steps.len()
    }

    /// Any step beyond the last is the last.
    pub fn position(&self, step: usize) -> &Hand {
        let found = self.course.steps.get(step);
        found.map_or(&self.course.now, |(position, ..)| position)
    }

    /// What was done at `step`; `None` at the last.
    pub fn action(&self, step: usize) -> Option<(Seat, Action)> {
        let (_, seat, action) = self.course.steps.get(step)?;
        Some((*seat, *action))
    }

    /// What `viewer` saw at the time. `None` is an onlooker.
    pub fn view(&self, step: usize, viewer: Option<Seat>) -> View {
        self.position(step).view(viewer)
    }

    /// The own view of each seat whose cards the game has revealed by its end.
    pub fn revealed(&self, step: usize) -> Vec<View> {
        let seats = Seat::all(self.players().len());
        let shown = seats.filter(|_| match self.rules() {
            Rules::Doudizhu(_) => true,
        });
        shown.map(|seat| self.view(step, Some(seat))).collect()
    }
}
