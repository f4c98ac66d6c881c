use art::Picture;
use bevy::prelude::*;
use presentation::{say, signed};
use store::history::{KnownCircle, MemberStanding, Standings};

use super::parts::empty_note;
use crate::gui::action::{Command, HistoryPage};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::chart::{self, Chart, marker};
use crate::gui::screens::scene::Scene;
use crate::gui::widgets::{Button, El, pager, portrait, score, well};

const A_PAGE: usize = 5;

pub(super) fn circle(
    scene: &Scene,
    game: &'static str,
    shown: Option<&(KnownCircle, Standings)>,
    number: usize,
    circles: usize,
) -> El {
    let Some((KnownCircle { circle, .. }, standings)) = shown else {
        return empty_note(scene, "circle-none");
    };
    let pages = standings.members.len().div_ceil(A_PAGE).max(1);
    let page = scene.page.min(pages - 1);
    let members = || {
        standings
            .members
            .iter()
            .enumerate()
            .skip(page * A_PAGE)
            .take(A_PAGE)
    };
    let face = |member: &MemberStanding, size, rim| {
        portrait(Picture::Avatar(member.person.avatar.0), size, rim)
    };
    let line = |(rank, member): (usize, &MemberStanding)| {
        let won = say!(
            scene,
            "circle-won",
            won = member.tally.won,
            matches = member.tally.played
        );
        let about = (column(0.0).grow().align(AlignItems::Start))
            .with(text(member.person.name.as_str(), 17.0).bold())
            .with(
                row(8.0)
                    .with(marker(rank % A_PAGE, 11.0))
                    .with(text(won, 15.0).colour(theme::MUTED)),
            );
        (well(10.0).pad(12.0, 0.0).height(62.0))
            .with(
                row(0.0).width(30.0).with(
                    text((rank + 1).to_string(), 22.0)
                        .bold()
                        .colour(theme::MUTED),
                ),
            )
            .with(face(member, 46.0, theme::GOLD))
            .with(about)
            .with(score(member.tally.points, 24.0))
    };
    let chart = Chart {
        name: say!(scene, "circle-chart"),
        lines: members()
            .map(|(rank, it)| {
                (
                    it.series.clone(),
                    face(it, chart::FACE, chart::colour(rank % A_PAGE)),
                )
            })
            .collect(),
        first: standings.matches.saturating_sub(standings.times.len()),
        range: -1..=1,
        label: signed,
    };
    let about = say!(
        scene,
        "circle-about",
        founder = circle.founder_name.as_str(),
        matches = standings.matches
    );
    let next = Button::new(
        "next-circle",
        say!(scene, "circle-next"),
        Command::Browse(HistoryPage::Circles(game), (number + 1) % circles),
    );
    let title = (row(16.0).stretch().height(44.0))
        .with(text(circle.name.as_str(), 24.0).bold().colour(theme::GOLD))
        .with(
            row(0.0)
                .grow()
                .justify(JustifyContent::Start)
                .with(text(about, 16.0).colour(theme::MUTED)),
        )
        .with((circles > 1).then(|| next.draw(scene)));
    let list = (column(6.0).grow().justify(JustifyContent::Start))
        .with_all(members().map(line))
        .with(pager(scene, page, pages));
    let body = match standings.matches {
        0 => empty_note(scene, "circle-unplayed").grow(),
        _ => (row(16.0).stretch().align(AlignItems::Start))
            .with(list)
            .with(chart.draw(Vec2::new(520.0, 390.0))),
    };
    (column(10.0).id("circle").justify(JustifyContent::Start))
        .with(title)
        .with(body)
}
