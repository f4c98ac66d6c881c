//! Draws each picture at exactly the size that it has on the screen, off the window's thread.

use std::collections::HashMap;

use art::{Picture, Pixels};
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::AsyncComputeTaskPool;

use crate::gui::Step;
use crate::gui::display::Display;
use crate::gui::wake::Inbox;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(Update, hang.in_set(Step::Finish));
}

#[derive(Component)]
pub(super) struct Art {
    pub(super) picture: Picture,
    pub(super) width: f32,
    pub(super) tint: Color,
}

/// A picture and its width in the screen's pixels.
type Print = (Picture, u32);

#[derive(Resource)]
struct Gallery {
    /// `None` is being drawn.
    prints: HashMap<Print, Option<Handle<Image>>>,
    finished: Inbox<(Print, Pixels)>,
    density: f32,
}

impl FromWorld for Gallery {
    fn from_world(world: &mut World) -> Gallery {
        Gallery {
            prints: HashMap::new(),
            finished: Inbox::new(world.resource()),
            density: 0.0,
        }
    }
}

fn hang(
    mut commands: Commands,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    frames: Query<(Entity, &Art, Option<&ImageNode>)>,
    display: Res<Display>,
) {
    let Gallery {
        prints,
        finished,
        density,
    } = &mut *gallery;
    if *density != display.density {
        *density = display.density;
        prints.clear();
    }
    for (print, pixels) in finished.take() {
        if let Some(wanted) = prints.get_mut(&print) {
            *wanted = Some(images.add(image(pixels)));
        }
    }
    for (entity, art, hung) in &frames {
        let print = (art.picture, (art.width * *density).round() as u32);
        let ready = prints.entry(print).or_insert_with(|| {
            let send = finished.sender();
            let draw = async move { send((print, print.0.render(print.1))) };
            AsyncComputeTaskPool::get().spawn(draw).detach();
            None
        });
        // The old print stays up until the new one is ready.
        if let Some(image) = ready
            && hung.is_none_or(|hung| hung.image != *image || hung.color != art.tint)
        {
            let node = ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch);
            commands.entity(entity).insert(node.with_color(art.tint));
        }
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
