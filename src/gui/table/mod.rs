//! What the table looks like in any game: the felt, the bar along the top, the seats, the clock.

pub(super) mod animations;
mod bubbles;
mod caption;
mod clock;
mod felt;
mod game;
mod gestures;
mod new_steps;
mod own_place;
mod room_controls;
mod scene;
mod seat_position;
mod seats;
mod sent_move;
mod whole;

pub(super) use bubbles::{clear_spot, saying};
pub(super) use caption::rotation_offer;
pub(super) use clock::{LAST_SECONDS, clock, waiting};
pub(super) use felt::{Felt, felt};
pub(super) use game::{GameUi, HandResult, RulesPage};
pub(super) use new_steps::{SeenSteps, ShownTable};
pub(super) use own_place::{own_place, seat_choice};
pub(super) use room_controls::{chat_button, stop_autoplay};
pub(super) use scene::{GameState, TableScene};
pub(super) use seat_position::{Plate, SeatPosition};
pub(super) use seats::{Badge, seat};
pub(super) use sent_move::sent_move;
pub(super) use whole::{bare_table, corners, table};
