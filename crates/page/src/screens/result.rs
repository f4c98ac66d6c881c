//! The end of a hand, and the standings.

use std::cmp::Reverse;

use art::Picture;
use games::View;
use maud::{Markup, html};
use presentation::{OwnResult, next_game, player_name, say, signed, standings_title};
use room::{PlayerId, Stage, TableView};

use super::parts::{avatar, picture, score, titled};
use super::scene::Scene;
use super::seats::ready_button;
use super::{doudizhu, mahjong, zhajinhua};
use crate::command::{Command, Panel};
use crate::table::Table;

/// `None` where there is no hand to show.
pub(super) fn hand(scene: &Scene, table: &Table) -> Option<Markup> {
    let view = &table.view;
    let result = match view
        .game
        .as_ref()
        .filter(|_| view.stage != Stage::MatchOver { dissolved: true })?
    {
        View::Doudizhu(game) => doudizhu::result(scene, game),
        View::Zhajinhua(game) => zhajinhua::result(scene, table, game),
        View::Mahjong(game) => mahjong::result(scene, table, game),
    }?;
    let total = |id| {
        view.standings
            .iter()
            .find(|it| it.player == id)
            .map_or(0, |it| it.total)
    };
    let body = html! {
        p.status { (result.headline) }
        @for (played, (role, cards)) in view.hands.last()?.iter().zip(result.seats) {
            .well.mine[Some(played.player) == view.me] {
                (face(view, played.player))
                .grow { .line { b.name { (player_name(scene, view, played.player)) } (role) } (cards) }
                .points { (score(played.score)) small { (say!(scene, "result-total", total = signed(total(played.player)))) } }
            }
        }
        (result.account)
    };
    let standings = |class| {
        scene.button(
            "see-standings",
            class,
            say!(scene, "standings"),
            Command::Open(Panel::Standings),
        )
    };
    let buttons = html! {
        @if view.stage == Stage::HandOver { (standings("blue")) (ready_button(scene, table, "next-hand")) }
        @else { (standings("gold wide")) }
    };
    let own = OwnResult::of(view);
    let class = if own == OwnResult::Lost {
        "result lost"
    } else {
        "result"
    };
    Some(titled(
        "hand-result",
        class,
        own.title(scene, view.hand_no),
        body,
        buttons,
    ))
}

fn face(view: &TableView, id: PlayerId) -> Markup {
    html! { @if let Some(player) = view.player(id) { (avatar(&player.occupant)) } }
}

pub(super) fn standings(scene: &Scene, table: &Table, close: Option<Markup>) -> Markup {
    let view = &table.view;
    let mut ranked = view.standings.clone();
    ranked.sort_by_key(|it| Reverse(it.total));
    let body = html! {
        @for standing in &ranked {
            .well.mine[Some(standing.player) == view.me] #{ "standing-" (standing.player.0) } {
                b.rank {
                    @match ranked.iter().filter(|it| it.total > standing.total).count() {
                        0 if standing.total > 0 => (picture(Picture::Trophy)),
                        ahead => (ahead + 1),
                    }
                }
                (face(view, standing.player))
                .grow {
                    b.name { (player_name(scene, view, standing.player)) }
                    small.muted { (say!(scene, "standings-won", won = standing.wins, hands = standing.hands)) }
                }
                .points { (score(standing.total)) }
            }
        }
        @if let Stage::MatchOver { .. } = view.stage { p.muted { (next_game(scene, &view.setup)) } }
    };
    let buttons = html! {
        @if let Some(close) = close { (close) }
        @match view.stage {
            Stage::HandOver => (ready_button(scene, table, "next-hand")),
            Stage::MatchOver { .. } => (ready_button(scene, table, "play-again")),
            Stage::Lobby | Stage::Playing => {}
        }
    };
    titled(
        "standings-board",
        "",
        standings_title(scene, view.stage),
        body,
        buttons,
    )
}
