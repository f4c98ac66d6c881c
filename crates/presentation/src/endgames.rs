//! What an endgame's screens say, select and sound.

use art::Sound;
use doudizhu_rules::{Cards, Kind, Laid, Rank, Reading, plays};
use endgame::{Attempt, BadPosition, Position, Puzzle, Side};
use rules::Pile;

use crate::doudizhu::{Pick, chain_within, names};
use crate::say;
use crate::translations::Translations;

/// The selection after `pick`. As at a table, a first click on a pair or a trio that answers raises
/// all of it, and a sweep finds the chain.
pub fn picked(attempt: &Attempt, selected: Pile, pick: Pick) -> Pile {
    let hand = attempt.hand(Side::Player);
    let cards = match pick {
        Pick::Clear => Pile::EMPTY,
        Pick::Hint => selected,
        Pick::Toggle(touched) if selected.is_empty() && attempt.reading(touched).is_none() => {
            let chain = || {
                chain_within(
                    doudizhu_rules::Variant::Three,
                    touched,
                    attempt.state().to_beat(),
                )
            };
            (group_of(attempt, touched).or_else(chain)).unwrap_or(touched)
        }
        Pick::Toggle(touched) => (selected - touched) | (touched - selected),
        Pick::OneMoreOf(cards) => match (cards - selected).iter().next() {
            Some(card) => selected | card.into(),
            None => selected - cards,
        },
    };
    cards & hand
}

/// The smallest answer that is all of the one clicked card's rank.
fn group_of(attempt: &Attempt, clicked: Pile) -> Option<Pile> {
    let card = clicked.iter().next().filter(|_| clicked.len() == 1)?;
    let others = attempt.hand(Side::Player) - clicked;
    let with = |more| Some(Cards::of(Rank::of(card), more).pick_from(others)? | clicked);
    (1..=3)
        .filter_map(with)
        .find(|&it| attempt.reading(it).is_some())
}

/// All that the mover can lay.
pub fn answers(attempt: &Attempt) -> Vec<Laid> {
    let hand = attempt.mover().map_or(Pile::EMPTY, |it| attempt.hand(it));
    let plays = plays(hand.into(), attempt.state().to_beat()).into_iter();
    (plays.filter_map(|play| Reading::from(play).pick_from(hand))).collect()
}

/// The Play button's label, which names the selection or says why that cannot go.
pub fn play_label(texts: &Translations, attempt: &Attempt, selected: Pile) -> String {
    match (attempt.reading(selected), attempt.state().to_beat()) {
        (Some(laid), _) => say!(texts, "play-kind", kind = names::play(texts, laid)),
        (None, Some(standing)) => names::needed(texts, standing, &answers(attempt)),
        (None, None) if selected.is_empty() => say!(texts, "play-choose"),
        (None, None) => say!(texts, "refused-not_a_play"),
    }
}

/// Of the last turn.
pub fn sounds(attempt: &Attempt) -> Vec<Sound> {
    let turn = attempt
        .turns()
        .last()
        .map(|turn| match turn.map(|it| it.play.kind()) {
            None => Sound::Pass,
            Some(Kind::Bomb) => Sound::Bomb,
            Some(Kind::Rocket) => Sound::Rocket,
            Some(_) => Sound::Play,
        });
    let end = attempt.winner().map(|winner| match winner {
        Side::Player => Sound::Win,
        Side::Computer => Sound::Lose,
    });
    turn.into_iter().chain(end).collect()
}

/// "Guessing wins 1 in 21,600".
pub fn odds(texts: &Translations, puzzle: Puzzle) -> String {
    let digits = Vec::from_iter(puzzle.odds.to_string().chars());
    let groups = Vec::from_iter(digits.rchunks(3).rev().map(String::from_iter));
    say!(texts, "endgame-odds", odds = groups.join(","))
}

pub fn complaint(texts: &Translations, fault: BadPosition) -> String {
    match fault {
        BadPosition::NotTwoHands | BadPosition::Empty(_) => say!(texts, "endgame-fill-both"),
        BadPosition::Unknown(letter) => {
            say!(texts, "endgame-unknown-card", letter = letter.to_string())
        }
        BadPosition::LoneSuit => say!(texts, "endgame-lone-suit"),
        BadPosition::TooLarge(_, count) => {
            let most = Position::MOST_CARDS;
            say!(texts, "endgame-too-large", count = count, most = most)
        }
        BadPosition::TooMany(rank) => {
            let (held, rank) = (Cards::DECK.count(rank), names::rank(texts, rank));
            say!(texts, "endgame-too-many", held = held, rank = rank)
        }
    }
}

#[cfg(test)]
mod tests {
    use doudizhu_rules::Play;
    use endgame::Grade;
    use rules::Named;

    use super::*;
    use crate::Language;

    /// What is selected after touching each of `touches`, once both sides have played `line`.
    fn after(line: &[&str], touches: &[&str]) -> String {
        let line = Vec::from_iter(line.iter().map(|it| Play::of(it.parse().unwrap())));
        let attempt = Attempt::along("33456678999 vs 55TT".parse().unwrap(), &line);
        let touch = |selected, ranks: &&str| {
            let cards = (ranks.parse::<Cards>().unwrap()).pick_from(attempt.hand(Side::Player));
            picked(&attempt, selected, Pick::Toggle(cards.unwrap()))
        };
        Cards::from(touches.iter().fold(Pile::EMPTY, touch)).to_string()
    }

    #[test]
    fn a_click_raises_the_group_that_answers_and_a_sweep_the_chain() {
        assert_eq!(after(&["33", "55"], &["9"]), "99");
        assert_eq!(after(&["33", "55"], &["8"]), "8");
        assert_eq!(after(&["3", "5"], &["9"]), "9");
        assert_eq!(after(&[], &["9", "3", "9"]), "3");
        assert_eq!(after(&[], &["456678"]), "45678");
        assert_eq!(after(&[], &["8999"]), "8999");
    }

    #[test]
    fn every_grade_and_side_has_its_name() {
        let texts = Translations::new(Language::English);
        let grades = Grade::ALL.map(|it| format!("grade-{}", it.name()));
        let sides = ["endgame", "endgame-hand"]
            .map(|start| Side::BOTH.map(|it| format!("{start}-{}", it.name())));
        for key in grades.iter().chain(sides.as_flattened()) {
            assert!(texts.knows(key), "{key}");
        }
    }
}
