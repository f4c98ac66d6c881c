//! The puzzles, a grade at a time.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use endgame::{Grade, Puzzle};
use presentation::say;
use rules::Named;
use store::Solved;

use super::parts::{button, hands};
use crate::gui::action::{Command, EndgameCommand, Screen};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::screens::page::page;
use crate::gui::screens::scene::Scene;
use crate::gui::widgets::{Button, El, Tone, heading, icon, panel, well};

const A_ROW: usize = 12;

/// Each with its place among all the puzzles.
fn puzzles(grade: Option<Grade>) -> impl Iterator<Item = (usize, &'static Puzzle)> + Clone {
    let all = Puzzle::all().iter().enumerate();
    all.filter(move |(_, puzzle)| grade.is_none_or(|grade| puzzle.grade() == grade))
}

pub(super) fn list(scene: &Scene, chosen: Option<Grade>) -> El {
    // The first that is unsolved, or else the first that took a hint.
    let next = puzzles(chosen).min_by_key(|(_, puzzle)| scene.endgames.solved(puzzle));
    let grade = next.map(|(_, puzzle)| puzzle.grade()).unwrap_or_default();
    let next = next.map_or(0, |(place, _)| place);
    let shown: Vec<_> = puzzles(Some(grade)).collect();
    let tiles = shown.chunks(A_ROW).map(|puzzles| {
        let tile = |&(place, puzzle)| tile(scene, place, puzzle, place == next);
        row(8.0).with_all(puzzles.iter().map(tile))
    });
    let hovered = (shown.iter()).find(|(place, _)| scene.input.is_over(&tile_id(*place)));
    let previewed = hovered.or(shown.iter().find(|(place, _)| *place == next));
    let board = panel("endgame-list", 1060.0)
        .with(text(say!(scene, "endgame-rules"), 18.0).colour(theme::MUTED))
        .with(row(10.0).with_all(Grade::ALL.map(|it| tab(scene, it, it == grade))))
        .with(column(8.0).with_all(tiles))
        .with(previewed.map(|&(place, puzzle)| preview(scene, place, puzzle)))
        .with(foot(scene, next))
        .with(heading(say!(scene, "title-endgames"), theme::RIBBON));
    page(scene, Command::Go(Screen::Title), board)
}

fn tab(scene: &Scene, grade: Grade, is_chosen: bool) -> El {
    let (id, all) = (format!("grade-{}", grade.name()), puzzles(Some(grade)));
    let solved = all.clone().filter_map(|it| scene.endgames.solved(it.1));
    let (solved, count) = (solved.count(), all.count());
    let tally = say!(scene, "endgame-count", count = solved, most = count);
    let (ink, rim) = match scene.input.is_over(&id) {
        _ if is_chosen => (theme::GOLD, theme::GOLD),
        true => (theme::PAPER, theme::PAPER),
        false => (theme::PAPER, theme::sheen(0.14)),
    };
    let bar = |width| row(0.0).size(width, 5.0).pill();
    let done = bar(100.0 * solved as f32 / count as f32).fill(theme::GOLD);
    let track = (bar(100.0).justify(JustifyContent::Start)).fill(theme::sheen(0.08));
    (column(0.0).size(190.0, 66.0).round(14.0).border(2.0, rim))
        .fill(theme::shade(0.45))
        .with(text(say!(scene, id), 20.0).bold().colour(ink))
        .with((row(8.0).with(track.with(done))).with(text(&tally, 14.0).colour(theme::MUTED)))
        .does(EndgameCommand::List(Some(grade)).into())
        .speaks(Role::Tab, format!("{} {tally}", say!(scene, id)))
        .chosen(is_chosen)
        .id(id)
}

fn tile_id(place: usize) -> String {
    format!("puzzle-{}", place + 1)
}

fn tile(scene: &Scene, place: usize, puzzle: &Puzzle, is_next: bool) -> El {
    let (id, solved) = (tile_id(place), scene.endgames.solved(puzzle));
    let key = match solved {
        None => "endgame-number",
        Some(Solved::Hinted) => "endgame-number-hinted",
        Some(Solved::Unaided) => "endgame-number-unaided",
    };
    let rim = match scene.input.is_over(&id) {
        true => theme::PAPER,
        false if is_next => theme::GOLD,
        false => theme::sheen(0.1),
    };
    let (ground, ink) = colours(solved);
    (row(2.0).size(75.0, 48.0).round(10.0).fill(ground))
        .border(2.0, rim)
        .with(text((place + 1).to_string(), 19.0).bold().colour(ink))
        .with(solved.map(mark))
        .does(EndgameCommand::OpenPuzzle(place).into())
        .speaks(Role::Button, say!(scene, key, number = place + 1))
        .id(id)
}

/// A tile's ground and its ink.
fn colours(solved: Option<Solved>) -> (Color, Color) {
    match solved {
        None => (theme::PLATE, theme::PAPER),
        Some(Solved::Hinted) => (theme::SLATE[0], theme::PAPER),
        Some(Solved::Unaided) => (theme::GOLD, theme::INK),
    }
}

fn mark(solved: Solved) -> El {
    let sign = match solved {
        Solved::Hinted => Icon::Eye,
        Solved::Unaided => Icon::Check,
    };
    icon(sign, 18.0).colour(colours(Some(solved)).1)
}

fn preview(scene: &Scene, place: usize, puzzle: &Puzzle) -> El {
    let name = say!(scene, "endgame-number", number = place + 1);
    (well(20.0).justify(JustifyContent::SpaceBetween))
        .with(text(name, 19.0).bold().colour(theme::PALE_GOLD))
        .with(hands(scene, puzzle.position, 34.0))
}

fn foot(scene: &Scene, next: usize) -> El {
    let legend = |solved, key: &str| {
        let swatch = (row(0.0).size(26.0, 26.0).round(6.0)).fill(colours(Some(solved)).0);
        (row(6.0).with(swatch.with(mark(solved))))
            .with(text(say!(scene, key), 16.0).colour(theme::MUTED))
    };
    let set_up = button(scene, "endgame-set-up", EndgameCommand::SetUp).tone(Tone::Blue);
    let label = say!(scene, "endgame-continue", number = next + 1);
    let open = Command::from(EndgameCommand::OpenPuzzle(next));
    let play = Button::new("endgame-continue", label, open).tone(Tone::Gold);
    (row(16.0).stretch())
        .with(legend(Solved::Unaided, "endgame-unaided"))
        .with(legend(Solved::Hinted, "endgame-hinted"))
        .with(row(0.0).grow())
        .with(set_up.icon(Icon::Plus).draw(scene))
        .with(play.icon(Icon::Play).draw(scene).hotkey(Hotkey::Enter))
}
