//! Who has corrected what, and the ways to rename the circle, join two rows, and leave.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::say;
use room::Name;
use store::history::{Correction, Explained, LedgerCorrection, Member};

use super::parts::{Body, GAP, Open, correct, line, list, note, small};
use crate::gui::action::{Field, LedgerTab};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::screens::scene::Scene;
use crate::gui::state::LEDGER_LINES;
use crate::gui::widgets::{Button, El, text_field};

const SIDE: f32 = 440.0;

pub(super) fn manage(scene: &Scene, open: Open) -> Body {
    let log = &open.ledger.corrections;
    let lines = (log.items.iter().enumerate()).map(|(index, it)| logged(scene, open, index, it));
    let lines = match log.total {
        0 => column(0.0).with(note(say!(scene, "ledger-no-corrections"))),
        _ => list(lines),
    };
    let side = (column(GAP).width(SIDE))
        .with(rename(scene, open))
        .with(join(scene, open))
        .with(leave(scene, open));
    let body = row(16.0)
        .align(AlignItems::Stretch)
        .with(lines.grow())
        .with(side);
    (body, log.total.div_ceil(LEDGER_LINES))
}

fn logged(scene: &Scene, open: Open, index: usize, it: &LedgerCorrection) -> El {
    let what = sentence(scene, open, &it.applied.correction);
    let when = open.shown.calendar.date_and_time(scene, it.applied.at);
    let who = format!("{} · {when}", it.applied.by.shown());
    let spoken = format!("{what}, {who}");
    // Numbered from the oldest, so that a double click cannot reach the line that takes its place.
    let later = open.shown.view.page * LEDGER_LINES + index;
    let id = format!(
        "ledger-undo-{}",
        open.ledger.corrections.total.saturating_sub(later)
    );
    let undo =
        (it.undo.clone()).map(|undo| Button::new(id, say!(scene, "ledger-undo"), correct(undo)));
    let about = (column(0.0).grow().align(AlignItems::Start))
        .with(text(&what, scene.unless_crowded(17.0, &what, 520.0)))
        .with(text(who, 15.0).colour(theme::MUTED));
    line(Color::NONE)
        .with(about)
        .with(undo.map(|it| small(it).icon(Icon::Undo).draw(scene)))
        .speaks(Role::ListItem, spoken)
        .id(format!("ledger-correction-{index}"))
}

fn sentence(scene: &Scene, open: Open, correction: &Explained) -> String {
    let when = |at| open.shown.calendar.date_and_time(scene, at);
    let name = |it: &Member| it.person.name.shown();
    match correction {
        Correction::Strike(it) => say!(scene, "ledger-did-strike", when = when(it.at)),
        Correction::Restore(it) => say!(scene, "ledger-did-restore", when = when(it.at)),
        Correction::Join { device, into } => {
            say!(
                scene,
                "ledger-did-join",
                device = name(device),
                into = name(into)
            )
        }
        Correction::Separate(it) => say!(scene, "ledger-did-separate", device = name(it)),
        Correction::Rename(it) => say!(scene, "ledger-did-rename", name = it.shown()),
        Correction::Leave => say!(scene, "ledger-did-leave"),
        Correction::Rejoin => say!(scene, "ledger-did-rejoin"),
    }
}

fn card() -> El {
    (column(8.0).stretch().pad(16.0, 12.0).round(12.0))
        .style(|node| node.flex_grow = 1.0)
        .fill(theme::shade(0.45))
}

fn why(words: String) -> El {
    (text(words, 15.0).colour(theme::MUTED)).wrap(SIDE - 36.0, Justify::Center)
}

fn rename(scene: &Scene, open: Open) -> El {
    let circle = &open.ledger.known.circle;
    let (label, width) = (say!(scene, "ledger-new-name"), SIDE - 32.0);
    let field = text_field(scene, "ledger-name", Field::CircleName, label, "", width);
    let typed = scene.forms.typed(Field::CircleName).parse::<Name>().ok();
    let command = (typed.filter(|it| *it != circle.name)).map(|it| correct(Correction::Rename(it)));
    let button = Button::new("ledger-rename", say!(scene, "ledger-rename"), command);
    // A new name empties the field.
    (card().with(field.id(format!("named-{}", circle.name))))
        .with(button.icon(Icon::Check).draw(scene).hotkey(Hotkey::Enter))
}

fn join(scene: &Scene, open: Open) -> El {
    let command = (open.ledger.standings.members.len() > 1).then(|| open.go(LedgerTab::Join(None)));
    let button = Button::new("ledger-join", say!(scene, "ledger-join"), command);
    (card().with(button.icon(Icon::Join).draw(scene))).with(why(say!(scene, "ledger-join-why")))
}

fn leave(scene: &Scene, open: Open) -> El {
    let (id, icon, correction) = match open.ledger.known.has_left {
        true => ("ledger-rejoin", Icon::Again, Correction::Rejoin),
        false => ("ledger-leave", Icon::Back, Correction::Leave),
    };
    let button = Button::new(id, say!(scene, id), correct(correction));
    (card().with(button.icon(icon).draw(scene))).with(why(say!(scene, format!("{id}-why"))))
}
