//! What stops play for everybody: a break, or a vote to dissolve the room.

use bevy::prelude::*;
use presentation::{pause_text, player_name, say, vote_answer, vote_choices};
use room::{Intent, Pause, PlayerId, Vote};

use super::scene::Scene;
use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, RollEntry, Tone, heading, panel, roll_call, scrim};

pub(super) fn interruption(scene: &Scene, table: &TableState) -> Option<El> {
    let board = match (&table.view.vote, table.view.pause) {
        (Some(vote), _) => ballot(scene, table, vote),
        (None, Some(pause)) => paused(scene, table, pause),
        (None, None) => return None,
    };
    Some(scrim("interruption").with(board))
}

fn paused(scene: &Scene, table: &TableState, pause: Pause) -> El {
    let words = pause_text(scene, &table.view, pause);
    let resume = table.view.me.map(|_| Command::Ask(Intent::Pause(false)));
    let resume = Button::new("resume", say!(scene, "resume"), resume).tone(Tone::Gold);
    let words = text(words, 20.0).wrap(500.0, Justify::Center);
    panel("paused", 580.0)
        .with(row(0.0).pad(0.0, 10.0).with(words))
        .with(resume.size(220.0, 54.0).draw(scene).hotkey(Hotkey::Enter))
        .with(heading(say!(scene, "paused"), theme::RIBBON))
}

fn ballot(scene: &Scene, table: &TableState, vote: &Vote) -> El {
    let view = &table.view;
    let voters = (vote.answers.iter()).filter_map(|&it| voter(scene, table, it));
    let choices = vote_choices(view, vote);
    let button = |(id, intent): (&str, Intent)| {
        let tone = match intent {
            Intent::Vote(true) => Tone::Red,
            _ => Tone::Blue,
        };
        let button = Button::new(id, say!(scene, id), Command::Ask(intent));
        button.tone(tone).draw(scene)
    };
    let buttons =
        (!choices.is_empty()).then(|| row(16.0).with_all(choices.into_iter().map(button)));
    let name = player_name(scene, view, vote.proposer);
    let seconds = scene.count_down(table.left_of(vote.left_ms));
    let deadline = text(say!(scene, "vote-deadline", seconds = seconds), 17.0);
    let (voters, width) = roll_call("voter", voters.collect());
    panel("vote", width)
        .with(text(say!(scene, "vote-proposal", name = name), 20.0).wrap(680.0, Justify::Center))
        .with(voters)
        .with(
            deadline
                .colour(theme::MUTED)
                .wrap(width - 80.0, Justify::Center),
        )
        .with(buttons)
        .with(heading(say!(scene, "vote"), theme::RIBBON))
}

fn voter(
    scene: &Scene,
    table: &TableState,
    (id, answer): (PlayerId, Option<bool>),
) -> Option<RollEntry> {
    let colour = match answer {
        Some(true) => theme::JADE,
        Some(false) => theme::ALARM,
        None => theme::MUTED,
    };
    Some(RollEntry {
        occupant: table.view.player(id)?.occupant.clone(),
        name: player_name(scene, &table.view, id),
        marks: vec![(vote_answer(scene, answer), colour)],
    })
}
