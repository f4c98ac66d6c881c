//! The steps from an empty file to today's format.

mod to_2;

use rusqlite::Connection;

use super::database::Sql;

pub(super) type Migration = fn(&Connection) -> Sql<()>;

/// Each leads from one version to the next. Never change what a released one does.
pub(super) const MIGRATIONS: [Migration; 2] =
    [|db| db.execute_batch(include_str!("1.sql")), to_2::migrate];
