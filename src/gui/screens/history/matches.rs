use std::cmp::Reverse;

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::{ago, name_of, rules_summary, say, signed};
use room::Occupant;
use rules::Seat;
use store::history::{self, End, Entry, Match, Page, PlayedHand, RecordedPlayer};

use super::parts::{empty_note, occupant};
use crate::gui::action::{Command, HistoryPage, ReplayCommand};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::scene::Scene;
use crate::gui::state::A_PAGE;
use crate::gui::widgets::{El, avatar, icon, pager_with, score, well};

const MOST_SHOWN: usize = 4;
const PLAYER: f32 = 176.0;

/// A player of a match or of a hand.
struct Shown {
    occupant: Occupant,
    name: String,
    points: i64,
    is_own: bool,
}

impl Shown {
    fn new(
        scene: &Scene,
        player: &RecordedPlayer,
        bot_seat: Option<Seat>,
        points: i64,
        is_own: bool,
    ) -> Shown {
        let occupant = occupant(player, bot_seat.unwrap_or(Seat::FIRST));
        Shown {
            name: name_of(scene, &occupant),
            occupant,
            points,
            is_own,
        }
    }
}

pub(super) fn matches(scene: &Scene, found: &Page<Entry>, page: usize) -> El {
    if found.total == 0 {
        return empty_note(scene, "history-none");
    }
    let entry = |(index, Entry { result, me }): (usize, &Entry)| {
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
        let title = [
            Some(ago(scene, history::now().saturating_sub(result.at))),
            Some(hands),
            end,
        ]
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
        let players = result.sheet.iter().enumerate().map(|(index, it)| {
            Shown::new(scene, &it.player, it.bot_seat, it.total, Some(index) == *me)
        });
        line(
            scene,
            format!("match-{index}"),
            about,
            players.collect(),
            Some(open),
        )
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
    let entry = |(index, hand): (usize, &PlayedHand)| {
        let mut title = say!(scene, "hand-number", hand = hand.number);
        let part = match hand.mine() {
            Some(own) => own.role.map(<&str>::from),
            None => Some("history-sat-out"),
        };
        if let Some(key) = part {
            title = format!("{title} · {}", say!(scene, key));
        }
        let open = (hand.view.is_some()).then(|| {
            Command::Replay(ReplayCommand::OpenPlayed(
                Box::new(hand.clone()),
                played.id.clone(),
                page * A_PAGE + index,
            ))
        });
        let detail = match open {
            Some(_) => say!(scene, "history-replay"),
            None => say!(scene, "history-no-replay"),
        };
        let players = Seat::all(hand.seats.len())
            .zip(&hand.seats)
            .map(|(seat, it)| {
                Shown::new(
                    scene,
                    &it.player,
                    Some(seat),
                    it.score,
                    Some(seat) == hand.seat,
                )
            });
        line(
            scene,
            format!("hand-{}", hand.number),
            (title, detail),
            players.collect(),
            open,
        )
    };
    let turn = |page| Command::Browse(HistoryPage::Hands(Box::new(played.clone()), back), page);
    list(
        scene,
        found,
        found.items.iter().enumerate().map(entry),
        page,
        turn,
    )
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
    mut players: Vec<Shown>,
    open: Option<Command>,
) -> El {
    let points = players
        .iter()
        .map(|it| format!("{} {}", it.name, signed(it.points)));
    let spoken = format!(
        "{title}, {detail}, {}",
        points.collect::<Vec<_>>().join(", ")
    );
    // Of many, this player and the best of the others.
    let all = players.len();
    if all > MOST_SHOWN {
        players.sort_by_key(|it| (!it.is_own, Reverse(it.points)));
        players.truncate(MOST_SHOWN - 1);
    }
    let others = all - players.len();
    let others = (others > 0).then(|| {
        row(0.0)
            .width(PLAYER)
            .with(text(say!(scene, "history-others", count = others), 16.0).colour(theme::MUTED))
    });
    let player = |Shown {
                      occupant,
                      name,
                      points,
                      is_own: mine,
                  }| {
        let name = text(name, 15.0).when(mine, |name| name.bold().colour(theme::PALE_GOLD));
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
    let rim = if open.is_some() && scene.input.is_over(&id) {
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
    let arrow = open
        .is_some()
        .then(|| icon(Icon::Forward, 22.0).colour(theme::GOLD));
    let line = (well(6.0)
        .id(id)
        .pad(16.0, 0.0)
        .height(74.0)
        .border(2.0, rim))
    .with(about)
    .with_all(players.into_iter().map(player))
    .with(others)
    .with(row(0.0).width(22.0).with(arrow));
    match open {
        Some(open) => line.does(open).speaks(Role::Button, spoken),
        None => line.speaks(Role::ListItem, spoken),
    }
}
