//! Reviews the player's past hands while they are at no table, and reads what that has found.

use std::ops::ControlFlow;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Instant;

use bevy::prelude::*;
use rules::Named;
use store::Profile;
use store::history::{self, Coaching, Findings, History, PlayedHand};

use super::past_table::replay_of;
use super::prefs::Prefs;
use super::session::Session;
use crate::gui::action::{Command, HistoryPage};
use crate::gui::kit::{FrameStep, Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(
        Update,
        (review_when_idle, read_findings)
            .chain()
            .in_set(FrameStep::React),
    );
}

#[derive(Resource)]
pub(crate) struct Coach {
    /// Of the game whose statistics are open.
    pub(crate) found: Option<Coaching>,
    game: Option<&'static str>,
    /// Replaced with each reading, so that a late one goes nowhere.
    read: Inbox<Coaching>,
    /// The reviewing stops when this is dropped.
    reviewer: Option<Arc<()>>,
    reviewed: Inbox<()>,
}

impl FromWorld for Coach {
    fn from_world(world: &mut World) -> Coach {
        Coach {
            found: None,
            game: None,
            read: Inbox::new(world.resource()),
            reviewer: None,
            reviewed: Inbox::new(world.resource()),
        }
    }
}

fn review_when_idle(
    mut coach: ResMut<Coach>,
    mut commands: MessageReader<Command>,
    session: Res<Session>,
    prefs: Res<Prefs>,
) {
    // The last hand of a match may have been written after the last look.
    let looks_again = commands
        .read()
        .any(|it| matches!(it, Command::Browse(HistoryPage::Statistics(_), _)));
    let has_stopped = |it: &Arc<()>| looks_again && Arc::weak_count(it) == 0;
    if session.connection.is_some() {
        coach.reviewer = None;
    } else if coach.reviewer.as_ref().is_none_or(has_stopped) {
        let (wanted, profile, tell) =
            (Arc::new(()), prefs.profile.clone(), coach.reviewed.sender());
        let asker = Arc::downgrade(&wanted);
        coach.reviewer = Some(wanted);
        thread::spawn(move || review_all(profile, &asker, || tell(())));
    }
}

/// A history that cannot be read or written is left for its own screen to report.
fn review_all(profile: Arc<Profile>, asker: &Weak<()>, done_one: impl Fn()) -> Option<()> {
    let history = History::existing(profile.home(), profile.number()).ok()??;
    drop(profile);
    loop {
        let (started, (id, hand)) = (Instant::now(), history.next_to_review().ok()??);
        let found = hand.and_then(|hand| findings(&hand, asker));
        asker.upgrade()?;
        history
            .keep_reviews(&[(id, found.unwrap_or_default())])
            .ok()?;
        done_one();
        // Half of one core keeps a laptop quiet.
        thread::sleep(started.elapsed());
    }
}

fn findings(hand: &PlayedHand, asker: &Weak<()>) -> Option<Findings> {
    let replay = replay_of(hand)?;
    let go_on = |_, _| {
        asker
            .upgrade()
            .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
    };
    let review = replay::review(&replay, hand.seat?, go_on).ok()?;
    Some(Findings {
        game: replay.rules().game(),
        accuracy: review.accuracy(),
        mistakes: (review
            .mistakes()
            .map(|it| (it.step as u32, it.reason.map(|it| it.name()))))
        .collect(),
    })
}

fn read_findings(
    mut coach: ResMut<Coach>,
    mut commands: MessageReader<Command>,
    prefs: Res<Prefs>,
    waker: Res<Waker>,
) {
    if let Some(found) = coach.read.take().pop() {
        coach.found = Some(found);
    }
    let mut is_stale = !coach.reviewed.take().is_empty();
    for command in commands.read() {
        match *command {
            Command::Browse(HistoryPage::Statistics(game), _) => {
                is_stale = true;
                if coach.game.replace(game) != Some(game) {
                    coach.found = None;
                }
            }
            Command::Browse(..) | Command::Go(_) => coach.game = None,
            // Back from practice.
            Command::Leave => is_stale = true,
            _ => {}
        }
    }
    if let Some(game) = coach.game.filter(|_| is_stale) {
        coach.read = Inbox::new(&waker);
        let (history, tell) = (History::of(&prefs.profile), coach.read.sender());
        thread::spawn(move || history.coaching(game, history::now()).map(tell));
    }
}
