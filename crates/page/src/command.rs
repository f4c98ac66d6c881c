//! Everything that a tap can ask for. A page names only an element, so it can do nothing that its
//! screen does not offer.

use presentation::{Language, Pick};
use room::{Avatar, Intent, Wish};
use rules::Card;

use crate::memory::Switches;

#[derive(Clone)]
pub(crate) enum Command {
    Ask(Intent),
    Pick(Pick),
    /// With any others of the same swipe.
    Toggle(Card),
    Open(Panel),
    Close,
    SayTyped,
    Join(Wish),
    Leave,
    DrawName,
    SetAvatar(Avatar),
    SetLanguage(Language),
    Set(Switches),
}

impl Command {
    pub(crate) fn act(action: impl Into<games::Action>) -> Command {
        Command::Ask(Intent::Act(action.into()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Panel {
    Menu,
    Chat,
    Standings,
    HouseRules,
    ConfirmLeave,
    LastTrick,
    /// What the wild cards stand for.
    Readings,
    Stakes,
    Rivals,
}

impl Panel {
    pub(crate) fn closes_with_turn(self) -> bool {
        matches!(self, Panel::Readings | Panel::Stakes | Panel::Rivals)
    }

    pub(crate) fn closes_with_stage(self) -> bool {
        matches!(self, Panel::Standings | Panel::LastTrick)
    }
}
