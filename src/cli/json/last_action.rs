use rules::Seat;
use serde::Serialize;

/// What led to a replay's position. The line for the deal has neither field.
#[derive(Serialize)]
pub(super) struct LastAction<A> {
    pub(super) seat: Seat,
    pub(super) action: A,
}
