//! Shows a past hand on the real table. It is closed to whoever sits at one.

mod files;
mod showing;

use std::sync::Arc;
use std::thread;

use bevy::prelude::*;
use replay::{Replay, Unreadable};
use rules::Seat;
use store::history::{Match, PlayedHand};

use super::Step;
use super::command::Command;
use super::link::Link;
use super::nav::{Toast, Trouble};
use super::wake::{Inbox, Waker};

pub(super) use showing::{Reviewing, Showing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Theatre>()
        .add_systems(Update, run.in_set(Step::Link));
}

#[derive(Clone)]
pub(super) enum Show {
    Open(Arc<Replay>),
    OpenPlayed(Box<(Match, PlayedHand)>),
    Step(usize),
    StepBy(isize),
    /// From 0 to 1, along the whole hand.
    Scrub(f32),
    Play(bool),
    From(Seat),
    Review,
    Export,
    Close,
}

#[derive(Resource)]
pub(super) struct Theatre {
    pub(super) showing: Option<Showing>,
    dropped: Inbox<Result<Replay, Unreadable>>,
    exported: Inbox<Trouble>,
}

impl FromWorld for Theatre {
    fn from_world(world: &mut World) -> Theatre {
        Theatre {
            showing: None,
            dropped: Inbox::new(world.resource()),
            exported: Inbox::new(world.resource()),
        }
    }
}

fn run(
    mut theatre: ResMut<Theatre>,
    mut commands: MessageReader<Command>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut troubles: MessageWriter<Trouble>,
    mut toasts: MessageWriter<Toast>,
    link: Res<Link>,
    waker: Res<Waker>,
) {
    for command in commands.read() {
        match command {
            Command::Show(show) => theatre.take(show, &waker),
            Command::Sit(_) => theatre.take(&Show::Play(false), &waker),
            _ => {}
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let (path, loaded) = (path_buf.clone(), theatre.dropped.sender());
            thread::spawn(move || loaded(Replay::load(&path)));
        }
    }
    for loaded in theatre.dropped.take() {
        match loaded {
            // Its review would give the expert's advice during a hand.
            _ if link.visit.is_some() => _ = toasts.write(Toast::LeaveFirst),
            Ok(replay) => theatre.showing = Some(Showing::new(Arc::new(replay))),
            Err(unreadable) => _ = troubles.write(Trouble::BadReplay(unreadable)),
        }
    }
    troubles.write_batch(theatre.exported.take());
    if let Some(showing) = &mut theatre.showing {
        showing.carry_on(&waker);
    }
}

impl Theatre {
    fn take(&mut self, show: &Show, waker: &Waker) {
        match (show, &mut self.showing) {
            (Show::Open(replay), showing) => *showing = Some(Showing::new(replay.clone())),
            (Show::OpenPlayed(played), showing) => {
                *showing = Replay::of(&played.0, &played.1)
                    .map(Arc::new)
                    .map(Showing::new);
            }
            (Show::Close, showing) => *showing = None,
            (Show::Step(step), Some(showing)) => showing.stop_at(*step),
            (Show::StepBy(steps), Some(showing)) => {
                showing.stop_at(showing.step.saturating_add_signed(*steps))
            }
            (Show::Scrub(part), Some(showing)) => {
                showing.stop_at((part * showing.replay.steps() as f32).round() as usize);
            }
            (Show::Play(on), Some(showing)) => showing.play(*on),
            (Show::From(seat), Some(showing)) => showing.watch_from(*seat),
            (Show::Review, Some(showing)) => showing.review(waker),
            (Show::Export, Some(showing)) => {
                let (replay, tell) = (showing.replay.clone(), self.exported.sender());
                thread::spawn(move || {
                    tell(files::export(&replay).map_or_else(Trouble::from, Trouble::Exported))
                });
            }
            (_, None) => {}
        }
    }
}
