//! Brings the entities up to date with a new tree, touching only what differs from the last one.

use std::mem::discriminant;
use std::time::Instant;

use bevy::prelude::*;

use super::components::{accessible, editable, lettered, text_font};
use super::controls::Control;
use super::el::{Content, El, Handling, Look, Press};
use super::flight::Flight;
use super::pictures::PictureNode;
use super::theme;

const FIELD_SIZE: f32 = 22.0;

#[derive(PartialEq)]
enum Key {
    Id(String),
    Slot(usize),
}

/// An element as it was last drawn.
pub(super) struct DrawnEl {
    key: Key,
    entity: Entity,
    look: Look,
    home: Option<Rect>,
    flight: Option<Flight>,
    children: Vec<DrawnEl>,
}

/// One pass over the tree.
pub(super) struct Patch<'a, M> {
    pub(super) commands: Commands<'a, 'a>,
    /// The id of the control that gets the focus ring.
    pub(super) focus: Option<&'a str>,
    pub(super) font: &'a FontSource,
    pub(super) new_font: bool,
    pub(super) now: Instant,
    pub(super) animated: bool,
    /// The rest is filled in by the pass.
    pub(super) controls: Vec<Control<M>>,
    pub(super) changed: bool,
    pub(super) moving: bool,
}

impl<M: Clone> Patch<'_, M> {
    pub(super) fn root(&mut self, tree: El<M>, old: Option<DrawnEl>) -> DrawnEl {
        self.element(Key::Slot(0), tree, old)
    }

    fn element(&mut self, key: Key, mut el: El<M>, old: Option<DrawnEl>) -> DrawnEl {
        let entity = match &old {
            Some(old) => old.entity,
            None => self.commands.spawn_empty().id(),
        };
        let flight = self.flight(&el, old.as_ref());
        if let Some(flight) = flight {
            el.look.transform = flight.transform(self.now);
            self.moving = true;
        }
        if let Key::Id(id) = &key {
            if old.is_none() {
                self.commands.entity(entity).insert(Name::new(id.clone()));
            }
            if self.focus == Some(id) && !matches!(el.handling.press, Press::Field(_)) {
                el.children.push(Some(focus_ring(&el.look.node)));
            }
        }
        self.restyle(entity, &el.look, old.as_ref().map(|old| &old.look));
        self.register(&key, entity, el.handling);
        let old_children = old.map(|old| old.children).unwrap_or_default();
        DrawnEl {
            children: self.children(entity, el.children, old_children),
            key,
            entity,
            look: el.look,
            home: el.home,
            flight,
        }
    }

    fn flight(&self, el: &El<M>, old: Option<&DrawnEl>) -> Option<Flight> {
        let flight = match old {
            None => Flight::entering(el.entrance?, el.home, self.now),
            Some(old) => match (old.home, el.home) {
                (Some(from), Some(to)) if from != to => {
                    Flight::moving(old.flight, from, to, self.now)
                }
                _ => old.flight?,
            },
        };
        (self.animated && !flight.has_landed(self.now)).then_some(flight)
    }

    fn register(&mut self, key: &Key, entity: Entity, handling: Handling<M>) {
        if handling.modal {
            self.controls.clear();
        }
        if !matches!(handling.press, Press::Ignored) || !handling.hotkeys.is_empty() {
            let id = match key {
                Key::Id(id) => id.clone(),
                Key::Slot(_) => String::new(),
            };
            self.controls.push(Control {
                id,
                entity,
                handling,
            });
        }
    }

    fn children(
        &mut self,
        parent: Entity,
        els: Vec<Option<El<M>>>,
        old: Vec<DrawnEl>,
    ) -> Vec<DrawnEl> {
        let before: Vec<_> = old.iter().map(|shown| shown.entity).collect();
        let mut old: Vec<_> = old.into_iter().map(Some).collect();
        let mut children = Vec::with_capacity(els.len());
        for (slot, el) in els.into_iter().enumerate() {
            let Some(mut el) = el else { continue };
            let key = el.id.take().map_or(Key::Slot(slot), Key::Id);
            let kind = discriminant(&el.look.content);
            let same =
                |old: &mut DrawnEl| old.key == key && discriminant(&old.look.content) == kind;
            let kept = old.iter_mut().find_map(|old| old.take_if(same));
            children.push(self.element(key, el, kept));
        }
        for gone in old.into_iter().flatten() {
            self.commands.entity(gone.entity).despawn();
        }
        let after: Vec<_> = children.iter().map(|shown| shown.entity).collect();
        if after != before {
            self.commands.entity(parent).replace_children(&after);
            self.changed = true;
        }
        children
    }

    fn restyle(&mut self, entity: Entity, look: &Look, old: Option<&Look>) {
        if old == Some(look) && !self.new_font {
            return;
        }
        self.changed = true;
        let font = self.font;
        let mut entity = self.commands.entity(entity);
        if old.is_none_or(|old| old.node != look.node) {
            entity.insert(look.node.clone());
        }
        if old.is_none_or(|old| old.transform != look.transform) {
            entity.insert(look.transform);
        }
        if old.is_none_or(|old| old.paint != look.paint) {
            let paint = look.paint.clone();
            entity.insert((
                paint.fill,
                paint.gradient,
                paint.border,
                paint.ring,
                paint.shadow,
            ));
        }
        if old.is_none_or(|old| old.spoken != look.spoken) {
            entity.insert(accessible(look));
        }
        let rewritten = self.new_font || old.is_none_or(|old| old.content != look.content);
        match &look.content {
            Content::Text(words, lettering) if rewritten => {
                entity.insert(lettered(words, *lettering, font));
            }
            Content::Picture(picture, tint) => {
                let Val::Px(width) = look.node.width else {
                    return;
                };
                entity.insert(PictureNode {
                    picture: *picture,
                    width,
                    tint: *tint,
                });
            }
            Content::Field(initial) => {
                entity.insert(text_font(font, FIELD_SIZE, false));
                if old.is_none() {
                    entity.insert(editable(initial));
                }
            }
            Content::Text(..) | Content::None => {}
        }
    }
}

/// A child rather than an outline, so that a neighbour that overlaps the control overlaps its ring too.
fn focus_ring<M: Clone>(around: &Node) -> El<M> {
    let ring = El::default().id("focus").border(4.0, theme::FOCUS).cover();
    ring.style(|node| {
        node.border_radius = around.border_radius;
        node.margin = UiRect::all(px(-3));
    })
}
