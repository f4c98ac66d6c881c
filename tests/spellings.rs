//! The names of variants, which users see in JSON lines and files. They are derived from the Rust
//! names, so renaming a variant would change them unnoticed.

use doudizhu_rules::{Factor, Spring};
use rules::Named;

#[track_caller]
fn pin<T: strum::VariantNames>(released: &str) {
    for name in released.split(' ') {
        assert!(T::VARIANTS.contains(&name), "{name} is gone");
    }
}

#[test]
fn every_released_name_is_still_there() {
    pin::<doudizhu_rules::Word>(
        "call no_call rob no_rob double no_double redouble no_redouble open",
    );
    pin::<doudizhu_rules::Kind>(
        "single pair trio trio_with_single trio_with_pair straight pair_chain trio_chain \
         aeroplane_with_singles aeroplane_with_pairs four_with_singles four_with_pairs bomb \
         rocket",
    );
    pin::<doudizhu_rules::Refusal>(
        "not_your_turn wrong_phase bid_too_low not_held not_a_play wrong_kind too_low must_lead \
         needs_reading",
    );
    pin::<mahjong_rules::Refusal>(
        "not_your_turn wrong_phase not_held must_discard no_high_wait frozen changes_waits \
         not_declared not_a_win worth_too_little unclaimable wall_empty",
    );
    pin::<mahjong_rules::PaymentCause>("self_draw discard robbing gang added_gang concealed_gang");
    pin::<mahjong_rules::Pattern>("seven_pairs thirteen_orphans one_suit dragon");
    pin::<mahjong_rules::Deed>(
        "draw discard ting peng gang added_gang concealed_gang hu wall_empty",
    );
    pin::<mahjong_rules::MeldKind>("peng gang added_gang concealed_gang");
    pin::<net::InterfaceKind>("lan self_assigned vpn virtual");
    pin::<net::ProbeResult>(
        "game other_version other_program refused silence unreachable forbidden",
    );
    pin::<net::Multicast>("works alone blocked");
    pin::<peer::doctor::Verdict>("healthy own_table by_address_only cannot_join no_table");
    pin::<peer::doctor::Cause>(
        "no_network not_hosting wrong_address own_firewall host_firewall isolation vpn \
         other_subnet other_version other_program no_multicast",
    );
    pin::<peer::doctor::Port>("usual other hosting denied");
    pin::<peer::Trouble>(
        "cannot_save saving_again torn_save cannot_load cannot_announce cannot_record \
         damaged_history slow_disk no_page",
    );
    pin::<peer::Ending>(
        "unreachable no_answer not_a_table full no_room_to_watch wrong_version wrong_code \
         code_needed no_code too_many_guesses host_left removed replaced cannot_listen \
         nothing_found several_found bad_seats nothing_to_resume cannot_load system",
    );
    pin::<replay::Cause>(
        "cannot_open too_large encoding not_a_replay newer several_hands unknown_line repeated \
         missing rules bad_value no_such_seat not_a_card bad_cards dealt_twice card_count \
         bad_deal illegal not_shown wrong_winner unfinished wrong_scores",
    );
    pin::<room::ShuffleVerdict>("verified unverified failed");
    pin::<rules::Level>("easy normal expert");
    pin::<zhajinhua_rules::Action>("look fold call raise compare");
    pin::<zhajinhua_rules::Verdict>("win lose tie");
    pin::<zhajinhua_rules::Standing>("live folded out");
    pin::<zhajinhua_rules::Refusal>(
        "not_your_turn wrong_phase already_looked raise_too_low raise_too_high too_early \
         no_such_rival",
    );
    pin::<zhajinhua_rules::Category>("high_card pair straight flush straight_flush triple");
}

#[test]
fn a_refusal_of_the_game_has_the_games_name_for_it() {
    use room::Refusal::*;
    let of_games: [games::Refusal; 4] = [
        doudizhu_rules::Refusal::MustLead.into(),
        zhajinhua_rules::Refusal::TooEarly.into(),
        mahjong_rules::Refusal::TooLow.into(),
        games::Refusal::OtherGame,
    ];
    assert_eq!(
        of_games.map(|it| Game(it).name()).join(" "),
        "must_lead too_early worth_too_little other_game"
    );
    let own = [
        Stale,
        Paused,
        NotNow,
        HostOnly,
        TooFast,
        Offline,
        Watching,
        BadSeats,
        TooManyPlayers,
    ];
    assert_eq!(
        own.map(|it| it.name()).join(" "),
        "stale paused not_now host_only too_fast offline watching bad_seats too_many_players"
    );
}

#[test]
fn a_spring_is_named_for_its_kind() {
    use Factor::{Bid, Bombs, Double, LandlordDouble, OpenHand, Redouble, Robs, Rocket};
    let springs = [Spring::Spring, Spring::AntiSpring].map(Factor::Spring);
    assert_eq!(springs.map(|it| it.name()), ["spring", "anti_spring"]);
    let others = [
        Bid,
        Robs(1),
        OpenHand,
        LandlordDouble,
        Bombs(1),
        Rocket,
        Double,
        Redouble,
    ];
    assert_eq!(
        others.map(|it| it.name()).join(" "),
        "bid robs open_hand landlord_double bombs rocket double redouble"
    );
}
