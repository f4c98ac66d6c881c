//! The answer to a position that the player has set up.

use art::Icon;
use bevy::prelude::*;
use doudizhu_rules::{Laid, Reading};
use endgame::{Attempt, Position, Side};
use presentation::say;

use super::parts::{button, hands, note, side_name, turn};
use crate::gui::action::EndgameCommand;
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::screens::page::page;
use crate::gui::state::endgames::{Question, Solution};
use crate::gui::widgets::{El, Tone, Ui, heading, panel, well};

const CARD_WIDTH: f32 = 38.0;
/// The winning leads that are shown have about so many cards together.
const ROOM_FOR_LEADS: usize = 24;

pub(super) fn solution(ui: &Ui, position: Position, question: &Question<Solution>) -> El {
    let board = panel("endgame-answer", 1120.0).with(hands(ui, position, 32.0));
    let only = |key: &str, colour| row(0.0).height(120.0).with(note(say!(ui, key), colour));
    let (title, colours, board) = match &question.answer {
        None => (
            "endgame-own",
            theme::RIBBON,
            board.with(only("endgame-thinking", theme::MUTED)),
        ),
        Some(Err(_)) => (
            "endgame-own",
            theme::SLATE,
            board.with(only("endgame-too-hard", theme::ALARM)),
        ),
        Some(Ok(found)) if found.line.winner() == Some(Side::Player) => {
            let both = column(16.0).stretch().with(leads(ui, found));
            (
                "endgame-can-win",
                theme::RIBBON,
                board.with(both.with(line(ui, "endgame-line", &found.line))),
            )
        }
        Some(Ok(found)) => {
            let both =
                (column(16.0).stretch()).with(note(say!(ui, "endgame-no-win"), theme::ALARM));
            (
                "endgame-cannot-win",
                theme::SLATE,
                board.with(both.with(line(ui, "endgame-defence", &found.line))),
            )
        }
    };
    let is_solved = matches!(question.answer, Some(Ok(_)));
    let play = is_solved.then_some(EndgameCommand::PlayOut(position));
    let play = button(ui, "endgame-play-out", play)
        .tone(Tone::Gold)
        .icon(Icon::Play);
    let change = button(ui, "endgame-change", EndgameCommand::SetUp).tone(Tone::Blue);
    let buttons = (row(16.0).with(change.draw(ui))).with(play.draw(ui).hotkey(Hotkey::Enter));
    let board = board.with(buttons).with(heading(say!(ui, title), colours));
    page(ui, EndgameCommand::SetUp.into(), board)
}

fn caption(ui: &Ui, key: &str) -> El {
    text(say!(ui, key), 18.0).bold().colour(theme::PALE_GOLD)
}

fn leads(ui: &Ui, found: &Solution) -> El {
    let hand = Attempt::new(found.line.position()).hand(Side::Player);
    let lay = |&play| Reading::from(play).pick_from(hand);
    let (key, all): (_, Vec<Laid>) = match &found.winning_leads {
        Some(leads) => ("endgame-leads", leads.iter().filter_map(lay).collect()),
        None => ("endgame-one-lead", Vec::from_iter(found.line.turns()[0])),
    };
    // The gap after a lead takes about a card's room.
    let mut used = 0;
    let fits = |laid: &&Laid| {
        used += laid.cards.len() + 1;
        used <= ROOM_FOR_LEADS
    };
    let shown: Vec<_> = all.iter().take_while(fits).collect();
    let more = Some(all.len() - shown.len()).filter(|&count| count > 0);
    let more = more.map(|count| text(say!(ui, "endgame-more-leads", count = count), 17.0));
    (well(16.0)
        .id("endgame-leads")
        .justify(JustifyContent::Start))
    .with(caption(ui, key))
    .with_all(shown.iter().map(|&&laid| turn(ui, Some(laid), CARD_WIDTH)))
    .with(more)
}

/// A column for each move, with the reply beneath it.
fn line(ui: &Ui, key: &str, line: &Attempt) -> El {
    // A long line takes several rows, which must all fit.
    let width = if line.turns().len() > 32 {
        24.0
    } else {
        CARD_WIDTH
    };
    let slot = || row(0.0).height(width * 1.4);
    let name = |side| slot().with(text(side_name(ui, side), 16.0).colour(theme::MUTED));
    let names = column(6.0).with_all(Side::BOTH.map(name));
    let round = |turns: &[Option<Laid>]| {
        let cells = (0..2).map(|side| slot().with(turns.get(side).map(|&it| turn(ui, it, width))));
        (column(6.0)
            .pad(7.0, 6.0)
            .round(8.0)
            .fill(theme::sheen(0.025)))
        .with_all(cells)
    };
    let rounds = (row(6.0).grow().justify(JustifyContent::Start))
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with_all(line.turns().chunks(2).map(round));
    let table = (row(12.0).stretch().align(AlignItems::Start))
        .with(names.pad(0.0, 6.0))
        .with(rounds);
    let contents = (column(6.0).grow().align(AlignItems::Start)).with(caption(ui, key));
    well(0.0).id("endgame-line").with(contents.with(table))
}
