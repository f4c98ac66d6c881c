//! One stay at a table, from the first attempt to connect until the peer ends.

use std::sync::Arc;
use std::time::{Duration, Instant};

use games::TurnFlags;
use peer::{Ending, Event, OwnAddress, Peer, Start, Strangers};
use room::{Contact, Intent, Refusal, Report, ShuffleVerdict, Sought, Standstill, TableView};
use store::Profile;

use super::context::{Context, SessionNews};
use super::start::{JoinRequest, StartPlan};
use crate::gui::kit::Inbox;
use crate::gui::state::alert::{Alert, Toast};
use crate::gui::state::sent_move::{Fate, SentMove};
use crate::gui::state::table::{TableMode, TableState};

/// Most breaks in play mend themselves in less, and are not worth an alarm.
const QUIET: Duration = Duration::from_secs(1);
/// The same, after a host has said goodbye, and for a saved match to find its table.
const QUIET_CHANGE: Duration = Duration::from_secs(3);

pub(crate) struct Connection {
    pub(crate) table: Option<TableState>,
    pub(crate) seeking: Option<Seeking>,
    /// While the host is sought or play stands still: when the player is to be told so.
    pub(crate) holdup_due: Option<Instant>,
    /// The host has been asked to let this player in.
    pub(crate) knocking: bool,
    /// Rises whenever the history gets more of the table's circle.
    pub(crate) ledger_changes: u32,
    /// The match is not being saved.
    unsaved: bool,
    pub(super) request: Option<JoinRequest>,
    /// It may become another than the one that the window started with.
    pub(super) profile: Arc<Profile>,
    peer: Peer,
    events: Inbox<Event>,
    hosting_at: Vec<OwnAddress>,
    auto: bool,
    phones: bool,
    /// The player has changed their name or face, and the table does not know yet.
    pub(super) has_new_person: bool,
    practice: bool,
    from_form: bool,
}

/// The host is lost, and is being looked for.
pub(crate) struct Seeking {
    pub(crate) sought: Box<Sought>,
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
            holdup_due: None,
            knocking: false,
            ledger_changes: 0,
            unsaved: false,
            request: plan.request,
            hosting_at: Vec::new(),
            auto: plan.auto,
            phones: plan.phones,
            has_new_person: false,
            from_form: plan.from_form,
            profile: context.prefs.profile.clone(),
        }
    }

    /// What a guest can type to reach the table; `None` if only the host knows.
    pub(crate) fn address(&self) -> Option<String> {
        match self.table.as_ref()?.is_host() {
            true => Some(self.hosting_at.first()?.address.to_string()),
            false => self.request.as_ref()?.address.clone(),
        }
    }

    /// The best first. A guest has none.
    pub(crate) fn own_addresses(&self) -> &[OwnAddress] {
        match self.table.as_ref().is_some_and(TableState::is_host) {
            true => &self.hosting_at,
            false => &[],
        }
    }

    /// While one move is on its way, no other is taken.
    pub(super) fn ask(&mut self, intent: Intent) {
        let Some(table) = &mut self.table else {
            return;
        };
        if let Intent::Act(action) = intent {
            if table.sent.is_some() {
                return;
            }
            let at = Instant::now();
            table.sent = Some(SentMove { action, at });
        }
        self.peer.ask(intent, &table.view);
    }

    /// The host takes only one move for each decision, so this cannot make it happen twice.
    fn send_again(&self) {
        if let Some((table, sent)) = self.table.as_ref().and_then(|it| Some((it, it.sent?))) {
            self.peer.ask(Intent::Act(sent.action), &table.view);
        }
    }

    pub(crate) fn share_corrections(&self) {
        self.peer.share_corrections();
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
        let quiet = self.quiet_time();
        self.holdup_due = quiet.map(|it| self.holdup_due.unwrap_or_else(|| Instant::now() + it));
        ending
    }

    /// How long the present holdup, if there is one, should pass without a word.
    fn quiet_time(&self) -> Option<Duration> {
        Some(match (&self.seeking, &self.table) {
            (Some(_), None) => QUIET_CHANGE,
            (Some(it), _) if it.sought.host().is_some_and(|host| host.left) => QUIET_CHANGE,
            (Some(_), _) => QUIET,
            (None, table) => match table.as_ref()?.view.standstill? {
                Standstill::TooFew | Standstill::Locked => QUIET,
                Standstill::DealingAgain => Duration::ZERO,
            },
        })
    }

    fn update(&mut self, view: TableView, flags: TurnFlags, context: &mut Context) {
        let Some(table) = &mut self.table else {
            return self.sit_down(view, flags, context);
        };
        let keeps_turn = presentation::own_turn(&view, flags) == table.my_turn();
        let fate = (table.sent).map(|it| it.fate(&table.view, &view, keeps_turn));
        context.toasts.write_batch(table.update(view, flags));
        match fate {
            Some(Fate::Over) => table.sent = None,
            Some(Fate::SendAgain) => self.send_again(),
            Some(Fate::OnItsWay) | None => {}
        }
    }

    fn sit_down(&mut self, view: TableView, flags: TurnFlags, context: &mut Context) {
        let mode = match self.practice {
            true => TableMode::Practice,
            false => TableMode::Match,
        };
        let circle = view.circle.as_ref().filter(|_| self.from_form);
        (context.news).write_batch(circle.map(|it| SessionNews::Opened(it.circle.clone())));
        self.table = Some(TableState::new(view, flags, mode));
        let address = self.request.as_ref().and_then(|it| it.address.clone());
        context.news.write_batch(address.map(SessionNews::Joined));
        if self.auto {
            self.ask(Intent::Auto(true));
        }
        if self.phones {
            self.ask(Intent::InvitePhones);
        }
    }

    fn take_refusal(&mut self, refusal: Refusal, context: &mut Context) {
        let table = self.table.as_mut();
        let is_delay = |table: &TableState| match refusal {
            Refusal::Offline => true,
            Refusal::Paused => table.view.standstill.is_some(),
            _ => false,
        };
        match table {
            // The second half of a double click needs no comment.
            _ if refusal == Refusal::Stale => return,
            // The move is sent again when play goes on.
            Some(table) if table.sent.is_some() && is_delay(table) => return,
            Some(table) => table.sent = None,
            None => {}
        }
        context.toasts.write(Toast::Refused(refusal));
    }

    fn take(&mut self, event: Event, context: &mut Context) -> Option<Ending> {
        match event {
            Event::Profile(profile) => {
                self.profile = profile.clone();
                context.news.write(SessionNews::TookProfile(profile));
            }
            Event::Hosting { addresses } => self.hosting_at = addresses,
            Event::LedgerChanged => self.ledger_changes = self.ledger_changes.wrapping_add(1),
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
            (Report::Update { view, flags }, _) => self.update(*view, flags, context),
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
            (Report::Said { speaker, chat }, Some(table)) => {
                table.chat.add(&table.view, speaker, chat);
            }
            (Report::HandOver { .. } | Report::Said { .. }, None)
            | (Report::MatchOver { .. }, _) => {}
            (Report::Refused(refusal), _) => self.take_refusal(refusal, context),
            (Report::Contact(Contact::Seated), _) => {
                self.seeking = None;
                self.send_again();
            }
            (Report::Contact(Contact::Seeking { needed, sought, .. }), _) => {
                let since = (self.seeking.as_ref()).map_or_else(Instant::now, |it| it.since);
                self.seeking = Some(Seeking {
                    sought,
                    needed,
                    since,
                });
            }
            (Report::Dropped(dropped), _) => _ = context.alerts.write(Alert::Dropped(dropped)),
        }
    }
}
