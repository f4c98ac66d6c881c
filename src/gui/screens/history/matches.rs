use std::cmp::Reverse;

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::rules_summary;
use presentation::{name_of, say, signed};
use rules::Seat;
use store::history::{self, End, Entry, Match, Page, PlayedHand};

use super::parts::{empty_note, occupant};
use crate::gui::action::{Command, HistoryPage, ReplayCommand};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::scene::Scene;
use crate::gui::state::A_PAGE;
use crate::gui::widgets::{El, avatar, icon, pager_with, score, well};

const MOST_SHOWN: usize = 4;
const PLAYER: f32 = 176.0;

pub(super) fn matches(scene: &Scene, found: &Page<Entry>, page: usize) -> El {
    if found.total == 0 {
        return empty_note(scene, "history-none");
    }
    let entry = |(index, Entry { result, seat }): (usize, &Entry)| {
        let hands = say!(scene, "terms-hands", hands = result.hands);
        let end = match result.end {
            End::Finished => None,
            End::Unfinished => Some(say!(scene, "history-unfinished")),
            End::Dissolved => Some(say!(scene, "history-dissolved")),
        };
        let circle = result.circle.as_ref().map(|it| {
            say!(
                scene,
                "circle-table",
                name = it.circle.name.as_str(),
                number = it.number
            )
        });
        let title = [Some(ago(scene, result.at)), Some(hands), end]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>();
        let about = (
            title.join(" · "),
            format!(
                "{} · {}",
                say!(scene, format!("game-{}", result.rules.game())),
                circle.unwrap_or_else(|| rules_summary(scene, &result.rules))
            ),
        );
        let open = Command::Browse(HistoryPage::Hands(Box::new(result.clone()), page), 0);
        line(
            scene,
            format!("match-{index}"),
            about,
            (result, *seat, &result.totals),
        )
        .does(open)
    };
    list(
        scene,
        found,
        found.items.iter().enumerate().map(entry),
        page,
        |page| Command::Browse(HistoryPage::Matches, page),
    )
}

pub(super) fn hands(
    scene: &Scene,
    (played, back): (&Match, usize),
    found: &Page<PlayedHand>,
    page: usize,
) -> El {
    let entry = |hand: &PlayedHand| {
        let mut title = say!(scene, "hand-number", hand = hand.number);
        if let Some(role) = hand.role() {
            title = format!("{title} · {}", say!(scene, role));
        }
        let about = (title, say!(scene, "history-replay"));
        let line = line(
            scene,
            format!("hand-{}", hand.number),
            about,
            (played, hand.seat, &hand.scores),
        );
        line.does(Command::Replay(ReplayCommand::OpenPlayed(Box::new((
            played.clone(),
            hand.clone(),
        )))))
    };
    let turn = |page| Command::Browse(HistoryPage::Hands(Box::new(played.clone()), back), page);
    list(scene, found, found.items.iter().map(entry), page, turn)
}

fn list<T>(
    scene: &Scene,
    found: &Page<T>,
    lines: impl Iterator<Item = El>,
    page: usize,
    turn: impl Fn(usize) -> Command,
) -> El {
    let lost = (found.unreadable > 0).then(|| {
        text(
            say!(scene, "history-unreadable", count = found.unreadable),
            17.0,
        )
        .colour(theme::ALARM)
    });
    (column(0.0).justify(JustifyContent::SpaceBetween))
        .with(column(6.0).stretch().with_all(lines).with(lost))
        .with(pager_with(scene, page, found.total.div_ceil(A_PAGE), turn))
}

/// Two lines about it, then each player with their points.
fn line(
    scene: &Scene,
    id: String,
    (title, detail): (String, String),
    (played, own, points): (&Match, Option<Seat>, &[i64]),
) -> El {
    let seats = || {
        Seat::all(played.players.len())
            .zip(&played.players)
            .zip(points)
    };
    // Of a large table, this player and the best of the others.
    let mut shown: Vec<_> = seats().collect();
    if shown.len() > MOST_SHOWN {
        shown.sort_by_key(|&((seat, _), &points)| (Some(seat) != own, Reverse(points)));
        shown.truncate(MOST_SHOWN - 1);
    }
    let others = played.players.len().saturating_sub(shown.len());
    let others = (others > 0).then(|| {
        row(0.0)
            .width(PLAYER)
            .with(text(say!(scene, "history-others", count = others), 16.0).colour(theme::MUTED))
    });
    let player = |((seat, player), &points)| {
        let (occupant, mine) = (occupant(player), Some(seat) == own);
        let name = text(name_of(scene, seat, &occupant), 15.0)
            .when(mine, |name| name.bold().colour(theme::PALE_GOLD));
        (row(8.0).width(PLAYER).justify(JustifyContent::Start))
            .with(avatar(
                &occupant,
                44.0,
                if mine { theme::GOLD } else { theme::sheen(0.3) },
            ))
            .with(
                column(0.0)
                    .align(AlignItems::Start)
                    .with(name.wrap(PLAYER - 54.0, Justify::Left))
                    .with(score(points, 19.0)),
            )
    };
    let points = seats().map(|((seat, player), &points)| {
        format!(
            "{} {}",
            name_of(scene, seat, &occupant(player)),
            signed(points)
        )
    });
    let spoken = format!(
        "{title}, {detail}, {}",
        points.collect::<Vec<_>>().join(", ")
    );
    let rim = if scene.input.is_over(&id) {
        theme::GOLD
    } else {
        theme::sheen(0.06)
    };
    let about = (column(3.0).grow().align(AlignItems::Start))
        .with(text(title, 18.0).bold())
        .with(
            text(detail, 15.0)
                .colour(theme::MUTED)
                .wrap(340.0, Justify::Left),
        );
    (well(6.0)
        .id(id)
        .pad(16.0, 0.0)
        .height(74.0)
        .border(2.0, rim))
    .with(about)
    .with_all(shown.into_iter().map(player))
    .with(others)
    .with(icon(Icon::Forward, 22.0).colour(theme::GOLD))
    .speaks(Role::Button, spoken)
}

fn ago(scene: &Scene, at: u64) -> String {
    match history::now().saturating_sub(at) / 60 {
        minutes @ ..60 => say!(scene, "ago-minutes", count = minutes),
        minutes @ ..1440 => say!(scene, "ago-hours", count = minutes / 60),
        minutes => say!(scene, "ago-days", count = minutes / 1440),
    }
}
