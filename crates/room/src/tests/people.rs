//! How the people and bots of a simulated table play: legally, and by the flags alone.

use doudizhu::{Action, Bid, Laid, Phase};
use rules::Dice;

use super::secs;
use super::world::World;
use crate::{Intent, Report, Shuffle, Stage, TableView};

pub(super) fn game(view: &TableView) -> &doudizhu::View {
    match &view.game {
        Some(games::View::Doudizhu(game)) => game,
        _ => panic!("no Dou Dizhu is on the table"),
    }
}

pub(super) fn act(action: Action) -> Intent {
    Intent::Act(games::Action::Doudizhu(action))
}

pub(super) fn choose(view: &games::View, dice: &mut Dice) -> games::Action {
    let games::View::Doudizhu(view) = view else {
        panic!("no Dou Dizhu is on the table")
    };
    let (record, choices) = (view.record(), view.choices());
    if record.phase() != Phase::Playing {
        // The first choice declines, and does so often enough for some deals to be thrown in.
        return games::Action::Doudizhu(choices[dice.below(choices.len() + 2).saturating_sub(2)]);
    }
    let longest = view.hints().into_iter().max_by_key(|laid| laid.cards.len());
    games::Action::Doudizhu(longest.map_or(Action::Pass, Laid::action))
}

/// Doubling alone uses no flag.
fn must_act(view: &TableView, held: games::Held) -> bool {
    let doubles = |you| {
        let record = game(view).record();
        record.phase() == Phase::Doubling && record.waits_for(you)
    };
    view.game.is_some() && (held.doudizhu.have_order || view.you.is_some_and(doubles))
}

pub(super) fn has_a_move(view: &TableView, held: games::Held) -> bool {
    let Some(you) = view.you else { return false };
    let unready = view.stage == Stage::HandOver && !view.places[you.index()].ready;
    must_act(view, held) || unready || view.paused_by.is_some()
}

pub(super) fn answer(view: &TableView, held: games::Held, dice: &mut Dice) -> Option<Intent> {
    match &view.game {
        _ if view.paused_by.is_some() => Some(Intent::Pause(false)),
        Some(game) if must_act(view, held) => Some(Intent::Act(choose(game, dice))),
        _ => (view.stage == Stage::HandOver).then_some(Intent::Ready),
    }
}

impl World {
    /// The machine whose flags say that it is its turn.
    pub(super) fn turn(&self) -> usize {
        let has_turn = |&index: &usize| {
            self.machines[index].node.is_some() && self.machines[index].held.doudizhu.have_order
        };
        (0..3)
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

    pub(super) fn verdicts(&self, machine: usize) -> Vec<Shuffle> {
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
