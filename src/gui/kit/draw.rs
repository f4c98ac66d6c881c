//! Shows a tree, and wakes the window when it goes out of date.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::controls::ControlList;
use super::el::El;
use super::input_state::InputState;
use super::patch::{DrawnEl, Patch};
use super::wake::Waker;

/// Keeps animation to 120 frames a second where nothing else does.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

pub(super) fn plugin<M: Message>(app: &mut App) {
    app.init_resource::<Drawn>()
        .insert_resource(ControlList::<M>(Vec::new()));
}

/// All that one frame shows.
pub(crate) struct Drawing<M> {
    pub(crate) tree: El<M>,
    pub(crate) font: FontSource,
    pub(crate) animated: bool,
    /// When the work on it began.
    pub(crate) started: Instant,
    /// When it goes out of date by itself.
    pub(crate) expiry: Option<Instant>,
}

/// What is on the screen.
#[derive(Resource, Default)]
pub(crate) struct Drawn {
    root: Option<DrawnEl>,
    font: FontSource,
    /// It differs from the frame before, so the next frame follows at once.
    pub(super) changed: bool,
    /// Nothing is in flight.
    pub(super) settled: bool,
}

pub(crate) fn draw<M: Message + Clone>(
    In(drawing): In<Drawing<M>>,
    mut commands: Commands,
    mut drawn: ResMut<Drawn>,
    mut controls: ResMut<ControlList<M>>,
    input: Res<InputState>,
    waker: Res<Waker>,
) {
    let mut patch = Patch {
        commands: commands.reborrow(),
        focus: input.visible_focus(),
        font: &drawing.font,
        new_font: drawn.font != drawing.font,
        now: Instant::now(),
        animated: drawing.animated,
        controls: Vec::new(),
        changed: false,
        moving: false,
    };
    drawn.root = Some(patch.root(drawing.tree, drawn.root.take()));
    drawn.font = drawing.font.clone();
    drawn.settled = !patch.moving;
    drawn.changed = patch.changed || patch.moving;
    controls.0 = patch.controls;
    // A change takes one more frame to settle: the pointer may now be over something else.
    let unsettled = drawn.changed.then_some(drawing.started);
    if let Some(expiry) = unsettled.or(drawing.expiry) {
        waker.by(expiry.max(drawing.started + SHORTEST_FRAME));
    }
}
