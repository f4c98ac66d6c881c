//! All that the history needs to know about each game.

use games::View;
use rules::Seat;

/// These names are stored.
pub(super) fn role(view: &View, seat: Seat) -> &'static str {
    match view {
        View::Doudizhu(view) if view.record().landlord() == Some(seat) => "landlord",
        View::Doudizhu(_) => "peasant",
        View::Zhajinhua(view) if view.record().has_looked(seat) => "seen",
        View::Zhajinhua(_) => "blind",
        View::Mahjong(view) if view.banker() == seat => "banker",
        View::Mahjong(_) => "non_banker",
    }
}

/// Whether two seats won or lost together.
pub(super) fn are_partners(view: &View, one: Seat, other: Seat) -> bool {
    match view {
        View::Doudizhu(_) => role(view, one) == role(view, other),
        View::Zhajinhua(_) | View::Mahjong(_) => false,
    }
}
