//! With `DOUDIZHU_LAYOUT=FILE`, keeps a JSON list there of what is on the screen, by the names
//! that a screen reader gets. Window tests read it to know where to click, and the benchmark to
//! know what each frame cost. A file beside it, ending in `.monitor` or `.device`, makes the window
//! lose that.

use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs};

use bevy::a11y::AccessibilityNode;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::text::{ComputedTextBlock, EditableText};
use bevy::ui::UiStack;
use bevy::window::Monitor;
use serde_json::{Value, json};

use super::controls::{ControlList, drawn_rect};
use super::draw::Drawn;
use super::frame_step::FrameStep;
use super::input_state::InputState;
use super::pictures::PictureNode;
use super::queue::InputQueue;

const MOST_FRAMES: usize = 500;

pub(super) fn plugin<M: Message + Clone>(app: &mut App) {
    if let Some(path) = env::var_os("DOUDIZHU_LAYOUT") {
        app.insert_resource(Probe {
            path: path.into(),
            began: Instant::now(),
            work: Vec::new(),
        })
        .add_systems(Update, begin.before(FrameStep::Input))
        .add_systems(Update, end.after(FrameStep::Finish))
        .add_systems(Last, (lose_hardware, write::<M>).chain());
    }
}

#[derive(Resource)]
struct Probe {
    path: PathBuf,
    began: Instant,
    /// Microseconds that the game's own systems took, in each of the latest frames.
    work: Vec<u64>,
}

fn begin(mut probe: ResMut<Probe>) {
    probe.began = Instant::now();
}

fn end(mut probe: ResMut<Probe>) {
    let work = probe.began.elapsed().as_micros() as u64;
    probe.work.push(work);
    if probe.work.len() > MOST_FRAMES {
        probe.work.remove(0);
    }
}

fn lose_hardware(
    probe: Res<Probe>,
    monitors: Query<Entity, With<Monitor>>,
    device: Res<RenderDevice>,
    mut commands: Commands,
) {
    let is_asked = |what| fs::remove_file(probe.path.with_extension(what)).is_ok();
    if is_asked("monitor") {
        monitors.iter().for_each(|it| commands.entity(it).despawn());
    }
    if is_asked("device") {
        device.wgpu_device().destroy();
        // Only a poll tells of the loss.
        device.poll(PollType::wait_indefinitely()).ok();
    }
}

type Described = (
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static Name>,
    Option<&'static AccessibilityNode>,
    Option<&'static ComputedTextBlock>,
    Option<&'static EditableText>,
);

fn write<M: Message + Clone>(
    (probe, frames): (Res<Probe>, Res<FrameCount>),
    (images, window): (Res<Assets<Image>>, Single<&Window>),
    stack: Res<UiStack>,
    nodes: Query<Described>,
    (drawn, controls): (Res<Drawn>, Res<ControlList<M>>),
    (input, queue): (Res<InputState>, Res<InputQueue>),
    blank: Query<(), (With<PictureNode>, Without<ImageNode>)>,
) {
    let describe = |&entity: &Entity| {
        let (node, transform, id, spoken, text, field) = nodes.get(entity).ok()?;
        let name = spoken.and_then(|spoken| spoken.label().or(spoken.value()));
        id.map(Name::as_str).or(name)?;
        let rect = drawn_rect(node, transform);
        let spills = |text: &ComputedTextBlock| {
            // Bevy's own size counts the space that hangs unseen at the end of a wrapped line.
            let drawn = Vec2::new(text.buffer().width(), text.buffer().height());
            drawn.cmpgt(node.unrounded_size + 2.0).any()
        };
        Some(json!({
            "id": id.map_or("", Name::as_str),
            "name": name.unwrap_or_default(),
            "rect": [rect.min.x, rect.min.y, rect.max.x, rect.max.y],
            "text": text.is_some() && field.is_none(),
            "spills": field.is_none() && text.is_some_and(spills),
            "typed": field.map(|field| field.value().to_string()),
            "enabled": controls.0.iter().any(|it| it.entity == entity && it.takes_focus()),
            "chosen": spoken.and_then(|it| it.toggled()) == Some(accesskit::Toggled::True),
            "focused": id.is_some_and(|id| input.has_focus(id)),
        }))
    };
    let list = json!({
        "frame": frames.0,
        "clicks": input.clicks,
        "image_bytes": images.iter().map(|(_, it)| 4 * it.size().element_product()).sum::<u32>(),
        "width": window.physical_width(),
        "work_us": probe.work,
        "settled": drawn.settled && blank.is_empty() && !queue.has_backlog(),
        "things": stack.uinodes.iter().filter_map(describe).collect::<Value>(),
    });
    let draft = probe.path.with_extension("draft");
    let written = fs::write(&draft, list.to_string());
    if let Err(error) = written.and_then(|()| fs::rename(&draft, &probe.path)) {
        warn_once!("{}: {error}", probe.path.display());
    }
}
