//! What is heard at a table.

use std::ops::Range;

use art::Sound;
use games::View;

use crate::{doudizhu, mahjong, zhajinhua};

pub fn dealing_sound(game: &View) -> Sound {
    match game {
        View::Doudizhu(_) | View::Zhajinhua(_) => Sound::Deal,
        View::Mahjong(_) => Sound::Shuffle,
    }
}

/// Of steps that have just arrived. Of many, only the last are heard.
pub fn step_sounds(game: &View, new: Range<usize>) -> Vec<Sound> {
    let last = |most| new.start.max(new.end.saturating_sub(most))..new.end;
    match game {
        _ if new.is_empty() => Vec::new(),
        View::Doudizhu(view) => doudizhu::sounds(view.record()),
        // A look may arrive with a bet.
        View::Zhajinhua(view) => (view.steps()[last(4)].iter())
            .flat_map(|step| zhajinhua::sounds(step.deed, view.record().is_over()))
            .copied()
            .collect(),
        // A gang arrives with its draw.
        View::Mahjong(view) => (view.steps()[last(2)].iter())
            .map(|step| mahjong::sound(step.deed))
            .collect(),
    }
}
