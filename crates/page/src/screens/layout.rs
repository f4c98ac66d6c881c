//! What a game hands to the screens that all games share.

use maud::Markup;

use super::seats::Part;

pub(super) struct Layout {
    /// The other players, and what lies between them.
    pub(super) felt: Markup,
    pub(super) own_part: Part,
    /// The buttons of a turn, or what stands in their place.
    pub(super) bar: Markup,
    pub(super) hand: Markup,
}

pub(super) struct HandResult {
    pub(super) headline: String,
    /// By seat: its role, and its cards.
    pub(super) seats: Vec<(Markup, Markup)>,
    /// How the points came about.
    pub(super) account: Markup,
}
