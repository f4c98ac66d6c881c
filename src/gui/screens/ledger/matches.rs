//! The dated matches behind the standings, each of which can be struck or restored.

use std::cmp::Reverse;

use accesskit::Role;
use bevy::prelude::*;
use presentation::{name_of, say, signed};
use room::TableName;
use rules::Seat;
use store::history::{Correction, End, LedgerMatch, Match, SheetLine};

use super::parts::{Body, Open, correct, line, list, note, small};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::history::occupant;
use crate::gui::screens::scene::Scene;
use crate::gui::state::LEDGER_LINES;
use crate::gui::widgets::{Button, El, score, short_table_name, tag};

const A_ROW: usize = 4;
const PLAYER: f32 = 146.0;

pub(super) fn matches(scene: &Scene, open: Open) -> Body {
    let found = &open.ledger.matches;
    if found.total == 0 {
        return (column(0.0).with(note(say!(scene, "ledger-empty"))), 0);
    }
    let lines = (found.items.iter().enumerate()).map(|(index, it)| played(scene, open, index, it));
    let lost = (found.unreadable > 0).then(|| {
        text(
            say!(scene, "history-unreadable", count = found.unreadable),
            17.0,
        )
        .colour(theme::ALARM)
    });
    let has_room = found.items.len() + found.unreadable < LEDGER_LINES;
    let why = text(say!(scene, "ledger-strike-why"), 15.0).colour(theme::MUTED);
    let why = has_room.then(|| why.wrap(1100.0, Justify::Center).pad(0.0, 6.0));
    (
        list(lines).with(lost).with(why),
        found.total.div_ceil(LEDGER_LINES),
    )
}

fn played(scene: &Scene, open: Open, index: usize, played: &LedgerMatch) -> El {
    let result = &played.result;
    let when = open.shown.calendar.date_and_time(scene, result.at);
    let missed = (!played.is_own).then(|| say!(scene, "ledger-missed"));
    let (detail, colour, verb, correction): (_, _, _, fn(_) -> _) = match &played.struck_by {
        Some(name) => {
            let words = say!(scene, "ledger-struck-by", name = name.shown());
            (words, theme::ALARM, "ledger-restore", Correction::Restore)
        }
        None => (
            terms(scene, result),
            theme::MUTED,
            "ledger-strike",
            Correction::Strike,
        ),
    };
    let mut sheet = Vec::from_iter(result.sheet.iter().filter(|it| it.hands > 0));
    sheet.sort_by_key(|it| Reverse(it.total));
    let totals = sheet
        .iter()
        .map(|it| format!("{} {}", name(scene, it), signed(it.total)));
    let spoken = [when.clone(), detail.clone()]
        .into_iter()
        .chain(missed.clone());
    let spoken = Vec::from_iter(spoken.chain(totals)).join(", ");

    let title = (row(8.0).with(text(when, 17.0).bold()))
        .with(missed.map(|words| tag(words, 13.0, theme::INK, theme::SKY)));
    let detail = text(&detail, scene.unless_crowded(15.0, &detail, 380.0)).colour(colour);
    let command = correct(correction(result.id.clone()));
    let command = open.ledger.rights.may_strike(result).then_some(command);
    let button = Button::new(format!("{verb}-{index}"), say!(scene, verb), command);
    line(Color::NONE)
        .with(
            (column(0.0).grow().align(AlignItems::Start))
                .with(title)
                .with(detail),
        )
        .with(players(scene, &sheet, played.struck_by.is_some()))
        .with(small(button).size(104.0, 36.0).draw(scene))
        .speaks(Role::ListItem, spoken)
        .id(format!("ledger-match-{index}"))
}

fn terms(scene: &Scene, result: &Match) -> String {
    let parts = [
        Some(say!(scene, format!("game-{}", result.rules.game()))),
        (result.circle.as_ref()).map(|it| say!(scene, "ledger-table", number = it.number)),
        Some(say!(scene, "terms-hands", hands = result.hands)),
        match result.end {
            End::Finished => None,
            End::Unfinished => Some(say!(scene, "history-unfinished")),
            End::Dissolved => Some(say!(scene, "history-dissolved")),
        },
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn name(scene: &Scene, line: &SheetLine) -> String {
    name_of(
        scene,
        &occupant(&line.player, line.bot_seat.unwrap_or(Seat::FIRST)),
    )
}

/// Up to four have their points under their names. More stand in two rows, and the last are counted.
fn players(scene: &Scene, best_first: &[&SheetLine], is_struck: bool) -> El {
    let is_crowded = best_first.len() > A_ROW;
    let player = |line: &&SheetLine| {
        let (cell, ems, figures) = match is_crowded {
            true => (row(6.0).justify(JustifyContent::Start), 4, 15.0),
            false => (column(0.0).align(AlignItems::Start), 6, 18.0),
        };
        let name = TableName::shortened(&name(scene, line));
        let name = name.map(|it| text(short_table_name(&it, ems), 15.0));
        let parts = name.into_iter().chain([score(line.total, figures)]);
        let fade = |part: El| part.when(is_struck, |it| it.colour(theme::MUTED.with_alpha(0.45)));
        cell.width(PLAYER).with_all(parts.map(fade))
    };
    let shown = 2 * A_ROW - usize::from(best_first.len() > 2 * A_ROW);
    let others = best_first
        .get(shown..)
        .filter(|it| !it.is_empty())
        .map(|it| text(say!(scene, "history-others", count = it.len()), 15.0).colour(theme::MUTED));
    (row(0.0)
        .width(A_ROW as f32 * PLAYER + 4.0)
        .justify(JustifyContent::Start))
    .style(|node| node.flex_wrap = FlexWrap::Wrap)
    .with_all(best_first.iter().take(shown).map(player))
    .with(others)
}
