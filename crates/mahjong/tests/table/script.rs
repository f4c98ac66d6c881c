//! Staged hands, played from a short text.

use mahjong_rules::{Action, DEALT, Deed, Hand, Refusal, Rules, Tile, Tiles, View};
use rules::{Game, Outcome, Seat};

/// Waits for `6m` and `9m`.
pub(crate) const READY: &str = "12378m456p789s11z";

pub(crate) fn tiles(text: &str) -> Tiles {
    text.parse().unwrap()
}

pub(crate) fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub(crate) fn house(name: &str, value: &str) -> Rules {
    Rules::STANDARD.with(name, value).unwrap()
}

pub(crate) fn bytes(value: &impl serde::Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

pub(crate) fn decode(bytes: &[u8]) -> Result<View, String> {
    let config = bincode::config::standard().with_limit::<4096>();
    let decoded = bincode::serde::decode_from_slice(bytes, config);
    decoded.map(|(view, _)| view).map_err(|e| e.to_string())
}

/// What each seat has before it is just what was dealt and drawn, and the wall holds the rest.
pub(crate) fn assert_all_tiles_are_there(hand: &Hand) {
    let join = |all: Tiles, more: Tiles| all.checked_add(more).expect("no fifth tile");
    let (mut on_table, mut given) = (Tiles::NONE, Tiles::NONE);
    let public = hand.view(None);
    for seat in Seat::all(public.seats()) {
        let view = hand.view(Some(seat));
        let side = view.side().unwrap();
        assert_eq!(public.sides()[seat.index()].count(), view.hand().len());
        let discards = side.discards().iter().map(|laid| laid.tile.unwrap().into());
        on_table = (discards.chain([view.hand(), side.melded()])).fold(on_table, join);
        let drawn = view.steps().iter().filter_map(|step| match step.deed {
            Deed::Draw(tile) if step.seat == seat => tile.map(Tiles::from),
            _ => None,
        });
        given = drawn.chain(view.dealt(seat)).fold(given, join);
    }
    assert_eq!(on_table, given);
    assert_eq!(on_table.len() + public.wall(), 136);
}

#[derive(Clone)]
pub(crate) struct ScriptedHand {
    pub(crate) hand: Hand,
}

impl ScriptedHand {
    pub(crate) fn new(hands: &[&str], wall: &str) -> ScriptedHand {
        ScriptedHand::under(Rules::STANDARD, hands, wall)
    }

    /// Seat 0 is the banker. `wall` is the draws from the front, then `|` and those from the back.
    /// Short hands and each `_` in the wall are filled with kinds that are named nowhere.
    pub(crate) fn under(rules: Rules, hands: &[&str], wall: &str) -> ScriptedHand {
        let in_wall = wall.split([' ', '_', '|']);
        let named = in_wall.chain(hands.iter().copied()).map(tiles);
        let named = named.fold(Tiles::NONE, |all, more| all + more);
        let mut filler = Tile::all().filter(|&kind| !named.has(kind)).cycle();
        let mut fill = |hand: Tiles| {
            let more: Tiles = filler.by_ref().take(DEALT - hand.len()).collect();
            hand + more
        };
        let dealt = Vec::from_iter(hands.iter().map(|hand| fill(tiles(hand))));
        let (front, back) = wall.split_once('|').unwrap_or((wall, ""));
        let [front, back] = [front, back].map(|draws| {
            Vec::from_iter(draws.split_whitespace().map(|word| match word {
                "_" => filler.next().unwrap(),
                _ => tile(word),
            }))
        });
        let hand = Hand::stacked(rules, Seat::FIRST, &dealt, &front, &back).unwrap();
        ScriptedHand { hand }
    }

    /// Moves between commas. One is a seat's action (`1 peng`, `0 discard 5m`), `pass` for all
    /// who have yet to answer, or a whole turn that nobody claims: `skip` discards the tile drawn,
    /// and `declare` declares with it.
    #[track_caller]
    pub(crate) fn play(&mut self, script: &str) -> &mut ScriptedHand {
        for text in script.split(", ") {
            match text {
                "pass" => self.pass(),
                "skip" => self.let_go(Action::Discard),
                "declare" => self.let_go(Action::Ting),
                _ => self.act(parse(text)),
            }
        }
        self
    }

    pub(crate) fn skip_until_wall_has(&mut self, left: usize) -> &mut ScriptedHand {
        while self.public().wall() > left {
            self.play("skip");
        }
        self
    }

    /// The host and the player's own view both refuse, and nothing changes.
    #[track_caller]
    pub(crate) fn refuses(&mut self, text: &str, refusal: Refusal) -> &mut ScriptedHand {
        let ((seat, action), before) = (parse(text), self.hand.clone());
        assert_eq!(self.hand.view(Some(seat)).check(action), Err(refusal));
        assert_eq!(self.hand.apply(seat, &action), Err(refusal));
        assert_eq!(self.hand, before);
        self
    }

    pub(crate) fn view(&self, index: usize) -> View {
        self.hand.view(Some(seat(index)))
    }

    pub(crate) fn public(&self) -> View {
        self.hand.view(None)
    }

    #[track_caller]
    pub(crate) fn scores(&self) -> Vec<i64> {
        match self.hand.outcome() {
            Some(Outcome::Scores(scores)) => scores,
            other => panic!("the outcome is {other:?}"),
        }
    }

    #[track_caller]
    fn act(&mut self, (seat, action): (Seat, Action)) {
        if let Err(refusal) = self.hand.apply(seat, &action) {
            panic!("seat {seat}, {action:?}: {refusal:?}");
        }
        assert_all_tiles_are_there(&self.hand);
    }

    #[track_caller]
    fn pass(&mut self) {
        let seats = Seat::all(self.public().seats());
        for seat in Vec::from_iter(seats.filter(|&seat| self.hand.waits_for(seat))) {
            self.act((seat, Action::Pass));
        }
    }

    #[track_caller]
    fn let_go(&mut self, how: fn(Tile) -> Action) {
        let turn = self.public().turn().unwrap();
        let drawn = self.view(turn.index()).side().unwrap().drawn().unwrap();
        self.act((turn, how(drawn)));
        self.pass();
    }
}

fn parse(text: &str) -> (Seat, Action) {
    let words = Vec::from_iter(text.split(' '));
    let action = match words[1..] {
        ["discard", which] => Action::Discard(tile(which)),
        ["ting", which] => Action::Ting(tile(which)),
        ["gang", which] => Action::Gang(tile(which)),
        ["peng"] => Action::Peng,
        ["hu"] => Action::Hu,
        ["pass"] => Action::Pass,
        _ => panic!("{text} is no move"),
    };
    (seat(words[0].parse().unwrap()), action)
}
