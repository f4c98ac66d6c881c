//! How the people and bots of a simulated table play: legally, and by the flags alone.

use doudizhu::{Action, Bid, Phase};
use rules::Dice;

use super::secs;
use super::world::World;
use crate::{Intent, Report, Shuffle, Stage, TableView};

pub(super) fn game(view: &TableView) -> &doudizhu::View {
    let games::View::Doudizhu(game) = view.game.as_ref().expect("no cards are dealt");
    game
}

pub(super) fn act(action: Action) -> Intent {
    Intent::Act(games::Action::Doudizhu(action))
}

pub(super) fn choose(games::View::Doudizhu(view): &games::View, dice: &mut Dice) -> games::Action {
    let record = view.record();
    let plays = doudizhu::plays(view.hand().into(), record.to_beat());
    let longest = plays.into_iter().max_by_key(|play| play.cards().len());
    games::Action::Doudizhu(
        match longest.and_then(|play| play.cards().pick_from(view.hand())) {
            _ if record.phase() == Phase::Bidding => {
                let bid = Bid::ALL[dice.below(6).saturating_sub(2)];
                Action::Bid(if bid > record.highest_bid() {
                    bid
                } else {
                    Bid::Pass
                })
            }
            Some(cards) => Action::IamIsBiggest { cards },
            None => Action::Pass,
        },
    )
}

pub(super) fn has_a_move(view: &TableView, held: games::Held) -> bool {
    let unready = view.stage == Stage::HandOver && !view.places[view.you.index()].ready;
    held.doudizhu.have_order || unready || view.paused_by.is_some()
}

pub(super) fn answer(view: &TableView, held: games::Held, dice: &mut Dice) -> Option<Intent> {
    match &view.game {
        _ if view.paused_by.is_some() => Some(Intent::Pause(false)),
        Some(game) if held.doudizhu.have_order => Some(Intent::Act(choose(game, dice))),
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
