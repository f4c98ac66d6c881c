//! What the session reads and writes besides itself.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use room::Circle;
use store::Profile;

use crate::gui::kit::Waker;
use crate::gui::state::alert::{Alert, Toast};
use crate::gui::state::circles::Circles;
use crate::gui::state::forms::Forms;
use crate::gui::state::prefs::Prefs;

/// What the player's settings and profile have to follow.
#[derive(Message)]
pub(crate) enum SessionNews {
    /// A table was reached at this address.
    Joined(String),
    /// The host's form opened a table of this circle.
    Opened(Circle),
    TookProfile(Arc<Profile>),
}

#[derive(SystemParam)]
pub(super) struct Context<'w> {
    pub(super) prefs: Res<'w, Prefs>,
    pub(super) circles: Res<'w, Circles>,
    pub(super) forms: Res<'w, Forms>,
    pub(super) waker: Res<'w, Waker>,
    pub(super) toasts: MessageWriter<'w, Toast>,
    pub(super) alerts: MessageWriter<'w, Alert>,
    pub(super) news: MessageWriter<'w, SessionNews>,
}
