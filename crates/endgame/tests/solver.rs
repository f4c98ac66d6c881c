//! The solver against published answers, and against minimax with no ordering or pruning.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use doudizhu_rules::{Cards, Kickers, Play, PlayRules, Rank, plays};
use endgame::{Attempt, BadPosition, Move, Position, Side, Solver, TooHard};
use rules::{Dice, Seed};

#[test]
fn every_published_position_has_its_published_leads() {
    for line in include_str!("published.txt").lines() {
        let (position, published) = line.split_once(':').unwrap();
        let position = position.parse().unwrap();
        let leads = Solver::default().winning_leads(position).unwrap();
        let written = Vec::from_iter(leads.iter().map(Play::to_string));
        assert_eq!(written.join(" "), published.trim(), "{position}");
        let first = Solver::default().first_winning_lead(position).unwrap();
        assert!(first.map_or(leads.is_empty(), |it| leads.contains(&it)));
    }
}

/// Whether the mover wins, and after how many turns, for each state met.
type Outcomes = std::collections::HashMap<(Cards, Cards, Move), (bool, i32)>;

/// It remembers whole states only, which cannot confuse two of them.
struct Minimax(PlayRules, Outcomes);

impl Minimax {
    fn moves(&self, hand: Cards, over: Move) -> Vec<Move> {
        let allowed = plays(hand, over)
            .into_iter()
            .filter(|&it| self.0.allows(it));
        allowed.map(Some).chain(over.map(|_| None)).collect()
    }

    fn after(&mut self, mover: Cards, other: Cards, made: Move) -> (bool, i32) {
        let left = made.map_or(mover, |play| mover - play.cards());
        let (wins, turns) = self.outcome(other, left, made);
        (!wins, turns + 1)
    }

    fn outcome(&mut self, mover: Cards, other: Cards, over: Move) -> (bool, i32) {
        if other.is_empty() {
            return (false, 0);
        }
        if let Some(&known) = self.1.get(&(mover, other, over)) {
            return known;
        }
        let moves = self.moves(mover, over).into_iter();
        let outcomes = moves.map(|made| self.after(mover, other, made));
        let best = outcomes.max_by_key(|&(wins, turns)| (wins, if wins { -turns } else { turns }));
        *self.1.entry((mover, other, over)).or_insert(best.unwrap())
    }
}

/// From a few neighbouring ranks, so that chains, aeroplanes, bombs and the rocket are common.
fn small_position(dice: &mut Dice) -> Position {
    let ranks = 4 + dice.below(7);
    let lowest = dice.below(Rank::COUNT - ranks + 1);
    let is_in = |rank: &Rank| (lowest..lowest + ranks).contains(&rank.index());
    let mut deck: Vec<_> = Cards::DECK.iter().filter(is_in).collect();
    dice.shuffle(&mut deck);
    let size = (1 + dice.below(10)).min(deck.len() - 1);
    let other_size = 1 + dice.below((14 - size).min(10));
    let mut deck = deck.into_iter();
    let player = deck.by_ref().take(size).collect();
    Position::new(player, deck.take(other_size).collect()).unwrap()
}

#[test]
fn minimax_finds_the_same_leads_and_the_same_length_of_game() {
    let mut dice = Seed::numbered(18).dice();
    let rare = [
        "33344455 vs 6677",
        "3334445556669 vs 7TT",
        "333355BR vs 44442",
        "333444BR vs 5555",
        "QQQKKKAAA222 vs 3BR",
    ];
    for kickers in [Kickers::Competitive, Kickers::Strict] {
        let mut rules = PlayRules::CLASSIC;
        rules.kickers = kickers;
        // One solver for all, so that any two states that wrongly share a key meet in its table.
        let (mut solver, mut wins) = (Solver::new(kickers), 0);
        let dealt = std::iter::repeat_with(|| small_position(&mut dice)).take(600);
        for position in dealt.chain(rare.map(|it| it.parse().unwrap())) {
            let mut minimax = Minimax(rules, Outcomes::new());
            let [player, computer] = Side::BOTH.map(|side| position.hand(side));
            let mut leads = minimax.moves(player, None);
            leads.retain(|&lead| minimax.after(player, computer, lead).0);
            let leads: Vec<_> = leads.into_iter().flatten().collect();
            assert_eq!(solver.winning_leads(position), Ok(leads), "{position}");

            // Every move of the line is the quickest win or the longest defence.
            let (mut mover, mut other, mut over) = (player, computer, None);
            wins += usize::from(minimax.outcome(mover, other, over).0);
            for made in solver.line(position.into()).unwrap() {
                let best = minimax.outcome(mover, other, over);
                assert_eq!(minimax.after(mover, other, made), best, "{position}");
                let left = made.map_or(mover, |play| mover - play.cards());
                (mover, other, over) = (other, left, made);
            }
            assert!(other.is_empty(), "{position}");
        }
        assert!((150..500).contains(&wins), "{wins}");
    }
}

#[test]
fn a_position_past_the_effort_is_refused() {
    let position = "333446677779TTJJKAA2 vs 34558999TTJQQKKAA2BR";
    let mut solver = Solver::default();
    assert_eq!(
        solver.winning_leads(position.parse().unwrap()),
        Err(TooHard)
    );
    assert_eq!(solver.steps_taken(), Solver::MOST_STEPS);
}

#[test]
fn a_solver_that_is_stopped_gives_up() {
    let mut solver = Solver::default().stopped_by(Arc::new(AtomicBool::new(true)));
    let position = "3455KK vs 345522".parse().unwrap();
    assert_eq!(solver.winning_leads(position), Err(TooHard));
    assert_eq!(solver.choose(position.into()), Err(TooHard));
}

#[test]
fn a_position_is_read_as_people_type_it_or_refused_with_the_cause() {
    let clean: Position = "3TTKR vs 45B".parse().unwrap();
    for typed in [
        "\u{feff}３ 10,10 k 大王 ＶＳ. 5 4 小王\r",
        "♠3 ♥10 ♦10 Kc R vs45b",
    ] {
        assert_eq!(typed.parse(), Ok(clean), "{typed}");
    }
    let too_many = BadPosition::TooMany(Rank::THREE);
    for (typed, fault) in [
        ("345", BadPosition::NotTwoHands),
        ("3 vs 4 vs 5", BadPosition::NotTwoHands),
        ("3 vs", BadPosition::Empty(Side::Computer)),
        ("3x vs 4", BadPosition::Unknown('x')),
        ("333 vs 33", too_many),
        ("33333333333333333 vs 4", too_many),
        (
            "333344445555666677778 vs 9",
            BadPosition::TooLarge(Side::Player, 21),
        ),
    ] {
        assert_eq!(typed.parse::<Position>(), Err(fault), "{typed}");
    }
}

#[test]
fn an_attempt_takes_only_legal_moves_and_remembers_the_slip() {
    let mut attempt = Attempt::new("3455KK vs 345522".parse().unwrap());
    let play = |attempt: &mut Attempt, ranks: &str| {
        let ranks: Cards = ranks.parse().unwrap();
        attempt.play(ranks.pick_from(attempt.hand(Side::Player)).unwrap())
    };
    let reply = |attempt: &mut Attempt| {
        let choice = Solver::default().choose(attempt.state()).unwrap().unwrap();
        assert!(attempt.reply(choice));
    };
    let start = attempt.clone();
    assert!(!play(&mut attempt, "") && !play(&mut attempt, "34"));
    assert!(!attempt.play(attempt.hand(Side::Computer).iter().take(1).collect()));
    assert_eq!(attempt, start);

    assert!(play(&mut attempt, "3") && !play(&mut attempt, "K"));
    reply(&mut attempt);
    assert_eq!(attempt.slip(), Some(0));
    attempt.take_back();
    assert_eq!(attempt, start);

    assert!(play(&mut attempt, "4"));
    reply(&mut attempt);
    assert_eq!(
        (attempt.slip(), attempt.mover()),
        (None, Some(Side::Player))
    );
    attempt.go_back_to(0);
    assert_eq!(attempt, start);
}
