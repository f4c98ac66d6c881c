//! The matches that can be continued: the latest on the title screen, and all of them in a panel.

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use peer::Unfinished;
use presentation::{ago, say};

use super::scene::Scene;
use crate::gui::action::{Command, Panel, StartMode};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::widgets::{
    Button, El, Tone, Ui, dialog, paged, panel, portrait, short_table_name, well,
};

const A_PAGE: usize = 5;

pub(super) fn latest(scene: &Scene) -> Option<El> {
    let (latest, others) = scene.session.unfinished.split_first()?;
    let resume = Command::Start(StartMode::Resume(latest.id));
    let resume = Button::new("continue", say!(scene, "title-continue"), resume).tone(Tone::Red);
    let more = (!others.is_empty()).then(|| {
        let label = say!(scene, "unfinished-more", count = others.len());
        let button = Button::new("more-unfinished", label, Command::Open(Panel::Unfinished));
        button.size(0.0, 46.0).draw(scene)
    });
    let width = if more.is_some() { 250.0 } else { 364.0 };
    let resume = resume.icon(Icon::History).size(width, 54.0).draw(scene);
    let whose = (latest.person != *scene.person).then(|| text(played_as(scene, latest), 15.0));
    Some(
        (column(4.0).id("unfinished").pad(18.0, 10.0).round(24.0))
            .fill(theme::shade(0.62))
            .with(text(title(scene, latest), 17.0).colour(theme::PALE_GOLD))
            .with(whose)
            .with(row(8.0).with(resume.hotkey(Hotkey::Enter)).with(more)),
    )
}

fn title(ui: &Ui, unfinished: &Unfinished) -> String {
    let table = match unfinished.solo {
        true => say!(ui, "title-solo"),
        false => say!(
            ui,
            "table-name",
            name = short_table_name(&unfinished.setup.name, 13)
        ),
    };
    format!(
        "{table} · {}",
        say!(ui, "hand-number", hand = unfinished.hand_no)
    )
}

fn played_as(ui: &Ui, unfinished: &Unfinished) -> String {
    say!(ui, "unfinished-as", name = unfinished.person.name.as_str())
}

pub(super) fn all(scene: &Scene) -> El {
    let matches = scene.session.unfinished.iter().enumerate().collect();
    let (shown, pager) = paged(scene, matches, A_PAGE, scene.page);
    let line = |(index, unfinished): (usize, &Unfinished)| {
        let game = say!(scene, format!("game-{}", unfinished.setup.rules.game()));
        let age = ago(scene, unfinished.at.elapsed().unwrap_or_default().as_secs());
        let detail = [game, played_as(scene, unfinished), age].join(" · ");
        let title = title(scene, unfinished);
        let spoken = format!("{title}, {detail}");
        let about = (column(2.0).grow().align(AlignItems::Start))
            .with(text(title, 20.0).bold())
            .with(text(detail, 16.0).colour(theme::MUTED));
        let resume = Command::Start(StartMode::Resume(unfinished.id));
        let resume = Button::new(format!("continue-{index}"), say!(scene, "resume"), resume);
        let face = Picture::Avatar(unfinished.person.avatar.0);
        (well(14.0).height(78.0))
            .with(portrait(face, 54.0, theme::GOLD))
            .with(about)
            .with(resume.tone(Tone::Gold).size(120.0, 46.0).draw(scene))
            .speaks(Role::ListItem, spoken)
            .id(format!("unfinished-{index}"))
    };
    let lines = shown.into_iter().map(line);
    let board = panel("unfinished-board", 860.0)
        .with(column(8.0).stretch().pad(0.0, 4.0).with_all(lines))
        .with(pager);
    dialog(scene, say!(scene, "unfinished"), board)
}
