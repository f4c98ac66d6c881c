use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;

use crate::gui::archive::Shelf;
use crate::gui::command::{Command, Way};
use crate::gui::kit::{El, Hotkey, column, picture, row, text, theme};
use crate::gui::nav::{Panel, Screen};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Button, Tone, portrait};
use crate::gui::words::say;

pub(super) fn title(scene: &Scene) -> El {
    let way = |id: &str, icon, tone, screen| {
        let button = Button::new(id, say!(scene, format!("title-{id}")), Command::Go(screen));
        button.tone(tone).icon(icon).size(400.0, 68.0).draw(scene)
    };
    let ways = column(18.0)
        .with(
            text(say!(scene, "game-doudizhu"), 88.0)
                .raised()
                .colour(theme::GOLD),
        )
        .with(text(say!(scene, "title-tagline"), 20.0).colour(theme::PALE_GOLD))
        .with(resume(scene).unwrap_or_else(|| row(0.0).height(6.0)))
        .with(way("host", Icon::Host, Tone::Gold, Screen::HostSetup))
        .with(way("join", Icon::Join, Tone::Blue, Screen::Tables))
        .with(way("solo", Icon::Robot, Tone::Green, Screen::SoloSetup));
    let halo = picture(Picture::Medallion, 620.0).colour(theme::GOLD.with_alpha(0.12));
    let emblem = row(0.0)
        .with(row(0.0).cover().with(halo))
        .with(picture(Picture::Emblem, 440.0));
    row(110.0)
        .with(emblem)
        .with(ways.width(480.0))
        .with(corner(scene))
        .with(profile(scene))
}

fn resume(scene: &Scene) -> Option<El> {
    let unfinished = scene.link.unfinished.as_ref()?;
    let button = Button::new(
        "continue",
        say!(scene, "title-continue"),
        Command::Sit(Way::Resume),
    );
    let table = match unfinished.solo {
        true => say!(scene, "title-solo"),
        false => say!(scene, "table-name", name = unfinished.name.as_str()),
    };
    let hand = say!(scene, "hand-number", hand = unfinished.hand_no);
    Some(
        (column(6.0)
            .id("unfinished")
            .pad(18.0, 12.0)
            .round(24.0)
            .fill(theme::shade(0.62)))
        .with(text(format!("{table} · {hand}"), 17.0).colour(theme::PALE_GOLD))
        .with(
            button
                .tone(Tone::Red)
                .icon(Icon::History)
                .size(364.0, 54.0)
                .draw(scene)
                .hotkey(Hotkey::Enter),
        ),
    )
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
            Command::Browse(Shelf::Matches, 0),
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
    let person = &scene.prefs.person;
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
