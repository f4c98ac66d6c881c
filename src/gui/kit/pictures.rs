//! Draws each picture at exactly the size that it has on the screen, off the window's thread.

use std::collections::HashMap;

use art::{Picture, Pixels};
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::AsyncComputeTaskPool;

use super::frame_step::FrameStep;
use super::viewport::Viewport;
use super::wake::Inbox;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PictureCache>()
        .init_resource::<PicturesAhead>()
        .add_systems(Update, show_pictures.in_set(FrameStep::Finish));
}

#[derive(Component)]
pub(super) struct PictureNode {
    pub(super) picture: Picture,
    pub(super) width: f32,
    pub(super) tint: Color,
}

/// With their widths. They are drawn before anything shows them.
#[derive(Resource, Default)]
pub(crate) struct PicturesAhead(pub(crate) Vec<(Picture, f32)>);

/// A picture and its width in the screen's pixels.
type SizedPicture = (Picture, u32);

#[derive(Resource)]
struct PictureCache {
    /// `None` is being drawn.
    sized: HashMap<SizedPicture, Option<Handle<Image>>>,
    finished: Inbox<(SizedPicture, Pixels)>,
    density: f32,
}

impl FromWorld for PictureCache {
    fn from_world(world: &mut World) -> PictureCache {
        PictureCache {
            sized: HashMap::new(),
            finished: Inbox::new(world.resource()),
            density: 0.0,
        }
    }
}

fn show_pictures(
    mut commands: Commands,
    mut cache: ResMut<PictureCache>,
    mut images: ResMut<Assets<Image>>,
    nodes: Query<(Entity, &PictureNode, Option<&ImageNode>)>,
    (viewport, ahead): (Res<Viewport>, Res<PicturesAhead>),
) {
    let PictureCache {
        sized,
        finished,
        density,
    } = &mut *cache;
    let is_new_size = *density != viewport.density;
    if is_new_size {
        *density = viewport.density;
        sized.clear();
    }
    for (key, pixels) in finished.take() {
        if let Some(wanted) = sized.get_mut(&key) {
            *wanted = Some(images.add(image(pixels)));
        }
    }
    let mut request = |picture: Picture, width: f32| {
        let key = (picture, (width * *density).round() as u32);
        let ready = sized.entry(key).or_insert_with(|| {
            let send = finished.sender();
            let draw = async move { send((key, key.0.render(key.1))) };
            AsyncComputeTaskPool::get().spawn(draw).detach();
            None
        });
        ready.clone()
    };
    for (entity, node, shown) in &nodes {
        let ready = request(node.picture, node.width);
        // The old image stays up until the new one is ready.
        if let Some(image) = ready
            && shown.is_none_or(|shown| shown.image != image || shown.color != node.tint)
        {
            let shown = ImageNode::new(image).with_mode(NodeImageMode::Stretch);
            commands.entity(entity).insert(shown.with_color(node.tint));
        }
    }
    if is_new_size || ahead.is_changed() {
        (ahead.0.iter()).for_each(|&(picture, width)| drop(request(picture, width)));
    }
}

fn image(pixels: Pixels) -> Image {
    let size = Extent3d {
        width: pixels.width,
        height: pixels.height,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(size, TextureDimension::D2, pixels.rgba, format, usage)
}
