//! What can happen to a simulated machine.

use std::time::Duration;

use super::machine::Machine;
use super::network::MACHINES;
use super::secs;
use super::world::World;
use crate::{Input, Node, Occupant};

impl World {
    pub(super) fn kill(&mut self, machine: usize) {
        (
            self.machines[machine].node,
            self.machines[machine].dies_after,
        ) = (None, None);
        self.network.close_all(machine, self.now);
    }

    pub(super) fn cut_power(&mut self, machine: usize) {
        self.network.sever(machine);
        self.kill(machine);
        self.machines[machine].written = self.machines[machine].synced.clone();
        if let Some(referee) = &mut self.referee {
            referee.forget_copy(machine, &self.machines[machine]);
        }
    }

    /// As a closing window does, it gives its disk time.
    pub(super) fn leave(&mut self, machine: usize) {
        self.wake(machine);
        self.handle(machine, Input::Leave);
        self.run_until(secs(10), |world| {
            !world.machines[machine]
                .node
                .as_ref()
                .is_some_and(Node::is_saving)
        });
        self.kill(machine);
    }

    pub(super) fn sleep(&mut self, machine: usize, time: Duration) {
        self.network.asleep[machine] = true;
        self.run_for(time);
        self.wake(machine);
    }

    pub(super) fn wake(&mut self, index: usize) {
        if !std::mem::take(&mut self.network.asleep[index]) {
            return;
        }
        let (machine, now) = (&mut self.machines[index], self.now);
        let play_time = |it: &mut Machine| Some(it.node.as_mut()?.as_host()?.play_time());
        let before = play_time(machine);
        while let Some(node) = machine.node.as_mut().filter(|_| self.ticks_through_sleep)
            && let Some(at) = node.wake_at().filter(|&at| machine.began + at < now)
        {
            node.handle(at, Input::Saved);
        }
        let is_linked = (machine.view.iter().flat_map(|it| &it.players))
            .filter(|it| matches!(it.occupant, Occupant::Member { away: false, .. }))
            .count()
            > 1;
        self.handle(index, Input::Tick);
        if let Some((before, after)) = before.zip(play_time(&mut self.machines[index])) {
            assert!(
                !is_linked || after <= before + secs(2),
                "a host's timers ran in its sleep"
            );
        }
    }

    /// No packet passes for that long, and its connections take as long again to notice the end.
    pub(super) fn stall(&mut self, machine: usize, time: Duration) {
        let blocked = self.network.blocked;
        self.network.hold_until(machine, self.now + 2 * time);
        self.unplug(machine, true);
        self.run_for(time);
        self.network.blocked = blocked;
    }

    pub(super) fn move_house(&mut self, machine: usize) {
        self.network.sever(machine);
        self.machines[machine].moved ^= true;
    }

    pub(super) fn unplug(&mut self, machine: usize, out: bool) {
        for other in 0..MACHINES {
            self.network.blocked[machine][other] = out;
            self.network.blocked[other][machine] = out;
        }
    }
}
