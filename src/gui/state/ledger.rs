//! Reads and corrects a circle's ledger, off the window's thread.

use std::ops::Range;
use std::thread;

use bevy::prelude::*;
use presentation::{Calendar, Span};
use store::history::{self, Correction, Filter, History, Ledger};

use super::alert::Alert;
use super::nav::Nav;
use super::prefs::Prefs;
use super::session::Session;
use crate::gui::action::{Command, LedgerCommand, LedgerTab, LedgerView, Panel};
use crate::gui::kit::{FrameStep, Inbox};

pub(crate) const LEDGER_LINES: usize = 7;

pub(super) fn plugin(app: &mut App) {
    let answers = Inbox::new(app.world().resource());
    app.insert_resource(LedgerBrowser {
        shown: None,
        wanted: None,
        is_reading: false,
        is_stale: false,
        seen_changes: 0,
        answers,
    })
    // It reads only while its panel is open, which `Nav` has settled by then.
    .add_systems(
        Update,
        browse.after(FrameStep::React).before(FrameStep::Draw),
    );
}

pub(crate) struct ShownLedger {
    pub(crate) view: LedgerView,
    pub(crate) calendar: Calendar,
    /// When it was read.
    pub(crate) now: u64,
    pub(crate) period: Option<Range<u64>>,
    /// `None` until this player has finished a hand in the circle.
    pub(crate) ledger: Option<Ledger>,
}

#[derive(Resource)]
pub(crate) struct LedgerBrowser {
    pub(crate) shown: Option<ShownLedger>,
    wanted: Option<Wanted>,
    /// One reading runs at a time, so none can overtake another.
    is_reading: bool,
    is_stale: bool,
    seen_changes: u32,
    answers: Inbox<Answer>,
}

#[derive(Clone, Copy)]
struct Wanted {
    view: LedgerView,
    /// The player has chosen nothing yet, so a period without a match gives way to a longer one.
    may_widen: bool,
}

enum Answer {
    Read(Result<Box<ShownLedger>, store::Error>),
    Corrected(Result<(), store::Error>),
}

fn browse(
    mut browser: ResMut<LedgerBrowser>,
    mut commands: MessageReader<Command>,
    mut alerts: MessageWriter<Alert>,
    prefs: Res<Prefs>,
    session: Res<Session>,
    nav: Res<Nav>,
) {
    for command in commands.read() {
        match command {
            Command::Open(Panel::Ledger(circle)) => {
                browser.open(*circle, session.table().is_some())
            }
            Command::Ledger(LedgerCommand::Show(view)) => browser.want(*view, false),
            Command::Ledger(LedgerCommand::Correct(it)) => browser.correct(&prefs, it.clone()),
            _ => {}
        }
    }
    let changes = session
        .connection
        .as_ref()
        .map_or(0, |it| it.ledger_changes);
    browser.is_stale |= std::mem::replace(&mut browser.seen_changes, changes) != changes;
    for answer in browser.answers.take() {
        browser.is_reading &= !matches!(answer, Answer::Read(_));
        match answer {
            Answer::Read(Ok(shown)) => browser.shown = Some(*shown),
            Answer::Corrected(Ok(())) => {
                browser.is_stale = true;
                session
                    .connection
                    .iter()
                    .for_each(|it| it.share_corrections());
            }
            Answer::Read(Err(error)) | Answer::Corrected(Err(error)) => {
                alerts.write(error.into());
            }
        }
    }
    let is_due =
        browser.is_stale && !browser.is_reading && matches!(nav.panel(), Some(Panel::Ledger(_)));
    if let Some(wanted) = browser.wanted.filter(|_| is_due) {
        (browser.is_reading, browser.is_stale) = (true, false);
        let (history, tell) = (History::of(&prefs.profile), browser.answers.sender());
        thread::spawn(move || tell(Answer::Read(read(&history, wanted))));
    }
}

impl LedgerBrowser {
    fn open(&mut self, circle: room::CircleId, is_at_table: bool) {
        let view = LedgerView {
            circle,
            tab: LedgerTab::Standings,
            span: if is_at_table {
                Span::Evening
            } else {
                Span::Month
            },
            around: None,
            game: None,
            page: 0,
        };
        self.shown = None;
        self.want(view, true);
    }

    fn want(&mut self, view: LedgerView, may_widen: bool) {
        (self.wanted, self.is_stale) = (Some(Wanted { view, may_widen }), true);
    }

    fn correct(&mut self, prefs: &Prefs, correction: Correction) {
        let Some(Wanted { view, .. }) = &mut self.wanted else {
            return;
        };
        if let LedgerTab::Join(_) = view.tab {
            (view.tab, view.page) = (LedgerTab::Manage, 0);
        }
        let (history, circle) = (History::of(&prefs.profile), view.circle);
        let (at, tell) = (history::now(), self.answers.sender());
        thread::spawn(move || tell(Answer::Corrected(history.correct(circle, &correction, at))));
    }
}

fn read(history: &History, wanted: Wanted) -> Result<Box<ShownLedger>, store::Error> {
    let (calendar, now, mut view) = (Calendar::local(), history::now(), wanted.view);
    loop {
        let period = calendar.period(view.span, view.around.unwrap_or(now));
        let filter = match view.tab.is_filtered() {
            true => Filter {
                game: view.game.map(str::to_owned),
                period: period.clone(),
            },
            false => Filter::default(),
        };
        let ledger = history.ledger(view.circle, &filter, view.page, LEDGER_LINES)?;
        let widens = wanted.may_widen && ledger.as_ref().is_some_and(|it| it.matches.total == 0);
        view.span = match view.span {
            Span::Evening if widens => Span::Month,
            Span::Month if widens => Span::AllTime,
            _ => {
                return Ok(Box::new(ShownLedger {
                    view,
                    calendar,
                    now,
                    period,
                    ledger,
                }));
            }
        };
    }
}
