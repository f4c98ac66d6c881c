//! Runs the network check that the player asked for.

use std::time::Instant;
use std::{process, thread};

use bevy::prelude::*;
use peer::doctor::{Doctor, Observations};
use peer::{Fault, Target};

use super::alert::Toast;
use super::forms::Forms;
use crate::gui::action::{Command, Field};
use crate::gui::kit::FrameStep;
use crate::gui::kit::{Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NetworkCheck>()
        .add_systems(Update, run_check.in_set(FrameStep::Exchange));
}

/// The latest check. One whose page is closed runs to its end unseen.
#[derive(Resource, Default)]
pub(crate) struct NetworkCheck(pub(crate) Option<CheckRun>);

/// The observations, or the system's reason why there are none.
type CheckResult = Result<Observations, Fault>;

pub(crate) struct CheckRun {
    /// The host as it was typed; empty for any.
    pub(crate) host: String,
    pub(crate) started: Instant,
    pub(crate) result: Option<CheckResult>,
    inbox: Inbox<CheckResult>,
    _doctor: Doctor,
}

/// If it fails, the advice beside the button still names the page.
fn open_firewall() {
    let page = [
        "/name",
        "Microsoft.WindowsFirewall",
        "/page",
        "pageConfigureApps",
    ];
    process::Command::new("control.exe")
        .args(page)
        .status()
        .ok();
}

fn run_check(
    mut network_check: ResMut<NetworkCheck>,
    mut commands: MessageReader<Command>,
    mut toasts: MessageWriter<Toast>,
    forms: Res<Forms>,
    waker: Res<Waker>,
) {
    for command in commands.read() {
        let host = match command {
            Command::CheckNetwork(host) => host,
            Command::CheckTypedHost => forms.typed(Field::HostToCheck).trim(),
            Command::OpenFirewall => {
                thread::spawn(open_firewall);
                continue;
            }
            _ => continue,
        };
        let target = Target::typed(host).ok();
        if target.is_none() && !host.is_empty() {
            toasts.write(Toast::BadAddress);
            continue;
        }
        let inbox = Inbox::new(&waker);
        let earlier = network_check.0.replace(CheckRun {
            host: host.to_owned(),
            started: Instant::now(),
            result: None,
            _doctor: Doctor::start(target, inbox.sender()),
            inbox,
        });
        thread::spawn(move || drop(earlier));
    }
    if let Some(run) = &mut network_check.0
        && let Some(result) = run.inbox.take().pop()
    {
        run.result = Some(result);
    }
}
