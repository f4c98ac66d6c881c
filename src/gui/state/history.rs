//! Reads the history for its screen, off the window's thread.

use std::path::PathBuf;
use std::thread;

use bevy::prelude::*;
use store::history::{Entry, History, KnownCircle, Match, Page, PlayedHand, Statistics};

use super::alert::Alert;
use super::prefs::Prefs;
use crate::gui::action::{Command, HistoryPage};
use crate::gui::kit::FrameStep;
use crate::gui::kit::Inbox;

pub(crate) const A_PAGE: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HistoryBrowser>()
        .add_systems(Update, browse.in_set(FrameStep::Exchange));
}

pub(crate) enum PageContents {
    Matches(Page<Entry>),
    Hands(Box<Match>, usize, Page<PlayedHand>),
    Statistics(&'static str, Statistics),
    Circles(Vec<KnownCircle>),
}

pub(crate) struct LoadedPage {
    pub(crate) contents: PageContents,
    pub(crate) page: usize,
    /// Damaged stores, which were renamed and kept.
    pub(crate) set_aside: Vec<PathBuf>,
}

#[derive(Resource)]
pub(crate) struct HistoryBrowser {
    pub(crate) opened: Option<LoadedPage>,
    /// Requests are numbered, so that a slow answer never replaces a later one.
    request: u32,
    shown: u32,
    answers: Inbox<(u32, Result<LoadedPage, store::Error>)>,
}

impl FromWorld for HistoryBrowser {
    fn from_world(world: &mut World) -> HistoryBrowser {
        HistoryBrowser {
            opened: None,
            request: 0,
            shown: 0,
            answers: Inbox::new(world.resource()),
        }
    }
}

fn browse(
    mut history: ResMut<HistoryBrowser>,
    mut commands: MessageReader<Command>,
    mut alerts: MessageWriter<Alert>,
    prefs: Res<Prefs>,
) {
    for command in commands.read() {
        let shown = history.opened.as_ref().map(|it| &it.contents);
        let command = match (command, shown) {
            // A ledger has closed, in which its circle may have been renamed or left.
            (Command::Close, Some(PageContents::Circles(_))) => {
                Command::Browse(HistoryPage::Circles, 0)
            }
            _ => command.clone(),
        };
        match command {
            Command::Browse(which, page) => {
                history.request += 1;
                let (request, answer) = (history.request, history.answers.sender());
                let history = History::of(&prefs.profile);
                thread::spawn(move || answer((request, open(&history, which, page))));
            }
            Command::Go(_) => (history.shown, history.opened) = (history.request, None),
            _ => {}
        }
    }
    for (request, answer) in history.answers.take() {
        match answer {
            Ok(opened) if request > history.shown => {
                (history.shown, history.opened) = (request, Some(opened))
            }
            Ok(_) => {}
            Err(error) => drop(alerts.write(error.into())),
        }
    }
}

fn open(history: &History, which: HistoryPage, page: usize) -> Result<LoadedPage, store::Error> {
    let contents = match which {
        HistoryPage::Matches => PageContents::Matches(history.matches(page, A_PAGE)?),
        HistoryPage::Hands(played, back) => {
            let hands = history.hands(&played.id, page, A_PAGE)?;
            PageContents::Hands(played, back, hands)
        }
        HistoryPage::Statistics(game) => PageContents::Statistics(game, history.statistics(game)?),
        HistoryPage::Circles => PageContents::Circles(history.circles()?),
    };
    Ok(LoadedPage {
        contents,
        page,
        set_aside: history.set_aside()?,
    })
}
