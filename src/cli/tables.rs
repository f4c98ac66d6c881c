//! `doudizhu tables`.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use peer::{Browser, Listing};

use super::json::Line;
use super::lines;
use crate::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Seconds to search
    #[arg(long, value_name = "S", default_value = "3", value_parser = seconds)]
    wait: Duration,
    /// A JSON object a line; it also tells when a table changes or goes
    #[arg(long)]
    json: bool,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("the wait is a number of seconds")
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let (sender, changes) = mpsc::sync_channel(16);
    let began = Instant::now();
    let browser = Browser::start(move |change| drop(sender.send(change)));
    let mut known = Vec::new();
    let mut found_any = false;
    while let Some(left) = options.wait.checked_sub(began.elapsed())
        && let Ok(change) = changes.recv_timeout(left)
    {
        let listings = change.map_err(|cause| format!("cannot search for tables: {cause}"))?;
        match print_changes(&known, &listings, options.json) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
            printed => printed?,
        }
        found_any |= !listings.is_empty();
        known = listings;
    }
    drop((changes, browser));
    if !found_any {
        eprintln!("{}", peer::Ending::NothingFound);
    }
    Ok(())
}

fn print_changes(old: &[Listing], new: &[Listing], json: bool) -> io::Result<()> {
    let is_in = |all: &[Listing], one: &Listing| all.iter().any(|other| other.id() == one.id());
    let print = |line: Line| lines::write(&line.to_string());
    // A line shows only the first address, so a change among the others is none.
    let changed = |listing: &Listing| Line::TableChanged(listing.into()).to_string();
    for listing in new {
        match (is_in(old, listing), json) {
            (false, false) => lines::write(&describe(listing))?,
            (false, true) => print(Line::Table(listing.into()))?,
            (true, true) if old.iter().all(|it| changed(it) != changed(listing)) => {
                lines::write(&changed(listing))?
            }
            (true, _) => {}
        }
    }
    let mut gone = old.iter().filter(|listing| json && !is_in(new, listing));
    gone.try_for_each(|listing| print(Line::TableGone(listing.into())))
}

fn describe(listing: &Listing) -> String {
    let Listing {
        name, taken, seats, ..
    } = listing;
    let unknown = || format!("{} {}", listing.game, listing.preset);
    let rules = listing
        .rules
        .map_or_else(unknown, |rules| rules.to_string());
    let mut line = format!("{}  {name}  {taken}/{seats}  {rules}", listing.addresses[0]);
    let counts = [(listing.bots, "bots"), (listing.waiting, "waiting")];
    for (count, of) in counts.iter().filter(|(count, _)| *count > 0) {
        line = format!("{line}  {of}: {count}");
    }
    let notes = [
        (listing.playing, "playing"),
        (listing.locked, "needs a code"),
        (
            listing.version.is_lt(),
            "another version: the host must update",
        ),
        (listing.version.is_gt(), "another version: update this game"),
    ];
    for (_, note) in notes.iter().filter(|(applies, _)| *applies) {
        line = format!("{line}  {note}");
    }
    line
}
