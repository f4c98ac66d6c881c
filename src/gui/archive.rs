//! Reads the history for its screen, off the window's thread.

use std::path::PathBuf;
use std::thread;

use bevy::prelude::*;
use store::history::{Circle, Entry, History, Match, Page, PlayedHand, Standings, Statistics};

use super::Step;
use super::command::Command;
use super::nav::Trouble;
use super::prefs::Prefs;
use super::wake::Inbox;

pub(super) const A_PAGE: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Archive>()
        .add_systems(Update, browse.in_set(Step::Link));
}

#[derive(Clone)]
pub(super) enum Shelf {
    Matches,
    /// With the page of matches to go back to.
    Hands(Box<Match>, usize),
    /// Of the game with this name.
    Statistics(&'static str),
    /// One a page, with its standings in the game of this name.
    Circles(&'static str),
}

pub(super) enum Contents {
    Matches(Page<Entry>),
    Hands(Box<Match>, usize, Page<PlayedHand>),
    Statistics(&'static str, Statistics),
    /// How many there are, and the one on this page.
    Circles(&'static str, usize, Option<(Circle, Standings)>),
}

pub(super) struct Opened {
    pub(super) contents: Contents,
    pub(super) page: usize,
    /// Damaged stores, which were renamed and kept.
    pub(super) set_aside: Vec<PathBuf>,
}

#[derive(Resource)]
pub(super) struct Archive {
    pub(super) opened: Option<Opened>,
    /// Only the answer to the latest request is shown.
    request: u32,
    answers: Inbox<(u32, Result<Opened, store::Error>)>,
}

impl FromWorld for Archive {
    fn from_world(world: &mut World) -> Archive {
        Archive {
            opened: None,
            request: 0,
            answers: Inbox::new(world.resource()),
        }
    }
}

fn browse(
    mut archive: ResMut<Archive>,
    mut commands: MessageReader<Command>,
    mut troubles: MessageWriter<Trouble>,
    prefs: Res<Prefs>,
) {
    for command in commands.read() {
        match command.clone() {
            Command::Browse(shelf, page) => {
                archive.request += 1;
                let (request, answer) = (archive.request, archive.answers.sender());
                let history = History::of(&prefs.profile);
                thread::spawn(move || answer((request, open(&history, shelf, page))));
            }
            Command::Go(_) => archive.opened = None,
            _ => {}
        }
    }
    for (request, answer) in archive.answers.take() {
        match answer {
            Ok(opened) if request == archive.request => archive.opened = Some(opened),
            Ok(_) => {}
            Err(error) => drop(troubles.write(error.into())),
        }
    }
}

fn open(history: &History, shelf: Shelf, page: usize) -> Result<Opened, store::Error> {
    let contents = match shelf {
        Shelf::Matches => Contents::Matches(history.matches(page, A_PAGE)?),
        Shelf::Hands(played, back) => {
            let hands = history.hands(&played.id, page, A_PAGE)?;
            Contents::Hands(played, back, hands)
        }
        Shelf::Statistics(game) => Contents::Statistics(game, history.statistics(game)?),
        Shelf::Circles(game) => {
            let circles = history.circles()?;
            let standings =
                |circle: &Circle| Ok((circle.clone(), history.standings(circle.id, game)?));
            let shown: Option<Result<_, store::Error>> = circles.get(page).map(standings);
            Contents::Circles(game, circles.len(), shown.transpose()?)
        }
    };
    Ok(Opened {
        contents,
        page,
        set_aside: history.set_aside()?,
    })
}
