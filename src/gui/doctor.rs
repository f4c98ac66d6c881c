//! Runs the network check that the player asked for.

use std::thread;
use std::time::Instant;

use bevy::prelude::*;
use peer::Target;
use peer::doctor::{Checkup, Doctor};

use super::Step;
use super::command::{Command, Field};
use super::forms::Forms;
use super::nav::Toast;
use super::wake::{Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clinic>()
        .add_systems(Update, examine.in_set(Step::Link));
}

/// The latest check. One whose page is closed runs to its end unseen.
#[derive(Resource, Default)]
pub(super) struct Clinic(pub(super) Option<Examination>);

/// The checkup, or the system's reason why there is none.
type Outcome = Result<Checkup, String>;

pub(super) struct Examination {
    /// The host as it was typed; empty for any.
    pub(super) host: String,
    pub(super) started: Instant,
    pub(super) outcome: Option<Outcome>,
    news: Inbox<Outcome>,
    _doctor: Doctor,
}

fn examine(
    mut clinic: ResMut<Clinic>,
    mut commands: MessageReader<Command>,
    mut toasts: MessageWriter<Toast>,
    forms: Res<Forms>,
    waker: Res<Waker>,
) {
    for command in commands.read() {
        let host = match command {
            Command::Examine(host) => host,
            Command::ExamineTyped => forms.typed(Field::HostToExamine).trim(),
            _ => continue,
        };
        let target = Target::typed(host).ok();
        if target.is_none() && !host.is_empty() {
            toasts.write(Toast::BadAddress);
            continue;
        }
        let news = Inbox::new(&waker);
        let earlier = clinic.0.replace(Examination {
            host: host.to_owned(),
            started: Instant::now(),
            outcome: None,
            _doctor: Doctor::start(target, news.sender()),
            news,
        });
        thread::spawn(move || drop(earlier));
    }
    if let Some(examination) = &mut clinic.0
        && let Some(outcome) = examination.news.take().pop()
    {
        examination.outcome = Some(outcome);
    }
}
