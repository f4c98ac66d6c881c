//! The endgames: which of their pages is up, and what is solved.

mod board;
mod progress;
mod question;

use bevy::prelude::*;
use doudizhu_rules::Play;
use endgame::{Attempt, Grade, Position, Puzzle, Side, Solver, TooHard};
use presentation::Pick;
use presentation::endgames::sounds;
use store::Solved;

use super::alert::Alert;
use super::prefs::Prefs;
use crate::gui::action::{Command, EndgameCommand, Screen};
use crate::gui::audio::PlaySound;
use crate::gui::kit::{FrameStep, Waker};
pub(crate) use board::Board;
use progress::Progress;
pub(crate) use question::Question;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Endgames>()
        .add_systems(Update, run.in_set(FrameStep::Exchange));
}

#[derive(Resource, Default)]
pub(crate) struct Endgames {
    pub(crate) page: Page,
    /// From when they are first opened.
    progress: Option<Progress>,
}

pub(crate) enum Page {
    /// See [`EndgameCommand::List`].
    List(Option<Grade>),
    Setup,
    Solution(Position, Question<Solution>),
    Board(Board),
}

impl Default for Page {
    fn default() -> Page {
        Page::List(None)
    }
}

pub(crate) struct Solution {
    /// Played to its end.
    pub(crate) line: Attempt,
    /// `None` if finding all of them is too hard.
    pub(crate) winning_leads: Option<Vec<Play>>,
}

fn solve(solver: &mut Solver, position: Position) -> Result<Solution, TooHard> {
    Ok(Solution {
        line: Attempt::along(position, &solver.line(position.into())?),
        winning_leads: solver.winning_leads(position).ok(),
    })
}

impl Endgames {
    pub(crate) fn solved(&self, puzzle: &Puzzle) -> Option<Solved> {
        self.progress.as_ref()?.of(puzzle)
    }

    fn open(&mut self, prefs: &Prefs, waker: &Waker) {
        self.page = default();
        if !(self.progress.as_ref()).is_some_and(|it| it.is_of(&prefs.profile)) {
            self.progress = Some(Progress::load(&prefs.profile, waker));
        }
    }

    /// Returns whether the player has moved.
    fn take(&mut self, command: EndgameCommand, waker: &Waker) -> bool {
        use EndgameCommand::*;
        match (command, &mut self.page) {
            (List(grade), page) => *page = Page::List(grade),
            (SetUp, page) => *page = Page::Setup,
            (OpenPuzzle(place), page) => {
                if let Some(puzzle) = Puzzle::all().get(place) {
                    *page = Page::Board(Board::new(puzzle.position, Some(place)));
                }
            }
            (PlayOut(position), page) => *page = Page::Board(Board::new(position, None)),
            (Solve(position), page) => {
                let question = Question::ask(waker, move |solver| solve(solver, position));
                *page = Page::Solution(position, question);
            }
            (Play(cards), Page::Board(board)) => return board.play(cards, waker),
            (Hint, Page::Board(board)) => board.hint(waker),
            (TakeBack, Page::Board(board)) => board.go_back(Attempt::take_back),
            (GoBackTo(turn), Page::Board(board)) => board.go_back(|it| it.go_back_to(turn)),
            (Play(_) | Hint | TakeBack | GoBackTo(_), _) => {}
        }
        false
    }
}

fn run(
    mut endgames: ResMut<Endgames>,
    mut commands: MessageReader<Command>,
    (mut alerts, mut heard): (MessageWriter<Alert>, MessageWriter<PlaySound>),
    (prefs, waker): (Res<Prefs>, Res<Waker>),
) {
    let mut has_moved = false;
    for command in commands.read() {
        match (command, &mut endgames.page) {
            (Command::Go(Screen::Endgames), _) => endgames.open(&prefs, &waker),
            (Command::Endgame(command), _) => has_moved |= endgames.take(*command, &waker),
            (Command::Pick(Pick::Cards(pick)), Page::Board(board)) => board.pick(*pick),
            _ => {}
        }
    }
    let Endgames { page, progress } = &mut *endgames;
    let Some(progress) = progress else { return };
    alerts.write_batch(progress.receive().into_iter().map(Alert::from));
    match page {
        Page::List(_) | Page::Setup => {}
        Page::Solution(_, question) => _ = question.receive(),
        Page::Board(board) => {
            has_moved |= board.receive(&waker);
            let attempt = &board.attempt;
            if has_moved {
                heard.write_batch(sounds(attempt).into_iter().map(PlaySound));
            }
            if has_moved && board.puzzle.is_some() && attempt.winner() == Some(Side::Player) {
                progress.record(&prefs.profile, attempt.position(), board.merit);
            }
        }
    }
}
