//! Which game, and for how many.

use art::Icon;
use presentation::say;

use super::scene::Scene;
use crate::gui::action::{Command, Setting};
use crate::gui::games::{self};
use crate::gui::kit::{row, text};
use crate::gui::table::GameUi;
use crate::gui::widgets::{Button, El, choice};

/// A variant follows its game, and is named only by its number of players.
pub(super) fn games(
    scene: &Scene,
    games: impl Iterator<Item = &'static GameUi>,
    chosen: &str,
    choose: impl Fn(&GameUi) -> Command,
) -> El {
    let option = |game: &GameUi| {
        let id = format!("game-{}", game.name);
        let name = match game.name == game.family() {
            true => say!(scene, id),
            false => say!(scene, format!("{id}-short")),
        };
        (id, name, game.name == chosen, Some(choose(game)))
    };
    choice(scene, games.map(option))
}

pub(super) fn game_and_seats(scene: &Scene) -> El {
    let chosen = &scene.settings.games;
    let seats = chosen.seats();
    let step = |id: &str, icon, by: i8| {
        let possible = chosen.rules().for_seats(seats.saturating_add_signed(by));
        let command = possible.map(|_| Command::Set(Setting::MoreSeats(by)));
        Button::new(id, say!(scene, id), command)
            .only_icon(icon)
            .draw(scene)
    };
    let count = text(say!(scene, "players", count = seats), 19.0).id("seats");
    let choose = |game: &GameUi| Command::Set(Setting::Game(game.usual_rules()));
    row(24.0)
        .with(games(
            scene,
            games::families(),
            chosen.rules().family(),
            choose,
        ))
        .with(
            (row(0.0).with(step("fewer-seats", Icon::Minus, -1)))
                .with(row(0.0).width(108.0).with(count))
                .with(step("more-seats", Icon::Plus, 1)),
        )
}
