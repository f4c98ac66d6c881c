//! Which screen is up, which panels are open over it, and what the player has to be told.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use peer::Ending;
use room::{Dropped, Intent, Refusal, Stage};
use rules::Seat;

use super::Step;
use super::command::Command;
use super::games::GamePanel;
use super::link::Link;
use super::theatre::Show;

const MOST_TROUBLES: usize = 4;
const MOST_TOASTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Nav>()
        .add_message::<Trouble>()
        .add_message::<Toast>()
        .add_systems(Update, navigate.in_set(Step::React));
}

/// The screens before a table. While there is a table, it is shown instead.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Title,
    HostSetup,
    SoloSetup,
    Tables,
    History,
    /// Going there deals.
    Duel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panel {
    Menu,
    Settings,
    Rules,
    Keys,
    Doctor,
    Chat,
    ChooseRules,
    ReadRules(games::Rules),
    OfGame(&'static GamePanel),
    Standings,
    Review,
    ConfirmLeave,
}

/// Stays up until it is dismissed.
#[derive(Message, Clone)]
pub(super) enum Trouble {
    Ended(Ending),
    AtTable(peer::Trouble),
    Dropped(Dropped),
    /// With the hand's number.
    ShuffleFailed(u32),
    File(Arc<store::Error>),
    BadReplay(replay::Unreadable),
    /// No trouble, but its path must be read.
    Exported(std::path::PathBuf),
    NoChineseFont,
    /// With the log that the last run left.
    Crashed(std::path::PathBuf),
}

impl From<store::Error> for Trouble {
    fn from(error: store::Error) -> Trouble {
        Trouble::File(Arc::new(error))
    }
}

/// Goes away by itself.
#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Toast {
    Refused(Refusal),
    BadAddress,
    BadCode,
    NewRules(games::Rules),
    LeaveFirst,
    NewHost(Seat),
    /// With how many deals the match has lost so.
    Abandoned(u32),
    ShuffledWithout(Seat),
}

#[derive(Resource, Default)]
pub(super) struct Nav {
    pub(super) screen: Screen,
    /// The frontmost is last.
    panels: Vec<Panel>,
    pub(super) page: usize,
    pub(super) troubles: VecDeque<Trouble>,
    /// The latest is first.
    pub(super) toasts: VecDeque<(Toast, Instant)>,
    /// The player did not wait for this stage's result to appear.
    pub(super) hurried: bool,
    stage: Option<Stage>,
}

impl Nav {
    pub(super) fn panel(&self) -> Option<Panel> {
        self.panels.last().copied()
    }

    fn take(&mut self, command: &Command) {
        match command {
            Command::Page(page) => return self.page = *page,
            Command::Hurry => return self.hurried = true,
            Command::Close if self.troubles.pop_front().is_some() => return,
            Command::Close => drop(self.panels.pop()),
            Command::Go(screen) => self.screen = *screen,
            Command::Open(panel) => {
                self.panels.retain(|open| open != panel);
                self.panels.push(*panel);
            }
            Command::Examine(_) => {
                // It may be the answer to a notice.
                self.troubles.pop_front();
                self.panels = vec![Panel::Doctor];
            }
            Command::ExamineTyped => {}
            Command::Sit(_) if self.panel() == Some(Panel::Doctor) => self.panels.clear(),
            Command::Browse(..) => self.screen = Screen::History,
            Command::Show(Show::Review) => self.panels = vec![Panel::Review],
            Command::Show(_) => self.panels.clear(),
            // Playing on from a replay leads back to it, and from there to the history.
            Command::Leave if self.screen == Screen::History => self.panels.clear(),
            Command::Leave => {
                self.screen = Screen::Title;
                self.panels.clear();
            }
            Command::SayTyped
            | Command::Ask(
                Intent::Act(_)
                | Intent::ChangeRules { .. }
                | Intent::Say(_)
                | Intent::Pause(_)
                | Intent::Dissolve,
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
        self.hurried = false;
        self.panels.retain(|panel| match panel {
            Panel::Settings | Panel::Rules | Panel::Keys | Panel::ReadRules(_) => true,
            Panel::Menu | Panel::Chat | Panel::ConfirmLeave => stage.is_some(),
            Panel::Doctor
            | Panel::ChooseRules
            | Panel::OfGame(_)
            | Panel::Standings
            | Panel::Review => false,
        });
    }
}

fn navigate(
    mut nav: ResMut<Nav>,
    mut commands: MessageReader<Command>,
    mut troubles: MessageReader<Trouble>,
    mut toasts: MessageReader<Toast>,
    mut exit: MessageWriter<AppExit>,
    link: Res<Link>,
) {
    for command in commands.read() {
        nav.take(command);
        if matches!(command, Command::Quit) {
            exit.write(AppExit::Success);
        }
    }
    nav.follow(link.table().map(|table| table.view.stage));
    if link.table().and_then(super::games::my_turn).is_none() {
        nav.panels
            .retain(|panel| !matches!(panel, Panel::OfGame(it) if it.in_turn));
    }
    nav.troubles.extend(troubles.read().cloned());
    nav.troubles.truncate(MOST_TROUBLES);
    for &toast in toasts.read() {
        nav.toasts.retain(|(shown, _)| *shown != toast);
        nav.toasts.push_front((toast, Instant::now()));
        nav.toasts.truncate(MOST_TOASTS);
    }
}
