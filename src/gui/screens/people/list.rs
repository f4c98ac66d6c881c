//! The list: those who knock, the seats, those who wait or watch, and the absent.

use bevy::prelude::*;
use presentation::{Outlook, absence_key, is_spare, name_of, player_name, say};
use room::{Intent, Occupant, Place, PlayerView, Visitor};
use rules::{Named, Seat};

use super::line::Line;
use super::send_away::send_away_button;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::knocks;
use crate::gui::screens::scene::Scene;
use crate::gui::state::TableState;
use crate::gui::table::seat_choice;
use crate::gui::widgets::{Button, El, Tone, Ui, dialog, paged, panel, switch};

const A_PAGE: usize = 6;

pub(crate) fn people(scene: &Scene, table: &TableState) -> El {
    let view = &table.view;
    let knocking = view.knocking.iter().enumerate();
    let waiting = view.waiting.iter().map(|it| &it.visitor);
    let watching = (view.watchers.iter()).filter(|it| !waiting.clone().any(|other| other == *it));
    let watchers = waiting.clone().chain(watching).enumerate();
    let absent = (view.players.iter())
        .filter(|it| absence_key(it).is_some() && view.seat_of(it.id).is_none());
    let lines: Vec<_> = (knocking.map(|(index, it)| knocker(scene, index, it)))
        .chain((table.places()).map(|(seat, place)| sitter(scene, table, seat, place)))
        .chain(watchers.map(|(index, it)| watcher(scene, table, index, it)))
        .chain(absent.map(|it| player(scene, table, it)))
        .collect();
    let (shown, pager) = paged(scene, lines, A_PAGE, scene.page);
    let list = (column(6.0).stretch().justify(JustifyContent::Start))
        .when(pager.is_some(), |list| list.height(402.0))
        .with_all(shown.into_iter().map(|line| line.draw(scene)));
    let board = panel("people-board", 980.0)
        .style(|node| node.row_gap = px(12))
        .with(list.pad(0.0, 4.0))
        .with(rotation(scene, table))
        .with(pager);
    dialog(scene, say!(scene, "people"), board)
}

fn rotation(ui: &Ui, table: &TableState) -> Option<El> {
    let on = table.view.setup.rotation;
    let (label, flip) = (say!(ui, "take-turns"), Command::Ask(Intent::Rotate(!on)));
    let control = match table.is_host() {
        true => switch(ui, "rotation", label, on, flip),
        false => on.then(|| text(label, 18.0).colour(theme::JADE))?,
    };
    let why = text(say!(ui, "take-turns-why"), 16.0).colour(theme::MUTED);
    Some(row(14.0).with(control).with(why.wrap(680.0, Justify::Left)))
}

fn visitor(visitor: &Visitor, note: (String, Color), buttons: Vec<Button>) -> Line {
    Line {
        occupant: Occupant::present(visitor.person.clone()),
        name: visitor.person.name.shown(),
        notes: vec![note],
        buttons,
        identity: format!("person-{:?}", visitor.key),
        is_own: false,
    }
}

fn knocker(ui: &Ui, index: usize, stranger: &Visitor) -> Line {
    let buttons = knocks::answers(ui, stranger.key, &format!("-{index}"));
    let note = (say!(ui, "knock", others = 0), theme::GOLD);
    visitor(stranger, note, buttons.into())
}

fn watcher(ui: &Ui, table: &TableState, index: usize, watcher: &Visitor) -> Line {
    let view = &table.view;
    let outlook = Outlook::of_watcher(view, watcher.key);
    let note = (outlook.label(ui, view), theme::SKY);
    let member = view.players.iter().find(|it| it.key == Some(watcher.key));
    if let Some(member) = member {
        let mut line = player(ui, table, member);
        line.notes.push(note);
        return line;
    }
    let is_own = watcher.key == view.key;
    let is_muted = table.chat.is_muted(watcher.key);
    let label = say!(
        ui,
        if is_muted {
            "friend-unmute"
        } else {
            "friend-mute"
        }
    );
    let mute = Button::new(
        format!("mute-{index}"),
        label,
        Command::Mute(watcher.key, !is_muted),
    );
    let button = match is_own {
        true => Some(seat_choice(ui, table)),
        false => send_away_button(ui, table, format!("watcher-{index}"), watcher.key),
    };
    Line {
        is_own,
        name: presentation::visitor_name(&table.view, watcher),
        ..visitor(
            watcher,
            note,
            button
                .into_iter()
                .chain((!is_own).then_some(mute))
                .collect(),
        )
    }
}

fn sitter(ui: &Ui, table: &TableState, seat: Seat, place: &Place) -> Line {
    let view = &table.view;
    let mut line = match place.player.and_then(|id| view.player(id)) {
        Some(sitter) => player(ui, table, sitter),
        None => Line {
            occupant: Occupant::Free,
            name: name_of(ui, &Occupant::Free),
            notes: Vec::new(),
            buttons: Vec::new(),
            identity: format!("free-seat-{seat}"),
            is_own: false,
        },
    };
    let number = say!(ui, "person-seat", number = seat.index() + 1);
    line.notes.insert(0, (number, theme::MUTED));
    let outlook = Outlook::of_seat(view, seat).map(|it| (it.label(ui, view), theme::SKY));
    line.notes.extend(outlook);
    line.buttons.extend(sit_button(ui, table, seat));
    let friend = Button::new(
        format!("friend-{seat}"),
        say!(ui, "friend-more"),
        Command::Open(Panel::Friend(seat)),
    );
    let is_other = place.player.is_some() && Some(seat) != view.you;
    line.buttons.extend(is_other.then_some(friend));
    line
}

fn player(ui: &Ui, table: &TableState, player: &PlayerView) -> Line {
    let (view, id) = (&table.view, player.id);
    let (is_own, absence) = (view.me == Some(id), absence_key(player));
    let level = match player.occupant {
        Occupant::Bot(level, _) => Some((say!(ui, format!("level-{}", level.name())), theme::JADE)),
        _ => None,
    };
    let notes = [
        (id == view.host).then(|| (say!(ui, "seat-host"), theme::GOLD)),
        absence.map(|key| (say!(ui, key), theme::ALARM)),
        level,
        player.phone.map(|_| (say!(ui, "seat-phone"), theme::SKY)),
        (player.is_asleep() && absence.is_none()).then(|| (say!(ui, "seat-asleep"), theme::MUTED)),
    ];
    let transfer = Button::new(
        format!("transfer-{}", id.0),
        say!(ui, "transfer"),
        Command::Open(Panel::Transfer(id)),
    );
    let key = player.key.filter(|_| !player.sent_away);
    let buttons = [
        is_own.then(|| seat_choice(ui, table)),
        (table.is_host() && (absence.is_some() || player.is_asleep()) && key.is_some())
            .then_some(transfer),
        key.and_then(|key| send_away_button(ui, table, id.0, key)),
    ];
    Line {
        occupant: player.occupant.clone(),
        name: player_name(ui, view, id),
        notes: notes.into_iter().flatten().collect(),
        buttons: buttons.into_iter().flatten().collect(),
        identity: format!("player-{}", id.0),
        is_own,
    }
}

/// For somebody without a seat, at one that is spare and promised to nobody.
pub(crate) fn sit_button(ui: &Ui, table: &TableState, seat: Seat) -> Option<Button> {
    let view = &table.view;
    let is_promised = view.waiting.iter().any(|it| it.next_seat == Some(seat));
    let is_open = view.you.is_none() && !is_promised && is_spare(table.view.place(seat)?);
    let command = Command::Ask(Intent::Sit(seat));
    let button = Button::new(format!("sit-{seat}"), say!(ui, "sit-down"), command);
    is_open.then(|| button.tone(Tone::Gold))
}
