//! Where an element goes, and how large it is.

use bevy::prelude::*;

use super::El;

impl<M: Clone> El<M> {
    pub(crate) fn style(mut self, change: impl FnOnce(&mut Node)) -> El<M> {
        change(&mut self.look.node);
        self
    }

    pub(crate) fn width(self, width: f32) -> El<M> {
        self.style(|node| node.width = px(width))
    }

    pub(crate) fn height(self, height: f32) -> El<M> {
        self.style(|node| node.height = px(height))
    }

    pub(crate) fn size(self, width: f32, height: f32) -> El<M> {
        self.width(width).height(height)
    }

    pub(crate) fn pad(self, across: f32, down: f32) -> El<M> {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Takes the room that its siblings leave.
    pub(crate) fn grow(self) -> El<M> {
        self.style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    /// Gives way when its row is too full.
    pub(crate) fn shrinks(self) -> El<M> {
        self.style(|node| (node.flex_shrink, node.min_width) = (1.0, px(0)))
    }

    /// As wide as the column that it is in.
    pub(crate) fn stretch(self) -> El<M> {
        self.style(|node| node.align_self = AlignSelf::Stretch)
    }

    pub(crate) fn justify(self, justify: JustifyContent) -> El<M> {
        self.style(|node| node.justify_content = justify)
    }

    pub(crate) fn align(self, align: AlignItems) -> El<M> {
        self.style(|node| node.align_items = align)
    }

    /// Out of the flow, with its top left corner here in its parent.
    pub(crate) fn pin(self, x: f32, y: f32) -> El<M> {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(x), px(y));
        })
    }

    /// Likewise, by its top right corner, `x` from its parent's right edge.
    pub(crate) fn pin_right(self, x: f32, y: f32) -> El<M> {
        self.pin(0.0, y)
            .style(|node| (node.left, node.right) = (auto(), px(x)))
    }

    pub(crate) fn at(self, rect: Rect) -> El<M> {
        self.pin(rect.min.x, rect.min.y)
            .size(rect.width(), rect.height())
    }

    /// Covers its parent.
    pub(crate) fn cover(self) -> El<M> {
        self.pin(0.0, 0.0)
            .style(|node| (node.right, node.bottom) = (px(0), px(0)))
    }
}
