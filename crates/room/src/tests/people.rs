//! How the people and bots of a simulated table play: legally, and in Dou Dizhu by the flags alone.

use doudizhu_rules::{Action, Bid, Laid, Phase};
use games::View;
use rules::{Dice, Level, Seat};

use super::world::World;
use super::{seat, secs};
use crate::{Intent, Occupant, Report, ScoredHand, Setup, ShuffleVerdict, Stage, TableView};

pub(super) fn game(view: &TableView) -> &doudizhu_rules::View {
    match &view.game {
        Some(View::Doudizhu(game)) => game,
        _ => panic!("no Dou Dizhu is on the table"),
    }
}

pub(super) fn bets(view: &TableView) -> &zhajinhua_rules::View {
    match &view.game {
        Some(View::Zhajinhua(game)) => game,
        _ => panic!("no Zha Jin Hua is on the table"),
    }
}

pub(super) fn tiles(view: &TableView) -> &mahjong_rules::View {
    match &view.game {
        Some(View::Mahjong(game)) => game,
        _ => panic!("no Mahjong is on the table"),
    }
}

pub(super) fn act(action: impl Into<games::Action>) -> Intent {
    Intent::Act(action.into())
}

/// What a JSON host asks for.
pub(super) fn change(world: &World, rules: games::Rules, seats: u8) -> Intent {
    let setup = Setup {
        rules,
        seats,
        ..world.view(0).setup.clone()
    };
    Intent::ChangeSetup {
        setup,
        ask_again: false,
    }
}

/// Each hand's, by its seats.
pub(super) fn scores(view: &TableView) -> Vec<Vec<i64>> {
    let of_hand = |hand: &ScoredHand| hand.iter().map(|seat| seat.score).collect();
    view.hands.iter().map(of_hand).collect()
}

pub(super) fn choose(view: &View, dice: &mut Dice) -> games::Action {
    match view {
        View::Doudizhu(view) => choose_cards(view, dice).into(),
        View::Zhajinhua(view) => choose_bet(view, dice).into(),
        View::Mahjong(view) => choose_tile(view, dice).into(),
    }
}

fn choose_cards(view: &doudizhu_rules::View, dice: &mut Dice) -> Action {
    let (record, choices) = (view.record(), view.choices());
    if record.phase() != Phase::Playing {
        // The first choice declines, and does so often enough for some deals to be thrown in.
        return choices[dice.below(choices.len() + 2).saturating_sub(2)];
    }
    let longest = view
        .cheapest_plays()
        .into_iter()
        .max_by_key(|laid| laid.cards.len());
    longest.map_or(Action::Pass, Laid::action)
}

/// Mostly a call, and always in the first round, so that a hand lasts.
fn choose_bet(view: &zhajinhua_rules::View, dice: &mut Dice) -> zhajinhua_rules::Action {
    let actions = view.actions();
    let drawn = actions.get(dice.below(3 * actions.len())).copied();
    (drawn.filter(|_| view.record().round() > 1)).unwrap_or(zhajinhua_rules::Action::Call)
}

/// Well enough for most hands to be won.
fn choose_tile(view: &mahjong_rules::View, dice: &mut Dice) -> mahjong_rules::Action {
    use mahjong_rules::Action::{Discard, Pass};
    let actions = view.actions();
    let company = |action: &mahjong_rules::Action| match *action {
        Discard(tile) => {
            let reach = if tile.is_honour() { 1 } else { 3 };
            let suit = view.hand().iter().filter(|it| it.suit() == tile.suit());
            let near = |it: mahjong_rules::Tile| {
                3 * u8::saturating_sub(reach, it.rank().abs_diff(tile.rank())) / reach
            };
            suit.map(near).sum()
        }
        _ => 0,
    };
    match actions.contains(&Pass) && dice.below(3) == 0 {
        true => Pass,
        false => actions.into_iter().min_by_key(company).unwrap(),
    }
}

fn must_act(view: &TableView, flags: games::TurnFlags) -> bool {
    match &view.game {
        // Doubling alone uses no flag.
        Some(View::Doudizhu(game)) if game.record().phase() != Phase::Doubling => {
            flags.doudizhu.have_order
        }
        game => game.as_ref().is_some_and(View::is_waited_for),
    }
}

fn aside(view: &TableView) -> Option<Intent> {
    let look = zhajinhua_rules::Action::Look;
    let may_look = matches!(&view.game, Some(View::Zhajinhua(game)) if game.check(look).is_ok());
    may_look.then(|| act(look))
}

pub(super) fn has_a_move(view: &TableView, flags: games::TurnFlags) -> bool {
    let Some(you) = view.you else {
        return view.me.is_some() && view.pause.is_some();
    };
    let unready = view.stage == Stage::HandOver && !view.places[you.index()].ready;
    must_act(view, flags) || unready || aside(view).is_some() || view.pause.is_some()
}

pub(super) fn answer(view: &TableView, flags: games::TurnFlags, dice: &mut Dice) -> Option<Intent> {
    match &view.game {
        _ if view.pause.is_some() => Some(Intent::Pause(false)),
        Some(game) if must_act(view, flags) => Some(Intent::Act(choose(game, dice))),
        _ if view.stage == Stage::HandOver => Some(Intent::Ready),
        _ => aside(view).filter(|_| dice.below(8) == 0),
    }
}

impl World {
    /// The first machine that has to act.
    pub(super) fn turn(&self) -> usize {
        let has_turn = |&index: &usize| {
            let machine = &self.machines[index];
            let view = machine.view.as_ref().filter(|_| machine.node.is_some());
            view.is_some_and(|view| must_act(view, machine.flags))
        };
        (0..Seat::MAX)
            .find(has_turn)
            .expect("it is no living machine's turn")
    }

    pub(super) fn good_move(&mut self, machine: usize) -> Intent {
        let game = self.view(machine).game.clone().unwrap();
        Intent::Act(choose(&game, &mut self.dice))
    }

    pub(super) fn take_turn(&mut self) {
        let turn = self.turn();
        let intent = self.good_move(turn);
        assert_eq!(self.ask(turn, intent), None);
    }

    /// Bids 3, and plays on until a few cards are down and it is `machine`'s turn.
    pub(super) fn play_to_turn_of(&mut self, machine: usize) {
        assert_eq!(self.ask(self.turn(), act(Action::Bid(Bid::Three))), None);
        while game(self.view(machine)).record().turns().len() < 2 || self.turn() != machine {
            self.take_turn();
        }
    }

    /// The people at `machines` play until each of them sees the standings.
    pub(super) fn finish(&mut self, machines: &[usize]) {
        machines.iter().for_each(|&machine| self.attend(machine));
        let over = |view: &TableView| matches!(view.stage, Stage::MatchOver { .. });
        self.run_until(secs(3000), |world| {
            machines
                .iter()
                .all(|&it| world.machines[it].view.as_ref().is_some_and(over))
        });
    }

    /// The people at `machines` play until each sees the next result, and then leave the keyboard.
    pub(super) fn play_hand(&mut self, machines: &[usize]) {
        let scored = self.view(machines[0]).scored;
        machines.iter().for_each(|&machine| self.attend(machine));
        self.run_until(secs(3000), |world| {
            machines.iter().all(|&it| world.view(it).scored > scored)
        });
        (machines.iter()).for_each(|&machine| self.machines[machine].attended = false);
    }

    /// All get ready, and the cards are dealt.
    pub(super) fn deal_next(&mut self, machines: &[usize]) {
        for &machine in machines {
            assert_eq!(self.ask(machine, Intent::Ready), None);
        }
        self.run_until(secs(1), |world| {
            let is_dealt = |view: &TableView| view.stage == Stage::Playing && view.game.is_some();
            machines.iter().all(|&it| is_dealt(world.view(it)))
        });
    }

    pub(super) fn dissolve(&mut self, machines: &[usize]) {
        assert_eq!(self.ask(machines[0], Intent::Dissolve), None);
        for &machine in &machines[1..=machines.len() / 2] {
            assert_eq!(self.ask(machine, Intent::Vote(true)), None);
        }
    }

    /// After a match: the host changes the game, bots take any free seat, and the next match begins.
    pub(super) fn switch(&mut self, machines: &[usize], rules: games::Rules, seats: u8) {
        let hosts = |&&machine: &&usize| self.view(machine).is_hosting();
        let host = *machines.iter().find(hosts).unwrap();
        assert_eq!(self.ask(host, change(self, rules, seats)), None);
        for index in 0..seats.into() {
            if self.view(host).places[index].occupant == Occupant::Free {
                self.ask(host, Intent::SeatBot(seat(index), Level::Normal));
            }
        }
        if let Stage::MatchOver { .. } = self.view(host).stage {
            self.deal_next(machines);
        }
    }

    pub(super) fn verdicts(&self, machine: usize) -> Vec<ShuffleVerdict> {
        let verdict = |report: &Report| match report {
            Report::HandOver { shuffle, .. } => Some(*shuffle),
            _ => None,
        };
        self.machines[machine]
            .reports
            .iter()
            .filter_map(verdict)
            .collect()
    }

    pub(super) fn was_told(&self, machine: usize, report: Report) -> bool {
        self.machines[machine].reports.contains(&report)
    }
}
