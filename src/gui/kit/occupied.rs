//! Where the last frame drew what must stay in sight, so that passing things can keep clear of it.

use accesskit::Role;
use art::Picture;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::controls::drawn_rect;
use super::frame_step::FrameStep;
use super::pictures::PictureNode;
use super::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Occupied>()
        .add_systems(Update, gather.in_set(FrameStep::React));
}

/// In a screen's own units, each with how bad it is to cover.
#[derive(Resource, Default)]
pub(crate) struct Occupied(Vec<(Rect, f32)>);

impl Occupied {
    /// The first of the places that cover the least.
    pub(crate) fn clearest(&self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let cost = |place: &Rect| {
            let covered = |(rect, weight): &(Rect, f32)| {
                weight * rect.intersect(*place).size().element_product()
            };
            self.0.iter().map(covered).sum::<f32>() as u32
        };
        places.into_iter().min_by_key(cost)
    }
}

type Placed = (
    &'static ComputedNode,
    &'static UiGlobalTransform,
    AnyOf<(&'static PictureNode, &'static AccessibilityNode)>,
);

fn gather(
    mut occupied: ResMut<Occupied>,
    nodes: Query<Placed>,
    window: Single<&Window>,
    viewport: Res<Viewport>,
) {
    use Picture::*;
    let margin = (window.physical_size().as_vec2() / viewport.density - viewport.size) / 2.0;
    let in_units = |corner: Vec2| corner / viewport.density - margin;
    occupied.0.clear();
    for (node, transform, (picture, spoken)) in &nodes {
        let weight = match (picture.map(|it| it.picture), spoken.map(|it| it.role())) {
            (
                Some(Card(_) | SmallCard(_) | Back | Tile(..) | IndexedTile(..) | HiddenTile(_)),
                _,
            ) => 100.0,
            (_, Some(Role::Timer | Role::Table)) => 100.0,
            (_, Some(Role::Button)) => 10.0,
            (Some(Avatar(_) | Robot(_)), _) | (_, Some(Role::Group)) => 1.0,
            _ => continue,
        };
        let rect = drawn_rect(node, transform);
        (occupied.0).push((
            Rect::from_corners(in_units(rect.min), in_units(rect.max)),
            weight,
        ));
    }
}
