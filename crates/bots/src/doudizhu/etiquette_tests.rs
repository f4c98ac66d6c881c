//! Positions in which a wrong move would make the people at the table angry.

use doudizhu_rules::{Cards, Play};
use rules::{Level, Seed};

use super::public_state::{PublicState, cards_of};
use super::{Aim, Bot, Position, Terms};
use crate::Effort;

/// `hands` run from the landlord's; `standing` is a play and its owner.
fn position(hands: [&str; 3], turn: usize, standing: Option<(&str, usize)>) -> Position {
    let hands = hands.map(|hand| hand.parse::<Cards>().unwrap());
    let mut public = PublicState::new(Cards::NONE, 0);
    public.unplayed = hands[0] + hands[1] + hands[2];
    (public.turn, public.owner) = (turn, standing.map_or(turn, |(_, owner)| owner));
    public.to_beat = standing.map(|(cards, _)| Play::of(cards.parse().unwrap()).unwrap());
    assert!(Cards::DECK.contains(public.unplayed + cards_of(public.to_beat)));
    let mut gone: Vec<_> = (Cards::DECK - public.unplayed).iter().collect();
    Seed::numbered(1).dice().shuffle(&mut gone);
    for (seat, hand) in hands.into_iter().enumerate() {
        public.histories[seat].played = gone
            .drain(..usize::from(public.counts[seat]) - hand.len())
            .collect();
        public.histories[seat].plays = 3;
        public.counts[seat] = hand.len() as u8;
    }
    Position {
        public,
        hand: hands[turn],
    }
}

/// Every level makes one of the `allowed` moves, whatever it plays for and however long it thinks.
#[track_caller]
fn expect(hands: [&str; 3], turn: usize, standing: Option<(&str, usize)>, allowed: &[&str]) {
    let position = position(hands, turn, standing);
    for terms in [
        Terms::CLASSIC,
        Terms::plain(Aim::Points),
        Terms::plain(Aim::Win),
    ] {
        for level in Level::ALL {
            for seed in 0..6 {
                let (effort, mut dice) =
                    (Effort::Deals(seed * 40), Seed::numbered(seed as u64).dice());
                let made =
                    cards_of(Bot::new(level, terms).play(&position, effort, &mut dice)).to_string();
                assert!(
                    allowed.contains(&made.as_str()),
                    "{level:?} played {made:?} for {terms:?}"
                );
            }
        }
    }
}

#[test]
fn it_goes_out_when_it_can() {
    expect(["34567", "9TT2", "JJQR"], 0, None, &["34567"]);
    expect(["3399K", "555A", "QQ"], 2, Some(("44", 1)), &["QQ"]);
    expect(["3399K", "7777", "4QQ"], 1, Some(("2", 0)), &["7777"]);
}

#[test]
fn it_cashes_its_winners_before_its_last_card() {
    expect(["322R", "9TTK", "JJQA"], 0, None, &["22", "2", "R"]);
    expect(["3399K", "4R", "5QQ"], 1, Some(("6", 0)), &["R"]);
    expect(["3399K", "47777", "5QQ"], 1, Some(("22", 0)), &["7777"]);
}

#[test]
fn it_lets_a_partners_winning_play_stand() {
    expect(["3399K", "4", "56TJ7777"], 2, Some(("R", 1)), &[""]);
    expect(["3399K", "4", "56TJ22"], 2, Some(("AA", 1)), &[""]);
    expect(["3399K", "568TJ2B", "44"], 1, Some(("A", 2)), &[""]);
    expect(["33599QK", "444", "568TJBR"], 2, Some(("22", 1)), &[""]);
}

#[test]
fn it_feeds_a_partner_who_has_one_card() {
    expect(["5599KA2", "366TTJQ", "8"], 1, None, &["3"]);
    expect(["5599KA2", "3344TTQQ", "8"], 1, None, &["3"]);
    expect(["5599KA2", "34567JQ", "8"], 1, None, &["3"]);
}

#[test]
fn it_leads_no_single_into_the_landlords_last_card() {
    expect(["K", "46TJ2", "35599"], 2, None, &["55", "99"]);
    expect(["K", "46TJ2", "357799"], 2, None, &["77", "99"]);
    expect(["K", "3577", "46TJQ"], 1, None, &["77"]);
}

#[test]
fn it_blocks_the_landlords_last_card() {
    expect(["K", "46TJQ", "35772"], 2, Some(("4", 1)), &["2"]);
}
