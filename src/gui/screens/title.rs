use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use presentation::say;
use rules::Seat;

use super::scene::Scene;
use super::unfinished;
use crate::gui::action::{Command, HistoryPage, Panel, Screen, Setting};
use crate::gui::games::{self};
use crate::gui::kit::{Entrance, column, picture, row, text, theme};
use crate::gui::table::GameUi;
use crate::gui::widgets::{Button, El, Tone, icon, portrait};

pub(super) fn title(scene: &Scene) -> El {
    let way = |id: &str, icon, tone, screen| {
        let button = Button::new(id, say!(scene, format!("title-{id}")), Command::Go(screen));
        button.tone(tone).icon(icon).size(400.0, 64.0).draw(scene)
    };
    let game = scene.game();
    let name = text(say!(scene, format!("game-{}", game.family())), 76.0);
    let has_duel = matches!(game.usual_rules(), ::games::Rules::Zhajinhua(_));
    let endgames = || way("endgames", Icon::Flag, Tone::Red, Screen::Endgames);
    let ways = column(14.0)
        .with(name.raised().colour(theme::GOLD))
        .with(text(say!(scene, "title-tagline"), 20.0).colour(theme::PALE_GOLD))
        .with(unfinished::latest(scene).unwrap_or_else(|| row(0.0).height(6.0)))
        .with(way("host", Icon::Host, Tone::Gold, Screen::HostSetup))
        .with(way("join", Icon::Join, Tone::Blue, Screen::Tables))
        .with(way("solo", Icon::Robot, Tone::Green, Screen::SoloSetup))
        .with(
            row(0.0)
                .height(64.0)
                .with(has_duel.then(|| way("duel", Icon::Bolt, Tone::Red, Screen::Duel)))
                .with((game.family() == "doudizhu").then(endgames)),
        );
    let halo = picture(Picture::Medallion, 540.0).colour(theme::GOLD.with_alpha(0.12));
    let emblem = picture(game.emblem, 380.0).id(format!("emblem-{}", game.family()));
    let emblem = (row(0.0).with(row(0.0).cover().with(halo))).with(emblem.enters(Entrance::Pop));
    let cards = games::families().map(|it| card(scene, it, it.name == game.family()));
    (row(70.0).style(|node| node.padding.top = px(50)))
        .with(column(18.0).with(emblem).with(row(14.0).with_all(cards)))
        .with(ways.width(480.0))
        .with(corner(scene))
        .with(profile(scene))
}

/// One of the games to choose from.
fn card(scene: &Scene, game: &GameUi, chosen: bool) -> El {
    let (id, rules) = (format!("game-{}", game.name), game.usual_rules());
    let seats = (1..=Seat::MAX as u8).filter(|&seats| rules.for_seats(seats).is_some());
    let players = say!(
        scene,
        "players-range",
        fewest = seats.clone().min().unwrap_or_default(),
        most = seats.max().unwrap_or_default()
    );
    let rim = match scene.input.is_over(&id) {
        _ if chosen => theme::GOLD,
        true => theme::PAPER,
        false => theme::sheen(0.14),
    };
    let tick = (row(0.0)
        .size(26.0, 26.0)
        .pin_right(8.0, 8.0)
        .pill()
        .fill(theme::GOLD))
    .with(icon(Icon::Check, 18.0).colour(theme::INK));
    (column(0.0)
        .size(170.0, 156.0)
        .round(18.0)
        .shaded(theme::LACQUER)
        .border(2.5, rim))
    .when(chosen, |card| card.glow(theme::GOLD.with_alpha(0.35), 5.0))
    .with(picture(game.emblem, 88.0))
    .with(
        text(say!(scene, id), 21.0)
            .bold()
            .when(chosen, |name| name.colour(theme::GOLD)),
    )
    .with(text(players, 15.0).colour(theme::MUTED))
    .with(chosen.then_some(tick))
    .does(Command::Set(Setting::Game(rules)))
    .speaks(Role::RadioButton, say!(scene, id))
    .chosen(chosen)
    .id(id)
}

fn corner(scene: &Scene) -> El {
    let button = |id: &str, icon, command| {
        Button::new(id, say!(scene, id), command)
            .icon(icon)
            .draw(scene)
    };
    row(10.0)
        .pin_right(20.0, 18.0)
        .with(button(
            "history",
            Icon::History,
            Command::Browse(HistoryPage::Matches, 0),
        ))
        .with(button("rules", Icon::Book, Command::Open(Panel::Rules)))
        .with(button("keys", Icon::Keyboard, Command::Open(Panel::Keys)))
        .with(button(
            "settings",
            Icon::Settings,
            Command::Open(Panel::Settings),
        ))
        .with(button("quit", Icon::Close, Command::Quit))
}

fn profile(scene: &Scene) -> El {
    let person = &scene.person;
    let rim = theme::sheen(if scene.input.is_over("profile") {
        0.55
    } else {
        0.14
    });
    (row(12.0)
        .id("profile")
        .pin(20.0, 12.0)
        .pill()
        .fill(theme::shade(0.62))
        .border(1.5, rim))
    .style(|node| node.padding = UiRect::new(px(3), px(22), px(3), px(3)))
    .with(portrait(
        Picture::Avatar(person.avatar.0),
        52.0,
        theme::GOLD,
    ))
    .with(
        text(person.name.as_str(), 20.0)
            .bold()
            .wrap(300.0, Justify::Left),
    )
    .does(Command::Open(Panel::Settings))
    .speaks(
        Role::Button,
        say!(scene, "title-profile", name = person.name.as_str()),
    )
}
