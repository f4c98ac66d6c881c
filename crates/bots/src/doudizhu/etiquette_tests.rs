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
    Position::before_any_turn(public, hands[turn])
}

#[track_caller]
fn expect(hands: [&str; 3], turn: usize, standing: Option<(&str, usize)>, allowed: &[&str]) {
    expect_in(&position(hands, turn, standing), allowed);
}

/// `plays` are every turn so far, with `-` for a pass.
#[track_caller]
fn expect_after(plays: &str, kitty: &str, hand: &str, allowed: &[&str]) {
    let read = |text: &str| text.trim_matches('-').parse::<Cards>().unwrap();
    let plays: Vec<_> = plays.split(' ').map(read).collect();
    let position = Position::new(plays.len() % 3, read(hand), read(kitty), &plays);
    expect_in(&position.unwrap(), allowed);
}

/// Every level makes one of the `allowed` moves, whatever it plays for and however long it thinks.
#[track_caller]
fn expect_in(position: &Position, allowed: &[&str]) {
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
                    cards_of(Bot::new(level, terms).play(position, effort, &mut dice)).to_string();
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

#[test]
fn it_collects_a_sure_bomb_before_it_goes_out() {
    expect_after("3456789TJQKA - - BR - -", "222", "332222", &["2222"]);
    // The rocket is still out, and would cost the lead.
    expect(["332222", "45BR", "6789"], 0, None, &["332222"]);
}

#[test]
fn the_last_defender_answers_an_opponent_who_has_one_card() {
    let plays = "33 88 KK AA - 22 - - Q K A - - 5 J Q K - - Q - 2 - - 55 JJ - - T J R - - 88 - - \
                 TT - - 4999 - - 7 -";
    expect_after(plays, "QKB", "4445679TQA", &["9", "T", "Q", "A"]);
    expect(["B", "46TJ2", "3356799"], 2, Some(("88", 0)), &["99"]);
    expect(["3356799", "B", "46TJ2"], 0, Some(("88", 1)), &["99"]);
}

#[test]
fn it_leaves_the_lead_to_a_partner_who_has_won_it_and_holds_one_card() {
    let plays = "66 77 TT - - 3888 - - 4446 5557 - KKK2 - - QQ -";
    expect_after(plays, "689", "333569TJJQKAA22", &[""]);
    // It has a sure way out of its own, but no better one.
    expect(["3459K", "6R", "4"], 1, Some(("8", 2)), &[""]);
}

#[test]
fn it_spends_no_bomb_or_joker_on_a_partner_for_nothing() {
    expect_after("44 77", "5QK", "3356789999TJQKA2B", &[""]);
    expect_after("4 2", "5QK", "3355668899TJJKAAB", &[""]);
}

#[test]
fn it_sheds_a_low_kicker_and_keeps_its_top_cards() {
    let allowed = ["4TTT", ""];
    expect_after("5 J A - - 3335 4449", "34J", "4557799TTTKKAA2R", &allowed);
}

#[test]
fn it_plays_high_before_a_last_card_even_when_all_seems_lost() {
    expect(["36", "4", "5789TJJJ"], 0, None, &["6"]);
}
