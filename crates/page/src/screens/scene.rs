//! What every screen may read, and the record of what its elements do.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Deref;

use art::{Icon, Picture};
use maud::{Markup, Render, html};
use presentation::{Translations, say};

use super::parts::{icon, picture};
use crate::command::{Command, Panel};
use crate::memory::Memory;

pub(crate) struct Scene<'a> {
    texts: &'a Translations,
    pub(super) memory: &'a Memory,
    pub(super) panel: Option<Panel>,
    offered: RefCell<HashMap<String, Command>>,
}

impl Deref for Scene<'_> {
    type Target = Translations;

    fn deref(&self) -> &Translations {
        self.texts
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        texts: &'a Translations,
        memory: &'a Memory,
        panel: Option<Panel>,
    ) -> Scene<'a> {
        let offered = RefCell::default();
        Scene {
            texts,
            memory,
            panel,
            offered,
        }
    }

    pub(crate) fn into_offered(self) -> HashMap<String, Command> {
        self.offered.into_inner()
    }

    /// Returns the id. An id keeps one meaning, since a tap may name it a moment late.
    pub(super) fn offer(&self, id: impl ToString, command: Command) -> String {
        let before = self.offered.borrow_mut().insert(id.to_string(), command);
        debug_assert!(
            before.is_none(),
            "{} is on the screen twice",
            id.to_string()
        );
        id.to_string()
    }

    /// Without a command it is disabled. `class` has its tone: gold, blue, green, red or none.
    pub(super) fn button(
        &self,
        id: impl ToString,
        class: &str,
        content: impl Render,
        command: impl Into<Option<Command>>,
    ) -> Markup {
        let command = command.into();
        // Any other button takes a quick second tap for a slip of the thumb.
        let repeats = matches!(command, Some(Command::Pick(_) | Command::DrawName));
        let is_disabled = command.map(|it| self.offer(id.to_string(), it)).is_none();
        html! {
            button id=(id.to_string()) class=(class) disabled[is_disabled] data-repeats[repeats] { (content) }
        }
    }

    /// Its id is also the translation key of its label.
    pub(super) fn plain_button(
        &self,
        id: &str,
        class: &str,
        command: impl Into<Option<Command>>,
    ) -> Markup {
        self.button(id, class, say!(self, id), command)
    }

    /// Its id says what it turns to, so that a late tap does not turn it back.
    pub(super) fn switch(&self, key: &str, is_on: bool, flip: Command) -> Markup {
        let label = html! { @if is_on { (icon(Icon::Check)) } (say!(self, key)) };
        let (id, class) = if is_on { ("off", "chosen") } else { ("on", "") };
        self.button(format!("{key}-{id}"), class, label, flip)
    }

    pub(super) fn icon_button(&self, id: &str, key: &str, icon: Icon, command: Command) -> Markup {
        html! {
            button.round id=(self.offer(id, command)) aria-label=(say!(self, key)) {
                (picture(Picture::Icon(icon)))
            }
        }
    }
}
