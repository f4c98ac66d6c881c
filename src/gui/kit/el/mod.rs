//! A description of one thing on the screen. Lengths are in the units of a 1280×720 window.

mod handling;
mod layout;
mod paint;

use std::sync::Arc;

use art::Picture;
use bevy::prelude::*;

use super::flight::Entrance;
use super::theme;

/// `M` is the message that its controls send.
pub(crate) struct El<M> {
    /// Keeps an entity with its element when its siblings change. Controls are found by it.
    pub(super) id: Option<String>,
    pub(super) look: Look,
    /// Where [`El::glides`] put it.
    pub(super) home: Option<Rect>,
    pub(super) entrance: Option<Entrance>,
    pub(super) handling: Handling<M>,
    /// An absent child keeps its slot, so that the later ones keep their entities.
    pub(super) children: Vec<Option<El<M>>>,
}

impl<M> Default for El<M> {
    fn default() -> El<M> {
        El {
            id: None,
            look: default(),
            home: None,
            entrance: None,
            handling: Handling {
                press: Press::Ignored,
                hotkeys: Vec::new(),
                dragged_up: None,
                modal: false,
                in_main_row: false,
            },
            children: Vec::new(),
        }
    }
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
    Field(String),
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

pub(super) struct Handling<M> {
    pub(super) press: Press<M>,
    pub(super) hotkeys: Vec<(Hotkey, M)>,
    /// Sent when it is pressed, and let go above itself.
    pub(super) dragged_up: Option<M>,
    /// Nothing drawn before it takes input.
    pub(super) modal: bool,
    /// The arrow keys start here.
    pub(super) in_main_row: bool,
}

pub(super) enum Press<M> {
    /// Falls through to what is behind.
    Ignored,
    Absorbed,
    /// Only for the pointer, such as a click outside a panel.
    PointerOnly(M),
    Button(M),
    /// One of a row that a drag selects from: its number, and the message for the numbers swept.
    Sweep(u8, fn(&[u8]) -> M),
    /// Takes how far along it the pointer is, from 0 to 1.
    Slider(fn(f32) -> M),
    Field(OnEdit<M>),
}

/// Takes the whole text of a field.
pub(super) type OnEdit<M> = Arc<dyn Fn(String) -> M + Send + Sync>;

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
    /// The wheel, for what moves by lines and so follows all of a flick.
    ScrollUp,
    ScrollDown,
    Help,
    FullScreen,
    /// Outside a text field.
    Paste,
    RightClick,
}

/// Children side by side, centred, `gap` apart.
pub(crate) fn row<M: Clone>(gap: f32) -> El<M> {
    El::default().style(|node| {
        node.align_items = AlignItems::Center;
        node.justify_content = JustifyContent::Center;
        (node.column_gap, node.row_gap) = (px(gap), px(gap));
        node.flex_shrink = 0.0;
    })
}

pub(crate) fn column<M: Clone>(gap: f32) -> El<M> {
    row(gap).style(|node| node.flex_direction = FlexDirection::Column)
}

/// Children two to a row, each half as wide as the whole.
pub(crate) fn two_columns<M: Clone>(gap: f32) -> El<M> {
    row(gap).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(2, 1.0);
    })
}

/// A rectangle by its top left corner and its size.
pub(crate) fn place(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(x, y, x + width, y + height)
}

/// One line of plain text, unless it is told to [`El::wrap`].
pub(crate) fn text<M: Clone>(words: impl Into<String>, size: f32) -> El<M> {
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

pub(crate) fn picture<M: Clone>(picture: Picture, width: f32) -> El<M> {
    let mut el = row(0.0).size(width, picture.height(width));
    el.look.content = Content::Picture(picture, Color::WHITE);
    el
}

/// It keeps what is typed for as long as it stays on the screen under one id.
pub(crate) fn field<M>(
    initial: &str,
    on_edit: impl Fn(String) -> M + Send + Sync + 'static,
) -> El<M> {
    let mut el = El::default();
    el.look.content = Content::Field(initial.to_owned());
    el.handling.press = Press::Field(Arc::new(on_edit));
    el
}

impl<M: Clone> El<M> {
    pub(crate) fn id(mut self, id: impl Into<String>) -> El<M> {
        self.id = Some(id.into());
        self
    }

    pub(crate) fn with(mut self, child: impl Into<Option<El<M>>>) -> El<M> {
        self.children.push(child.into());
        self
    }

    pub(crate) fn with_all(mut self, children: impl IntoIterator<Item = El<M>>) -> El<M> {
        self.children.extend(children.into_iter().map(Some));
        self
    }

    pub(crate) fn when(self, condition: bool, change: impl FnOnce(El<M>) -> El<M>) -> El<M> {
        if condition { change(self) } else { self }
    }
}
