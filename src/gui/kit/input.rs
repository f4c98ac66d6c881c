//! Turns the window's events into the messages that the controls name.
//!
//! Events are taken one by one, in order. Bevy's picking looks once a frame, so on a slow machine
//! it loses a click that comes with the move before it.

use bevy::a11y::ActionRequest;
use bevy::input::InputSystems;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::apply_text_edits;

use super::collect::collect;
use super::controls::Controls;
use super::el::Press;
use super::fields::{FieldOverflow, vet_edits};
use super::frame_step::FrameStep;
use super::input_event::InputEvent;
use super::input_state::InputState;
use super::queue::{self, InputQueue};
use super::{keyboard, pointer};

/// A text field whose id starts with this takes the focus when it appears.
pub(crate) const TYPE_HERE: &str = "type-";

pub(super) fn plugin<M: Message + Clone>(app: &mut App) {
    // A field reports a letter in the frame that takes its key, before any Enter that follows.
    let read = (
        vet_edits,
        apply_text_edits,
        report_edits::<M>,
        read_events::<M>,
    )
        .chain();
    let take = (collect::<M>, queue::let_through).chain();
    app.add_message::<FieldOverflow>()
        .init_resource::<InputState>()
        .init_resource::<InputQueue>()
        .add_systems(PreUpdate, take.before(InputSystems))
        .add_systems(Last, queue::wake_for_backlog)
        .add_systems(Update, read.in_set(FrameStep::Input))
        .add_systems(
            Update,
            (focus_new_field::<M>, share_focus::<M>)
                .chain()
                .in_set(FrameStep::Finish),
        );
}

fn report_edits<M: Message + Clone>(controls: Controls<M>, mut messages: MessageWriter<M>) {
    for control in controls.all() {
        if let Press::Field(on_edit) = &control.handling.press
            && let Ok(field) = controls.fields.get(control.entity)
            && field.is_changed()
        {
            messages.write(on_edit(field.value().to_string()));
        }
    }
}

fn read_events<M: Message + Clone>(
    mut input: ResMut<InputState>,
    mut queue: ResMut<InputQueue>,
    mut messages: MessageWriter<M>,
    controls: Controls<M>,
) {
    let mut had_effect = false;
    while let Some(event) = queue.next(had_effect) {
        let message = match event {
            InputEvent::Pointer(event) => pointer::take(&mut input, event, &controls),
            InputEvent::Key(key) => keyboard::take(&mut input, &key, &controls),
            InputEvent::ScreenReader(request) => take_request(&mut input, &request, &controls),
            InputEvent::Ime(_) => None,
        };
        had_effect |= message.is_some();
        messages.write_batch(message);
    }
    input.composing = controls.fields.iter().any(|field| field.is_composing());
    input.hovered = controls.under(input.cursor).map(|it| it.id.clone());
}

fn take_request<M: Message + Clone>(
    input: &mut InputState,
    request: &ActionRequest,
    controls: &Controls<M>,
) -> Option<M> {
    let control = controls.of_entity(Entity::try_from_bits(request.target_node.0)?)?;
    (input.focus, input.by_keyboard) = (Some(control.id.clone()), true);
    (control.message()).filter(|_| request.action == accesskit::Action::Click)
}

/// In the frame that draws the field, so that it gets the very next key.
fn focus_new_field<M: Message + Clone>(
    mut input: ResMut<InputState>,
    mut had_field: Local<bool>,
    controls: Controls<M>,
) {
    let field = (controls.all().iter()).find(|it| it.id.starts_with(TYPE_HERE));
    if let Some(field) = field.filter(|_| !*had_field) {
        input.focus = Some(field.id.clone());
    }
    *had_field = field.is_some();
}

/// Bevy's text fields and screen readers follow its own record of the focus.
fn share_focus<M: Message + Clone>(
    input: Res<InputState>,
    controls: Controls<M>,
    mut focus: ResMut<InputFocus>,
) {
    let ours = controls.named(input.focus.as_deref()).map(|it| it.entity);
    match ours {
        _ if ours == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}
