//! The controls of a replay, over the real table.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::rules_summary;
use presentation::say;
use replay::Judged;

use super::judged::{options, reason};
use super::scene::Scene;
use crate::gui::action::{Command, Panel, ReplayCommand, StartMode};
use crate::gui::kit::{Hotkey, column, place, row, text, theme};
use crate::gui::state::{OpenReplay, ReviewState};
use crate::gui::table::bare_table;
use crate::gui::widgets::{Button, El, Tone};

const TRACK: f32 = 200.0;

pub(super) fn replay(scene: &Scene, open: &OpenReplay) -> El {
    let (replay, size) = (&open.replay, scene.size());
    let button = |id: &str, icon, command: Option<Command>| {
        Button::new(id, say!(scene, id), command).icon(icon)
    };
    let show = |show| Some(Command::Replay(show));
    let caption = (column(0.0).pin(20.0, 10.0).align(AlignItems::Start))
        .with(text(say!(scene, "replay"), 19.0).raised())
        .with(text(rules_summary(scene, &replay.rules()), 17.0).colour(theme::PALE_GOLD));

    let is_at_table = scene.session.table().is_some();
    let practice = play_on(open).filter(|_| !is_at_table);
    let next_seat = show(ReplayCommand::From(
        open.seat.after(1, replay.players().len()),
    ));
    let next_seat = button("replay-seat", Icon::Join, next_seat);
    let (in_corner, tools) = match replay.has_review() {
        true => {
            let review = button("review", Icon::Counter, show(ReplayCommand::Review));
            let play_on = button("replay-play-on", Icon::Robot, practice);
            (None, vec![next_seat, review, play_on])
        }
        false => (Some(next_seat.only_icon(Icon::Join)), Vec::new()),
    };
    let tools = (tools.into_iter()).map(|tool| tool.size(148.0, 40.0).draw(scene));
    let rules = Some(Command::Open(Panel::ReadRules(replay.rules())));
    let corner = (row(8.0).pin_right(16.0, 12.0))
        .with(in_corner.map(|button| button.draw(scene)))
        .with(
            button("table-rules", Icon::Book, rules)
                .only_icon(Icon::Book)
                .draw(scene),
        )
        .with(button("replay-export", Icon::Share, show(ReplayCommand::Export)).draw(scene))
        .with(
            button("replay-close", Icon::Close, show(ReplayCommand::Close))
                .draw(scene)
                .hotkey(Hotkey::Escape),
        );
    let next = scene
        .viewer
        .next
        .clone()
        .map(|next| button("replay-next", Icon::Forward, show(next)));
    let judged = judged(open).find(|judged| judged.step == open.step);
    let advice = judged.map(|judged| {
        let advice = options(
            scene,
            &replay.view(open.step, Some(open.seat)),
            judged,
            true,
        );
        let why = reason(scene, judged).map(|it| text(it, 16.0).wrap(260.0, Justify::Left));
        let plate = row(24.0)
            .id("advice")
            .pad(18.0, 8.0)
            .round(14.0)
            .fill(theme::PLATE)
            .border(1.5, theme::BRASS);
        row(0.0)
            .at(place(0.0, size.y - 306.0, size.x, 80.0))
            .with(plate.with(advice).with(why))
    });
    bare_table(scene, scene.game(), &open.table)
        .with(caption)
        .with(corner)
        .with(
            row(0.0)
                .at(place(0.0, scene.game().replay_top, size.x, 56.0))
                .with(transport(scene, open)),
        )
        .with(column(10.0).pin_right(12.0, size.y - 168.0).with_all(tools))
        .with(next.map(|it| it.size(148.0, 40.0).draw(scene).pin_right(16.0, 60.0)))
        .with(advice)
}

/// From the step and the seat at which the replay stands.
pub(super) fn play_on(open: &OpenReplay) -> Option<Command> {
    let hand = Box::new(open.replay.position(open.step)?);
    Some(Command::Start(StartMode::Practice {
        hand,
        seat: open.seat,
    }))
}

fn judged(open: &OpenReplay) -> impl Iterator<Item = &Judged> {
    let review = match &open.reviewing {
        Some(ReviewState::Done(review)) => Some(review),
        _ => None,
    };
    review.into_iter().flat_map(|it| it.all())
}

fn transport(scene: &Scene, open: &OpenReplay) -> El {
    let (step, steps, playing) = (open.step, open.replay.steps(), open.is_playing());
    let go = |id: &str, icon, by, hotkey| {
        let button = Button::new(
            id,
            say!(scene, id),
            Command::Replay(ReplayCommand::StepBy(by)),
        )
        .only_icon(icon);
        button.size(40.0, 40.0).draw(scene).hotkey(hotkey)
    };
    let play = Button::new(
        "replay-play",
        say!(
            scene,
            if playing {
                "replay-pause"
            } else {
                "replay-play"
            }
        ),
        Command::Replay(ReplayCommand::Play(!playing)),
    );
    let play = play
        .tone(Tone::Gold)
        .only_icon(if playing { Icon::Pause } else { Icon::Play });
    let speed = Button::new(
        "replay-speed",
        format!("{}×", open.speed),
        Command::Replay(ReplayCommand::Faster),
    );
    let along = |step: usize| TRACK * step as f32 / steps.max(1) as f32;
    let costly = match &open.reviewing {
        Some(ReviewState::Done(review)) => review.costliest(),
        _ => Vec::new(),
    };
    let flags = costly.iter().map(|it| {
        row(0.0)
            .at(place(along(it.step) - 2.0, 6.0, 4.0, 28.0))
            .round(2.0)
            .fill(theme::ALARM)
    });
    let track = (row(0.0).id("scrubber").size(TRACK, 40.0))
        .with(
            row(0.0)
                .at(place(0.0, 17.0, TRACK, 6.0))
                .pill()
                .fill(theme::sheen(0.12)),
        )
        .with(
            row(0.0)
                .at(place(0.0, 17.0, along(step), 6.0))
                .pill()
                .fill(theme::GOLD),
        )
        .with_all(flags)
        .with(
            row(0.0)
                .at(place(along(step) - 10.0, 10.0, 20.0, 20.0))
                .pill()
                .fill(theme::PAPER)
                .border(3.0, theme::GOLD),
        )
        .slides(|part| Command::Replay(ReplayCommand::Scrub(part)))
        .speaks(
            Role::Slider,
            say!(scene, "replay-step", step = step, steps = steps),
        );
    (row(6.0)
        .height(56.0)
        .pad(10.0, 0.0)
        .pill()
        .fill(theme::PLATE)
        .border(1.5, theme::BRASS))
    .with(go("replay-back", Icon::Back, -1, Hotkey::PageUp))
    .with(play.size(44.0, 44.0).draw(scene).hotkey(Hotkey::Enter))
    .with(go("replay-forward", Icon::Forward, 1, Hotkey::PageDown))
    .with(speed.size(44.0, 40.0).draw(scene).pad(0.0, 0.0).speaks(
        Role::Button,
        say!(scene, "replay-speed", times = open.speed),
    ))
    .with(row(0.0).pad(14.0, 0.0).with(track))
    .with(
        row(0.0)
            .width(76.0)
            .with(text(format!("{step} / {steps}"), 16.0).id("step")),
    )
}
