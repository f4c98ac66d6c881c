//! Who is ahead, and the chart of how that came about.

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use presentation::{say, signed};
use store::history::MemberStanding;

use super::parts::{BODY, Body, Open, face, line, list, member, note};
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::screens::chart::{self, Chart, marker};
use crate::gui::screens::scene::Scene;
use crate::gui::state::LEDGER_LINES;

pub(super) fn standings(scene: &Scene, Open { shown, ledger }: Open) -> Body {
    let standings = &ledger.standings;
    let pages = standings.members.len().div_ceil(LEDGER_LINES);
    if pages == 0 {
        return (column(0.0).with(note(say!(scene, "ledger-empty"))), 0);
    }
    let first = shown.view.page.min(pages - 1) * LEDGER_LINES;
    let members = || {
        standings.members[first..]
            .iter()
            .take(LEDGER_LINES)
            .enumerate()
    };
    let ranked = |(index, it): (usize, &MemberStanding)| {
        let rank = match it.rank {
            1 if it.tally.points > 0 => picture(Picture::Trophy, 38.0),
            rank => text(rank.to_string(), 22.0).bold().colour(theme::MUTED),
        };
        let spoken = format!(
            "{}, {}, {}",
            it.rank,
            it.person.name,
            signed(it.tally.points)
        );
        line(if it.includes(ledger.me) {
            theme::BRASS
        } else {
            Color::NONE
        })
        .with(row(0.0).width(40.0).with(rank))
        .with_all(member(scene, it, Some(marker(index, 11.0))))
        .speaks(Role::ListItem, spoken)
        .id(format!("ledger-row-{}", first + index))
    };
    let chart = Chart {
        name: say!(scene, "ledger-chart"),
        lines: members()
            .map(|(index, it)| {
                (
                    it.series.clone(),
                    face(it, chart::FACE, chart::colour(index)),
                )
            })
            .collect(),
        first: standings.matches.saturating_sub(standings.times.len()),
        range: -1..=1,
        label: signed,
    };
    let body = (row(16.0).align(AlignItems::Start))
        .with(list(members().map(ranked)).grow())
        .with(chart.draw(Vec2::new(540.0, BODY)));
    (body, pages)
}
