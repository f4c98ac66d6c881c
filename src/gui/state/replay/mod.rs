//! Shows a past hand on the real table. At a live table only the hand that has just ended opens.

mod open;
mod sources;

use std::sync::Arc;
use std::thread;

use bevy::prelude::*;
use replay::{EXTENSION, Replay, Unreadable};
use room::Stage;
use store::history::History;

use super::alert::{Alert, Toast};
use super::export::export;
use super::moving::is_move_file;
use super::nav::Nav;
use super::past_table::replay_of;
use super::prefs::Prefs;
use super::session::Session;
use super::table::{TableMode, TableState};
use crate::gui::action::{Command, ReplayCommand};
use crate::gui::kit::FrameStep;
use crate::gui::kit::{Inbox, Waker};

pub(crate) use open::{OpenReplay, ReviewState};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayViewer>().add_systems(
        Update,
        (open_pasted, update_viewer, find_next)
            .chain()
            .in_set(FrameStep::Exchange),
    );
}

#[derive(Resource)]
pub(crate) struct ReplayViewer {
    pub(crate) open: Option<OpenReplay>,
    dropped: Inbox<Result<Replay, Unreadable>>,
    exported: Inbox<Alert>,
    /// What opens the next hand of the same match.
    pub(crate) next: Option<ReplayCommand>,
    /// Replaced with each replay, so that a late answer goes nowhere.
    found_next: Inbox<Option<ReplayCommand>>,
}

impl FromWorld for ReplayViewer {
    fn from_world(world: &mut World) -> ReplayViewer {
        ReplayViewer {
            open: None,
            dropped: Inbox::new(world.resource()),
            exported: Inbox::new(world.resource()),
            next: None,
            found_next: Inbox::new(world.resource()),
        }
    }
}

fn update_viewer(
    mut viewer: ResMut<ReplayViewer>,
    mut commands: MessageReader<Command>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut alerts: MessageWriter<Alert>,
    mut toasts: MessageWriter<Toast>,
    (session, nav): (Res<Session>, Res<Nav>),
    waker: Res<Waker>,
) {
    for command in commands.read() {
        match command {
            Command::Replay(ReplayCommand::OpenLast) => {
                let last = session.table().and_then(|it| sources::last_hand(&it.view));
                viewer.open = last.map(OpenReplay::new);
            }
            Command::Replay(command) => viewer.take(command, &waker),
            Command::Start(_) => viewer.take(&ReplayCommand::Play(false), &waker),
            _ => {}
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !is_move_file(path_buf, &nav)
        {
            let (path, loaded) = (path_buf.clone(), viewer.dropped.sender());
            thread::spawn(move || loaded(Replay::load(&path)));
        }
    }
    for loaded in viewer.dropped.take() {
        match loaded {
            // Its review would give the expert's advice during a hand.
            _ if session.connection.is_some() => _ = toasts.write(Toast::LeaveFirst),
            Ok(replay) => {
                (viewer.open, viewer.next) = (Some(OpenReplay::new(Arc::new(replay))), None)
            }
            Err(unreadable) => _ = alerts.write(Alert::BadReplay(unreadable)),
        }
    }
    let is_playing = |it: &TableState| matches!(it.view.stage, Stage::Lobby | Stage::Playing);
    if session
        .table()
        .is_some_and(|it| is_playing(it) && matches!(it.mode, TableMode::Match))
    {
        viewer.open = None;
    }
    alerts.write_batch(viewer.exported.take());
    if let Some(open) = &mut viewer.open {
        open.advance(&waker);
    }
}

fn open_pasted(
    viewer: Res<ReplayViewer>,
    mut commands: MessageReader<Command>,
    mut clipboard: ResMut<Clipboard>,
) {
    if commands
        .read()
        .any(|it| matches!(it, Command::Replay(ReplayCommand::Paste)))
        && let Some(Ok(text)) = clipboard.fetch_text().poll_result()
    {
        viewer.dropped.sender()(Replay::read(text.as_bytes()));
    }
}

fn find_next(
    mut viewer: ResMut<ReplayViewer>,
    mut commands: MessageReader<Command>,
    prefs: Res<Prefs>,
    waker: Res<Waker>,
) {
    for command in commands.read() {
        if let Command::Replay(ReplayCommand::OpenPlayed(.., of, index)) = command {
            (viewer.next, viewer.found_next) = (None, Inbox::new(&waker));
            let (history, tell) = (History::of(&prefs.profile), viewer.found_next.sender());
            let (of, index) = (of.clone(), *index);
            thread::spawn(move || tell(sources::hand_after(&history, of, index)));
        }
    }
    if let Some(next) = viewer.found_next.take().pop() {
        viewer.next = next;
    }
    if viewer.open.is_none() {
        viewer.next = None;
    }
}

impl ReplayViewer {
    /// What is on the screen. Playing on from a replay, or trying a move again, hides that meanwhile.
    pub(crate) fn shown<'a>(&'a self, session: &Session) -> Option<&'a OpenReplay> {
        let is_practice = session
            .table()
            .is_some_and(|it| !matches!(it.mode, TableMode::Match));
        self.open.as_ref().filter(|_| !is_practice)
    }

    fn take(&mut self, command: &ReplayCommand, waker: &Waker) {
        match (command, &mut self.open) {
            (ReplayCommand::Open(replay), open) => *open = Some(OpenReplay::new(replay.clone())),
            (ReplayCommand::OpenPlayed(played, ..), open) => {
                let speed = open.as_ref().map_or(1, |it| it.speed);
                *open = replay_of(played).map(|it| OpenReplay::new(Arc::new(it)));
                open.iter_mut().for_each(|it| it.speed = speed);
            }
            (ReplayCommand::Close, open) => *open = None,
            (ReplayCommand::Step(step), Some(open)) => open.stop_at(*step),
            (ReplayCommand::StepBy(steps), Some(open)) => {
                open.stop_at(open.step.saturating_add_signed(*steps))
            }
            (ReplayCommand::Scrub(part), Some(open)) => {
                open.stop_at((part * open.replay.steps() as f32).round() as usize);
            }
            (ReplayCommand::Play(on), Some(open)) => open.play(*on),
            (ReplayCommand::From(seat), Some(open)) => open.watch_from(*seat),
            (ReplayCommand::Faster, Some(open)) => open.speed_up(),
            (ReplayCommand::Review, Some(open)) => open.review(waker),
            (ReplayCommand::Export, Some(open)) => {
                let (replay, tell) = (open.replay.clone(), self.exported.sender());
                thread::spawn(move || {
                    tell(
                        export("hand", EXTENSION, replay.text().as_bytes())
                            .map_or_else(Alert::from, Alert::Exported),
                    )
                });
            }
            (ReplayCommand::OpenLast | ReplayCommand::Paste, _) | (_, None) => {}
        }
    }
}
