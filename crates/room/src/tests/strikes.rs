//! The faults and the comings and goings that a seed draws from.

use std::ops::Range;

use rules::Seat;

use super::machine::Machine;
use super::network::MACHINES;
use super::world::{WATCHER, World, key};
use super::{id, ms, seat};
use crate::{Input, Intent, Request, Stage, TableView, Wish};

/// Machines that come to a match that is on.
pub(super) const LATECOMERS: Range<usize> = WATCHER + 1..WATCHER + 4;

pub(super) fn strike(world: &mut World, people: usize, mover: usize, may_fork: bool) {
    let (machine, other) = (world.dice.below(people), world.dice.below(people));
    let ask =
        |world: &mut World, intent| world.handle(machine, Input::Ask(Request::unseen(intent)));
    match world.dice.below(27) {
        0 | 1 => world.unplug(machine, true),
        2 | 3 => world.network.blocked[machine][other] = true,
        4 | 5 => world.unplug(machine, false),
        6 => world.network.blocked = Default::default(),
        7 => world.kill(machine),
        8 => world.cut_power(machine),
        9 => (0..people).for_each(|machine| world.cut_power(machine)),
        10 => world.machines[machine].dies_after = Some(other),
        11 => world.leave(machine),
        // Without mDNS, two who move at once may never find each other.
        12 => world.move_house(mover),
        13 => ask(
            world,
            [Intent::Pause(true), Intent::Auto(true), Intent::Auto(false)][other % 3].clone(),
        ),
        14 | 15 if may_fork => {
            ask(world, Intent::GoOn);
        }
        17 => world.network.asleep[machine] = true,
        18 => (0..people).for_each(|machine| world.wake(machine)),
        19 => {
            let time = ms(world.dice.below(4000) as u64);
            world.stall(machine, time)
        }
        20 => world.machines[machine].sync_time = ms([0, 30, 1000][other % 3]),
        21 if may_fork => world.machines[machine].disk_is_full ^= true,
        22 => world.machines[machine].has_firewall ^= true,
        16 if world.machines[machine].node.is_some() => {
            world.cut_power(WATCHER);
            world.watch(WATCHER, machine, false);
        }
        _ => {
            // What a dead process sent has arrived, or never will, before the next one starts.
            world.run_for(ms(500));
            restart(world, machine);
        }
    }
}

pub(super) fn come_or_go(world: &mut World, people: usize) {
    let everybody = Vec::from_iter((0..people).chain(LATECOMERS));
    let [machine, other] = [(); 2].map(|()| everybody[world.dice.below(everybody.len())]);
    let latecomer = LATECOMERS.start + world.dice.below(LATECOMERS.len());
    let hosts = |&it: &usize| {
        let Machine { node, view, .. } = &world.machines[it];
        node.as_ref().is_some_and(|it| !it.has_ended())
            && view.as_ref().is_some_and(|it| it.is_hosting())
    };
    let host = everybody.iter().copied().find(hosts);
    let (asker, intent) = match (world.dice.below(13), host) {
        (0..=2, Some(host)) if world.machines[latecomer].node.is_none() => {
            world.network.sever(latecomer);
            world.arrive(latecomer, host, false, Wish::SeatOrWait);
            return world.attend(latecomer);
        }
        (3, _) => return world.leave(latecomer),
        (4, Some(host)) => (host, Intent::Rotate(other % 2 == 0)),
        // After the match it would open the lobby.
        (5, Some(host)) if other >= LATECOMERS.start && !is_over(world.view(host)) => {
            (host, Intent::SendAway(key(other)))
        }
        (6, Some(host)) => (
            host,
            Intent::Transfer(id(world.dice.below(people + 2)), key(latecomer)),
        ),
        (7, _) => (machine, Intent::Sit(seat(other % Seat::MAX))),
        (10, _) => (machine, Intent::Pause(true)),
        (8 | 9, _) => (machine, Intent::Stand(true)),
        _ => (machine, Intent::Wait(true)),
    };
    world.handle(asker, Input::Ask(Request::unseen(intent)));
}

/// Everything but slow disks.
pub(super) fn heal(world: &mut World) {
    world.network.blocked = Default::default();
    for index in 0..MACHINES {
        let machine = &mut world.machines[index];
        (machine.disk_is_full, machine.has_firewall) = (false, false);
        machine.sync_time = machine.sync_time.min(ms(30));
        world.wake(index);
    }
    world.run_for(ms(500));
}

pub(super) fn restart(world: &mut World, machine: usize) {
    if !world.machines[machine].is_running() {
        world.network.sever(machine);
        world.resume(machine);
    }
}

pub(super) fn is_over(view: &TableView) -> bool {
    matches!(view.stage, Stage::MatchOver { .. })
}
