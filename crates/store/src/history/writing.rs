//! The way in for what is played here: to the database, or to wait for it.

use super::database::Access;
use super::recording::Record;
use super::waiting::{Change, Waiting};
use super::{History, Match, PlayedHand, Turning};
use crate::Error;

impl History {
    /// Keeps a match as it stands, and any of its hands. `me` is this player's line of the sheet.
    ///
    /// A hand that was kept with another outcome or other cards has been dropped from the match and
    /// played again, so it is replaced, and the hands after it go. A match without a scored hand is
    /// not kept. While another program has the database locked, the record waits on the disk.
    ///
    /// Returns `false` if a later account is kept already. Then no hand is added or replaced.
    pub fn record(
        &self,
        result: &Match,
        me: Option<usize>,
        hands: &[PlayedHand],
    ) -> Result<bool, Error> {
        if result.hands == 0 && hands.is_empty() {
            return Ok(true);
        }
        let record = Record {
            result: result.clone(),
            me,
            hands: hands.to_vec(),
        };
        record.check().map_err(Error::BadResult)?;
        let turn = self.turn()?;
        match turn.transact(Access::Write, |db| record.keep(db)) {
            Ok(prevails) => turn.remember(record.table_played_at()).map(|()| prevails),
            Err(Error::Busy { .. }) => self.wait(&Change::Record(record)).map(|()| true),
            Err(error) => Err(error),
        }
    }

    /// Call it before recording what the table shows next. It waits like a record.
    pub fn follow(&self, turning: Turning) -> Result<(), Error> {
        let turn = self.turn()?;
        match turn.transact(Access::Write, |db| turning.keep(db)) {
            Err(Error::Busy { .. }) => self.wait(&Change::Turning(turning)),
            done => done,
        }
    }

    fn wait(&self, change: &Change) -> Result<(), Error> {
        Waiting::in_folder(&self.folder)?.add(change)
    }

    /// Moves any records that wait into the database. Returns whether none is left.
    pub fn catch_up(&self) -> Result<bool, Error> {
        let turn = self.turn()?;
        if Waiting::in_folder(&self.folder)?.is_empty() {
            return Ok(true);
        }
        match turn.transact(Access::Write, |_| Ok(())) {
            Ok(()) => turn.remember(None).map(|()| true),
            Err(Error::Busy { .. }) => Ok(false),
            Err(error) => Err(error),
        }
    }
}
