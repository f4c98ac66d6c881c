//! Everything that a tap can ask for. A page names only an element, so it can do nothing that its
//! screen does not offer.

use presentation::{BettingPlan, Language, Pick};
use room::{Avatar, Intent, Key, Wish};
use rules::{Card, Seat};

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
    Rename,
    SetAvatar(Avatar),
    SetLanguage(Language),
    Set(Switches),
    Plan(Option<BettingPlan>),
    Mute(Key, bool),
    /// Puts a hand's result aside, or brings it back.
    SeeTable(bool),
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
    Settings,
    Profile,
    Friend(Seat),
    Surprises,
    ConfirmLeave,
    ConfirmDissolve,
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
        matches!(
            self,
            Panel::Standings | Panel::LastTrick | Panel::ConfirmDissolve
        )
    }
}
