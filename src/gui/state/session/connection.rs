//! One stay at a table, from the first attempt to connect until the peer ends.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use peer::{Ending, Event, Peer, Start, Strangers};
use room::{Contact, Intent, Refusal, Report, ShuffleVerdict};
use store::Profile;

use super::context::{Context, SessionNews};
use super::start::{JoinRequest, StartPlan};
use crate::gui::kit::Inbox;
use crate::gui::state::alert::{Alert, Toast};
use crate::gui::state::table::{TableMode, TableState};

pub(crate) struct Connection {
    pub(crate) table: Option<TableState>,
    pub(crate) seeking: Option<Seeking>,
    /// The host has been asked to let this player in.
    pub(crate) knocking: bool,
    /// The match is not being saved.
    unsaved: bool,
    pub(super) request: Option<JoinRequest>,
    /// It may become another than the one that the window started with.
    pub(super) profile: Arc<Profile>,
    peer: Peer,
    events: Inbox<Event>,
    hosting_at: Vec<SocketAddr>,
    auto: bool,
    practice: bool,
    from_form: bool,
}

/// The host is lost, and is being looked for.
#[derive(Clone, Copy)]
pub(crate) struct Seeking {
    pub(crate) found: u8,
    pub(crate) needed: u8,
    pub(crate) since: Instant,
}

impl Connection {
    pub(super) fn start(plan: StartPlan, context: &Context) -> Connection {
        let events = Inbox::new(&context.waker);
        Connection {
            practice: matches!(plan.start, Start::Practice { .. }),
            peer: Peer::start(
                context.prefs.profile.clone(),
                plan.person,
                plan.start,
                Strangers::Knock,
                events.sender(),
            ),
            events,
            table: None,
            seeking: None,
            knocking: false,
            unsaved: false,
            request: plan.request,
            hosting_at: Vec::new(),
            auto: plan.auto,
            from_form: plan.from_form,
            profile: context.prefs.profile.clone(),
        }
    }

    /// What a guest can type to reach the table; `None` if only the host knows.
    pub(crate) fn addresses(&self) -> Option<Vec<String>> {
        match self.table.as_ref()?.is_host() {
            true => Some(self.hosting_at.iter().map(SocketAddr::to_string).collect()),
            false => Some(vec![self.request.as_ref()?.address.clone()?]),
        }
    }

    pub(super) fn ask(&self, intent: Intent) {
        if let Some(table) = &self.table {
            self.peer.ask(intent, &table.view);
        }
    }

    pub(super) fn go_on(&self) {
        self.peer.go_on();
    }

    /// Takes all that has arrived, and returns the ending if that is among it.
    pub(super) fn receive(&mut self, context: &mut Context) -> Option<Ending> {
        let mut events = self.events.take().into_iter();
        let ending = events.find_map(|event| self.take(event, context));
        if let Some(table) = &mut self.table {
            table.unsaved = self.unsaved;
        }
        ending
    }

    fn take(&mut self, event: Event, context: &mut Context) -> Option<Ending> {
        match event {
            Event::Profile(profile) => {
                self.profile = profile.clone();
                context.news.write(SessionNews::TookProfile(profile));
            }
            Event::Hosting { addresses } => self.hosting_at = addresses,
            Event::Report(report) => self.take_report(report, context),
            Event::Trouble(peer::Trouble::SavingAgain) => self.unsaved = false,
            Event::Trouble(trouble) => {
                self.unsaved |= matches!(trouble, peer::Trouble::CannotSave(_));
                context.alerts.write(Alert::AtTable(trouble));
            }
            Event::Ended(ending) => return Some(ending),
        }
        None
    }

    fn take_report(&mut self, report: Report, context: &mut Context) {
        self.knocking &= !matches!(report, Report::Update { .. } | Report::Contact(_));
        match (report, &mut self.table) {
            (Report::Knocking, _) => self.knocking = true,
            (Report::Update { view, flags }, Some(table)) => {
                context.toasts.write_batch(table.update(*view, flags));
            }
            (Report::Update { view, flags }, None) => {
                let mode = match self.practice {
                    true => TableMode::Practice,
                    false => TableMode::Match,
                };
                let circle = view.circle.as_ref().filter(|_| self.from_form);
                (context.news).write_batch(circle.map(|it| SessionNews::Opened(it.circle.clone())));
                self.table = Some(TableState::new(*view, flags, mode));
                let address = self.request.as_ref().and_then(|it| it.address.clone());
                context.news.write_batch(address.map(SessionNews::Joined));
                if self.auto {
                    self.ask(Intent::Auto(true));
                }
            }
            (
                Report::HandOver {
                    hand_no, shuffle, ..
                },
                Some(table),
            ) => {
                table.shuffle = Some((hand_no, shuffle));
                // It must be seen even if the result is not.
                if shuffle == ShuffleVerdict::Failed {
                    context.alerts.write(Alert::ShuffleFailed(hand_no));
                }
            }
            (Report::Said { speaker, chat }, Some(table)) => table.add_chat(speaker, chat),
            (Report::HandOver { .. } | Report::Said { .. }, None)
            | (Report::MatchOver { .. }, _) => {}
            // The second half of a double click needs no comment.
            (Report::Refused(Refusal::Stale), _) => {}
            (Report::Refused(refusal), _) => _ = context.toasts.write(Toast::Refused(refusal)),
            (Report::Contact(Contact::Seated), _) => self.seeking = None,
            (Report::Contact(Contact::Seeking { found, needed }), _) => {
                let since = self.seeking.map_or_else(Instant::now, |it| it.since);
                self.seeking = Some(Seeking {
                    found,
                    needed,
                    since,
                });
            }
            (Report::Dropped(dropped), _) => _ = context.alerts.write(Alert::Dropped(dropped)),
        }
    }
}
