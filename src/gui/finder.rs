//! Looks for tables while their list is on the screen.

use std::thread;
use std::time::Instant;

use bevy::prelude::*;
use peer::{Browser, Listing};

use super::Step;
use super::link::Link;
use super::nav::{Nav, Screen};
use super::wake::{Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finder>()
        .add_systems(Update, search.in_set(Step::Link));
}

#[derive(Resource, Default)]
pub(super) struct Finder(pub(super) Option<Search>);

/// The tables, or why they cannot be looked for.
type Found = Result<Vec<Listing>, String>;

pub(super) struct Search {
    pub(super) found: Found,
    pub(super) started: Instant,
    news: Inbox<Found>,
    _browser: Browser,
}

fn search(mut finder: ResMut<Finder>, nav: Res<Nav>, link: Res<Link>, waker: Res<Waker>) {
    if nav.screen != Screen::Tables || link.table().is_some() {
        if let Some(search) = finder.0.take() {
            thread::spawn(move || drop(search));
        }
        return;
    }
    let search = finder.0.get_or_insert_with(|| {
        let news = Inbox::new(&waker);
        Search {
            found: Ok(Vec::new()),
            started: Instant::now(),
            _browser: Browser::start(news.sender()),
            news,
        }
    });
    if let Some(found) = search.news.take().pop() {
        search.found = found;
    }
}
