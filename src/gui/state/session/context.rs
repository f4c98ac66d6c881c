//! What the session reads and writes besides itself.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::gui::kit::Waker;
use crate::gui::state::alert::{Alert, Toast};
use crate::gui::state::forms::Forms;
use crate::gui::state::prefs::Prefs;

/// A table was reached at this address.
#[derive(Message)]
pub(crate) struct Joined(pub(crate) String);

#[derive(SystemParam)]
pub(super) struct Context<'w> {
    pub(super) prefs: Res<'w, Prefs>,
    pub(super) forms: Res<'w, Forms>,
    pub(super) waker: Res<'w, Waker>,
    pub(super) toasts: MessageWriter<'w, Toast>,
    pub(super) alerts: MessageWriter<'w, Alert>,
    pub(super) joined: MessageWriter<'w, Joined>,
}
