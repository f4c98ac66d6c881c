//! The controls as they were last drawn, which is what the player is acting on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::aim::Targets;
use super::el::{Handling, Hotkey, Press};

/// Whatever takes input now, from the back to the front.
#[derive(Resource)]
pub(crate) struct ControlList<M: Message>(pub(super) Vec<Control<M>>);

pub(super) struct Control<M> {
    pub(super) id: String,
    pub(super) entity: Entity,
    pub(super) handling: Handling<M>,
}

impl<M: Clone> Control<M> {
    pub(super) fn takes_focus(&self) -> bool {
        matches!(
            self.handling.press,
            Press::Button(_) | Press::Sweep(..) | Press::Field(_)
        )
    }

    /// What pressing it sends.
    pub(super) fn message(&self) -> Option<M> {
        match &self.handling.press {
            Press::Button(message) | Press::PointerOnly(message) => Some(message.clone()),
            Press::Sweep(number, swept) => Some(swept(&[*number])),
            Press::Ignored | Press::Absorbed | Press::Slider(_) | Press::Field(_) => None,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Controls<'w, 's, M: Message> {
    list: Res<'w, ControlList<M>>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    pub(super) fields: Query<'w, 's, Ref<'static, EditableText>>,
}

impl<M: Message + Clone> Controls<'_, '_, M> {
    pub(super) fn all(&self) -> &[Control<M>] {
        &self.list.0
    }

    pub(super) fn rect(&self, control: &Control<M>) -> Rect {
        let placed = self.nodes.get(control.entity);
        placed.map_or(Rect::EMPTY, |(node, transform)| drawn_rect(node, transform))
    }

    /// The one of that id, if it takes the focus.
    pub(super) fn named(&self, id: Option<&str>) -> Option<&Control<M>> {
        (self.all().iter()).find(|it| it.takes_focus() && Some(it.id.as_str()) == id)
    }

    pub(super) fn of_entity(&self, entity: Entity) -> Option<&Control<M>> {
        self.all().iter().find(|it| it.entity == entity)
    }

    fn clickable(&self) -> impl DoubleEndedIterator<Item = &Control<M>> {
        (self.all().iter()).filter(|it| !matches!(it.handling.press, Press::Ignored))
    }

    pub(super) fn under(&self, point: Vec2) -> Option<&Control<M>> {
        self.clickable().rfind(|it| self.rect(it).contains(point))
    }

    pub(super) fn targets(&self) -> Targets {
        self.clickable()
            .map(|it| (it.entity, self.rect(it)))
            .collect()
    }

    /// The frontmost use of a key.
    pub(super) fn bound_to(&self, hotkey: Hotkey) -> Option<M> {
        let mut bound = self.all().iter().flat_map(|it| &it.handling.hotkeys);
        Some(bound.rfind(|(key, _)| *key == hotkey)?.1.clone())
    }
}

/// In the screen's pixels.
pub(super) fn drawn_rect(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = transform.matrix2.x_axis.length();
    Rect::from_center_size(transform.translation, node.size() * scale)
}
