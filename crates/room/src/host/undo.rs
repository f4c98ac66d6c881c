//! Taking a move back, for somebody who is alone with bots.

use std::time::Duration;

use rules::Seat;

use super::Host;
use crate::{Refusal, Stage};

impl Host {
    /// The hand goes back to just before this seat's last choice.
    pub(super) fn undo(&mut self, seat: Seat) -> Result<(), Refusal> {
        let is_alone = self.table.members().count() == 1;
        let is_on = self.table.stage == Stage::Playing && !self.table.dealing.played_out;
        let live = (self.live.as_ref()).filter(|_| is_alone && is_on && self.unshown.is_none());
        let earlier = live.and_then(|it| it.before_last_choice_of(seat));
        let earlier = earlier.ok_or(Refusal::NotNow)?;
        self.set_auto(seat, false);
        self.seal(&earlier.log);
        self.put_on_table(earlier, Duration::ZERO);
        self.stepped();
        Ok(())
    }
}
