//! An endgame's table.

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use endgame::{Puzzle, Side};
use presentation::doudizhu::Pick;
use presentation::endgames::odds;
use presentation::say;
use rules::Named;

use super::cards::cards;
use super::controls::{back_to_slip, buttons, play_command, status};
use super::layout::Layout;
use super::moves::moves;
use super::parts::{button, side_name};
use crate::gui::action::EndgameCommand;
use crate::gui::games::card_parts::pick;
use crate::gui::kit::{Entrance, Hotkey, column, place, row, text, theme};
use crate::gui::screens::scene::Scene;
use crate::gui::state::endgames::Board;
use crate::gui::table::animations::banner;
use crate::gui::table::{Felt, felt};
use crate::gui::widgets::{El, portrait, tag};

pub(super) fn table(scene: &Scene, board: &Board) -> El {
    let (layout, attempt) = (Layout(scene.size()), &board.attempt);
    let puzzle = board.puzzle.map(|place| (place, Puzzle::all()[place]));
    let back = puzzle.map_or(EndgameCommand::SetUp, |it| {
        EndgameCommand::List(Some(it.1.grade()))
    });
    let back = button(scene, "back", back).icon(Icon::Back).draw(scene);
    let is_my_turn = attempt.mover() == Some(Side::Player);
    let right_click = play_command(board).filter(|_| is_my_turn);
    let note = (row(10.0).at(layout.note()))
        .with(status(scene, board))
        .with(back_to_slip(scene, board));
    let victory = (attempt.winner() == Some(Side::Player)).then(|| {
        let words = banner(say!(scene, "endgame-victory"), None).enters(Entrance::Pop);
        let hand = place(0.0, scene.size().y - 200.0, scene.size().x, 130.0);
        row(0.0).at(hand).with(words)
    });
    (row(0.0).with(felt(scene.size(), Felt::Oval)))
        .with(row(0.0).cover().clicked_for(pick(Pick::Clear)))
        .with(caption(scene, puzzle))
        .with_all(Side::BOTH.map(|side| seat(scene, board, side)))
        .with(moves(scene, attempt).map(|it| it.pin(layout.moves().x, layout.moves().y)))
        .with(cards(scene, board))
        .with(note)
        .with(row(0.0).at(layout.controls()).with(buttons(scene, board)))
        .with(victory)
        .with(tools(scene, board))
        .with(back.hotkey(Hotkey::Escape).pin(20.0, 16.0))
        .on(Hotkey::RightClick, right_click.unwrap_or(pick(Pick::Clear)))
}

fn caption(scene: &Scene, puzzle: Option<(usize, Puzzle)>) -> El {
    let title = match puzzle {
        Some((place, _)) => say!(scene, "endgame-number", number = place + 1),
        None => say!(scene, "endgame-own"),
    };
    let heading = text(&title, 28.0).raised().colour(theme::GOLD);
    let grading = puzzle.into_iter().flat_map(|(_, puzzle)| {
        let grade = say!(scene, format!("grade-{}", puzzle.grade().name()));
        [
            tag(grade, 16.0, theme::PALE_GOLD, theme::RIBBON[1]),
            text(odds(scene, puzzle), 16.0).colour(theme::MUTED),
        ]
    });
    (row(14.0).at(place(0.0, 10.0, scene.size().x, 48.0)))
        .with(heading.speaks(Role::Heading, title))
        .with_all(grading)
}

fn seat(scene: &Scene, board: &Board, side: Side) -> El {
    let face = match side {
        Side::Player => Picture::Avatar(scene.person.avatar.0),
        Side::Computer => Picture::Robot(1),
    };
    let rim = match board.attempt.mover() == Some(side) {
        true => theme::GOLD,
        false => theme::BRASS,
    };
    let name = format!(
        "{} · {}",
        side_name(scene, side),
        board.attempt.hand(side).len()
    );
    let at = Layout(scene.size()).face(side);
    (column(4.0).pin(at.x, at.y).width(136.0))
        .with(portrait(face, 80.0, rim))
        .with(row(0.0).pad(10.0, 1.0).plate().with(text(name, 16.0)))
}

fn tools(scene: &Scene, board: &Board) -> El {
    let has_begun = !board.attempt.turns().is_empty();
    let tool = |id, icon, command, letter| {
        let button = button(scene, id, has_begun.then_some(command)).icon(icon);
        (button.size(140.0, 44.0).draw(scene)).hotkey(Hotkey::Letter(letter))
    };
    (column(10.0).pin_right(14.0, scene.size().y - 132.0))
        .with(tool("undo", Icon::Undo, EndgameCommand::TakeBack, 'u'))
        .with(tool(
            "endgame-restart",
            Icon::Again,
            EndgameCommand::GoBackTo(0),
            'n',
        ))
}
