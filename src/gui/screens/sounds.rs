//! The sounds for commands and toasts, and for changes at the table.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use presentation::{OwnResult, dealing_sound, spoken_chat, spoken_step, step_sounds};
use room::Stage;

use super::result::is_delayed;
use super::scene::Scene;
use crate::gui::action::{Command, Panel, ReplayCommand, Setting};
use crate::gui::audio::{PlaySound, Speak};
use crate::gui::kit::FrameStep;
use crate::gui::state::{Locale, Session, TableState, Toast};
use crate::gui::table::{LAST_SECONDS, SeenSteps, ShownTable};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        sound_commands,
        speak_chat,
        sound_steps,
        triggers.pipe(sound_new_triggers),
    );
    app.add_systems(Update, systems.in_set(FrameStep::Draw));
}

fn sound_commands(
    mut commands: MessageReader<Command>,
    mut toasts: MessageReader<Toast>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let of_commands = commands.read().filter_map(|command| match command {
        Command::Typed(..)
        | Command::ActAsOrdered(_)
        | Command::Replay(ReplayCommand::Scrub(_))
        | Command::Set(Setting::WindowSize(..) | Setting::Maximised) => None,
        Command::Pick(pick) if !pick.clears() => Some(Sound::Select),
        _ => Some(Sound::Click),
    });
    let of_toasts = toasts.read().map(|toast| match toast {
        Toast::Refused(_)
        | Toast::BadAddress
        | Toast::BadCode
        | Toast::LeaveFirst
        | Toast::FieldOverflow
        | Toast::CannotCopy => Sound::Refused,
        _ => Sound::Chat,
    });
    sounds.write_batch(of_commands.chain(of_toasts).map(PlaySound));
}

fn sound_steps(
    mut seen: Local<SeenSteps>,
    shown: ShownTable,
    mut sounds: MessageWriter<PlaySound>,
    mut speech: MessageWriter<Speak>,
    locale: Res<Locale>,
) {
    let Some((table, game)) = shown
        .table()
        .and_then(|it| Some((it, it.view.game.as_ref()?)))
    else {
        return *seen = default();
    };
    let mut new = seen.take(table, game.steps());
    // A jump along a replay passes over all except its last step.
    if table.is_replay() {
        new.start = new.start.max(new.end.saturating_sub(1));
    }
    let texts = &locale.texts;
    speech.write_batch(spoken_step(texts, game, new.clone()).map(|it| Speak(it, texts.language())));
    sounds.write_batch(step_sounds(game, new).into_iter().map(PlaySound));
}

fn speak_chat(
    mut heard: Local<Option<Instant>>,
    session: Res<Session>,
    mut speech: MessageWriter<Speak>,
    locale: Res<Locale>,
) {
    let (texts, last) = (
        &locale.texts,
        session.table().and_then(|it| it.chat.lines().next()),
    );
    if let Some(line) = last.filter(|it| heard.replace(it.at) != Some(it.at)) {
        speech.write_batch(spoken_chat(texts, &line.chat).map(|it| Speak(it, texts.language())));
    }
}

/// Each field sounds when it takes a new value.
#[derive(Default)]
struct Triggers {
    deal: Option<(Instant, Sound)>,
    turn: Option<(u32, usize)>,
    second: Option<u64>,
    chat: Option<Instant>,
    knock: Option<Instant>,
    result: Option<Sound>,
    final_board: Option<Sound>,
}

impl Triggers {
    fn at(scene: &Scene, table: &TableState) -> Triggers {
        let (view, turn) = (&table.view, table.turn_to_announce());
        let second = turn.and(table.turn_left()).map(|left| left.as_secs());
        let is_scored = matches!(
            view.stage,
            Stage::HandOver | Stage::MatchOver { dissolved: false }
        );
        Triggers {
            deal: (view.game.as_ref()).map(|game| (table.dealt, dealing_sound(game))),
            turn,
            second: second.filter(|&second| second < LAST_SECONDS),
            chat: table.chat.lines().next().map(|line| line.at),
            knock: table.knocked,
            final_board: (view.stage == Stage::MatchOver { dissolved: false }
                && scene.panel == Some(Panel::Standings))
            .then_some(Sound::Spring),
            result: match OwnResult::of(view) {
                // It waits for the result board, or it would give away how the last play ends.
                _ if !is_scored || is_delayed(scene, table) => None,
                OwnResult::Won => Some(Sound::Win),
                OwnResult::Lost => Some(Sound::Lose),
                OwnResult::Drawn | OwnResult::Watched => None,
            },
        }
    }
}

fn triggers(world: &World) -> Triggers {
    let scene = Scene::of(world);
    (scene.session.table()).map_or_else(default, |table| Triggers::at(&scene, table))
}

fn sound_new_triggers(
    In(now): In<Triggers>,
    mut before: Local<Triggers>,
    mut sounds: MessageWriter<PlaySound>,
) {
    fn new<T: PartialEq>(now: Option<T>, before: Option<T>) -> Option<T> {
        now.filter(|now| Some(now) != before.as_ref())
    }
    let due = [
        new(now.deal, before.deal).map(|(_, sound)| sound),
        new(now.turn, before.turn).and(Some(Sound::YourTurn)),
        new(now.second, before.second).and(Some(Sound::Tick)),
        new(now.chat, before.chat).and(Some(Sound::Chat)),
        new(now.knock, before.knock).and(Some(Sound::Knock)),
        new(now.result, before.result),
        new(now.final_board, before.final_board),
    ];
    sounds.write_batch(due.into_iter().flatten().map(PlaySound));
    *before = now;
}
