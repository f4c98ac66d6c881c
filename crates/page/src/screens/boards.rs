//! What covers the table without being asked for: a holdup, a vote, a break or a result.

use maud::{Markup, html};
use presentation::{Holdup, pause_text, player_name, say, vote_answer, vote_choices};
use room::{Intent, Stage, Vote};

use super::parts::{avatar, countdown, titled};
use super::result;
use super::scene::Scene;
use super::standings::standings;
use crate::command::{Command, Panel};
use crate::table::Table;

pub(super) fn board(scene: &Scene, table: &Table) -> Markup {
    let view = &table.view;
    if let Some(holdup) = Holdup::of_standstill(scene, view) {
        let words = html! { p { (holdup.explanation) } };
        return titled("holdup", "", say!(scene, holdup.kind), words, html! {});
    }
    match (&view.vote, view.pause, view.stage) {
        (Some(vote), ..) => ballot(scene, table, vote),
        (_, Some(pause), _) => {
            let resume = view.me.map(|_| Command::Ask(Intent::Pause(false)));
            let words = html! { p { (pause_text(scene, view, pause)) } };
            let resume = scene.plain_button("resume", "gold wide", resume);
            titled("paused", "", say!(scene, "paused"), words, resume)
        }
        (.., Stage::Lobby | Stage::Playing) => html! {},
        _ if scene.panel == Some(Panel::Standings) || table.is_result_aside() => html! {},
        _ => result::hand(scene, table).unwrap_or_else(|| standings(scene, table, None)),
    }
}

fn ballot(scene: &Scene, table: &Table, vote: &Vote) -> Markup {
    /// Stands where the seconds go.
    const GAP: &str = "\u{fffc}";
    let view = &table.view;
    let deadline = say!(scene, "vote-deadline", seconds = GAP);
    let (before, after) = deadline.split_once(GAP).unwrap_or_default();
    let words = html! {
        p { (say!(scene, "vote-proposal", name = player_name(scene, view, vote.proposer))) }
        @for &(id, answer) in &vote.answers {
            .well {
                @if let Some(player) = view.player(id) { (avatar(&player.occupant)) }
                b.grow { (player_name(scene, view, id)) }
                span.jade[answer == Some(true)].alarm[answer == Some(false)].muted[answer.is_none()] {
                    (vote_answer(scene, answer))
                }
            }
        }
        p.muted { (before) (countdown(table.left_of(vote.left_ms))) (after) }
    };
    let buttons = html! {
        @for (id, intent) in vote_choices(view, vote) {
            @let tone = if matches!(intent, Intent::Vote(true)) { "red wide" } else { "blue wide" };
            (scene.plain_button(id, tone, Command::Ask(intent)))
        }
    };
    titled("vote", "", say!(scene, "vote"), words, buttons)
}
