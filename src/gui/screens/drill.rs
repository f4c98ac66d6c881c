//! A past choice on the real table, and what the expert makes of another try.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::say;

use super::judged::{options, reason};
use super::scene::Scene;
use crate::gui::action::{Command, PractiseCommand};
use crate::gui::kit::{Entrance, Hotkey, column, place, row, text, theme};
use crate::gui::state::{Answer, DrillStage, Posed};
use crate::gui::table::bare_table;
use crate::gui::widgets::{Button, El, Tone, panel};

pub(super) fn drill(scene: &Scene, stage: &DrillStage) -> El {
    let (right, tried) = scene.drill.tally;
    let about = match (scene.drill.game, tried) {
        (None, _) | (_, 0) => say!(scene, "drill-task"),
        _ => say!(scene, "drill-tally", right = right, tried = tried),
    };
    let title = if scene.drill.game.is_some() {
        "coach-practise"
    } else {
        "review-try"
    };
    let caption = (column(0.0).pin(20.0, 10.0).align(AlignItems::Start))
        .with(text(say!(scene, title), 19.0).raised())
        .with(text(about, 17.0).colour(theme::PALE_GOLD).id("drill-about"));
    let leave = Button::new("leave", say!(scene, "replay-close"), Command::Leave).icon(Icon::Close);
    let is_open = scene.drill.posed().is_some_and(|it| it.answer.is_none());
    let corner = (row(8.0).pin_right(16.0, 12.0))
        .with(is_open.then(|| show_answer(scene).draw(scene)))
        .with(leave.draw(scene).hotkey(Hotkey::Escape));
    let body = match (stage, scene.session.table()) {
        (DrillStage::Posed(posed), Some(table)) => bare_table(scene, scene.game(), table)
            .with(posed.answer.map(|answer| verdict(scene, posed, answer))),
        (DrillStage::Finished, _) => row(0.0).with(finished(scene)),
        _ => row(0.0),
    };
    body.with(caption).with(corner)
}

fn show_answer(scene: &Scene) -> Button {
    let command = Command::Practise(PractiseCommand::ShowAnswer);
    Button::new("drill-show", say!(scene, "drill-show"), command).icon(Icon::Eye)
}

fn finished(scene: &Scene) -> El {
    let back =
        Button::new("drill-back", say!(scene, "drill-back"), Command::Leave).tone(Tone::Gold);
    panel("drill-finished", 640.0)
        .with(
            text(say!(scene, "drill-finished"), 26.0)
                .bold()
                .colour(theme::GOLD),
        )
        .with(text(say!(scene, "drill-finished-why"), 18.0).wrap(560.0, Justify::Center))
        .with(back.draw(scene).hotkey(Hotkey::Enter))
}

/// A wrong try leaves the expert's move hidden, so that the next try still means something.
fn verdict(scene: &Scene, posed: &Posed, answer: Answer) -> El {
    let original = &posed.exercise.original;
    let view = posed
        .replay
        .view(original.step, Some(posed.exercise.seat()));
    let (key, colour, judged, is_over) = match &answer {
        Answer::Tried(it) if it.is_right => ("drill-right", theme::JADE, None, true),
        Answer::Tried(it) => ("drill-wrong", theme::ALARM, Some(&it.judged), false),
        Answer::Unjudged => ("drill-unjudged", theme::SKY, None, false),
        Answer::Shown => ("drill-shown", theme::PALE_GOLD, None, true),
    };
    let words = say!(scene, key);
    let why = match judged {
        Some(judged) => reason(scene, judged),
        None => reason(scene, original)
            .filter(|_| is_over)
            .map(|it| say!(scene, "drill-then", reason = it)),
    };
    let heading = (row(14.0).id(key).speaks(Role::Status, words.clone()))
        .with(text(words, 22.0).bold().colour(colour))
        .with(why.map(|it| text(it, 17.0).wrap(700.0, Justify::Left)));
    let onward = match scene.drill.game {
        Some(game) => Button::new(
            "drill-next",
            say!(scene, "drill-next"),
            Command::Practise(PractiseCommand::Next(game)),
        ),
        None => Button::new("drill-back", say!(scene, "practice-back"), Command::Leave),
    };
    let again = Button::new(
        "drill-again",
        say!(scene, "drill-again"),
        Command::Practise(PractiseCommand::Again),
    );
    let first = |button: Button| button.tone(Tone::Gold).draw(scene).hotkey(Hotkey::Enter);
    let body = match is_over {
        true => row(32.0)
            .with(options(scene, &view, original, true))
            .with(first(onward)),
        false => row(16.0)
            .with(show_answer(scene).draw(scene))
            .with(first(again)),
    };
    let plate = (column(6.0)
        .pad(22.0, 10.0)
        .round(16.0)
        .fill(theme::PLATE)
        .border(2.0, colour))
    .enters(Entrance::Pop)
    .with(heading)
    .with(body);
    let size = scene.size();
    (column(0.0)
        .id(format!("verdict-{key}"))
        .justify(JustifyContent::End))
    .at(place(0.0, size.y - 420.0, size.x, 200.0))
    .with(plate)
}
