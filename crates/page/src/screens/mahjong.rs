//! Mahjong on a phone. Each seat has a strip, with its melds and then its discards.

use art::{Hidden, Picture, Pose};
use mahjong_rules::{Action, Deed, Meld, MeldKind, Phase, Tile, View, Wait, Wins};
use maud::{Markup, html};
use presentation::mahjong::{
    Account, Call, HandTile, Involvement, Pick, Purpose, calls, claimable, gangs, last_discarder,
    latest_tile, names, on_top, on_turn,
};
use presentation::{name_at, say};
use rules::Seat;

use super::layout::{HandResult, Layout};
use super::parts::{effect, figure, picture, score};
use super::scene::Scene;
use super::seats::{Part, seat};
use crate::command::Command;
use crate::table::Table;

pub(super) fn layout(scene: &Scene, table: &Table, view: &View) -> Layout {
    let front = table.view.front();
    let felt = html! {
        .strips {
            @for at in table.others().chain([front]) {
                .strip.front[at == front] {
                    @if at != front { (seat(scene, table, at, part(scene, view, at))) }
                    @else { b.seat { span.name { (name_at(scene, &table.view, at)) } } }
                    (river(scene, table, view, at))
                }
            }
        }
        (centre(scene, table, view))
        @if table.tiles.purpose() == Purpose::TingOrNot { p.status { (say!(scene, "mj-ask-ting")) } }
        (flash(scene, table, view))
    };
    Layout {
        felt,
        own_part: part(scene, view, front),
        bar: html! { @if table.is_my_turn() { (buttons(scene, table, view)) } },
        hand: hand(scene, table, view),
    }
}

fn part(scene: &Scene, view: &View, seat: Seat) -> Part {
    Part {
        title: (view.banker() == seat).then(|| say!(scene, "mj-banker-mark")),
        is_on_turn: on_turn(view) == Some(seat),
        ..Part::default()
    }
}

/// `None` lies face down.
fn face(scene: &Scene, tile: Option<Tile>, pose: Pose) -> Markup {
    picture(match tile {
        Some(tile) if scene.memory.switches.tile_indices => Picture::IndexedTile(tile, pose),
        Some(tile) => Picture::Tile(tile, pose),
        None => Picture::HiddenTile(Hidden::FaceDown),
    })
}

fn lying(scene: &Scene, tile: impl Into<Option<Tile>>) -> Markup {
    face(scene, tile.into(), Pose::Lying)
}

fn meld(scene: &Scene, meld: &Meld) -> Markup {
    let is_up = |index| meld.kind != MeldKind::ConcealedGang || matches!(index, 1 | 2);
    html! { i.meld { @for index in 0..meld.kind.size() { (lying(scene, meld.tile.filter(|_| is_up(index)))) } } }
}

fn river(scene: &Scene, table: &Table, view: &View, seat: Seat) -> Markup {
    let side = &view.sides()[seat.index()];
    let last = (last_discarder(view) == Some(seat)).then(|| side.discards().len());
    let discards = names::tiles(scene, side.discards().iter().map(|&it| on_top(view, it)));
    let spoken = say!(
        scene,
        "mj-discards-of",
        name = name_at(scene, &table.view, seat),
        tiles = discards
    );
    html! {
        .river #{ "river-" (seat.to_string()) } role="img" aria-label=(spoken) {
            @if Some(seat) != view.seat() { b.held { (lying(scene, None)) span { (side.count()) } } }
            @if side.is_declared() { span.tag.red { (say!(scene, "mj-ting")) } }
            @for laid in side.melds() { (meld(scene, laid)) }
            @for (number, &discard) in (1..).zip(side.discards()) {
                @let tile = lying(scene, on_top(view, discard));
                @if discard.ting || last == Some(number) { i.ting[discard.ting].last[last == Some(number)] { (tile) } }
                @else { (tile) }
            }
        }
    }
}

fn centre(scene: &Scene, table: &Table, view: &View) -> Markup {
    let chosen = table
        .tiles
        .tile()
        .and_then(|it| table.tiles.ting_by(it.tile));
    let waits = match view.side().filter(|_| view.phase() != Phase::Over) {
        Some(side) if side.is_declared() => view.waits(),
        _ => chosen.map(|it| it.waits.clone()).unwrap_or_default(),
    };
    let is_mine_to_claim = view.offer().is_some() && table.is_my_turn();
    html! {
        .centre {
            .plate #wall { (figure(say!(scene, "mj-wall"), view.wall())) }
            @if let Some((_, tile)) = latest_tile(view) {
                .latest.claimable[is_mine_to_claim] #latest role="img" aria-label=(names::tile(scene, tile)) { (lying(scene, tile)) }
            }
            @if !waits.is_empty() {
                .plate #waits { @for &awaited in &waits { (wait(scene, awaited)) } }
            }
        }
    }
}

fn wait(scene: &Scene, wait: Wait) -> Markup {
    html! {
        span.wait role="img" aria-label=(names::wait(scene, wait)) {
            (lying(scene, wait.tile))
            small {
                b.alarm[wait.tile.wins() != Wins::Always] { (names::short_worth(scene, wait)) }
                (say!(scene, "mj-short-unseen", count = wait.unseen))
            }
        }
    }
}

/// A gang arrives with its draw, so draws are passed over.
fn flash(scene: &Scene, table: &Table, view: &View) -> Markup {
    let last = (view.steps().iter().enumerate()).rfind(|(_, it)| !matches!(it.deed, Deed::Draw(_)));
    let Some((number, step)) = last else {
        return html! {};
    };
    let word = match step.deed.action() {
        Some(Action::Discard(_)) | None => return html! {},
        Some(action) => names::action(scene, action),
    };
    let shown = html! { b { (word) } p { (name_at(scene, &table.view, step.seat)) } };
    effect(format!("{}-{number}", table.view.deal_no), "bursts", shown)
}

fn pick(pick: Pick) -> Command {
    Command::Pick(presentation::Pick::Tile(pick))
}

fn command(call: Call) -> Command {
    match call {
        Call::Act(action) => Command::act(action),
        Call::Pick(it) => pick(it),
    }
}

fn buttons(scene: &Scene, table: &Table, view: &View) -> Markup {
    let selection = &table.tiles;
    let confirmed = selection.confirmed(view).map(command);
    let cancel = || {
        scene.button(
            "cancel",
            "blue",
            say!(scene, "mj-cancel"),
            pick(Pick::Clear),
        )
    };
    html! {
        @match selection.purpose() {
            Purpose::Discard | Purpose::TingOrNot => {
                @let is_asked = selection.purpose() == Purpose::TingOrNot;
                @if is_asked { (cancel()) }
                @for (name, call) in calls(view, selection) {
                    @let class = match name { "hu" => "red wide", "ting" => "green wide", "pass" | "no-ting" => "blue wide", _ => "gold wide" };
                    // A second tap on Ting must not confirm it.
                    button id=(scene.offer(name, command(call))) class=(class) { (say!(scene, format!("mj-{name}"))) }
                }
                @if view.turn().is_some() && !is_asked { (scene.button("discard", "gold wide", say!(scene, "mj-discard"), confirmed)) }
            }
            Purpose::Ting => { (cancel()) (scene.button("confirm-ting", "green wide", say!(scene, "mj-ting"), confirmed)) }
            Purpose::Gang => {
                (cancel())
                @for tile in gangs(view) {
                    @let label = html! { (say!(scene, "mj-gang")) (lying(scene, tile)) };
                    (scene.button(format!("gang-{tile}"), "gold wide", label, Command::act(Action::Gang(tile))))
                }
            }
        }
    }
}

fn hand(scene: &Scene, table: &Table, view: &View) -> Markup {
    let Some((side, tiles)) = view
        .side()
        .and_then(|side| Some((side, HandTile::all(side)?)))
    else {
        return html! {};
    };
    let selection = &table.tiles;
    let tile = |(number, held): (usize, HandTile)| {
        let (is_up, is_allowed) = (selection.tile() == Some(held), selection.allows(held, view));
        let confirmed = selection
            .confirmed(view)
            .filter(|_| is_up && table.is_my_turn());
        let dragged = selection
            .given_up(held)
            .filter(|_| table.is_my_turn() && view.turn().is_some());
        let is_free = is_allowed && table.is_free_to_act();
        if is_free {
            scene.offer(held.id(), confirmed.map_or(pick(Pick::One(held)), command));
        }
        let dragged = dragged
            .filter(|_| is_free)
            .map(|it| scene.offer(format!("drag-{}", held.id()), command(it)));
        let is_lit = table.is_my_turn() && claimable(view) == Some(held.tile);
        html! {
            button.tile.up[is_up || is_lit].dim[!is_allowed && !is_lit].drawn[side.drawn().is_some() && number == tiles.len()]
                .ready[selection.ting_by(held.tile).is_some()] id=(held.id()) disabled[!is_free]
                data-drag=[dragged] data-repeats[confirmed.is_none()] aria-label=(names::tile(scene, Some(held.tile))) {
                (face(scene, Some(held.tile), Pose::Standing))
            }
        }
    };
    html! { .tiles { @for held in (1..).zip(tiles.iter().copied()) { (tile(held)) } } }
}

pub(super) fn result(scene: &Scene, table: &Table, view: &View) -> Option<HandResult> {
    let account = Account::of(scene, &table.view, view)?;
    let seats = view.sides().iter().zip(account.seats).map(|(side, seat)| {
        let marks = html! {
            @if seat.is_banker { span.tag.gold { (say!(scene, "banker")) } }
            @match seat.part {
                Some(Involvement::Winner) => span.tag.red { (say!(scene, "mj-hu")) },
                Some(Involvement::Supplier) => span.tag.sky { (say!(scene, "mj-supplied")) },
                Some(Involvement::Declared) => span.tag { (say!(scene, "mj-ting")) },
                None => {}
            }
        };
        let held = HandTile::all(side).unwrap_or_default();
        let tiles = html! {
            .river.won[side.drawn().is_some()] {
                @for laid in side.melds() { (meld(scene, laid)) }
                @for it in held { (lying(scene, it.tile)) }
            }
        };
        (marks, tiles)
    });
    let payments = html! {
        @if let Some(note) = account.note { p.muted { (note) } }
        @for payment in account.payments {
            .well.payment {
                (lying(scene, payment.tile))
                .grow { small { b { (payment.cause) } " · " (payment.to) } small.muted { (payment.payers) } }
                (score(payment.gain))
            }
        }
    };
    Some(HandResult {
        headline: account.headline,
        seats: seats.collect(),
        account: payments,
    })
}
