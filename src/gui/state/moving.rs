//! Moves a player out of this computer or into it, off the window's thread.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use bevy::prelude::*;
use presentation::Language;
use room::Person;
use store::{Error, MOVE_EXTENSION, NotMoved, Profile};

use super::alert::{Alert, Toast};
use super::export::{export_folder, export_with};
use super::nav::Nav;
use super::prefs::Prefs;
use super::session::{Session, SessionNews};
use crate::gui::action::{Command, MoveCommand, Panel};
use crate::gui::kit::{FrameStep, Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    let answers = Inbox::new(app.world().resource());
    app.insert_resource(Moving {
        players: Vec::new(),
        found: None,
        is_working: false,
        taken: None,
        answers,
    })
    .add_systems(
        Update,
        (work, change_player).chain().in_set(FrameStep::Exchange),
    );
}

#[derive(Resource)]
pub(crate) struct Moving {
    /// This computer's, by the numbers of their profiles.
    pub(crate) players: Vec<(u32, Person)>,
    /// The latest move file in the folder that the game exports to.
    pub(crate) found: Option<PathBuf>,
    pub(crate) is_working: bool,
    /// Whom the window plays as, once it is at no table.
    taken: Option<Arc<Profile>>,
    answers: Inbox<Answer>,
}

enum Answer {
    Looked(Vec<(u32, Person)>, Option<PathBuf>),
    Done(Result<Outcome, Error>),
}

struct Outcome {
    alert: Option<Alert>,
    taken: Option<Profile>,
}

/// Any other dropped file is taken for a replay.
pub(super) fn is_move_file(dropped: &Path, nav: &Nav) -> bool {
    nav.panel() == Some(Panel::Moving) || has_extension(dropped)
}

fn has_extension(path: &Path) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(MOVE_EXTENSION))
}

fn work(
    mut moving: ResMut<Moving>,
    (mut commands, mut drops): (MessageReader<Command>, MessageReader<FileDragAndDrop>),
    (mut alerts, mut toasts): (MessageWriter<Alert>, MessageWriter<Toast>),
    (prefs, session, nav): (Res<Prefs>, Res<Session>, Res<Nav>),
) {
    let mut asked = Vec::new();
    for command in commands.read() {
        match command {
            Command::Open(Panel::Moving) => moving.look(&prefs),
            Command::Move(command) => asked.push(command.clone()),
            _ => {}
        }
    }
    asked.extend(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } if is_move_file(path_buf, &nav) => {
            Some(MoveCommand::In(path_buf.clone()))
        }
        _ => None,
    }));
    for command in asked {
        if session.connection.is_some() {
            toasts.write(Toast::LeaveFirst);
        } else if !std::mem::replace(&mut moving.is_working, true) {
            let (held, language) = (prefs.profile.clone(), prefs.language());
            let tell = moving.answers.sender();
            thread::spawn(move || tell(Answer::Done(perform(command, &held, language))));
        }
    }
    for answer in moving.answers.take() {
        moving.is_working &= !matches!(answer, Answer::Done(_));
        match answer {
            Answer::Looked(players, found) => (moving.players, moving.found) = (players, found),
            Answer::Done(Ok(Outcome { alert, taken })) => {
                moving.taken = taken.map(Arc::new).or(moving.taken.take());
                alerts.write_batch(alert);
                moving.look(&prefs);
            }
            Answer::Done(Err(error)) => _ = alerts.write(error.into()),
        }
    }
}

fn change_player(
    mut moving: ResMut<Moving>,
    mut news: MessageWriter<SessionNews>,
    session: Res<Session>,
    waker: Res<Waker>,
) {
    if let Some(profile) = moving.taken.take_if(|_| session.connection.is_none()) {
        news.write(SessionNews::TookProfile(profile));
        waker.by(Instant::now());
    }
}

impl Moving {
    fn look(&self, prefs: &Prefs) {
        let (home, tell) = (prefs.profile.home().clone(), self.answers.sender());
        thread::spawn(move || tell(Answer::Looked(Profile::people(&home), latest_file())));
    }
}

fn latest_file() -> Option<PathBuf> {
    let entries = fs::read_dir(export_folder().ok()?).ok()?.flatten();
    let files = entries.map(|it| it.path()).filter(|it| has_extension(it));
    files.min_by_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()))
}

fn perform(command: MoveCommand, held: &Profile, language: Language) -> Result<Outcome, Error> {
    let home = held.home();
    let (number, arrival) = match command {
        MoveCommand::Out => {
            let saved = export_with("doudizhu", MOVE_EXTENSION, |path| {
                match store::move_out(home, held.number(), path) {
                    Err(Error::NotMoved {
                        cause: NotMoved::Exists,
                        ..
                    }) => Ok(false),
                    done => done.map(|()| true),
                }
            });
            let alert = Some(Alert::MovedOut(saved?));
            return Ok(Outcome { alert, taken: None });
        }
        MoveCommand::In(file) => {
            let arrival = store::move_in(home, &file)?;
            (arrival.profile, Some(arrival))
        }
        MoveCommand::PlayAs(number) => (number, None),
    };
    let taken = Profile::take_number(home, number)?;
    let Some(player) = taken.as_ref().or((number == held.number()).then_some(held)) else {
        let alert = Some(Alert::PlayerInUse);
        return Ok(Outcome { alert, taken });
    };
    Profile::set_first(home, number)?;
    let name = player.person(language)?.name;
    let alert = arrival.map(|arrival| Alert::MovedIn(name, arrival));
    Ok(Outcome { alert, taken })
}
