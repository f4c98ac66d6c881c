//! This player's own corrections.

use room::Key;
use rusqlite::Connection;

use super::accounts::keep_circle;
use super::corrected::Corrected;
use super::correction::Statement;
use super::correction_rows::{self, Added, Kinds};
use super::database::{Access, Sql};
use super::members::kept_circle;
use super::{CircleId, CircleTable, Correction, History, LAST_SECOND};
use crate::profile::{IDENTITY_FILE, read_secret};
use crate::signing::Signer;
use crate::{Error, NotCorrected};

impl History {
    /// This player's identity.
    pub fn own_key(&self) -> Result<Key, Error> {
        Ok(self.signer()?.key())
    }

    fn signer(&self) -> Result<Signer, Error> {
        let missing =
            || Error::at(&self.folder.join(IDENTITY_FILE))(std::io::ErrorKind::NotFound.into());
        Ok(Signer::new(
            &read_secret(&self.folder)?.ok_or_else(missing)?,
        ))
    }

    /// Signs and keeps it, unless it would change nothing. `at` is the time to show beside it.
    pub fn correct(&self, circle: CircleId, correction: &Correction, at: u64) -> Result<(), Error> {
        let (signer, turn) = (self.signer()?, self.turn()?);
        let known = turn.circle(circle)?.ok_or(NotCorrected::UnknownCircle)?;
        let table = CircleTable {
            circle: known.circle,
            number: known.last_table,
        };
        let make = |db: &Connection| make(db, &signer, &table, correction, at.min(LAST_SECOND));
        turn.transact(Access::Write, make)??;
        turn.remember(None)
    }
}

fn make(
    db: &Connection,
    signer: &Signer,
    table: &CircleTable,
    correction: &Correction,
    at: u64,
) -> Sql<Result<(), NotCorrected>> {
    // Until its first match, a circle is only in the file of known ones.
    keep_circle(db, table)?;
    let (by, circle) = (signer.key(), table.circle.id);
    let first_heard = kept_circle(db, circle)?.unwrap_or_else(|| table.circle.clone());
    let corrected = Corrected::read(db, first_heard, Kinds::All)?;
    if let Err(refusal) = corrected.check(db, by, at, correction)? {
        return Ok(Err(refusal));
    }
    if corrected.has(by, correction) {
        return Ok(Ok(()));
    }
    let statement = Statement {
        circle,
        by,
        number: correction_rows::next_number(db, circle)?,
        at,
        correction: correction.clone(),
    };
    Ok(
        match correction_rows::add(db, &statement.signed_by(signer))? {
            Added::Yes | Added::Already => Ok(()),
            Added::No => Err(NotCorrected::TooMany),
        },
    )
}
