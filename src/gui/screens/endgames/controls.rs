//! The buttons above the player's hand, and the sentence above those.

use art::Icon;
use bevy::prelude::*;
use endgame::{Choice, Puzzle, Side};
use presentation::endgames::{answers, play_label};
use presentation::say;
use rules::Pile;
use store::Solved;

use super::parts::{button, note};
use crate::gui::action::{Command, EndgameCommand};
use crate::gui::kit::{Hotkey, row, theme};
use crate::gui::state::endgames::Board;
use crate::gui::widgets::{Button, El, Tone, Ui};

/// Most answers come sooner, and a word that only flashes would distract.
const UNNOTICED_SECONDS: f32 = 0.7;
const PLAY_WIDTH: f32 = 250.0;

/// As the player counts: their own moves, from 1.
pub(super) fn move_number(turn: usize) -> usize {
    turn / 2 + 1
}

/// The turn that gave a win away. A position of the player's own may never have had one.
fn slip(board: &Board) -> Option<usize> {
    (board.attempt.slip()).filter(|&turn| turn > 0 || board.puzzle.is_some())
}

pub(super) fn status(ui: &Ui, board: &Board) -> Option<El> {
    let attempt = &board.attempt;
    let plain = |key: &str, colour| (say!(ui, key), colour);
    let blame = |key: &str, turn| (say!(ui, key, number = move_number(turn)), theme::ALARM);
    let (words, colour) = match (attempt.winner(), board.choice()) {
        (Some(Side::Player), _) => match (board.puzzle, board.merit) {
            (None, _) => plain("endgame-won", theme::JADE),
            (_, Solved::Hinted) => plain("endgame-won-hinted", theme::JADE),
            (_, Solved::Unaided) => plain("endgame-won-unaided", theme::JADE),
        },
        (Some(Side::Computer), _) => match slip(board) {
            Some(turn) => blame("endgame-lost-at", turn),
            None => plain("endgame-lost", theme::ALARM),
        },
        (None, Some(Err(_))) if attempt.turns().is_empty() => {
            plain("endgame-too-hard", theme::ALARM)
        }
        (None, Some(Err(_))) => plain("endgame-too-hard-here", theme::ALARM),
        (None, Some(Ok(_))) if attempt.mover() == Some(Side::Computer) => return None,
        (None, Some(Ok(Choice { wins: true, made }))) => match made {
            Some(play) if play.cards() != board.selected.into() => return None,
            Some(_) => plain("endgame-hint-play", theme::JADE),
            None => plain("endgame-hint-pass", theme::JADE),
        },
        (None, Some(Ok(_))) => match slip(board) {
            Some(turn) => blame("endgame-slipped", turn),
            None if attempt.turns().is_empty() => plain("endgame-no-win", theme::ALARM),
            None => plain("endgame-no-win-here", theme::ALARM),
        },
        (None, None) => match &board.question {
            Some(question) if ui.within(question.asked, UNNOTICED_SECONDS) => return None,
            Some(_) => plain("endgame-thinking", theme::MUTED),
            None if attempt.turns().is_empty() => plain("endgame-goal", theme::PALE_GOLD),
            None => return None,
        },
    };
    Some((row(0.0).pad(18.0, 2.0).plate()).with(note(words, colour)))
}

/// New buttons for each turn, so that a press from an earlier one finds nothing to release on.
pub(super) fn buttons(ui: &Ui, board: &Board) -> Option<El> {
    let turn = board.attempt.turns().len();
    match (board.attempt.winner(), board.attempt.mover()) {
        (Some(Side::Player), _) => Some(after_win(ui, board).id("endgame-victory")),
        (Some(Side::Computer), _) => Some(way_back(ui, board).id("endgame-defeat")),
        (None, Some(Side::Player)) => Some(playing(ui, board).id(format!("turn-{turn}"))),
        (None, _) => None,
    }
}

pub(super) fn play_command(board: &Board) -> Option<Command> {
    let laid = board.attempt.reading(board.selected)?;
    Some(EndgameCommand::Play(laid.cards).into())
}

fn playing(ui: &Ui, board: &Board) -> El {
    let attempt = &board.attempt;
    let may_pass = attempt.state().to_beat().is_some();
    let pass = |key: &str| {
        let pass = Command::from(EndgameCommand::Play(Pile::EMPTY));
        let pass = Button::new("pass", say!(ui, key), pass).tone(Tone::Blue);
        pass.draw(ui).hotkey(Hotkey::Letter('p'))
    };
    if may_pass && answers(attempt).is_empty() {
        return row(0.0).with(pass("cannot-beat").hotkey(Hotkey::Enter));
    }
    let hint = button(ui, "hint", EndgameCommand::Hint).tone(Tone::Green);
    let label = play_label(ui, attempt, board.selected);
    let play = Button::new("play", label, play_command(board)).tone(Tone::Gold);
    let play = play.size(PLAY_WIDTH, 54.0).draw(ui).hotkey(Hotkey::Enter);
    // The Play button grows to the right, so that the others stay under the pointer.
    let slot = row(0.0).width(PLAY_WIDTH).justify(JustifyContent::Start);
    row(14.0)
        .with(row(0.0).width(132.0).with(may_pass.then(|| pass("pass"))))
        .with(hint.draw(ui).hotkey(Hotkey::Letter('h')))
        .with(slot.with(play))
}

fn after_win(ui: &Ui, board: &Board) -> El {
    let again = match board.puzzle {
        Some(place) => EndgameCommand::OpenPuzzle(place),
        None => EndgameCommand::GoBackTo(0),
    };
    let (id, onward) = match board.puzzle.map(|place| place + 1) {
        Some(next) if next < Puzzle::all().len() => {
            ("endgame-next", EndgameCommand::OpenPuzzle(next))
        }
        Some(_) => ("title-endgames", EndgameCommand::List(None)),
        None => ("endgame-change", EndgameCommand::SetUp),
    };
    let again = button(ui, "endgame-again", again).tone(Tone::Blue);
    let onward = button(ui, id, onward).tone(Tone::Gold).icon(Icon::Forward);
    (row(14.0).with(again.icon(Icon::Again).draw(ui))).with(onward.draw(ui).hotkey(Hotkey::Enter))
}

fn way_back(ui: &Ui, board: &Board) -> El {
    let back = back_to(ui, slip(board).unwrap_or(0)).tone(Tone::Gold);
    row(0.0).with(back.draw(ui).hotkey(Hotkey::Enter))
}

/// Once a hint has said that the win is gone.
pub(super) fn back_to_slip(ui: &Ui, board: &Board) -> Option<El> {
    let is_told = board.attempt.mover() == Some(Side::Player) && !board.choice()?.ok()?.wins;
    let back = back_to(ui, slip(board).filter(|_| is_told)?);
    Some(
        back.tone(Tone::Red)
            .size(0.0, 36.0)
            .lettering(17.0)
            .draw(ui),
    )
}

fn back_to(ui: &Ui, turn: usize) -> Button {
    let label = say!(ui, "endgame-back-to", number = move_number(turn));
    Button::new(
        "endgame-back-to",
        label,
        Command::from(EndgameCommand::GoBackTo(turn)),
    )
    .icon(Icon::Undo)
}
