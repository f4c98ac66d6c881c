//! The window's end of a table: it starts the peer, passes on what the player asks for, and keeps
//! what arrives. The host's own window is no different from a guest's.

mod start;
mod table;
mod visit;

use std::thread::{self, JoinHandle};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use peer::{Ending, Unfinished};
use room::{Chat, Intent};

use super::Step;
use super::command::{Command, Field};
use super::forms::Forms;
use super::nav::{Toast, Trouble};
use super::prefs::Prefs;
use super::wake::{Inbox, Waker};

pub(super) use start::Call;
pub(super) use table::{Line, Occasion, Table};
pub(super) use visit::{Seeking, Visit};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Link>()
        .add_message::<Joined>()
        .add_systems(Update, converse.in_set(Step::Link));
}

/// A table was reached at this address.
#[derive(Message)]
pub(super) struct Joined(pub(super) String);

#[derive(Resource)]
pub(super) struct Link {
    pub(super) visit: Option<Visit>,
    /// A table that has turned the player away, but may yet let them in.
    pub(super) turned_away: Option<(Call, Ending)>,
    /// The address of the last visit that ended badly, or empty.
    pub(super) failed_at: String,
    /// What the title screen offers to continue.
    pub(super) unfinished: Option<Unfinished>,
    saved: Inbox<Result<Option<Unfinished>, store::Error>>,
    /// Peers that are still saying goodbye.
    leaving: Vec<JoinHandle<()>>,
}

impl FromWorld for Link {
    fn from_world(world: &mut World) -> Link {
        let mut link = Link {
            visit: None,
            turned_away: None,
            failed_at: String::new(),
            unfinished: None,
            saved: Inbox::new(world.resource()),
            leaving: Vec::new(),
        };
        link.leave(world.resource());
        link
    }
}

#[derive(SystemParam)]
struct Context<'w> {
    prefs: Res<'w, Prefs>,
    forms: Res<'w, Forms>,
    waker: Res<'w, Waker>,
    toasts: MessageWriter<'w, Toast>,
    troubles: MessageWriter<'w, Trouble>,
    joined: MessageWriter<'w, Joined>,
}

fn converse(mut link: ResMut<Link>, mut commands: MessageReader<Command>, mut context: Context) {
    for command in commands.read() {
        link.obey(command, &mut context);
    }
    if let Some(ending) = link.visit.as_mut().and_then(|it| it.receive(&mut context)) {
        let call = link.visit.as_ref().and_then(|visit| visit.call.clone());
        link.leave(&context.prefs);
        match (call, ending) {
            (Some(call), why @ (Ending::CodeNeeded | Ending::WrongCode | Ending::Full)) => {
                link.turned_away = Some((call, why))
            }
            (call, ending) => {
                link.failed_at = call.and_then(|call| call.address).unwrap_or_default();
                context.troubles.write(Trouble::Ended(ending));
            }
        }
    }
    for saved in link.saved.take() {
        link.unfinished = saved.unwrap_or_else(|error| {
            context.troubles.write(error.into());
            None
        });
    }
}

impl Link {
    pub(super) fn table(&self) -> Option<&Table> {
        self.visit.as_ref()?.table.as_ref()
    }

    fn obey(&mut self, command: &Command, context: &mut Context) {
        match (command, &self.visit) {
            (Command::Leave | Command::Cancel, _) => self.leave(&context.prefs),
            (Command::Ask(intent), Some(visit)) => visit.ask(intent.clone()),
            (Command::GoOn, Some(visit)) => visit.go_on(),
            (Command::SayTyped, Some(visit)) => {
                if let Ok(remark) = context.forms.typed(Field::Chat).parse() {
                    visit.ask(Intent::Say(Chat::Typed(remark)));
                }
            }
            (Command::Sit(way), None) => {
                let locked = self.turned_away.as_ref().map(|(call, _)| call);
                match start::plan(way, locked, context) {
                    Ok(start) => self.sit(start, context),
                    Err(toast) => drop(context.toasts.write(toast)),
                }
            }
            _ => {}
        }
    }

    fn sit(&mut self, plan: start::Plan, context: &Context) {
        self.turned_away = None;
        self.visit = Some(Visit::start(plan, context));
    }

    /// The saved match is looked for once the peer has written its last.
    fn leave(&mut self, prefs: &Prefs) {
        (self.turned_away, self.unfinished) = (None, None);
        let (visit, profile, found) = (
            self.visit.take(),
            prefs.profile.clone(),
            self.saved.sender(),
        );
        self.leaving.retain(|thread| !thread.is_finished());
        self.leaving.push(thread::spawn(move || {
            drop(visit);
            found(peer::unfinished(&profile));
        }));
    }
}

/// The others hear the goodbye before the process ends.
impl Drop for Link {
    fn drop(&mut self) {
        for thread in self.leaving.drain(..) {
            thread.join().ok();
        }
    }
}
