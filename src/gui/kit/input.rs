//! The pointer, and which control has the focus.
//!
//! Events are taken one by one, in order. Bevy's picking looks once a frame, so on a slow machine
//! it loses a click that comes with the move before it.

use bevy::a11y::ActionRequest;
use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, apply_text_edits};
use bevy::window::WindowEvent;
use rules::Pile;

use super::el::{Hotkey, Press};
use super::patch::{Control, Drawn};
use crate::gui::Step;
use crate::gui::command::{Command, Field, Pick};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Input>()
        // Enter must find the letters that came before it in the same frame.
        .add_systems(
            Update,
            (apply_text_edits, report_typing, listen)
                .chain()
                .in_set(Step::Input),
        )
        .add_systems(Update, share_focus.in_set(Step::Finish));
}

#[derive(Component)]
pub(super) struct Typing(pub(super) Field);

#[derive(Resource, Default)]
pub(crate) struct Input {
    /// In the screen's pixels.
    cursor: Vec2,
    hovered: Option<String>,
    /// A release counts only on the very entity that was pressed. So a press that began before a
    /// button appeared does nothing.
    pressed: Option<Entity>,
    /// The cards under a drag so far.
    swept: Pile,
    wheel: f32,
    /// How many clicks have ended.
    pub(super) clicks: u32,
    composing: bool,
    pub(super) focus: Option<String>,
    /// The focus is drawn once the keyboard moves it.
    pub(super) by_keyboard: bool,
    pub(super) shift: bool,
}

impl Input {
    pub(crate) fn is_over(&self, id: &str) -> bool {
        self.hovered.as_deref() == Some(id)
    }

    pub(crate) fn is_pressing(&self, id: &str) -> bool {
        self.pressed.is_some() && self.is_over(id)
    }

    pub(crate) fn has_focus(&self, id: &str) -> bool {
        self.focus.as_deref() == Some(id)
    }

    /// Whether an input method has unfinished text in a field.
    pub(crate) fn is_composing(&self) -> bool {
        self.composing
    }

    pub(crate) fn swept(&self) -> Pile {
        self.swept
    }

    pub(super) fn visible_focus(&self) -> Option<&str> {
        self.focus.as_deref().filter(|_| self.by_keyboard)
    }
}

/// The controls as they were last drawn, which is what the player is acting on.
#[derive(SystemParam)]
pub(super) struct Controls<'w, 's> {
    drawn: Res<'w, Drawn>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    pub(super) fields: Query<'w, 's, &'static EditableText>,
}

impl Controls<'_, '_> {
    pub(super) fn all(&self) -> &[Control] {
        &self.drawn.controls
    }

    pub(super) fn rect(&self, control: &Control) -> Rect {
        let placed = self.nodes.get(control.entity);
        placed.map_or(Rect::EMPTY, |(node, transform)| drawn_rect(node, transform))
    }

    pub(super) fn named(&self, id: Option<&str>) -> Option<&Control> {
        let named = |control: &&Control| control.takes_focus() && Some(control.id.as_str()) == id;
        self.all().iter().find(named)
    }

    fn under(&self, point: Vec2) -> Option<&Control> {
        self.all().iter().rfind(|control| {
            !matches!(control.handling.press, Press::Ignored) && self.rect(control).contains(point)
        })
    }

    /// The frontmost use of a key.
    pub(super) fn bound_to(&self, hotkey: Hotkey) -> Option<Command> {
        let mut bound = self.all().iter().flat_map(|it| &it.handling.hotkeys);
        Some(bound.rfind(|(key, _)| *key == hotkey)?.1.clone())
    }

    /// The cards from `first` to the one at `x`, however high or low the pointer has strayed.
    fn sweep(&self, first: Entity, x: f32) -> Pile {
        let cards = self
            .all()
            .iter()
            .filter_map(|control| match control.handling.press {
                Press::Card(card) => Some((card, control)),
                _ => None,
            });
        let cards: Vec<_> = cards.collect();
        let Some(from) = cards.iter().position(|(_, it)| it.entity == first) else {
            return Pile::EMPTY;
        };
        let to = cards.iter().rposition(|(_, it)| self.rect(it).min.x <= x);
        let to = to.unwrap_or(0);
        cards[from.min(to)..=from.max(to)]
            .iter()
            .map(|(card, _)| *card)
            .collect()
    }
}

/// In the screen's pixels.
pub(super) fn drawn_rect(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = transform.matrix2.x_axis.length();
    Rect::from_center_size(transform.translation, node.size() * scale)
}

/// What pressing a control asks for.
pub(super) fn activate(control: &Control) -> Option<Command> {
    match &control.handling.press {
        Press::Button(command) | Press::Dismiss(command) => Some(command.clone()),
        Press::Card(card) => Some(Command::Pick(Pick::Toggle((*card).into()))),
        Press::Ignored | Press::Absorbed | Press::Slider(_) | Press::Field => None,
    }
}

fn listen(
    mut input: ResMut<Input>,
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageReader<ActionRequest>,
    mut commands: MessageWriter<Command>,
    mut had_field: Local<bool>,
    controls: Controls,
    window: Single<&Window>,
) {
    // A panel that opens with one text field is there to be typed in.
    let field = (controls.all().iter()).find(|it| it.id.starts_with(super::TYPE_HERE));
    if let Some(field) = field.filter(|_| !*had_field) {
        input.focus = Some(field.id.clone());
    }
    *had_field = field.is_some();

    for event in events.read() {
        commands.write_batch(input.take(event, &controls, window.scale_factor()));
        commands.write_batch(input.slide(&controls));
    }
    for request in requests.read() {
        let target = |it: &&Control| it.entity.to_bits() == request.target_node.0;
        if let Some(control) = controls.all().iter().find(target) {
            (input.focus, input.by_keyboard) = (Some(control.id.clone()), true);
            let clicked = request.action == accesskit::Action::Click;
            commands.write_batch(activate(control).filter(|_| clicked));
        }
    }
    input.composing = controls.fields.iter().any(EditableText::is_composing);
    input.hovered = controls.under(input.cursor).map(|it| it.id.clone());
}

impl Input {
    fn take(&mut self, event: &WindowEvent, controls: &Controls, scale: f32) -> Option<Command> {
        match event {
            WindowEvent::CursorMoved(moved) => self.point(moved.position * scale, controls),
            WindowEvent::CursorLeft(_) if self.pressed.is_none() => self.cursor = Vec2::NEG_ONE,
            WindowEvent::MouseButtonInput(click) => match (click.button, click.state) {
                (MouseButton::Left, ButtonState::Pressed) => self.press(controls),
                (MouseButton::Left, ButtonState::Released) => return self.release(controls),
                (MouseButton::Right, ButtonState::Pressed) => {
                    self.cancel();
                    return controls.bound_to(Hotkey::RightClick);
                }
                _ => {}
            },
            WindowEvent::TouchInput(touch) => {
                self.point(touch.position * scale, controls);
                match touch.phase {
                    TouchPhase::Started => self.press(controls),
                    TouchPhase::Ended => return self.release(controls),
                    TouchPhase::Canceled => self.cancel(),
                    TouchPhase::Moved => {}
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                self.wheel += match wheel.unit {
                    bevy::input::mouse::MouseScrollUnit::Line => wheel.y,
                    bevy::input::mouse::MouseScrollUnit::Pixel => wheel.y / 120.0,
                };
                if self.wheel.abs() >= 1.0 {
                    let up = std::mem::take(&mut self.wheel) > 0.0;
                    return controls.bound_to(if up { Hotkey::PageUp } else { Hotkey::PageDown });
                }
            }
            WindowEvent::KeyboardInput(key) => return self.key(key, controls),
            WindowEvent::KeyboardFocusLost(_) => self.shift = false,
            _ => {}
        }
        None
    }

    fn slide(&self, controls: &Controls) -> Option<Command> {
        let control = controls
            .all()
            .iter()
            .find(|it| Some(it.entity) == self.pressed)?;
        let (Press::Slider(to), rect) = (&control.handling.press, controls.rect(control)) else {
            return None;
        };
        Some(to(
            ((self.cursor.x - rect.min.x) / rect.width()).clamp(0.0, 1.0)
        ))
    }

    fn point(&mut self, cursor: Vec2, controls: &Controls) {
        self.cursor = cursor;
        if let Some(pressed) = self.pressed {
            self.swept = controls.sweep(pressed, cursor.x);
        }
    }

    fn press(&mut self, controls: &Controls) {
        let control = controls.under(self.cursor);
        let field = control.filter(|it| matches!(it.handling.press, Press::Field));
        (self.focus, self.by_keyboard) = (field.map(|it| it.id.clone()), false);
        self.pressed = control.map(|it| it.entity);
        self.swept = match control.map(|it| &it.handling.press) {
            Some(&Press::Card(card)) => card.into(),
            _ => Pile::EMPTY,
        };
    }

    fn release(&mut self, controls: &Controls) -> Option<Command> {
        self.clicks = self.clicks.wrapping_add(1);
        let (pressed, swept) = (self.pressed, self.swept);
        self.cancel();
        if !swept.is_empty() {
            return Some(Command::Pick(Pick::Toggle(swept)));
        }
        activate(
            controls
                .under(self.cursor)
                .filter(|it| Some(it.entity) == pressed)?,
        )
    }

    fn cancel(&mut self) {
        (self.pressed, self.swept) = (None, Pile::EMPTY);
    }
}

/// Bevy's text fields and screen readers follow its own record of the focus.
fn share_focus(input: Res<Input>, controls: Controls, mut focus: ResMut<InputFocus>) {
    let ours = controls.named(input.focus.as_deref()).map(|it| it.entity);
    match ours {
        _ if ours == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn report_typing(
    fields: Query<(&Typing, &EditableText), Changed<EditableText>>,
    mut commands: MessageWriter<Command>,
) {
    for (&Typing(field), editable) in &fields {
        commands.write(Command::Typed(field, editable.value().to_string()));
    }
}
