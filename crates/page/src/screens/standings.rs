//! The standings, with each hand's scores and the honours.

use std::cmp::Reverse;

use art::Picture;
use maud::{Markup, html};
use presentation::{champion, honours, next_game, player_name, say, standings_title};
use room::Stage;

use super::parts::{confetti, face, picture, score, titled};
use super::scene::Scene;
use super::seats::ready_button;
use crate::table::Table;

const MOST_HANDS: usize = 16;

pub(super) fn standings(scene: &Scene, table: &Table, close: Option<Markup>) -> Markup {
    let view = &table.view;
    let mut ranked = view.standings.clone();
    ranked.sort_by_key(|it| Reverse(it.total));
    let latest = &view.hands[view.hands.len().saturating_sub(MOST_HANDS)..];
    let is_final = view.stage == Stage::MatchOver { dissolved: false };
    let body = html! {
        @if let Some(words) = champion(scene, view).filter(|_| is_final) { p.status #champion { (words) } (confetti()) }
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
                    @if latest.len() > 1 {
                        small.hands { @for it in latest.iter().flatten().filter(|it| it.player == standing.player) { (score(it.score)) } }
                    }
                }
                .points { (score(standing.total)) }
            }
        }
        p #honours { @for (title, holder) in honours(scene, view) { span.tag.red { b { (title) } " " (holder) } } }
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
