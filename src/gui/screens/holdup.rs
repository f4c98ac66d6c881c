//! The board for a lost host or a table that stands still: who is there, and what is awaited.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{Attendance, Holdup, Leaving, say};

use super::scene::Scene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{row, text, theme};
use crate::gui::state::{Connection, TableState};
use crate::gui::widgets::{Button, El, RollEntry, Tone, heading, panel, roll_call};

/// Seconds for which the game is left to mend a lost connection by itself.
const PATIENCE: f32 = 10.0;

/// Nothing until it has lasted a moment.
pub(super) fn holdup(scene: &Scene, connection: &Connection) -> Option<El> {
    connection
        .holdup_due
        .filter(|&due| !scene.within(due, 0.0))?;
    let table = connection.table.as_ref();
    let Some(seeking) = &connection.seeking else {
        return Some(board(
            scene,
            Holdup::of_standstill(scene, &table?.view)?,
            table,
        ));
    };
    let mut holdup = Holdup::of_search(scene, &seeking.sought, seeking.needed, art::AVATARS);
    (holdup.going_on).take_if(|_| scene.within(seeking.since, PATIENCE));
    // The last view is out of date, so it says nothing of who hosts.
    Some(board(scene, holdup, None))
}

fn board(scene: &Scene, holdup: Holdup, table: Option<&TableState>) -> El {
    let leave = match table.and_then(TableState::leaving) {
        Some(Leaving::VoidsHand) => Command::Open(Panel::ConfirmLeave),
        _ => Command::Leave,
    };
    let leave = Button::new("leave", say!(scene, "leave"), leave).tone(Tone::Blue);
    // Those who are missing may be back on other computers.
    let people = Button::new(
        "people",
        say!(scene, "people"),
        Command::Open(Panel::People),
    );
    let people = (table.filter(|it| it.is_host())).map(|_| people.tone(Tone::Green).draw(scene));
    let attendances = holdup.people.into_iter().map(|it| attendance(scene, it));
    let (roll, width) = roll_call("member", attendances.collect());
    let (go_on, warning) = (holdup.going_on)
        .map(|it| {
            let button = Button::new("go-on", it.label, Command::GoOn).tone(Tone::Red);
            let warning = text(it.warning, 17.0).colour(theme::PALE_GOLD);
            (
                button.draw(scene),
                warning.wrap(width - 80.0, Justify::Center),
            )
        })
        .unzip();
    let explanation = text(&holdup.explanation, 20.0).wrap(width - 80.0, Justify::Center);
    panel(holdup.kind, width)
        .with(explanation.speaks(Role::Alert, holdup.explanation))
        .with(roll)
        .with(warning)
        .with(row(16.0).with(leave.draw(scene)).with(people).with(go_on))
        .with(heading(say!(scene, holdup.kind), theme::RIBBON))
}

fn attendance(scene: &Scene, person: Attendance) -> RollEntry {
    let colour = match person.is_here {
        true => theme::JADE,
        false => theme::ALARM,
    };
    let host = person
        .is_host
        .then(|| (say!(scene, "seat-host"), theme::GOLD));
    RollEntry {
        occupant: person.occupant,
        name: person.name,
        marks: host.into_iter().chain([(person.state, colour)]).collect(),
    }
}
