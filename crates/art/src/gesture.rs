//! Emotes, and what friends throw at each other.

use crate::drawing::{Drawing, sheet};

/// Each is drawn under its own name in `gestures.svg`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gesture {
    Laugh,
    Cry,
    Angry,
    Cool,
    Sweat,
    Sleepy,
    Flower,
    Egg,
    Tea,
    /// An egg that has landed.
    Splat,
}

impl Gesture {
    /// These two lists are numbered on the wire.
    pub const EMOTES: [Gesture; 6] = {
        use Gesture::*;
        [Laugh, Cry, Angry, Cool, Sweat, Sleepy]
    };
    pub const THROWN: [Gesture; 3] = [Gesture::Flower, Gesture::Egg, Gesture::Tea];

    pub fn landed(self) -> Gesture {
        match self {
            Gesture::Egg => Gesture::Splat,
            other => other,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Gesture> {
        (Gesture::EMOTES.into_iter().chain(Gesture::THROWN)).chain([Gesture::Splat])
    }

    pub(crate) fn drawing(self) -> Drawing {
        Drawing {
            size: (200.0, 200.0),
            sheets: vec![sheet!("gestures")],
            body: format!(
                r##"<use href="#{self:?}" x="100" y="100" fill="none" stroke="#5b2c0c" stroke-width="8" stroke-linecap="round" stroke-linejoin="round"/>"##
            ),
        }
    }
}
