//! Trying past choices again: one from a review, or the player's own mistakes one after another.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use bevy::prelude::*;
use replay::{Exercise, Replay, Verdict};
use room::Intent;
use store::history::{self, History, MistakeId};

use super::alert::Alert;
use super::past_table::replay_of;
use super::prefs::Prefs;
use crate::gui::action::{Command, PractiseCommand};
use crate::gui::kit::{FrameStep, Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drill>()
        .add_systems(Update, practise.in_set(FrameStep::Remember));
}

#[derive(Resource)]
pub(crate) struct Drill {
    pub(crate) stage: Option<DrillStage>,
    /// Whose mistakes are practised. `None` for one position of a replay.
    pub(crate) game: Option<&'static str>,
    /// First tries since the practice began: the right ones, and all.
    pub(crate) tally: (u32, u32),
    showings: u32,
    /// Replaced with each request, so that a late answer goes nowhere.
    found: Inbox<Result<Option<Posed>, store::Error>>,
    failures: Inbox<store::Error>,
    /// The next position depends on the last try.
    writing: Option<JoinHandle<()>>,
}

pub(crate) enum DrillStage {
    Loading,
    Posed(Box<Posed>),
    /// Nothing is left to practise today.
    Finished,
}

pub(crate) struct Posed {
    pub(crate) replay: Arc<Replay>,
    pub(crate) exercise: Exercise,
    pub(crate) answer: Option<Answer>,
    /// A new number each time that the position is laid out.
    pub(super) showing: u32,
    /// Until the first try, which is the one that counts.
    mistake: Option<MistakeId>,
}

#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Tried(Verdict),
    /// A use of wild cards that the expert does not consider.
    Unjudged,
    Shown,
}

impl Posed {
    fn at(replay: Arc<Replay>, step: usize, mistake: Option<MistakeId>) -> Option<Posed> {
        let exercise = Exercise::at(&replay, step)?;
        Some(Posed {
            replay,
            exercise,
            answer: None,
            showing: 0,
            mistake,
        })
    }
}

impl FromWorld for Drill {
    fn from_world(world: &mut World) -> Drill {
        Drill {
            stage: None,
            game: None,
            tally: (0, 0),
            showings: 0,
            found: Inbox::new(world.resource()),
            failures: Inbox::new(world.resource()),
            writing: None,
        }
    }
}

fn practise(
    mut drill: ResMut<Drill>,
    mut commands: MessageReader<Command>,
    mut alerts: MessageWriter<Alert>,
    prefs: Res<Prefs>,
    waker: Res<Waker>,
) {
    for command in commands.read() {
        drill.take(command, &prefs, &waker);
    }
    for found in drill.found.take() {
        match found {
            Ok(Some(posed)) => drill.lay_out(Box::new(posed)),
            Ok(None) => drill.stage = Some(DrillStage::Finished),
            Err(error) => {
                drill.stage = None;
                alerts.write(error.into());
            }
        }
    }
    alerts.write_batch(drill.failures.take().into_iter().map(Alert::from));
}

impl Drill {
    pub(crate) fn posed(&self) -> Option<&Posed> {
        match &self.stage {
            Some(DrillStage::Posed(posed)) => Some(posed),
            _ => None,
        }
    }

    fn take(&mut self, command: &Command, prefs: &Prefs, waker: &Waker) {
        let history = || History::of(&prefs.profile);
        match command.clone() {
            Command::Practise(PractiseCommand::Next(game)) => {
                let history = history();
                self.load(Some(game), waker, move || next_mistake(&history, game));
            }
            Command::Practise(PractiseCommand::Step(replay, step)) => {
                self.load(None, waker, move || Ok(Posed::at(replay, step, None)));
            }
            Command::Practise(PractiseCommand::Again) => {
                if let Some(DrillStage::Posed(posed)) = self.stage.take() {
                    self.lay_out(posed);
                }
            }
            Command::Practise(PractiseCommand::ShowAnswer) => self.answer(Answer::Shown, history()),
            Command::Ask(Intent::Act(action)) if let Some(posed) = self.posed() => {
                let verdict = posed.exercise.judge(action);
                self.answer(verdict.map_or(Answer::Unjudged, Answer::Tried), history());
            }
            Command::Leave | Command::Start(_) => {
                (self.stage, self.tally, self.found) = (None, (0, 0), Inbox::new(waker));
            }
            _ => {}
        }
    }

    fn load(
        &mut self,
        game: Option<&'static str>,
        waker: &Waker,
        find: impl FnOnce() -> Result<Option<Posed>, store::Error> + Send + 'static,
    ) {
        (self.stage, self.game, self.found) = (Some(DrillStage::Loading), game, Inbox::new(waker));
        let (writing, tell) = (self.writing.take(), self.found.sender());
        thread::spawn(move || {
            writing.map(JoinHandle::join);
            tell(find());
        });
    }

    fn lay_out(&mut self, mut posed: Box<Posed>) {
        self.showings += 1;
        (posed.showing, posed.answer) = (self.showings, None);
        self.stage = Some(DrillStage::Posed(posed));
    }

    fn answer(&mut self, answer: Answer, history: History) {
        let Some(DrillStage::Posed(posed)) = &mut self.stage else {
            return;
        };
        posed.answer = Some(answer);
        let was_right = match answer {
            Answer::Tried(verdict) => verdict.is_right,
            Answer::Shown => false,
            Answer::Unjudged => return,
        };
        if let Some(id) = posed.mistake.take() {
            self.tally = (self.tally.0 + u32::from(was_right), self.tally.1 + 1);
            let fail = self.failures.sender();
            let keep = move || {
                history
                    .keep_try(&id, was_right, history::now())
                    .unwrap_or_else(fail)
            };
            self.writing = Some(thread::spawn(keep));
        }
    }
}

/// The last try is on the disk before the process ends.
impl Drop for Drill {
    fn drop(&mut self) {
        self.writing.take().map(JoinHandle::join);
    }
}

fn next_mistake(history: &History, game: &str) -> Result<Option<Posed>, store::Error> {
    while let Some((id, hand)) = history.next_mistake(game, history::now())? {
        let replay = hand.as_ref().and_then(replay_of).map(Arc::new);
        match replay.and_then(|it| Posed::at(it, id.step as usize, Some(id.clone()))) {
            Some(posed) => return Ok(Some(posed)),
            None => history.forget_mistake(&id)?,
        }
    }
    Ok(None)
}
