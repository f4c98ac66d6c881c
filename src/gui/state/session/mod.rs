//! The window's end of a table: it starts the peer, passes on what the player asks for, and keeps
//! what arrives. The host's own window is no different from a guest's.

mod connection;
mod context;
mod start;

use std::collections::HashSet;
use std::thread::{self, JoinHandle};

use bevy::prelude::*;
use peer::{Ending, Unfinished, UnfinishedMatches};
use room::{Chat, Intent};
use rules::Game;

use super::alert::Alert;
use super::drill::Drill;
use super::past_table::table_view;
use super::prefs::Prefs;
use super::table::{TableMode, TableState};
use crate::gui::action::{Command, Field, Setting, StartMode};
use crate::gui::kit::FrameStep;
use crate::gui::kit::{Inbox, InputQueue};

pub(crate) use connection::Connection;
use context::Context;
pub(super) use context::SessionNews;
use start::JoinRequest;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>()
        .add_message::<SessionNews>()
        .add_systems(
            Update,
            (update_session, pose).chain().in_set(FrameStep::Exchange),
        );
}

#[derive(Resource)]
pub(crate) struct Session {
    pub(crate) connection: Option<Connection>,
    /// A past position that stands in for a table, while the player tries it again.
    posed: Option<TableState>,
    /// A table that has turned the player away, but will let them in with its code.
    pub(crate) turned_away: Option<(JoinRequest, Ending)>,
    /// The address of the last connection that ended badly, or empty.
    pub(crate) failed_at: String,
    /// What the title screen offers to continue, the latest first.
    pub(crate) unfinished: Vec<Unfinished>,
    saved: Inbox<UnfinishedMatches>,
    /// Why saves could not be read. Each is reported once.
    reported: HashSet<String>,
    /// Peers that are still saying goodbye.
    leaving: Vec<JoinHandle<()>>,
}

impl FromWorld for Session {
    fn from_world(world: &mut World) -> Session {
        let mut session = Session {
            connection: None,
            posed: None,
            turned_away: None,
            failed_at: String::new(),
            unfinished: Vec::new(),
            reported: HashSet::new(),
            saved: Inbox::new(world.resource()),
            leaving: Vec::new(),
        };
        session.leave(world.resource());
        session
    }
}

fn update_session(
    mut session: ResMut<Session>,
    mut commands: MessageReader<Command>,
    mut context: Context,
    mut input: ResMut<InputQueue>,
) {
    for command in commands.read() {
        session.handle(command, &mut context);
        // The host would refuse the move that follows a look, unless it answers the table after it.
        if matches!(command, Command::Ask(Intent::Act(action)) if games::Hand::is_aside(action)) {
            input.pause();
        }
    }
    if input.holds_the_screen() {
        return;
    }
    if let Some(ending) = session
        .connection
        .as_mut()
        .and_then(|it| it.receive(&mut context))
    {
        let request = session
            .connection
            .as_ref()
            .and_then(|connection| connection.request.clone());
        session.leave(&context.prefs);
        match (request, ending) {
            (Some(request), why @ (Ending::CodeNeeded | Ending::WrongCode)) => {
                session.turned_away = Some((request, why))
            }
            (request, ending) => {
                session.failed_at = request
                    .and_then(|request| request.address)
                    .unwrap_or_default();
                context.alerts.write(Alert::Ended(ending));
            }
        }
    }
    if session.table().is_none_or(|table| table.sent.is_none()) {
        input.resume();
    }
    for saved in session.saved.take() {
        session.unfinished = saved.matches;
        let is_news = |error: &store::Error| session.reported.insert(error.to_string());
        let unreadable = saved.unreadable.into_iter().filter(is_news);
        context.alerts.write_batch(unreadable.map(Alert::from));
    }
}

fn pose(mut session: ResMut<Session>, drill: Res<Drill>) {
    let Some(posed) = drill.posed() else {
        return session.posed = None;
    };
    let mode = TableMode::Exercise {
        is_answered: posed.answer.is_some(),
    };
    match &mut session.posed {
        Some(table) if table.view.deal_no == posed.showing => table.mode = mode,
        table => {
            let mut view = table_view(
                &posed.replay,
                posed.exercise.original.step,
                posed.exercise.seat(),
            );
            let mut flags = games::TurnFlags::default();
            view.game
                .iter()
                .filter_map(games::View::notice)
                .for_each(|it| flags.take(it));
            view.deal_no = posed.showing;
            *table = Some(TableState::new(view, flags, mode));
        }
    }
}

impl Session {
    pub(crate) fn table(&self) -> Option<&TableState> {
        match &self.connection {
            Some(connection) => connection.table.as_ref(),
            None => self.posed.as_ref(),
        }
    }

    fn handle(&mut self, command: &Command, context: &mut Context) {
        let is_host = self.table().is_some_and(TableState::is_host);
        let is_practice = self
            .table()
            .is_some_and(|it| matches!(it.mode, TableMode::Practice));
        match (command, &mut self.connection) {
            (Command::Leave | Command::Cancel, _) => self.leave(&context.prefs),
            (Command::Ask(intent), Some(connection)) => connection.ask(intent.clone()),
            (Command::StandIn(seats), Some(connection)) => {
                (seats.iter()).for_each(|&seat| connection.ask(Intent::StandIn(seat)));
            }
            (Command::ActAsOrdered(action), Some(connection)) => {
                connection.ask(Intent::Act(*action))
            }
            (
                Command::Mute(key, is_muted),
                Some(Connection {
                    table: Some(table), ..
                }),
            ) => table.chat.set_muted(*key, *is_muted),
            (Command::Set(Setting::Pace(pace)), Some(connection)) if is_host => {
                connection.ask(Intent::Pace(*pace))
            }
            (
                Command::Set(Setting::Avatar(_) | Setting::RandomName)
                | Command::Typed(Field::Nickname, _),
                Some(connection),
            ) => connection.has_new_person = true,
            // The others are not shown each letter as it is typed.
            (Command::Close, Some(connection)) if connection.has_new_person => {
                connection.has_new_person = false;
                connection.ask(Intent::Appear(context.prefs.person.clone()));
            }
            (Command::GoOn, Some(connection)) => connection.go_on(),
            (Command::SayTyped, Some(connection)) => {
                if let Ok(remark) = context.forms.typed(Field::Chat).parse() {
                    connection.ask(Intent::Say(Chat::Typed(remark)));
                }
            }
            (Command::Start(StartMode::Practice { .. }), Some(_)) if is_practice => {
                self.leave(&context.prefs);
                self.handle(command, context);
            }
            (Command::Start(mode), None) => {
                let again = self.turned_away.as_ref().map(|(request, _)| request);
                match start::plan(mode, again, context) {
                    Ok(start) => self.connect(start, context),
                    Err(toast) => drop(context.toasts.write(toast)),
                }
            }
            _ => {}
        }
    }

    fn connect(&mut self, plan: start::StartPlan, context: &Context) {
        self.turned_away = None;
        self.connection = Some(Connection::start(plan, context));
    }

    /// The saved matches are looked for once the peer has written its last.
    fn leave(&mut self, prefs: &Prefs) {
        (self.turned_away, self.unfinished) = (None, Vec::new());
        let (connection, found) = (self.connection.take(), self.saved.sender());
        let profile = (connection.as_ref().map_or(&prefs.profile, |it| &it.profile)).clone();
        self.leaving.retain(|thread| !thread.is_finished());
        self.leaving.push(thread::spawn(move || {
            drop(connection);
            found(peer::unfinished(&profile));
        }));
    }
}

/// The others hear the goodbye before the process ends.
impl Drop for Session {
    fn drop(&mut self) {
        for thread in self.leaving.drain(..) {
            thread.join().ok();
        }
    }
}
