//! A panic leaves a log in the `crashes` folder of the game's home, and says where.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;
use std::{process, thread};

use store::{Home, open_private};

use crate::console;

/// An empty file, there while the window has yet to tell of the newest log.
const UNSEEN: &str = "unseen";
/// The game goes on without a thread of this name, so its panic is no crash.
pub(crate) const EXPENDABLE_THREAD: &str = "expendable";
const MOST_LOGS: usize = 10;
const MOST_BYTES: usize = 64 * 1024;
const MOST_MESSAGE: usize = 8 * 1024;

/// One panic often sets off others. They share a log, which the first begins.
struct Log {
    file: File,
    room_left: usize,
}

pub(crate) fn keep_logs() {
    let usual = panic::take_hook();
    // Once there was a panic, with its log if that could be written.
    let crashed = Mutex::new(None::<Option<Log>>);
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        if thread::current().name() == Some(EXPENDABLE_THREAD) {
            return;
        }
        let report = report(panic);
        let mut crashed = crashed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(log) = &mut *crashed {
            return drop(log.as_mut().map(|log| log.add(&report)));
        }
        let begun = Home::find().map_err(io::Error::other);
        let (log, news) = match begun.and_then(|home| Log::begin(&home, &report)) {
            Ok((log, path)) => (Some(log), format!("its log is {}", path.display())),
            Err(error) => (None, format!("no log could be written: {error}")),
        };
        *crashed = Some(log);
        // On Windows this may wait for a click.
        drop(crashed);
        console::complain(&format!("the game has crashed, and {news}"));
    }));
}

/// The newest log, if the player has not been told of it. Only one call gets it.
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
pub(crate) fn take_unseen(home: &Home) -> Option<PathBuf> {
    let folder = home.crashes_folder();
    fs::remove_file(folder.join(UNSEEN)).ok()?;
    logs(&folder).pop()
}

fn report(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or("none");
    // A stripped program has only addresses to show. They move with each run, as this one does.
    let anchor: fn() = keep_logs;
    format!(
        "version: {}\nsystem: {OS} {ARCH}\nthread: {}\nplace: {}\nmessage: {}\n\
         keep_logs is at: {anchor:p}\nbacktrace:\n{:#}\n",
        env!("CARGO_PKG_VERSION"),
        thread::current().name().unwrap_or("unnamed"),
        panic
            .location()
            .map(|it| it.to_string())
            .unwrap_or_default(),
        cut(message, MOST_MESSAGE),
        Backtrace::force_capture(),
    )
}

fn cut(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}

impl Log {
    fn begin(home: &Home, report: &str) -> io::Result<(Log, PathBuf)> {
        let folder = home.crashes_folder();
        home.create_folder(&folder)?;
        for old in logs(&folder).iter().rev().skip(MOST_LOGS - 1) {
            // Another copy of the game may be at it too.
            let _ = fs::remove_file(old);
        }
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let path = folder.join(format!("crash-{now}-{}.log", process::id()));
        let mut log = Log {
            file: open_private(&path)?,
            room_left: MOST_BYTES,
        };
        log.add(report)?;
        open_private(&folder.join(UNSEEN))?;
        Ok((log, path))
    }

    fn add(&mut self, report: &str) -> io::Result<()> {
        let report = cut(report, self.room_left);
        self.room_left -= report.len();
        self.file.write_all(report.as_bytes())
    }
}

/// The oldest first.
fn logs(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_log = |name: &str| name.starts_with("crash-") && name.ends_with(".log");
    let mut logs: Vec<_> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_log))
        .map(|entry| entry.path())
        .collect();
    logs.sort();
    logs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_long_panics_fills_one_log_and_no_more() {
        let folder = tempfile::TempDir::new().unwrap();
        let (mut log, path) = Log::begin(&Home::at(folder.path()), "first\n").unwrap();
        for _ in 0..3 {
            log.add(&"崩".repeat(MOST_BYTES / 4)).unwrap();
        }
        let written = fs::read_to_string(path).unwrap();
        assert!(written.starts_with("first\n崩"));
        assert!((MOST_BYTES - 2..=MOST_BYTES).contains(&written.len()));
    }
}
