//! Notices what deserves a sound in any game, by comparing the table with the last frame's.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use room::Stage;

use super::command::{Command, Pick};
use super::link::Table;
use super::nav::Toast;
use super::scene::Scene;
use super::table::LAST_SECONDS;
use super::theatre::Show;
use super::{Step, games};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_systems(Update, (clicks, table).in_set(Step::React));
}

#[derive(Message)]
pub(super) struct Cue(pub(super) Sound);

fn clicks(
    mut commands: MessageReader<Command>,
    mut toasts: MessageReader<Toast>,
    mut cues: MessageWriter<Cue>,
) {
    use super::command::Setting::WindowSize;
    cues.write_batch(commands.read().filter_map(|command| match command {
        Command::Typed(..) | Command::Show(Show::Scrub(_)) | Command::Set(WindowSize(..)) => None,
        Command::Pick(Pick::Clear) => Some(Cue(Sound::Click)),
        Command::Pick(_) | Command::PickTile(_) => Some(Cue(Sound::Select)),
        _ => Some(Cue(Sound::Click)),
    }));
    cues.write_batch(toasts.read().map(|toast| match toast {
        Toast::Refused(_) | Toast::BadAddress | Toast::BadCode | Toast::LeaveFirst => {
            Cue(Sound::Refused)
        }
        _ => Cue(Sound::Chat),
    }));
}

/// Each field sounds when it takes a new value.
#[derive(Default)]
struct Heard {
    deal: Option<Instant>,
    turn: Option<(u32, usize)>,
    second: Option<u64>,
    chat: Option<Instant>,
    result: Option<Sound>,
}

impl Heard {
    fn of(scene: &Scene, table: &Table) -> Heard {
        let view = &table.view;
        let turn = games::my_turn(table).filter(|_| !table.is_auto() && !table.is_halted());
        let second = turn.and(table.turn_left()).map(|left| left.as_secs());
        let scored = matches!(
            view.stage,
            Stage::HandOver | Stage::MatchOver { dissolved: false }
        );
        // The verdict waits for the result, or it would give away how the last play ends.
        let lingers = || {
            let reckoning = (table.game().reckoning)(scene, table);
            reckoning.is_some_and(|it| it.lingers(scene, table))
        };
        let score = view
            .scores
            .last()
            .and_then(|scores| scores.get(view.you?.index()));
        Heard {
            deal: view.game.as_ref().map(|_| table.dealt),
            turn: turn.map(|turn| (view.deal_no, turn)),
            second: second.filter(|&second| second < LAST_SECONDS),
            chat: table.chat.back().map(|line| line.at),
            result: score
                .filter(|&&score| scored && score != 0 && !lingers())
                .map(|&score| if score > 0 { Sound::Win } else { Sound::Lose }),
        }
    }
}

fn table(scene: Scene, mut before: Local<Heard>, mut cues: MessageWriter<Cue>) {
    fn is_new<T: PartialEq>(now: &Option<T>, before: &Option<T>) -> bool {
        now.is_some() && now != before
    }
    let now = (scene.link.table()).map_or_else(default, |table| Heard::of(&scene, table));
    let dealing = scene.link.table().map(|table| table.game().dealing);
    let sounds = [
        dealing.filter(|_| is_new(&now.deal, &before.deal)),
        is_new(&now.turn, &before.turn).then_some(Sound::YourTurn),
        is_new(&now.second, &before.second).then_some(Sound::Tick),
        is_new(&now.chat, &before.chat).then_some(Sound::Chat),
        now.result.filter(|_| is_new(&now.result, &before.result)),
    ];
    cues.write_batch(sounds.into_iter().flatten().map(Cue));
    *before = now;
}
