//! With `DOUDIZHU_LAYOUT=FILE`, keeps a JSON list there of what is on the screen, by the names
//! that a screen reader gets. Window tests read it to know where to click.

use std::path::PathBuf;
use std::{env, fs};

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};
use bevy::ui::UiStack;
use serde_json::{Value, json};

use super::input::{Input, drawn_rect};
use super::patch::Drawn;

pub(super) fn plugin(app: &mut App) {
    if let Some(path) = env::var_os("DOUDIZHU_LAYOUT") {
        app.insert_resource(Probe {
            path: path.into(),
            written: String::new(),
        })
        .add_systems(Last, write);
    }
}

#[derive(Resource)]
struct Probe {
    path: PathBuf,
    written: String,
}

type Described = (
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static Name>,
    Option<&'static AccessibilityNode>,
    Option<&'static TextLayoutInfo>,
    Option<&'static EditableText>,
);

fn write(
    mut probe: ResMut<Probe>,
    stack: Res<UiStack>,
    nodes: Query<Described>,
    drawn: Res<Drawn>,
    input: Res<Input>,
) {
    let describe = |&entity: &Entity| {
        let (node, transform, id, spoken, text, field) = nodes.get(entity).ok()?;
        let name = spoken.and_then(|spoken| spoken.label().or(spoken.value()));
        id.map(Name::as_str).or(name)?;
        let rect = drawn_rect(node, transform);
        let spills = |text: &TextLayoutInfo| text.size.cmpgt(node.unrounded_size + 2.0).any();
        Some(json!({
            "id": id.map_or("", Name::as_str),
            "name": name.unwrap_or_default(),
            "rect": [rect.min.x, rect.min.y, rect.max.x, rect.max.y],
            "text": text.is_some() && field.is_none(),
            "spills": field.is_none() && text.is_some_and(spills),
            "typed": field.map(|field| field.value().to_string()),
            "enabled": drawn.controls.iter().any(|it| it.entity == entity && it.takes_focus()),
            "chosen": spoken.and_then(|it| it.toggled()) == Some(accesskit::Toggled::True),
            "focused": id.is_some_and(|id| input.has_focus(id)),
        }))
    };
    let list = json!({
        "settled": drawn.settled,
        "things": stack.uinodes.iter().filter_map(describe).collect::<Value>(),
    });
    let list = list.to_string();
    if list != probe.written {
        let draft = probe.path.with_extension("draft");
        if let Err(error) = fs::write(&draft, &list).and_then(|()| fs::rename(&draft, &probe.path))
        {
            warn_once!("{}: {error}", probe.path.display());
        }
        probe.written = list;
    }
}
