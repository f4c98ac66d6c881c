//! Shows a past hand on the real table. None opens while the player is at a live one.

mod export;
mod open;

use std::sync::Arc;
use std::thread;

use bevy::prelude::*;
use replay::{Replay, Unreadable};

use super::alert::{Alert, Toast};
use super::session::Session;
use crate::gui::action::{Command, ReplayCommand};
use crate::gui::kit::FrameStep;
use crate::gui::kit::{Inbox, Waker};

pub(crate) use open::{OpenReplay, ReviewState};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayViewer>()
        .add_systems(Update, update_viewer.in_set(FrameStep::Exchange));
}

#[derive(Resource)]
pub(crate) struct ReplayViewer {
    pub(crate) open: Option<OpenReplay>,
    dropped: Inbox<Result<Replay, Unreadable>>,
    exported: Inbox<Alert>,
}

impl FromWorld for ReplayViewer {
    fn from_world(world: &mut World) -> ReplayViewer {
        ReplayViewer {
            open: None,
            dropped: Inbox::new(world.resource()),
            exported: Inbox::new(world.resource()),
        }
    }
}

fn update_viewer(
    mut viewer: ResMut<ReplayViewer>,
    mut commands: MessageReader<Command>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut alerts: MessageWriter<Alert>,
    mut toasts: MessageWriter<Toast>,
    session: Res<Session>,
    waker: Res<Waker>,
) {
    for command in commands.read() {
        match command {
            Command::Replay(command) => viewer.take(command, &waker),
            Command::Start(_) => viewer.take(&ReplayCommand::Play(false), &waker),
            _ => {}
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let (path, loaded) = (path_buf.clone(), viewer.dropped.sender());
            thread::spawn(move || loaded(Replay::load(&path)));
        }
    }
    for loaded in viewer.dropped.take() {
        match loaded {
            // Its review would give the expert's advice during a hand.
            _ if session.connection.is_some() => _ = toasts.write(Toast::LeaveFirst),
            Ok(replay) => viewer.open = Some(OpenReplay::new(Arc::new(replay))),
            Err(unreadable) => _ = alerts.write(Alert::BadReplay(unreadable)),
        }
    }
    alerts.write_batch(viewer.exported.take());
    if let Some(open) = &mut viewer.open {
        open.advance(&waker);
    }
}

impl ReplayViewer {
    fn take(&mut self, command: &ReplayCommand, waker: &Waker) {
        match (command, &mut self.open) {
            (ReplayCommand::Open(replay), open) => *open = Some(OpenReplay::new(replay.clone())),
            (ReplayCommand::OpenPlayed(played), open) => {
                let replay = |view| Replay::new(played.player_labels(), Some(played.at), view);
                *open =
                    (played.view.clone().and_then(replay)).map(|it| OpenReplay::new(Arc::new(it)));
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
            (ReplayCommand::Review, Some(open)) => open.review(waker),
            (ReplayCommand::Export, Some(open)) => {
                let (replay, tell) = (open.replay.clone(), self.exported.sender());
                thread::spawn(move || {
                    tell(export::export(&replay).map_or_else(Alert::from, Alert::Exported))
                });
            }
            (_, None) => {}
        }
    }
}
