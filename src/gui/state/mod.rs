//! All that the window remembers. Each resource has one system that writes it, which takes the
//! commands that concern it.

mod alert;
mod circles;
mod clipboard;
mod coach;
mod discovery;
mod drill;
pub(super) mod endgames;
mod export;
mod forms;
mod history;
mod ledger;
mod locale;
mod moving;
mod nav;
mod network_check;
mod orders;
mod past_table;
mod prefs;
mod prefs_changes;
mod prefs_saver;
mod replay;
mod sent_move;
mod session;
mod snapshot;
mod table;

use bevy::prelude::*;

pub(super) use alert::{Alert, Toast};
pub(super) use circles::Circles;
pub(super) use coach::Coach;
pub(super) use discovery::Discovery;
pub(super) use drill::{Answer, Drill, DrillStage, Posed};
pub(super) use forms::Forms;
pub(super) use history::{A_PAGE, HistoryBrowser, LoadedPage, PageContents};
pub(super) use ledger::{LEDGER_LINES, LedgerBrowser, ShownLedger};
pub(super) use locale::Locale;
pub(super) use moving::Moving;
pub(super) use nav::Nav;
pub(super) use network_check::{CheckRun, NetworkCheck};
pub(super) use orders::Orders;
pub(super) use prefs::Prefs;
pub(super) use replay::{OpenReplay, ReplayViewer, ReviewState};
pub(super) use session::{Connection, Session};
pub(super) use snapshot::Snapshot;
pub(super) use table::{TableMode, TableState};

/// [`Prefs`] must be there already.
pub(super) fn plugin(app: &mut App) {
    app.add_message::<Alert>()
        .add_message::<Toast>()
        .add_plugins((prefs_changes::plugin, locale::plugin, forms::plugin))
        .add_plugins((
            nav::plugin,
            (circles::plugin, ledger::plugin, moving::plugin),
            discovery::plugin,
            session::plugin,
        ))
        .add_plugins((
            endgames::plugin,
            history::plugin,
            replay::plugin,
            (coach::plugin, drill::plugin),
            network_check::plugin,
            (clipboard::plugin, orders::plugin, snapshot::plugin),
        ));
}
