//! Each hand's scores, in columns beside the standings, and the match's honours.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{honours, signed};
use room::{ScoredHand, Standing, TableView};

use crate::gui::kit::{column, row, text, theme};
use crate::gui::widgets::{El, Ui, score};

pub(super) const HANDS_A_PAGE: usize = 8;
pub(super) const WIDTH: f32 = 520.0;
/// Of the hands' numbers, which stand above the lines.
pub(super) const HEAD: f32 = 20.0;

/// Page 0 has the latest hands. A line is as high as its player's in the standings.
pub(super) fn sheet(
    view: &TableView,
    shown: &[Standing],
    page: usize,
    (height, gap): (f32, f32),
) -> El {
    let end = view.hands.len().saturating_sub(page * HANDS_A_PAGE);
    let start = end.saturating_sub(HANDS_A_PAGE);
    let first = view.scored as usize - view.hands.len() + start + 1;
    let (hands, cell) = (&view.hands[start..end], || {
        row(0.0).width(WIDTH / HANDS_A_PAGE as f32)
    });
    let cells = || row(0.0).width(WIDTH).justify(JustifyContent::Start);
    let numbers = (first..first + hands.len())
        .map(|it| cell().with(text(it.to_string(), 14.0).colour(theme::MUTED)));
    let line = |standing: &Standing| {
        let own =
            |hand: &ScoredHand| Some(hand.iter().find(|it| it.player == standing.player)?.score);
        let spoken = hands
            .iter()
            .map(|hand| own(hand).map_or("–".to_owned(), signed));
        let scores = hands.iter().map(|hand| {
            cell().with(own(hand).map(|it| score(it, if it.abs() < 1000 { 19.0 } else { 13.0 })))
        });
        (cells()
            .height(height)
            .round(12.0)
            .fill(theme::shade(0.45))
            .with_all(scores))
        .speaks(Role::Row, Vec::from_iter(spoken).join(" "))
        .id(format!("hands-of-{}", standing.player.0))
    };
    column(gap)
        .with(cells().pin(0.0, -HEAD).with_all(numbers))
        .with_all(shown.iter().map(line))
}

pub(super) fn honour_plates(ui: &Ui, view: &TableView) -> Option<El> {
    let plate = |(title, holder): (String, String)| {
        (row(8.0)
            .pad(14.0, 3.0)
            .pill()
            .shaded(theme::RIBBON)
            .border(1.5, theme::GOLD))
        .with(text(&title, 16.0).bold())
        .with(text(&holder, 16.0))
        .speaks(Role::Status, format!("{title}: {holder}"))
    };
    let plates = Vec::from_iter(honours(ui, view).into_iter().map(plate));
    (!plates.is_empty()).then(|| row(10.0).id("honours").with_all(plates))
}
