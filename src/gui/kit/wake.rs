//! The window sleeps until there is input, a message, or something to animate.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (alarms, times) = mpsc::channel();
    thread::spawn(move || {
        wake_when_due(&times, || proxy.send_event(WinitUserEvent::WakeUp).is_ok())
    });
    app.add_systems(Last, poll_for_screen_readers)
        .insert_resource(Waker(alarms))
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        });
}

/// A screen reader's requests do not wake the window, so it polls while one is running.
fn poll_for_screen_readers(requested: Res<AccessibilityRequested>, waker: Res<Waker>) {
    if requested.get() {
        waker.by(Instant::now() + Duration::from_millis(250));
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Waker(Sender<Instant>);

impl Waker {
    /// Runs a frame by then. Only the earliest time is kept, so each frame asks anew.
    pub(crate) fn by(&self, time: Instant) {
        // It fails only once the window has closed.
        self.0.send(time).ok();
    }
}

fn wake_when_due(times: &Receiver<Instant>, wake: impl Fn() -> bool) {
    while let Ok(mut due) = times.recv() {
        loop {
            match times.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(other) => due = due.min(other),
                Err(RecvTimeoutError::Timeout) if wake() => break,
                Err(_) => return,
            }
        }
    }
}

/// Messages from another thread, each of which wakes the window.
pub(crate) struct Inbox<T> {
    sender: Sender<T>,
    receiver: Mutex<Receiver<T>>,
    waker: Waker,
}

impl<T: Send + 'static> Inbox<T> {
    pub(crate) fn new(waker: &Waker) -> Inbox<T> {
        let (sender, receiver) = mpsc::channel();
        Inbox {
            sender,
            receiver: Mutex::new(receiver),
            waker: waker.clone(),
        }
    }

    pub(crate) fn sender(&self) -> impl Fn(T) + Send + use<T> {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        move |message| {
            if sender.send(message).is_ok() {
                waker.by(Instant::now());
            }
        }
    }

    pub(crate) fn take(&mut self) -> Vec<T> {
        let receiver = self.receiver.get_mut();
        receiver.map_or(Vec::new(), |receiver| receiver.try_iter().collect())
    }
}
