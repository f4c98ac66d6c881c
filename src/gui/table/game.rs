//! All that the rest of the window knows of a game.

use art::Picture;
use bevy::prelude::*;
use games::Rules;
use rules::Seat;
use store::Settings;

use super::felt::Felt;
use super::scene::TableScene;
use super::seat_position::SeatPosition;
use crate::gui::action::GamePanel;
use crate::gui::state::TableState;
use crate::gui::widgets::{El, Ui};

pub(crate) struct GameUi {
    /// As [`Rules::game`] gives it.
    pub(crate) name: &'static str,
    pub(crate) emblem: Picture,
    /// Adds the game's own state and systems.
    pub(crate) plugin: fn(&mut App),
    pub(crate) felt: Felt,
    /// Everything on the felt, the seats too.
    pub(crate) table: fn(&TableScene, &TableState) -> El,
    /// Where a player sits, by the screen's size, the turns after the front seat, and the seats.
    pub(crate) seat_position: fn(Vec2, usize, usize) -> SeatPosition,
    pub(crate) panels: &'static [(GamePanel, DrawPanel)],
    pub(crate) result: fn(&TableScene, &TableState) -> Option<HandResult>,
    /// Seconds for which the last play stays in sight before the result covers it.
    pub(crate) result_delay: fn(&TableState) -> f32,
    /// Between its hands the table stays in sight, and the result is there for the asking.
    pub(crate) has_short_hands: bool,
    /// In a window of that height: the top of the strip that stands for a result which is put aside.
    pub(crate) strip_top: fn(f32) -> f32,
    /// With their widths: those that must not be missing for a moment when they are dealt or played.
    pub(crate) pictures: fn(&Settings) -> Vec<(Picture, f32)>,
    /// An action of the viewer's, for a game that has a review.
    pub(crate) reviewed_action: fn(&TableScene, &games::View, games::Action) -> Option<El>,
    /// How far down a replay's controls hide nothing.
    pub(crate) replay_top: f32,
    /// How far above the foot the viewer's own hand can reach.
    pub(crate) hand_height: f32,
    /// How far above the foot a watcher's bar hides nothing.
    pub(crate) watcher_bar: f32,
    pub(crate) rules: &'static [RulesPage],
    /// The key caps, with spaces between them, and the translation key of what they do.
    pub(crate) keys: &'static [(&'static str, &'static str)],
    /// The translation key of a line about the mouse.
    pub(crate) mouse: &'static str,
}

type DrawPanel = fn(&TableScene, &TableState) -> Option<El>;

/// The translation key of its title, and what draws it.
pub(crate) type RulesPage = (&'static str, fn(&TableScene) -> El);

/// A game's part of the board that ends a hand.
pub(crate) struct HandResult {
    pub(crate) headline: String,
    /// By seat: its role, and its cards. More than four stand in two columns.
    pub(crate) seats: Vec<(El, El)>,
    /// How the points came about.
    pub(crate) account: El,
    /// Of the board.
    pub(crate) width: f32,
}

impl GameUi {
    /// The name that it shares with its variants for other numbers of players.
    pub(crate) fn family(&self) -> &'static str {
        self.usual_rules().family()
    }

    /// Its first preset.
    pub(crate) fn usual_rules(&self) -> Rules {
        Rules::named(self.name, None).expect("a test finds every game here")
    }

    pub(super) fn position(&self, ui: &Ui, table: &TableState, seat: Seat) -> SeatPosition {
        (self.seat_position)(ui.size(), table.turns_to(seat), table.view.places.len())
    }

    pub(crate) fn panel(
        &self,
        scene: &TableScene,
        table: &TableState,
        open: GamePanel,
    ) -> Option<El> {
        let (_, draw) = self.panels.iter().find(|(panel, _)| *panel == open)?;
        draw(scene, table)
    }
}
