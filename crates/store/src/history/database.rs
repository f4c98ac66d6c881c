//! The SQLite file: locking it, migrating it, and noticing that it is damaged.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::migrations::{MIGRATIONS, Migration};
use super::waiting::Waiting;
use super::{CircleId, History, known};
use crate::{Error, open_private};

pub(super) const FILE: &str = "history.sqlite";
/// "DDZH", in the file's header.
const APPLICATION_ID: i32 = 0x4444_5a48;
/// How long another program's lock is waited for.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) type Sql<T> = rusqlite::Result<T>;

enum Fault {
    Damaged,
    Busy,
    Newer(i64),
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        match (&error, error.sqlite_error_code()) {
            (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => Fault::Damaged,
            (_, Some(ErrorCode::DatabaseBusy)) => Fault::Busy,
            // The tables are strict, so no sound file holds such a value.
            (InvalidColumnType(..) | IntegralValueOutOfRange(..) | Utf8Error(..), _) => {
                Fault::Damaged
            }
            // A garbled header, for which SQLite has no code.
            _ if error.to_string() == "unsupported file format" => Fault::Damaged,
            _ => Fault::Other(error),
        }
    }
}

/// This caller's turn at the history's files, until it is dropped. SQLite's own locks would not
/// keep others out while a file is being renamed.
pub(super) struct Turn<'a> {
    pub(super) folder: &'a Path,
    _lock: File,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Read,
    Write,
}

impl History {
    pub(super) fn turn(&self) -> Result<Turn<'_>, Error> {
        let path = self.folder.join("history.lock");
        let lock = open_private(&path).map_err(Error::at(&path))?;
        lock.lock().map_err(Error::at(&path))?;
        Ok(Turn {
            folder: &self.folder,
            _lock: lock,
        })
    }

    pub(super) fn read<T>(&self, work: impl Fn(&Connection) -> Sql<T>) -> Result<T, Error> {
        self.turn()?.transact(Access::Read, work)
    }

    pub(super) fn write<T>(&self, work: impl Fn(&Connection) -> Sql<T>) -> Result<T, Error> {
        self.turn()?.transact(Access::Write, work)
    }
}

impl Turn<'_> {
    /// Runs `work` as one transaction, after any records that wait. If it meets damage, it runs
    /// again on a fresh file.
    pub(super) fn transact<T>(
        &self,
        access: Access,
        work: impl Fn(&Connection) -> Sql<T>,
    ) -> Result<T, Error> {
        let path = self.folder.join(FILE);
        // SQLite takes an empty file for a new one, but the other file shows that it is not.
        if path
            .metadata()
            .is_ok_and(|it| it.is_file() && it.len() == 0)
            && self.folder.join(known::FILE).exists()
        {
            self.put_aside(&path)?;
        }
        let mut done = self.after_waiting(&path, access, &work)?;
        if matches!(done, Err(Fault::Damaged)) {
            self.put_aside(&path)?;
            done = self.after_waiting(&path, access, &work)?;
        }
        done.map_err(|fault| match fault {
            Fault::Newer(format) => Error::Newer { path, format },
            Fault::Busy => Error::Busy { path },
            Fault::Damaged => Error::at(&path)(io::Error::other("damaged as soon as it is made")),
            Fault::Other(cause) => Error::at(&path)(io::Error::other(cause)),
        })
    }

    fn after_waiting<T>(
        &self,
        path: &Path,
        access: Access,
        work: impl Fn(&Connection) -> Sql<T>,
    ) -> Result<Result<T, Fault>, Error> {
        // SQLite would let others read it, and gives its other files the same rights.
        if !path.exists() {
            open_private(path).map_err(Error::at(path))?;
        }
        let waiting = Waiting::in_folder(self.folder)?;
        // If records wait, then the lock has been waited for once already.
        let mut patience = PATIENCE;
        if !waiting.is_empty() {
            let keep = |db: &Connection| waiting.keep(db);
            match attempt(path, &MIGRATIONS, Access::Write, Duration::ZERO, keep) {
                Ok(()) => waiting.clear()?,
                Err(Fault::Busy) if access == Access::Read => patience = Duration::ZERO,
                Err(fault) => return Ok(Err(fault)),
            }
        }
        Ok(attempt(path, &MIGRATIONS, access, patience, work))
    }
}

fn attempt<T>(
    path: &Path,
    migrations: &[Migration],
    access: Access,
    patience: Duration,
    work: impl Fn(&Connection) -> Sql<T>,
) -> Result<T, Fault> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(patience)?;
    let is_current = version(&connection, migrations)? == migrations.len();
    let behavior = if access == Access::Read && is_current {
        TransactionBehavior::Deferred
    } else {
        // With a write-ahead log no reader holds up a writer. It cannot be turned on while another
        // program is reading, so the next write tries again.
        match connection
            .pragma_update(None, "journal_mode", "WAL")
            .map_err(Fault::from)
        {
            Ok(()) => {}
            Err(Fault::Busy) if access == Access::Read => {
                connection.busy_timeout(Duration::ZERO)?
            }
            Err(fault) => return Err(fault),
        }
        TransactionBehavior::Immediate
    };
    let db = connection.transaction_with_behavior(behavior)?;
    if !is_current {
        let due = &migrations[version(&db, migrations)?..];
        due.iter().try_for_each(|step| step(&db))?;
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.pragma_update(None, "user_version", migrations.len() as i64)?;
    }
    let value = work(&db)?;
    match db.commit().map_err(Fault::from) {
        // Only the migration is undone, and it will run again.
        Err(Fault::Busy) if access == Access::Read => Ok(value),
        committed => committed.map(|()| value),
    }
}

/// How many of `migrations` have run.
fn version(db: &Connection, migrations: &[Migration]) -> Result<usize, Fault> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let (application, version) = (pragma("application_id")?, pragma("user_version")?);
    let is_new = version == 0 && columns(db)?.is_empty();
    if !is_new && (application != i64::from(APPLICATION_ID) || version < 1) {
        return Err(Fault::Damaged);
    }
    let done = migrations.get(..version as usize);
    let done = done.ok_or(Fault::Newer(version))?;
    // SQLite cannot tell that a table has gone, or that a column's name is garbled.
    let whole = expected_columns(done.len())?.is_subset(&columns(db)?);
    whole.then_some(done.len()).ok_or(Fault::Damaged)
}

/// Worked out once, since running the migrations takes longer than most calls do.
fn expected_columns(version: usize) -> Sql<&'static HashSet<Vec<u8>>> {
    const VERSIONS: usize = MIGRATIONS.len() + 1;
    static KNOWN: [OnceLock<HashSet<Vec<u8>>>; VERSIONS] = [const { OnceLock::new() }; VERSIONS];
    if let Some(known) = KNOWN[version].get() {
        return Ok(known);
    }
    let model = Connection::open_in_memory()?;
    (MIGRATIONS[..version].iter()).try_for_each(|step| step(&model))?;
    let found = columns(&model)?;
    Ok(KNOWN[version].get_or_init(|| found))
}

fn columns(db: &Connection) -> Sql<HashSet<Vec<u8>>> {
    db.prepare(
        "SELECT CAST(t.name || '.' || c.name AS BLOB)
         FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'",
    )?
    .query_map([], |row| row.get(0))?
    .collect()
}

pub(super) fn to_json(value: &impl Serialize) -> Sql<String> {
    serde_json::to_string(value).map_err(|it| rusqlite::Error::ToSqlConversionFailure(it.into()))
}

/// The value in a row's first column. One garbled row must not hide the others, so it is `None`.
pub(super) fn from_json<T: DeserializeOwned>(row: &Row) -> Sql<Option<T>> {
    let bytes = row.get_ref(0)?.as_bytes().unwrap_or_default();
    Ok(serde_json::from_slice(bytes).ok())
}

pub(super) fn circle_key(circle: CircleId) -> String {
    hex::encode(circle.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        let open = |steps: &[Migration]| attempt(&path, steps, Access::Write, PATIENCE, columns);
        let before = open(&MIGRATIONS[..1]).ok().unwrap();
        let failed = open(&[MIGRATIONS[0], MIGRATIONS[1], |db| {
            db.execute_batch("nonsense")
        }]);
        assert!(matches!(failed, Err(Fault::Other(_))));
        assert_eq!(open(&MIGRATIONS[..1]).ok(), Some(before));

        assert!(open(&MIGRATIONS).is_ok());
        assert!(matches!(open(&MIGRATIONS[..1]), Err(Fault::Newer(2))));
    }
}
