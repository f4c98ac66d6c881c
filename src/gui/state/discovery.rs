//! Looks for tables while their list is on the screen.

use std::thread;
use std::time::Instant;

use bevy::prelude::*;
use peer::{Browser, Fault, Listing};

use super::nav::Nav;
use super::session::Session;
use crate::gui::action::Screen;
use crate::gui::kit::FrameStep;
use crate::gui::kit::{Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Discovery>()
        .add_systems(Update, search.in_set(FrameStep::Exchange));
}

#[derive(Resource, Default)]
pub(crate) struct Discovery(pub(crate) Option<TableSearch>);

/// The tables, or why they cannot be looked for.
type Found = Result<Vec<Listing>, Fault>;

pub(crate) struct TableSearch {
    pub(crate) found: Found,
    pub(crate) started: Instant,
    inbox: Inbox<Found>,
    _browser: Browser,
}

fn search(
    mut discovery: ResMut<Discovery>,
    nav: Res<Nav>,
    session: Res<Session>,
    waker: Res<Waker>,
) {
    if nav.screen != Screen::Tables || session.table().is_some() {
        if let Some(search) = discovery.0.take() {
            thread::spawn(move || drop(search));
        }
        return;
    }
    let search = discovery.0.get_or_insert_with(|| {
        let inbox = Inbox::new(&waker);
        TableSearch {
            found: Ok(Vec::new()),
            started: Instant::now(),
            _browser: Browser::start(inbox.sender()),
            inbox,
        }
    });
    if let Some(found) = search.inbox.take().pop() {
        search.found = found;
    }
}
