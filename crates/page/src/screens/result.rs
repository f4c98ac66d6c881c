//! The end of a hand.

use art::{Gesture, Picture};
use games::View;
use maud::{Markup, html};
use presentation::{OwnResult, player_name, say, signed};
use room::{Chat, Intent, Stage};

use super::parts::{confetti, face, picture, score, titled};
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
    let own = OwnResult::of(view);
    let body = html! {
        p.status {
            @if own == OwnResult::Won { (picture(Picture::Trophy)) }
            @if own == OwnResult::Lost { (picture(Picture::Gesture(Gesture::Cry))) }
            (result.headline)
        }
        @for (played, (role, cards)) in view.hands.last()?.iter().zip(result.seats) {
            .well.mine[Some(played.player) == view.me] {
                (face(view, played.player))
                .grow { .line { b.name { (player_name(scene, view, played.player)) } (role) } (cards) }
                .points { (score(played.score)) small { (say!(scene, "result-total", total = signed(total(played.player)))) } }
            }
        }
        (result.account)
        @if own == OwnResult::Won { (confetti()) }
    };
    let buttons = html! { (scene.plain_button("see-table", "blue", Command::SeeTable(true))) (onward(scene, table)) };
    // Only the first showing waits for the last play.
    let wait = if table.sees_table.is_none() {
        " later"
    } else {
        ""
    };
    let class = format!(
        "result{wait}{}",
        if own == OwnResult::Lost { " lost" } else { "" }
    );
    Some(titled(
        "hand-result",
        &class,
        own.title(scene, view.hand_no),
        body,
        buttons,
    ))
}

fn onward(scene: &Scene, table: &Table) -> Markup {
    match table.view.stage {
        Stage::HandOver => ready_button(scene, table, "next-hand"),
        _ => scene.button(
            "see-standings",
            "gold wide",
            say!(scene, "standings"),
            Command::Open(Panel::Standings),
        ),
    }
}

/// In place of the buttons of a turn, while the result is put aside.
pub(super) fn strip(scene: &Scene, table: &Table) -> Markup {
    let view = &table.view;
    let own = (view.hands.last().into_iter().flatten()).find(|it| Some(it.player) == view.me);
    let label =
        html! { (say!(scene, "see-result")) @if let Some(own) = own { (score(own.score)) } };
    html! {
        (scene.button("see-result", "", label, Command::SeeTable(false)))
        @if let Some(cards) = view.game.as_ref().and_then(View::cards_to_show) {
            @let is_new = table.cards_shown_by(table.view.front()).is_none();
            (scene.button("show-cards", "", say!(scene, "zjh-show"), is_new.then_some(Command::Ask(Intent::Say(Chat::Cards(cards))))))
        }
        (onward(scene, table))
    }
}
