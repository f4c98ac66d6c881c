//! Makes the moves that the player has asked for in advance.

use bevy::prelude::*;
use presentation::StandingOrders;

use super::prefs::Prefs;
use super::session::Session;
use crate::gui::action::Command;
use crate::gui::kit::{FrameStep, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orders>()
        .add_systems(Update, (take_plan, follow).chain().in_set(FrameStep::React));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Orders(StandingOrders);

fn take_plan(mut orders: ResMut<Orders>, mut commands: MessageReader<Command>) {
    for command in commands.read() {
        if let Command::Plan(plan) = command {
            orders.betting = *plan;
        }
    }
}

fn follow(
    mut orders: ResMut<Orders>,
    mut commands: MessageWriter<Command>,
    (session, prefs, waker): (Res<Session>, Res<Prefs>, Res<Waker>),
) {
    match session.table() {
        Some(it) => orders.follow(
            &it.view,
            it.flags,
            it.turn_to_announce(),
            prefs.settings.auto_pass,
        ),
        None => *orders = default(),
    }
    // Before it is taken, since the command needs one more frame.
    orders.due_at().inspect(|&at| waker.by(at));
    commands.write_batch(orders.take_due().map(Command::ActAsOrdered));
}
