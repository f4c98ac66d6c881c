//! A description of one thing on the screen. Lengths are in the units of a 1280×720 window.

use art::Picture;
use bevy::prelude::*;
use bevy::ui::InterpolationColorSpace;
use rules::Card;

use super::flight::Entrance;
use super::theme;
use crate::gui::command::{Command, Field};

#[derive(Default)]
pub(crate) struct El {
    /// Keeps an entity with its element when its siblings change. Controls are found by it.
    pub(super) id: Option<String>,
    pub(super) look: Look,
    /// Where [`El::glides`] put it.
    pub(super) home: Option<Rect>,
    pub(super) entrance: Option<Entrance>,
    pub(super) handling: Handling,
    /// An absent child keeps its slot, so that the later ones keep their entities.
    pub(super) children: Vec<Option<El>>,
}

#[derive(Default, Clone, PartialEq)]
pub(super) struct Look {
    pub(super) node: Node,
    pub(super) paint: Paint,
    pub(super) transform: UiTransform,
    pub(super) content: Content,
    pub(super) spoken: Option<Spoken>,
}

#[derive(Default, Clone, PartialEq)]
pub(super) struct Paint {
    pub(super) fill: BackgroundColor,
    pub(super) gradient: BackgroundGradient,
    pub(super) border: BorderColor,
    pub(super) ring: BorderGradient,
    pub(super) shadow: BoxShadow,
}

#[derive(Default, Clone, PartialEq)]
pub(super) enum Content {
    #[default]
    None,
    Text(String, Lettering),
    Picture(Picture, Color),
    /// With the text that it starts with, and the most characters that it takes.
    Field(Field, String, usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lettering {
    pub(super) size: f32,
    pub(super) colour: Color,
    pub(super) bold: bool,
    pub(super) raised: bool,
    pub(super) wrap: Option<Justify>,
}

/// What a screen reader says.
#[derive(Default, Clone, PartialEq)]
pub(super) struct Spoken {
    pub(super) name: String,
    pub(super) role: accesskit::Role,
    pub(super) chosen: Option<bool>,
    pub(super) disabled: bool,
}

#[derive(Default, Clone)]
pub(super) struct Handling {
    pub(super) press: Press,
    pub(super) hotkeys: Vec<(Hotkey, Command)>,
    /// Nothing drawn before it takes input.
    pub(super) modal: bool,
}

#[derive(Default, Clone)]
pub(super) enum Press {
    /// Falls through to what is behind.
    #[default]
    Ignored,
    Absorbed,
    /// A click outside a panel.
    Dismiss(Command),
    Button(Command),
    Card(Card),
    /// Takes how far along it the pointer is, from 0 to 1.
    Slider(fn(f32) -> Command),
    Field,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hotkey {
    /// A lower-case letter or a digit.
    Letter(char),
    Enter,
    Escape,
    Backspace,
    /// Also the wheel.
    PageUp,
    PageDown,
    Help,
    FullScreen,
    RightClick,
}

/// Children side by side, centred, `gap` apart.
pub(crate) fn row(gap: f32) -> El {
    El::default().style(|node| {
        node.align_items = AlignItems::Center;
        node.justify_content = JustifyContent::Center;
        (node.column_gap, node.row_gap) = (px(gap), px(gap));
        node.flex_shrink = 0.0;
    })
}

pub(crate) fn column(gap: f32) -> El {
    row(gap).style(|node| node.flex_direction = FlexDirection::Column)
}

/// A rectangle by its top left corner and its size.
pub(crate) fn place(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(x, y, x + width, y + height)
}

/// One line of plain text, unless it is told to [`El::wrap`].
pub(crate) fn text(words: impl Into<String>, size: f32) -> El {
    let words = words.into();
    let lettering = Lettering {
        size,
        colour: theme::PAPER,
        bold: false,
        raised: false,
        wrap: None,
    };
    let mut el = El::default()
        .style(|node| node.flex_shrink = 0.0)
        .speaks(accesskit::Role::Label, words.clone());
    el.look.content = Content::Text(words, lettering);
    el
}

pub(crate) fn picture(picture: Picture, width: f32) -> El {
    let tall = matches!(
        picture,
        Picture::Card(_) | Picture::SmallCard(_) | Picture::Back
    );
    let mut el = row(0.0).size(width, if tall { width * 1.4 } else { width });
    el.look.content = Content::Picture(picture, Color::WHITE);
    el
}

/// It keeps what is typed for as long as it stays on the screen under one id.
pub(crate) fn field(field: Field, initial: &str, most: usize) -> El {
    let mut el = El::default();
    el.look.content = Content::Field(field, initial.to_owned(), most);
    el.handling.press = Press::Field;
    el
}

/// The tree.
impl El {
    pub(crate) fn id(mut self, id: impl Into<String>) -> El {
        self.id = Some(id.into());
        self
    }

    pub(crate) fn with(mut self, child: impl Into<Option<El>>) -> El {
        self.children.push(child.into());
        self
    }

    pub(crate) fn with_all(mut self, children: impl IntoIterator<Item = El>) -> El {
        self.children.extend(children.into_iter().map(Some));
        self
    }

    pub(crate) fn when(self, condition: bool, change: impl FnOnce(El) -> El) -> El {
        if condition { change(self) } else { self }
    }
}

/// Layout.
impl El {
    pub(crate) fn style(mut self, change: impl FnOnce(&mut Node)) -> El {
        change(&mut self.look.node);
        self
    }

    pub(crate) fn width(self, width: f32) -> El {
        self.style(|node| node.width = px(width))
    }

    pub(crate) fn height(self, height: f32) -> El {
        self.style(|node| node.height = px(height))
    }

    pub(crate) fn size(self, width: f32, height: f32) -> El {
        self.width(width).height(height)
    }

    pub(crate) fn pad(self, across: f32, down: f32) -> El {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Takes the room that its siblings leave.
    pub(crate) fn grow(self) -> El {
        self.style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    /// As wide as the column that it is in.
    pub(crate) fn stretch(self) -> El {
        self.style(|node| node.align_self = AlignSelf::Stretch)
    }

    pub(crate) fn justify(self, justify: JustifyContent) -> El {
        self.style(|node| node.justify_content = justify)
    }

    pub(crate) fn align(self, align: AlignItems) -> El {
        self.style(|node| node.align_items = align)
    }

    /// Out of the flow, with its top left corner here in its parent.
    pub(crate) fn pin(self, x: f32, y: f32) -> El {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(x), px(y));
        })
    }

    /// Likewise, by its top right corner, `x` from its parent's right edge.
    pub(crate) fn pin_right(self, x: f32, y: f32) -> El {
        self.pin(0.0, y)
            .style(|node| (node.left, node.right) = (auto(), px(x)))
    }

    pub(crate) fn at(self, rect: Rect) -> El {
        self.pin(rect.min.x, rect.min.y)
            .size(rect.width(), rect.height())
    }

    /// Covers its parent.
    pub(crate) fn cover(self) -> El {
        self.pin(0.0, 0.0)
            .style(|node| (node.right, node.bottom) = (px(0), px(0)))
    }
}

/// Paint and motion.
impl El {
    pub(crate) fn fill(mut self, colour: Color) -> El {
        self.look.paint.fill = BackgroundColor(colour);
        self
    }

    /// From the top to the bottom.
    pub(crate) fn shaded(mut self, colours: [Color; 2]) -> El {
        self.look.paint.gradient = downwards(colours).into();
        self
    }

    /// From the centre to the corners.
    pub(crate) fn lit(mut self, colours: [Color; 2]) -> El {
        let stops = colours.map(ColorStop::from).into();
        let shape = RadialGradientShape::Ellipse(percent(66), percent(78));
        let gradient = RadialGradient::new(UiPosition::CENTER, shape, stops);
        self.look.paint.gradient = gradient
            .in_color_space(InterpolationColorSpace::Srgba)
            .into();
        self
    }

    pub(crate) fn round(self, radius: f32) -> El {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn pill(self) -> El {
        self.style(|node| node.border_radius = BorderRadius::MAX)
    }

    pub(crate) fn border(mut self, width: f32, colour: Color) -> El {
        self.look.paint.border = BorderColor::all(colour);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    /// A border shaded from the top to the bottom.
    pub(crate) fn rim(mut self, width: f32, colours: [Color; 2]) -> El {
        self.look.paint.ring = downwards(colours).into();
        self.border(width, Color::NONE)
    }

    /// Paints `part` of the border, clockwise from the top.
    pub(crate) fn dial(mut self, part: f32, colour: Color) -> El {
        let angle = part.clamp(0.0, 1.0) * std::f32::consts::TAU;
        let stops = [(colour, 0.0), (colour, angle), (Color::NONE, angle)];
        let stops = stops.map(|(colour, angle)| AngularColorStop::new(colour, angle));
        let gradient = ConicGradient::new(UiPosition::CENTER, stops.into());
        self.look.paint.ring = gradient
            .in_color_space(InterpolationColorSpace::Srgba)
            .into();
        self
    }

    pub(crate) fn shadow(mut self, drop: f32, blur: f32) -> El {
        self.look.paint.shadow =
            BoxShadow::new(theme::shade(0.6), px(0), px(drop), px(0), px(blur));
        self
    }

    pub(crate) fn glow(mut self, colour: Color, reach: f32) -> El {
        self.look.paint.shadow = BoxShadow::new(colour, px(0), px(0), px(reach), px(reach));
        self
    }

    /// Of text, or the tint of a picture.
    pub(crate) fn colour(mut self, colour: Color) -> El {
        match &mut self.look.content {
            Content::Text(_, lettering) => lettering.colour = colour,
            Content::Picture(_, tint) => *tint = colour,
            Content::None | Content::Field(..) => {}
        }
        self
    }

    fn lettering(mut self, change: impl FnOnce(&mut Lettering)) -> El {
        if let Content::Text(_, lettering) = &mut self.look.content {
            change(lettering);
        }
        self
    }

    pub(crate) fn bold(self) -> El {
        self.lettering(|lettering| lettering.bold = true)
    }

    /// Bold, with a shadow, for text that stands on the backdrop.
    pub(crate) fn raised(self) -> El {
        self.bold().lettering(|lettering| lettering.raised = true)
    }

    /// Puts text in a box no wider than `most`, so it comes after the text's other styles. With
    /// the limit on the text itself, Bevy would measure its height as that of one line.
    pub(crate) fn wrap(self, most: f32, justify: Justify) -> El {
        let lines = (self.lettering(|lettering| lettering.wrap = Some(justify)))
            .style(|node| node.flex_shrink = 1.0);
        row(0.0).style(|node| node.max_width = px(most)).with(lines)
    }

    pub(crate) fn turned(mut self, radians: f32) -> El {
        self.look.transform.rotation = Rot2::radians(radians);
        self
    }

    pub(crate) fn scaled(mut self, scale: f32) -> El {
        self.look.transform.scale = Vec2::splat(scale);
        self
    }

    pub(crate) fn shifted(mut self, by: Vec2) -> El {
        self.look.transform.translation = Val2::px(by.x, by.y);
        self
    }

    /// Like [`El::at`], but it flies there whenever `home` changes.
    pub(crate) fn glides(mut self, home: Rect) -> El {
        self.home = Some(home);
        self.at(home)
    }

    pub(crate) fn enters(mut self, entrance: Entrance) -> El {
        self.entrance = Some(entrance);
        self
    }
}

fn downwards(colours: [Color; 2]) -> LinearGradient {
    let gradient = LinearGradient::to_bottom(colours.map(ColorStop::from).into());
    gradient.in_color_space(InterpolationColorSpace::Srgba)
}

/// Input and accessibility.
impl El {
    fn press(mut self, press: Press) -> El {
        self.handling.press = press;
        self
    }

    pub(crate) fn does(self, command: Command) -> El {
        self.press(Press::Button(command))
    }

    /// A card that a click or a sweep of the pointer selects.
    pub(crate) fn picks(self, card: Card) -> El {
        self.press(Press::Card(card))
    }

    pub(crate) fn slides(self, to: fn(f32) -> Command) -> El {
        self.press(Press::Slider(to))
    }

    pub(crate) fn solid(self) -> El {
        self.press(Press::Absorbed)
    }

    /// Shuts out input to everything behind it.
    pub(crate) fn modal(mut self) -> El {
        self.handling.modal = true;
        self
    }

    /// A click on it, or Escape.
    pub(crate) fn dismissed_by(self, command: Command) -> El {
        self.press(Press::Dismiss(command.clone()))
            .on(Hotkey::Escape, command)
    }

    pub(crate) fn on(mut self, hotkey: Hotkey, command: Command) -> El {
        self.handling.hotkeys.push((hotkey, command));
        self
    }

    /// A key that presses this button.
    pub(crate) fn hotkey(self, hotkey: Hotkey) -> El {
        match self.handling.press.clone() {
            Press::Button(command) => self.on(hotkey, command),
            _ => self,
        }
    }

    pub(crate) fn speaks(mut self, role: accesskit::Role, name: impl Into<String>) -> El {
        self.look.spoken = Some(Spoken {
            name: name.into(),
            role,
            ..default()
        });
        self
    }

    /// Tells a screen reader whether it is selected or on.
    pub(crate) fn chosen(mut self, chosen: bool) -> El {
        self.look.spoken.get_or_insert_default().chosen = Some(chosen);
        self
    }

    pub(crate) fn disabled(mut self) -> El {
        self.look.spoken.get_or_insert_default().disabled = true;
        self.solid()
    }
}
