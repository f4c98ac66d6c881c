//! Zha Jin Hua on a phone.

use art::{Icon, Picture};
use maud::{Markup, html};
use presentation::zhajinhua::{Account, bet_name, chips_for, comparing, names, raising, turns_of};
use presentation::{BettingPlan, name_at, say};
use rules::{Card, Seat};
use zhajinhua_rules::{Action, LAST_ROUND, Standing, Three, View};

use super::layout::{HandResult, Layout};
use super::parts::{avatar, effect, figure, icon, picture};
use super::scene::Scene;
use super::seats::{Part, seat};
use crate::command::{Command, Panel};
use crate::table::Table;

/// Older chips would be covered anyway.
const MOST_CHIPS: usize = 8;

pub(super) fn layout(scene: &Scene, table: &Table, view: &View) -> Layout {
    let (record, front) = (view.record(), table.view.front());
    let felt = html! {
        .players.many[view.seats() > 5] {
            @for at in table.others() {
                .player.out[!record.is_live(at) && table.cards_shown_by(at).is_none()] {
                    (seat(scene, table, at, part(scene, view, at)))
                    .holding { (three(scene, view.hand_of(at).or(table.cards_shown_by(at)), Picture::SmallCard)) (state(scene, view, at)) }
                }
            }
        }
        (pot(scene, view))
        (comparison(scene, table, view))
    };
    let may_look = table.is_free_to_act() && view.check(Action::Look).is_ok();
    let hand = html! {
        .mine.out[!record.is_live(front)] {
            (three(scene, view.hand_of(front), Picture::Card))
            @if may_look {
                (scene.button("look", "blue", html! { (icon(Icon::Eye)) (say!(scene, "zjh-look")) }, Command::act(Action::Look)))
            }
        }
        (state(scene, view, front))
    };
    Layout {
        felt,
        own_part: part(scene, view, front),
        bar: bets(scene, table, view),
        hand,
    }
}

fn part(scene: &Scene, view: &View, seat: Seat) -> Part {
    let has_won = view.winners().contains(&seat);
    Part {
        title: (view.record().dealer() == seat).then(|| say!(scene, "zjh-dealer")),
        hat: has_won.then_some(Picture::Crown),
        is_on_turn: view.record().turn() == Some(seat),
        is_partner: false,
    }
}

fn three(scene: &Scene, hand: Option<Three>, face: fn(Card) -> Picture) -> Markup {
    let faces = hand.map_or([Picture::Back; 3], |hand| hand.cards().map(face));
    html! {
        .three.turned[hand.is_some()] role="img" aria-label=(names::cards(scene, hand)) {
            @for face in faces { (picture(face)) }
        }
    }
}

/// Blind, seen or out, or the hand's name; and the last bet.
fn state(scene: &Scene, view: &View, seat: Seat) -> Markup {
    let player = view.record().players()[seat.index()];
    let is_live = player.standing == Standing::Live;
    let bet = turns_of(view, seat)
        .last()
        .filter(|_| is_live && view.record().turn() != Some(seat));
    html! {
        .marks {
            @if let Some(hand) = view.hand_of(seat) { span.tag.red { (names::category(scene, hand.category())) } }
            @if view.hand_of(seat).is_none() || !is_live {
                span.tag.sky[is_live && player.has_looked] { (names::state(scene, player)) }
            }
            small { (say!(scene, "zjh-paid", paid = player.paid)) }
            @if let Some(words) = bet.and_then(|it| bet_name(scene, it)) { b { (words) } }
        }
    }
}

fn pot(scene: &Scene, view: &View) -> Markup {
    let record = view.record();
    let chips = view
        .steps()
        .iter()
        .rev()
        .flat_map(|step| chips_for(step.paid));
    html! {
        .plate #pot {
            span.chips { @for chip in chips.chain(chips_for(1)).take(MOST_CHIPS) { (picture(Picture::Chip(chip))) } }
            (figure(say!(scene, "zjh-pot"), record.pot()))
            (figure(say!(scene, "zjh-stake"), record.stake()))
            (figure(say!(scene, "zjh-round"), format!("{}/{LAST_ROUND}", record.round())))
        }
    }
}

/// Of the last step, if that was one.
fn comparison(scene: &Scene, table: &Table, view: &View) -> Markup {
    let Some((winner, loser)) = view.steps().last().and_then(|it| it.face_off()) else {
        return html! {};
    };
    let [winner, loser] = [winner, loser].map(|it| name_at(scene, &table.view, it));
    let shown = html! { (picture(Picture::FaceOff)) p { (say!(scene, "zjh-beats", winner = winner, loser = loser)) } };
    effect(
        format!("{}-{}", table.view.deal_no, view.steps().len()),
        "bursts",
        shown,
    )
}

/// Out of turn they show what the next turn would cost, and take a plan for it.
fn bets(scene: &Scene, table: &Table, view: &View) -> Markup {
    let record = view.record();
    let Some(seat) = view
        .seat()
        .filter(|&it| record.is_live(it) && !record.is_over())
    else {
        return html! {};
    };
    let button = |id, class, label, options: Vec<Action>, question: Option<Panel>| {
        let command = match options[..] {
            [] => None,
            [only] => Some(Command::act(only)),
            _ => question.map(Command::Open),
        };
        scene.button(id, class, label, command)
    };
    let ((compare, rivals), (raise, stakes)) = (comparing(scene, view, seat), raising(scene, view));
    let call = say!(scene, "zjh-call", cost = view.cost(Action::Call));
    html! {
        @if table.is_my_turn() && table.orders.betting.is_none() {
            (button("fold", "blue", say!(scene, "zjh-fold"), vec![Action::Fold], None))
            (button("compare", "red", compare, rivals.into_iter().map(Action::Compare).collect(), Some(Panel::Rivals)))
            (button("raise", "green", raise, stakes.into_iter().map(Action::Raise).collect(), Some(Panel::Stakes)))
            (button("call", "gold", call, vec![Action::Call], None))
        } @else {
            @for (key, plan) in BettingPlan::ALL {
                @let is_on = table.orders.betting == Some(plan);
                (scene.switch(key, is_on, Command::Plan((!is_on).then_some(plan))))
            }
            (scene.button("raise", "", raise, None))
            (scene.button("call", "", call, None))
        }
    }
}

pub(super) fn stakes(scene: &Scene, view: &View) -> Markup {
    html! {
        .grid.of-three {
            @for stake in raising(scene, view).1 {
                @let (raise, cost) = (Action::Raise(stake), view.cost(Action::Raise(stake)));
                (scene.button(format!("stake-{stake}"), "green", figure(say!(scene, "zjh-cost", cost = cost), stake), Command::act(raise)))
            }
        }
    }
}

pub(super) fn rivals(scene: &Scene, table: &Table, view: &View) -> Markup {
    let front = table.view.front();
    html! {
        p { (say!(scene, "zjh-which-rival", cost = view.cost(Action::Compare(front)))) }
        @for at in comparing(scene, view, front).1 {
            @let rival = html! {
                (avatar(&table.view.places[at.index()].occupant))
                b.name.grow { (name_at(scene, &table.view, at)) }
                (state(scene, view, at))
            };
            (scene.button(format!("rival-{at}"), "well", rival, Command::act(Action::Compare(at))))
        }
    }
}

pub(super) fn result(scene: &Scene, table: &Table, view: &View) -> Option<HandResult> {
    let account = Account::of(scene, &table.view, view)?;
    let seats = account.seats.into_iter().map(|seat| {
        let cards = html! {
            .line { (three(scene, seat.hand, Picture::SmallCard)) small { (seat.hand_name) br; span.muted { (seat.paid) } } }
        };
        (html! { span.tag.gold[seat.is_winner] { (seat.fate) } }, cards)
    });
    Some(HandResult {
        headline: account.headline,
        seats: seats.collect(),
        account: html! { p.muted { (account.ending) } },
    })
}
