//! Hands to replay.

use games::{Action, Hand, Rules, View};
use replay::Replay;
use room::{Avatar, Person, PlayerLabel};
use rules::{Deal, Dice, Game, Level, Outcome, Seat, Seed};

/// A random value for every house rule.
pub(crate) fn any_rules(game: &str, dice: &mut Dice) -> Rules {
    let usual = Rules::named(game, None).unwrap();
    usual.house_rules().iter().fold(usual, |rules, rule| {
        let value = match rule.numeric && dice.below(2) == 0 {
            true => (3 + dice.below(200)).to_string(),
            false => rule.values[dice.below(rule.values.len())].to_string(),
        };
        rules.with(rule.name, &value).unwrap()
    })
}

/// Any legal action, out of turn too.
pub(crate) fn any_action(hand: &Hand, dice: &mut Dice) -> (Seat, Action) {
    let mut options = Vec::new();
    for seat in Seat::all(hand.view(None).seats().into()) {
        let own = options_of(&hand.view(Some(seat)));
        options.extend(own.into_iter().map(|action| (seat, action)));
    }
    options[dice.below(options.len())]
}

fn options_of(view: &View) -> Vec<Action> {
    match view {
        View::Doudizhu(view) => {
            let mut own = view.choices();
            if view.record().phase() == doudizhu_rules::Phase::Playing && view.is_waited_for() {
                own.extend(view.cheapest_plays().iter().map(|laid| laid.action()));
                own.extend(
                    view.record()
                        .to_beat()
                        .map(|_| doudizhu_rules::Action::Pass),
                );
            }
            own.into_iter().map(Action::from).collect()
        }
        View::Zhajinhua(view) => view.actions().into_iter().map(Action::from).collect(),
        View::Mahjong(view) => Vec::from_iter(eager(view).map(Action::from)),
    }
}

/// Random discards would never make a ready hand. This claims all it can, and drops a lone tile.
fn eager(view: &mahjong_rules::View) -> Option<mahjong_rules::Action> {
    let company = |tile: mahjong_rules::Tile| {
        let reach = if tile.is_honour() { 0 } else { 2 };
        let suited = view.hand().iter().filter(|it| it.suit() == tile.suit());
        let nearness =
            |it: mahjong_rules::Tile| (reach + 1u8).saturating_sub(it.rank().abs_diff(tile.rank()));
        suited.map(nearness).sum::<u8>()
    };
    (view.actions().into_iter()).min_by_key(|action| match *action {
        mahjong_rules::Action::Discard(tile) => company(tile),
        _ => 0,
    })
}

/// Seat 0 is the easy bot, seat 1 the normal one and seat 2 the expert, without search.
pub(crate) fn by_level(hand: &Hand, dice: &mut Dice) -> (Seat, Action) {
    let seat = Seat::all(3).find(|&seat| hand.waits_for(seat)).unwrap();
    let (view, level) = (hand.view(Some(seat)), Level::ALL[seat.index()]);
    (
        seat,
        bots::choose_with(&view, level, bots::Effort::None, dice.seed()).unwrap(),
    )
}

/// Plays to a score, dealing again as a table would.
pub(crate) fn play(
    rules: Rules,
    dice: &mut Dice,
    choose: impl Fn(&Hand, &mut Dice) -> (Seat, Action),
) -> Hand {
    let (fewest, most) = rules.seats().into_inner();
    let seats = fewest + dice.below((most - fewest + 1).into()) as u8;
    loop {
        let mut hand = Hand::deal(
            &rules,
            &Deal::new(dice.seed(), seats, None, dice.below(3) as u8),
        );
        while hand.outcome().is_none() {
            let (seat, action) = choose(&hand, dice);
            hand.apply(seat, &action).unwrap();
        }
        if hand.outcome() != Some(Outcome::Redeal) {
            return hand;
        }
    }
}

/// As seat 1 would have kept it.
pub(crate) fn kept(hand: &Hand, name: &str) -> Replay {
    let Some(Outcome::Scores(scores)) = hand.outcome() else {
        panic!("the hand is not over");
    };
    let member = |number, name: &str| {
        PlayerLabel::Person(Person {
            name: name.parse().unwrap(),
            avatar: Avatar(number),
        })
    };
    let mut players = vec![member(3, name), member(7, "Mei")];
    players.resize(scores.len(), PlayerLabel::Bot(Level::Easy));
    Replay::new(players, Some(1_771_360_200), hand.view(Seat::new(1))).unwrap()
}

/// Random play under random rules.
pub(crate) fn any_replay(game: &str, seed: u64, name: &str) -> (Hand, Replay) {
    let mut dice = Seed::numbered(seed).dice();
    let rules = any_rules(game, &mut dice);
    let hand = play(rules, &mut dice, any_action);
    let replay = kept(&hand, name);
    (hand, replay)
}
