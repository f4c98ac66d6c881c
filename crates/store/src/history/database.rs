//! The SQLite file: locking it, migrating it, and setting it aside when it is damaged.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{CircleId, History};
use crate::Error;

/// Each leads from one version to the next. Never change one that has been released.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
/// "DDZH", in the file's header.
const APPLICATION_ID: i32 = 0x4444_5a48;
const DAMAGED: &str = "history-damaged-";

pub(super) type Sql<T> = rusqlite::Result<T>;

enum Fault {
    Damaged,
    Newer(i64),
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        match (&error, error.sqlite_error_code()) {
            (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => Fault::Damaged,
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

impl History {
    /// Runs `work` as one transaction. If it meets damage, it runs again on a fresh file.
    pub(super) fn transact<T>(&self, work: impl Fn(&Connection) -> Sql<T>) -> Result<T, Error> {
        let path = self.folder.join("history.sqlite");
        // SQLite's own locks would not keep a caller out while the file is being renamed.
        let lock = self.folder.join("history.lock");
        let turn = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(&lock);
        let turn = turn.map_err(Error::at(&lock))?;
        turn.lock().map_err(Error::at(&lock))?;
        let mut done = attempt(&path, &MIGRATIONS, &work);
        if matches!(done, Err(Fault::Damaged)) {
            self.put_aside(&path).map_err(Error::at(&path))?;
            done = attempt(&path, &MIGRATIONS, &work);
        }
        done.map_err(|fault| match fault {
            Fault::Newer(format) => Error::Newer { path, format },
            Fault::Damaged => Error::at(&path)(io::Error::other("damaged as soon as it is made")),
            Fault::Other(cause) => Error::at(&path)(io::Error::other(cause)),
        })
    }

    fn put_aside(&self, path: &Path) -> io::Result<()> {
        let mut names = (1..=u16::MAX).map(|n| self.folder.join(format!("{DAMAGED}{n}.sqlite")));
        let aside = names.find(|name| !name.exists());
        let aside = aside.ok_or(io::ErrorKind::AlreadyExists)?;
        let journal = |file: &Path| file.with_extension("sqlite-journal");
        if journal(path).exists() {
            fs::rename(journal(path), journal(&aside))?;
        }
        fs::rename(path, aside)
    }

    /// The damaged histories that were set aside, and that the player has not removed.
    pub fn set_aside(&self) -> Result<Vec<PathBuf>, Error> {
        let mut found = Vec::new();
        for entry in fs::read_dir(&self.folder).map_err(Error::at(&self.folder))? {
            let entry = entry.map_err(Error::at(&self.folder))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(DAMAGED) && name.ends_with(".sqlite") {
                found.push(entry.path());
            }
        }
        found.sort();
        Ok(found)
    }
}

fn attempt<T>(
    path: &Path,
    migrations: &[&str],
    work: impl Fn(&Connection) -> Sql<T>,
) -> Result<T, Fault> {
    let mut connection = Connection::open(path)?;
    let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    migrate(&db, migrations)?;
    let value = work(&db)?;
    db.commit()?;
    Ok(value)
}

fn migrate(db: &Connection, migrations: &[&str]) -> Result<(), Fault> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let (application, version) = (pragma("application_id")?, pragma("user_version")?);
    let is_new = version == 0 && columns(db)?.is_empty();
    if !is_new && (application != i64::from(APPLICATION_ID) || version < 1) {
        return Err(Fault::Damaged);
    }
    let due = migrations.get(version as usize..);
    let due = due.ok_or(Fault::Newer(version))?;
    if !due.is_empty() {
        due.iter().try_for_each(|step| db.execute_batch(step))?;
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.pragma_update(None, "user_version", migrations.len() as i64)?;
    }
    // SQLite cannot tell that a table has gone, or that a column's name is garbled.
    let model = Connection::open_in_memory()?;
    (migrations.iter()).try_for_each(|step| model.execute_batch(step))?;
    let whole = columns(&model)?.is_subset(&columns(db)?);
    whole.then_some(()).ok_or(Fault::Damaged)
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

    const ADD_NOTES: &str = "ALTER TABLE circles ADD COLUMN note TEXT DEFAULT 'none'";

    fn version_1_with_a_circle() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history.sqlite");
        let fill = |db: &Connection| db.execute("INSERT INTO circles VALUES ('1', 'a', '')", []);
        assert!(attempt(&path, &MIGRATIONS[..1], fill).is_ok());
        (folder, path)
    }

    #[test]
    fn a_later_version_runs_each_missing_step_once() {
        let (_folder, path) = version_1_with_a_circle();
        let note = |db: &Connection| db.query_row("SELECT note FROM circles", [], |it| it.get(0));
        for _ in 0..2 {
            let note: Option<String> = attempt(&path, &[MIGRATIONS[0], ADD_NOTES], note).ok();
            assert_eq!(note.as_deref(), Some("none"));
        }
        let older = attempt(&path, &MIGRATIONS[..1], note);
        assert!(matches!(older, Err(Fault::Newer(2))));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let (_folder, path) = version_1_with_a_circle();
        let before = fs::read(&path).unwrap();
        let failed = attempt(&path, &[MIGRATIONS[0], ADD_NOTES, "nonsense"], |_| Ok(()));
        assert!(matches!(failed, Err(Fault::Other(_))));
        assert!(fs::read(&path).unwrap() == before);
    }
}
