//! Which screen is up, which panels are open over it, and what the player has to be told.

use std::collections::VecDeque;
use std::time::Instant;

use bevy::prelude::*;
use presentation::absence_key;
use room::{Intent, Stage};

use super::alert::{Alert, Toast};
use super::session::Session;
use super::table::TableState;
use crate::gui::action::{Command, Panel, ReplayCommand, Screen};
use crate::gui::kit::FrameStep;

const MOST_ALERTS: usize = 4;
const MOST_TOASTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Nav>()
        .add_systems(Update, navigate.in_set(FrameStep::React));
}

#[derive(Resource, Default)]
pub(crate) struct Nav {
    pub(crate) screen: Screen,
    /// The frontmost is last.
    panels: Vec<Panel>,
    pub(crate) page: usize,
    pub(crate) alerts: VecDeque<Alert>,
    pub(crate) closed_alerts: usize,
    /// The latest is first.
    pub(crate) toasts: VecDeque<(Toast, Instant)>,
    /// The player did not wait for this stage's result to appear.
    pub(crate) skipped_pause: bool,
    /// The player's choice between this stage's result and its table, once they have made one.
    pub(crate) sees_table: Option<bool>,
    /// See [`Command::Sheet`].
    pub(crate) sheet: Option<usize>,
    /// When the latest panel was opened.
    pub(crate) opened: Option<Instant>,
    stage: Option<Stage>,
}

impl Nav {
    pub(crate) fn panel(&self) -> Option<Panel> {
        self.panels.last().copied()
    }

    fn take(&mut self, command: &Command) {
        match command {
            Command::Page(page) => return self.page = *page,
            Command::SeeTable(on) => self.sees_table = Some(*on),
            Command::Sheet(sheet) => return self.sheet = *sheet,
            Command::SkipPause => return self.skipped_pause = true,
            Command::Close if self.alerts.pop_front().is_some() => return self.closed_alerts += 1,
            Command::Close => drop(self.panels.pop()),
            Command::Go(screen) => self.screen = *screen,
            Command::Open(panel) => {
                self.panels.retain(|open| open != panel);
                self.panels.push(*panel);
                self.opened = Some(Instant::now());
            }
            Command::CheckNetwork(_) => {
                // It may have been chosen on an alert, which then closes.
                self.alerts.pop_front();
                self.panels = vec![Panel::NetworkCheck];
            }
            Command::CheckTypedHost => {}
            Command::Start(_) | Command::Practise(_) | Command::PickCircle(_) => {
                self.panels.clear()
            }
            Command::Browse(..) => self.screen = Screen::History,
            Command::Replay(ReplayCommand::Review) => self.panels = vec![Panel::Review],
            Command::Replay(_) => self.panels.clear(),
            // Playing on from a replay leads back to it, and from there to the history.
            Command::Leave if self.screen == Screen::History => self.panels.clear(),
            Command::Leave => {
                self.screen = Screen::Title;
                self.panels.clear();
            }
            Command::Ask(Intent::InvitePhones) => self.panels = vec![Panel::InvitePhone],
            Command::Ask(Intent::OfferSeat(id)) => self.panels = vec![Panel::OfferSeat(*id)],
            Command::Ask(Intent::SendAway(_)) => {
                (self.panels).retain(|open| !matches!(open, Panel::ConfirmSendAway(_)));
            }
            Command::Ask(Intent::Stand(_) | Intent::Wait(_))
                if self.panel() == Some(Panel::Menu) =>
            {
                self.panels.clear();
            }
            Command::SayTyped
            | Command::Ask(
                Intent::Act(_)
                | Intent::ChangeSetup { .. }
                | Intent::Say(_)
                | Intent::Pause(_)
                | Intent::Dissolve
                | Intent::Transfer(..),
            ) => {
                self.panels.clear();
            }
            _ => return,
        }
        self.page = 0;
    }

    /// Panels about one stage of a table close with it; a half-typed message stays.
    fn follow(&mut self, stage: Option<Stage>) {
        if std::mem::replace(&mut self.stage, stage) == stage {
            return;
        }
        (self.skipped_pause, self.sees_table) = (false, None);
        self.sheet = matches!(stage, Some(Stage::MatchOver { .. })).then_some(0);
        self.panels.retain(|panel| match panel {
            Panel::Settings | Panel::Welcome | Panel::Rules | Panel::Keys | Panel::ReadRules(_) => {
                true
            }
            Panel::Menu
            | Panel::Chat
            | Panel::ConfirmLeave
            | Panel::ConfirmQuit
            | Panel::ConfirmDissolve
            | Panel::Surprises
            | Panel::Friend(_)
            | Panel::People
            | Panel::Ledger(_)
            | Panel::ConfirmSendAway(_)
            | Panel::OfferSeat(_)
            | Panel::Transfer(_) => stage.is_some(),
            Panel::NetworkCheck
            | Panel::InvitePhone
            | Panel::Unfinished
            | Panel::Circles
            | Panel::Moving
            | Panel::NextMatch
            | Panel::ChooseRules
            | Panel::OfGame(_)
            | Panel::Standings
            | Panel::Review => false,
        });
    }
}

/// A panel closes when the turn or the person that it is about has gone.
fn still_applies(panel: Panel, table: Option<&TableState>) -> bool {
    let hosted = table.filter(|table| table.is_host());
    match panel {
        Panel::OfGame(it) if it.closes_with_turn => table.and_then(TableState::my_turn).is_some(),
        Panel::ConfirmLeave | Panel::ConfirmQuit => table.and_then(TableState::leaving).is_some(),
        Panel::ConfirmSendAway(key) => hosted.and_then(|table| table.person(key)).is_some(),
        Panel::ConfirmDissolve => {
            table.is_some_and(|it| it.is_under_way() && it.view.vote.is_none())
        }
        Panel::Friend(seat) => table.and_then(|it| it.view.player_at(seat)).is_some(),
        Panel::InvitePhone => hosted.is_some(),
        Panel::Transfer(from) | Panel::OfferSeat(from) => (hosted
            .and_then(|table| table.view.player(from)))
        .is_some_and(|it| absence_key(it).is_some() || it.is_asleep()),
        _ => true,
    }
}

fn navigate(
    mut nav: ResMut<Nav>,
    mut commands: MessageReader<Command>,
    mut alerts: MessageReader<Alert>,
    mut toasts: MessageReader<Toast>,
    mut exit: MessageWriter<AppExit>,
    session: Res<Session>,
) {
    for command in commands.read() {
        nav.take(command);
        if matches!(command, Command::Quit) {
            // Asked for a second time, it closes.
            let is_in_match = session.table().and_then(TableState::leaving).is_some();
            match is_in_match && nav.panel() != Some(Panel::ConfirmQuit) {
                true => nav.take(&Command::Open(Panel::ConfirmQuit)),
                false => _ = exit.write(AppExit::Success),
            }
        }
    }
    nav.follow(session.table().map(|table| table.view.stage));
    (nav.panels).retain(|&panel| still_applies(panel, session.table()));
    nav.alerts.extend(alerts.read().cloned());
    nav.alerts.truncate(MOST_ALERTS);
    for &toast in toasts.read() {
        nav.toasts.retain(|(shown, _)| *shown != toast);
        nav.toasts.push_front((toast, Instant::now()));
        nav.toasts.truncate(MOST_TOASTS);
    }
}
