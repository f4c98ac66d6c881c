//! How an element looks and moves.

use bevy::prelude::*;
use bevy::ui::InterpolationColorSpace;

use super::{Content, El, Lettering, row};
use crate::gui::kit::flight::Entrance;
use crate::gui::kit::theme;

impl<M: Clone> El<M> {
    pub(crate) fn fill(mut self, colour: Color) -> El<M> {
        self.look.paint.fill = BackgroundColor(colour);
        self
    }

    /// From the top to the bottom.
    pub(crate) fn shaded(mut self, colours: [Color; 2]) -> El<M> {
        self.look.paint.gradient = downwards(colours).into();
        self
    }

    /// From the centre to the corners.
    pub(crate) fn lit(mut self, colours: [Color; 2]) -> El<M> {
        let stops = colours.map(ColorStop::from).into();
        let shape = RadialGradientShape::Ellipse(percent(66), percent(78));
        let gradient = RadialGradient::new(UiPosition::CENTER, shape, stops);
        self.look.paint.gradient = gradient
            .in_color_space(InterpolationColorSpace::Srgba)
            .into();
        self
    }

    pub(crate) fn round(self, radius: f32) -> El<M> {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn pill(self) -> El<M> {
        self.style(|node| node.border_radius = BorderRadius::MAX)
    }

    pub(crate) fn border(mut self, width: f32, colour: Color) -> El<M> {
        self.look.paint.border = BorderColor::all(colour);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// What names and figures stand on at the table.
    pub(crate) fn plate(self) -> El<M> {
        self.round(12.0)
            .fill(theme::PLATE)
            .border(1.5, theme::BRASS)
    }

    /// A border shaded from the top to the bottom.
    pub(crate) fn rim(mut self, width: f32, colours: [Color; 2]) -> El<M> {
        self.look.paint.ring = downwards(colours).into();
        self.border(width, Color::NONE)
    }

    /// Paints `part` of the border, clockwise from the top.
    pub(crate) fn dial(mut self, part: f32, colour: Color) -> El<M> {
        let angle = part.clamp(0.0, 1.0) * std::f32::consts::TAU;
        let stops = [(colour, 0.0), (colour, angle), (Color::NONE, angle)];
        let stops = stops.map(|(colour, angle)| AngularColorStop::new(colour, angle));
        let gradient = ConicGradient::new(UiPosition::CENTER, stops.into());
        self.look.paint.ring = gradient
            .in_color_space(InterpolationColorSpace::Srgba)
            .into();
        self
    }

    pub(crate) fn shadow(mut self, drop: f32, blur: f32) -> El<M> {
        self.look.paint.shadow =
            BoxShadow::new(theme::shade(0.6), px(0), px(drop), px(0), px(blur));
        self
    }

    pub(crate) fn glow(mut self, colour: Color, reach: f32) -> El<M> {
        self.look.paint.shadow = BoxShadow::new(colour, px(0), px(0), px(reach), px(reach));
        self
    }

    /// Of text, or the tint of a picture.
    pub(crate) fn colour(mut self, colour: Color) -> El<M> {
        match &mut self.look.content {
            Content::Text(_, lettering) => lettering.colour = colour,
            Content::Picture(_, tint) => *tint = colour,
            Content::None | Content::Field(..) => {}
        }
        self
    }

    fn lettering(mut self, change: impl FnOnce(&mut Lettering)) -> El<M> {
        if let Content::Text(_, lettering) = &mut self.look.content {
            change(lettering);
        }
        self
    }

    /// Changes the size of all the text in it.
    pub(crate) fn resize_text(&mut self, resized: &impl Fn(f32) -> f32) {
        if let Content::Text(_, lettering) = &mut self.look.content {
            lettering.size = resized(lettering.size);
        }
        (self.children.iter_mut().flatten()).for_each(|it| it.resize_text(resized));
    }

    pub(crate) fn bold(self) -> El<M> {
        self.lettering(|lettering| lettering.bold = true)
    }

    /// Bold, with a shadow, for text that stands on the backdrop.
    pub(crate) fn raised(self) -> El<M> {
        self.bold().lettering(|lettering| lettering.raised = true)
    }

    /// Puts text in a box no wider than `most`, so it comes after the text's other styles. With
    /// the limit on the text itself, Bevy would measure its height as that of one line.
    pub(crate) fn wrap(self, most: f32, justify: Justify) -> El<M> {
        let lines = (self.lettering(|lettering| lettering.wrap = Some(justify)))
            .style(|node| node.flex_shrink = 1.0);
        row(0.0).style(|node| node.max_width = px(most)).with(lines)
    }

    pub(crate) fn turned(mut self, radians: f32) -> El<M> {
        self.look.transform.rotation = Rot2::radians(radians);
        self
    }

    pub(crate) fn scaled(mut self, scale: f32) -> El<M> {
        self.look.transform.scale = Vec2::splat(scale);
        self
    }

    /// Squeezed sideways, like something that is being turned over.
    pub(crate) fn narrowed(mut self, part: f32) -> El<M> {
        self.look.transform.scale.x = part;
        self
    }

    pub(crate) fn shifted(mut self, by: Vec2) -> El<M> {
        self.look.transform.translation = Val2::px(by.x, by.y);
        self
    }

    /// Like [`El::at`], but it flies there whenever `home` changes.
    pub(crate) fn glides(mut self, home: Rect) -> El<M> {
        self.home = Some(home);
        self.at(home)
    }

    pub(crate) fn enters(mut self, entrance: Entrance) -> El<M> {
        self.entrance = Some(entrance);
        self
    }
}

fn downwards(colours: [Color; 2]) -> LinearGradient {
    let gradient = LinearGradient::to_bottom(colours.map(ColorStop::from).into());
    gradient.in_color_space(InterpolationColorSpace::Srgba)
}
