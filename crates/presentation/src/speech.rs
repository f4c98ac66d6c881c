//! What is said aloud at a table, for the system's voice.

use std::ops::Range;

use doudizhu_rules::{Action, Kind, Rank, Record, Variant};
use games::View;
use room::Chat;

use crate::chat::chat_text;
use crate::translations::Translations;
use crate::{doudizhu, mahjong, say, zhajinhua};

/// Of steps that have just arrived, only the last that has words: speech never queues behind play.
pub fn spoken_step(texts: &Translations, game: &View, new: Range<usize>) -> Option<String> {
    match game {
        _ if new.is_empty() => None,
        View::Doudizhu(view) => last_play(texts, view.record()),
        View::Zhajinhua(view) => {
            let action = view.steps()[new].last()?.deed.action();
            Some(zhajinhua::names::action(texts, action))
        }
        View::Mahjong(view) => view.steps()[new].iter().rev().find_map(|step| {
            use mahjong_rules::{Action, Deed};
            Some(match step.deed {
                Deed::Discard(tile) => mahjong::names::tile(texts, Some(tile)),
                Deed::Hu(_) if view.win()?.from.is_none() => say!(texts, "say-self-draw"),
                Deed::Hu(_) => say!(texts, "say-hu"),
                // Its tile may lie face down.
                Deed::Ting(_) => say!(texts, "mj-ting"),
                Deed::Peng(_) => mahjong::names::action(texts, Action::Peng),
                Deed::Gang(_) | Deed::AddedGang(_) | Deed::ConcealedGang(_) => {
                    say!(texts, "mj-gang")
                }
                Deed::WallEmpty => say!(texts, "mj-drawn"),
                Deed::Draw(_) => return None,
            })
        }),
    }
}

/// What people type is not read out.
pub fn spoken_chat(texts: &Translations, chat: &Chat) -> Option<String> {
    matches!(chat, Chat::Phrase(_)).then(|| chat_text(texts, chat))
}

fn last_play(texts: &Translations, record: &Record) -> Option<String> {
    let Some(turn) = record.turns().last() else {
        return match record.said().last()?.1 {
            doudizhu_rules::Said::Bid(bid) => Some(Action::Bid(bid)),
            doudizhu_rules::Said::Word(word) => Some(Action::Say(word)),
            doudizhu_rules::Said::Sealed => None,
        }
        .map(|action| doudizhu::names::action(texts, action));
    };
    // The words vary with the turn alone, so they do not tell whether there was an answer.
    let Some(laid) = turn.laid else {
        return Some(say!(
            texts,
            format!("say-pass-{}", record.turns().len() % 3)
        ));
    };
    let rank = |rank: Rank| {
        say!(
            texts,
            "say-rank",
            rank = format!("r{}", rank.face().letter())
        )
    };
    let play = match laid.play.kind() {
        Kind::Single => rank(laid.play.low()),
        Kind::Pair => say!(texts, "say-pair", rank = rank(laid.play.low())),
        Kind::Trio => say!(texts, "say-trio", rank = rank(laid.play.low())),
        Kind::Bomb | Kind::Rocket if record.variant() == Variant::Four => {
            doudizhu::names::play(texts, laid)
        }
        kind => doudizhu::names::kind(texts, kind),
    };
    Some(match record.count(turn.seat) {
        1 => say!(texts, "say-one-left", play = play),
        2 => say!(texts, "say-two-left", play = play),
        _ => play,
    })
}

#[cfg(test)]
mod tests {
    use doudizhu_rules::{Bid, Cards, Hand};
    use rules::{Card, Game, Pile, Seat};

    use super::*;
    use crate::Language;

    #[test]
    fn each_play_is_named_as_it_arrives_and_a_last_card_is_announced() {
        let pile = |text: &str, from| text.parse::<Cards>().unwrap().pick_from(from).unwrap();
        let own = pile("33444456789TJQKAA22R", Pile::DECK);
        let (held, rest): (Vec<_>, Vec<_>) =
            (own.iter().collect(), (Pile::DECK - own).iter().collect());
        let deck: Vec<Card> = [&held[..17], &rest, &held[17..]].concat();
        let mut hand = Hand::stacked(deck.try_into().unwrap(), Seat::FIRST).unwrap();
        let (texts, mut said) = (Translations::new(Language::Simplified), Vec::new());
        let mut take = |hand: &mut Hand, seat, action| {
            let before = View::from(hand.view(None)).steps();
            hand.apply(Seat::new(seat).unwrap(), &action).unwrap();
            let view = View::from(hand.view(None));
            assert_eq!(spoken_step(&texts, &view, view.steps()..view.steps()), None);
            said.extend(spoken_step(&texts, &view, before..view.steps()));
        };
        take(&mut hand, 0, Action::Bid(Bid::Three));
        for play in ["33", "4444", "56789TJQKA", "22", "R"] {
            let cards = pile(play, hand.view(Some(Seat::FIRST)).hand());
            take(&mut hand, 0, Action::IamIsBiggest { cards });
            take(&mut hand, 1, Action::Pass);
            take(&mut hand, 2, Action::Pass);
        }
        let plays: Vec<_> = said.iter().skip(1).step_by(3).collect();
        let last = ["对二，我就剩两张牌了", "大王，我就剩一张牌了"];
        assert_eq!(plays, ["对三", "炸弹", "顺子", last[0], last[1]]);
        assert_eq!(said[2..4], ["要不起", "不要"]);
    }

    #[test]
    fn a_discard_is_named_and_a_draw_is_not() {
        use mahjong_rules::{Action, Hand, Rules};
        let dealt = ["12355m456p789s11z", "123456789s2345z"].map(|it| it.parse().unwrap());
        let front = ["5s".parse().unwrap()];
        let mut hand = Hand::stacked(Rules::STANDARD, Seat::FIRST, &dealt, &front, &[]).unwrap();
        let texts = Translations::new(Language::Simplified);
        let heard = |hand: &Hand| {
            let view = View::from(hand.view(Some(Seat::FIRST)));
            spoken_step(&texts, &view, 0..view.steps())
        };
        assert_eq!(heard(&hand), None);
        hand.apply(Seat::FIRST, &Action::Discard("5m".parse().unwrap()))
            .unwrap();
        assert_eq!(heard(&hand).as_deref(), Some("五万"));
    }

    #[test]
    fn only_quick_phrases_are_read_out() {
        let texts = Translations::new(Language::English);
        let spoken = [
            Chat::Phrase(0),
            Chat::Typed("Hi".parse().unwrap()),
            Chat::Emote(0),
        ];
        assert_eq!(
            spoken.map(|it| spoken_chat(&texts, &it).is_some()),
            [true, false, false]
        );
    }
}
