//! Notices each bid and play as it arrives, for its sound and perhaps its effect.

use std::time::Instant;

use art::Sound;
use bevy::prelude::*;
use doudizhu_rules::{Bid, Factor, Kind, Record, Said, Spring, Word};
use presentation::doudizhu::steps;

use super::view::view_of;
use crate::gui::audio::PlaySound;
use crate::gui::kit::FrameStep;
use crate::gui::table::GameState;
use crate::gui::table::{SeenSteps, ShownTable};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_systems(Update, follow_steps.in_set(FrameStep::React));
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Bomb,
    /// With what it multiplies by.
    Rocket(i64),
    Aeroplane,
    Spring(Spring),
}

/// Only the latest effect is kept, so effects never queue up behind the game.
#[derive(Resource, Default)]
pub(super) struct Effects {
    pub(super) effect: Option<(Effect, Instant)>,
    seen: SeenSteps,
}

impl GameState for Effects {}

fn follow_steps(
    mut effects: ResMut<Effects>,
    mut sounds: MessageWriter<PlaySound>,
    shown: ShownTable,
) {
    let Some((table, view)) = shown.table().and_then(|it| Some((it, view_of(it)?))) else {
        return *effects = default();
    };
    let record = view.record();
    if !effects.seen.take(table, steps(record)).is_empty() {
        sounds.write_batch(sounds_of(record).into_iter().map(PlaySound));
        if let Some(effect) = effect(record) {
            effects.effect = Some((effect, Instant::now()));
        }
    }
}

/// Of the record's last step.
pub(super) fn effect(record: &Record) -> Option<Effect> {
    if let Some(spring) = record.stake().spring {
        return Some(Effect::Spring(spring));
    }
    match record.turns().last()?.laid?.play.kind() {
        Kind::Bomb => Some(Effect::Bomb),
        Kind::Rocket => {
            let mut factors = record.stake().factors().into_iter();
            Some(Effect::Rocket(factors.find(|it| it.0 == Factor::Rocket)?.1))
        }
        Kind::TrioChain | Kind::AeroplaneWithSingles | Kind::AeroplaneWithPairs => {
            Some(Effect::Aeroplane)
        }
        _ => None,
    }
}

fn sounds_of(record: &Record) -> Vec<Sound> {
    let Some(turn) = record.turns().last() else {
        return vec![match record.said().last().map(|(_, said)| *said) {
            Some(
                Said::Bid(_) | Said::Word(Word::Call | Word::NoCall | Word::Rob | Word::NoRob),
            ) if record.landlord().is_some() => Sound::Landlord,
            Some(Said::Bid(Bid::Pass) | Said::Sealed) => Sound::Pass,
            Some(Said::Word(word)) if doudizhu_rules::Action::Say(word).declines() => Sound::Pass,
            _ => Sound::Bid,
        }];
    };
    if turn.laid.is_none() {
        return vec![Sound::Pass];
    }
    let play = match effect(record) {
        Some(Effect::Bomb) => Sound::Bomb,
        Some(Effect::Rocket(_)) => Sound::Rocket,
        Some(Effect::Aeroplane) => Sound::Aeroplane,
        Some(Effect::Spring(_)) => Sound::Spring,
        None => Sound::Play,
    };
    let alarm = matches!(record.count(turn.seat), 1 | 2).then_some(Sound::Alarm);
    [play].into_iter().chain(alarm).collect()
}
