//! Screens are laid out for one size, and scaled to fit the window.

use bevy::prelude::*;

use super::frame_step::FrameStep;

const DESIGN: Vec2 = Vec2::new(1280.0, 720.0);
/// At other aspects a screen spreads no further than this.
const WIDEST: Vec2 = Vec2::new(1560.0, 860.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Startup, |mut commands: Commands| {
            // The interface smooths its own edges.
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(Update, measure.in_set(FrameStep::Input));
}

#[derive(Resource, Default)]
pub(crate) struct Viewport {
    /// The room that a screen has, in its own units: at least 1280×720.
    pub(crate) size: Vec2,
    /// The screen's pixels to one of those units.
    pub(super) density: f32,
}

impl Viewport {
    fn fitting(pixels: Vec2) -> Viewport {
        // In steps, since every new density draws every picture and glyph anew.
        let density = ((pixels / DESIGN).min_element() * 32.0).floor().max(1.0) / 32.0;
        let size = (pixels / density).clamp(DESIGN, WIDEST).floor();
        Viewport { size, density }
    }
}

fn measure(window: Single<&Window>, mut viewport: ResMut<Viewport>, mut scale: ResMut<UiScale>) {
    let pixels = window.physical_size().as_vec2();
    if pixels.min_element() < 1.0 {
        return; // Minimised.
    }
    *viewport = Viewport::fitting(pixels);
    let fitted = viewport.density / window.scale_factor();
    if scale.0 != fitted {
        scale.0 = fitted;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_fits_every_window_and_never_shrinks_below_the_design() {
        for width in (960..=5120).step_by(37) {
            for height in (540..=2880).step_by(41) {
                let pixels = Vec2::new(width as f32, height as f32);
                let Viewport { size, density } = Viewport::fitting(pixels);
                assert!(size.cmpge(DESIGN).all() && (size * density).cmple(pixels).all());
            }
        }
    }
}
