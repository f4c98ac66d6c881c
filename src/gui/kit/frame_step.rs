use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// A frame runs these in order.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum FrameStep {
    /// Turns the pointer and the keyboard into messages.
    Input,
    /// Keeps what was typed or chosen.
    Remember,
    /// Sends requests to other threads, and takes what has arrived from them.
    Exchange,
    /// Updates whatever depends on the steps before.
    React,
    Draw,
    /// Sound, pictures, the focus and the window's frame.
    Finish,
}

pub(super) fn plugin(app: &mut App) {
    use FrameStep::*;
    // The steps are short and run in order, so handing them to other threads only costs time.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(
        Update,
        (Input, Remember, Exchange, React, Draw, Finish).chain(),
    );
}
