//! Keeps the display on during a hand, in which a player may only watch for minutes.

use std::sync::mpsc::{self, Sender};
use std::thread;

use bevy::prelude::*;
use room::Stage;

use crate::gui::kit::FrameStep;
use crate::gui::state::Session;

const REASON: &str = "A hand is being played";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_awake.in_set(FrameStep::Finish));
}

fn keep_awake(session: Res<Session>, mut held: Local<Option<Sender<()>>>) {
    let is_playing = session.table().is_some_and(|table| {
        table.view.stage == Stage::Playing && table.view.pause.is_none() && !table.is_halted()
    });
    if is_playing != held.is_some() {
        *held = is_playing.then(hold);
    }
}

/// Until the sender is dropped. The request has its own thread: the desktop may be slow to answer,
/// and Windows ties it to the thread that made it. A refusal costs nothing else.
fn hold() -> Sender<()> {
    let (sender, dropped) = mpsc::channel();
    thread::spawn(move || {
        let _request = ask_the_system();
        dropped.recv().ok();
    });
    sender
}

#[cfg(any(windows, target_os = "macos"))]
fn ask_the_system() -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    request.display(true).reason(REASON).create().ok()
}

/// The request ends with its connection. `keepawake` would panic if the desktop had gone by then.
#[cfg(not(any(windows, target_os = "macos")))]
fn ask_the_system() -> Option<zbus::Connection> {
    const SERVICE: Option<&str> = Some("org.freedesktop.ScreenSaver");
    const PATH: &str = "/org/freedesktop/ScreenSaver";
    bevy::tasks::block_on(async {
        let bus = zbus::Connection::session().await.ok()?;
        let answer = bus.call_method(SERVICE, PATH, SERVICE, "Inhibit", &("doudizhu", REASON));
        answer.await.ok()?;
        Some(bus)
    })
}
