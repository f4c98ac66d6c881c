//! The sound of each bid and play, and the effect of the rare ones.

use art::Sound;
use doudizhu_rules::{Bid, Kind, Record, Said, Spring, Word};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Effect {
    /// Like the rocket, with what it multiplies the stake by.
    Bomb(i64),
    Rocket(i64),
    Aeroplane,
    Spring(Spring),
}

/// Of the record's last step.
pub fn effect(record: &Record) -> Option<Effect> {
    if let Some(spring) = record.stake().spring {
        return Some(Effect::Spring(spring));
    }
    let play = record.turns().last()?.laid?.play;
    match play.kind() {
        Kind::Bomb => Some(Effect::Bomb(record.rules().raise(play))),
        Kind::Rocket => Some(Effect::Rocket(record.rules().raise(play))),
        Kind::TrioChain | Kind::AeroplaneWithSingles | Kind::AeroplaneWithPairs => {
            Some(Effect::Aeroplane)
        }
        _ => None,
    }
}

pub(crate) fn sounds(record: &Record) -> Vec<Sound> {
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
        Some(Effect::Bomb(_)) => Sound::Bomb,
        Some(Effect::Rocket(_)) => Sound::Rocket,
        Some(Effect::Aeroplane) => Sound::Aeroplane,
        Some(Effect::Spring(_)) => Sound::Spring,
        None => Sound::Play,
    };
    let alarm = matches!(record.needs(turn.seat), 1 | 2).then_some(Sound::Alarm);
    [play].into_iter().chain(alarm).collect()
}
