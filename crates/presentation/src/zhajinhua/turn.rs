use rules::Seat;
use zhajinhua_rules::{Deed, Step, View};

/// The turns that `seat` has taken. Looking is none.
pub fn turns_of(view: &View, seat: Seat) -> impl Iterator<Item = &Step> {
    let is_turn = move |step: &&Step| step.seat == seat && step.deed != Deed::Look;
    view.steps().iter().filter(is_turn)
}

pub(crate) fn own_turn(view: &View) -> Option<usize> {
    let seat = view.seat().filter(|_| view.is_waited_for())?;
    Some(turns_of(view, seat).count())
}
