use bevy::prelude::*;
use presentation::say;
use rules::Named;
use store::history::{Opponent, RecordedPlayer, Statistics, Tally};

use super::coaching::coaching;
use super::parts::{empty_note, occupant};
use crate::gui::action::{Command, HistoryPage};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::scene::Scene;
use crate::gui::widgets::{El, avatar, choice, pager, score, well};

const A_PAGE: usize = 5;

/// Beside the roles stand the opponents or, in a game that has a coach, the accuracy.
pub(super) fn statistics(
    scene: &Scene,
    game: &'static str,
    found: &Statistics,
    wants_coach: bool,
) -> El {
    if found.all.played == 0 {
        return empty_note(scene, "history-none");
    }
    let roles = [("history-all", found.all)].into_iter();
    let roles = roles.chain(
        found
            .roles
            .iter()
            .map(|(role, tally)| (role.into(), *tally)),
    );
    let roles = roles
        .filter(|(key, _)| scene.knows(key))
        .map(|(key, tally)| role(scene, key, tally));
    let pages = found.opponents.len().div_ceil(A_PAGE).max(1);
    let page = scene.page.min(pages - 1);
    // Not every game has partners.
    let columns = 1 + usize::from(found.opponents.iter().any(|it| it.with.played > 0));
    let heads = ["history-against", "history-with"].map(|key| {
        row(0.0)
            .width(190.0)
            .with(text(say!(scene, key), 16.0).colour(theme::MUTED))
    });
    let has_coach = matches!(
        games::Rules::named(game, None),
        Ok(games::Rules::Doudizhu(_))
    );
    let side = |(page, id): (usize, &str)| {
        let browse = Command::Browse(HistoryPage::Statistics(game), page);
        (
            id.to_owned(),
            say!(scene, id),
            wants_coach == (page > 0),
            Some(browse),
        )
    };
    let sides = || {
        choice(
            scene,
            ["history-opponents", "history-coach"]
                .into_iter()
                .enumerate()
                .map(side),
        )
    };
    let sides = (row(0.0).grow().justify(JustifyContent::Start)).with(has_coach.then(sides));
    let whole = (row(16.0).id("statistics").align(AlignItems::Start))
        .with(column(10.0).width(340.0).with_all(roles));
    if has_coach && wants_coach {
        let coached = scene
            .coach
            .found
            .as_ref()
            .map(|it| coaching(scene, game, it));
        return whole.with(
            (column(6.0)
                .grow()
                .height(452.0)
                .justify(JustifyContent::Start))
            .with(row(0.0).stretch().with(sides))
            .with(coached),
        );
    }
    let opponents = (column(6.0).grow().justify(JustifyContent::Start))
        .with(
            row(10.0)
                .stretch()
                .style(|node| node.padding.right = px(16))
                .with(sides)
                .with_all(heads.into_iter().take(columns)),
        )
        .with_all(
            found
                .opponents
                .iter()
                .skip(page * A_PAGE)
                .take(A_PAGE)
                .map(|it| opponent(scene, it, columns)),
        )
        .with(pager(scene, page, pages));
    whole.with(opponents)
}

fn share(tally: Tally) -> f32 {
    tally.won as f32 / tally.played.max(1) as f32
}

fn record(scene: &Scene, tally: Tally) -> String {
    say!(
        scene,
        "standings-won",
        won = tally.won,
        hands = tally.played
    )
}

fn role(scene: &Scene, key: &str, tally: Tally) -> El {
    let dial = (row(0.0)
        .size(96.0, 96.0)
        .pill()
        .border(9.0, theme::sheen(0.06)))
    .dial(share(tally), theme::GOLD)
    .with(text(format!("{:.0}%", 100.0 * share(tally)), 22.0).bold());
    let about = (column(3.0).grow().align(AlignItems::Start))
        .with(text(say!(scene, key), 21.0).bold())
        .with(text(record(scene, tally), 16.0).colour(theme::MUTED))
        .with(score(tally.points, 22.0));
    well(18.0).height(144.0).with(dial).with(about)
}

fn opponent(scene: &Scene, opponent: &Opponent, columns: usize) -> El {
    let name = match &opponent.player {
        RecordedPlayer::Member { person, .. } => person.name.to_string(),
        RecordedPlayer::Bot(level) => say!(
            scene,
            "history-bot",
            level = say!(scene, format!("level-{}", level.name()))
        ),
    };
    let cell = |tally: Tally| {
        let played = tally.played > 0;
        (column(0.0).width(190.0))
            .with(played.then(|| score(tally.points, 19.0)))
            .with(
                text(
                    if played {
                        record(scene, tally)
                    } else {
                        "–".to_owned()
                    },
                    15.0,
                )
                .colour(theme::MUTED),
            )
    };
    let cells = [opponent.against, opponent.with].map(cell);
    (well(10.0).pad(16.0, 0.0).height(64.0))
        .with(avatar(
            &occupant(&opponent.player, rules::Seat::FIRST),
            46.0,
            theme::GOLD,
        ))
        .with(
            row(0.0)
                .grow()
                .justify(JustifyContent::Start)
                .with(text(name, 17.0).bold().wrap(160.0, Justify::Left)),
        )
        .with_all(cells.into_iter().take(columns))
}
