//! Reads the arguments, then opens the window or runs a windowless command.

mod cli;
#[cfg(feature = "gui")]
mod gui;

use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
#[cfg(feature = "gui")]
use gui::run as window;

/// Dou Dizhu for friends on one network. Without a command it opens the window.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Host a table
    Host(cli::seating::HostOptions),
    /// Join a table by address or by its host's name; alone, the only table found
    Join(cli::seating::JoinOptions),
    /// Print each table on the network as it is found
    Tables(cli::tables::Options),
    /// Settle rule questions: one answer for each line of input
    Judge(cli::judge::Options),
    /// Open an exported hand
    Replay(cli::replay::Options),
    /// Play Dou Dizhu for another program: one move for each position
    Engine(cli::engine::Options),
}

/// Printed as the one line that names the cause.
type Failure = Box<dyn Error>;

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().map_err(cli::usage_failure);
    match arguments.and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("doudizhu: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Host(options)) => sit(options.seating()?),
        Some(Command::Join(options)) => sit(options.seating()?),
        Some(Command::Tables(options)) => cli::tables::run(&options),
        Some(Command::Judge(options)) => cli::judge::run(&options),
        Some(Command::Engine(options)) => cli::engine::run(&options),
        Some(Command::Replay(options)) if options.json => cli::replay::print(&options),
        Some(Command::Replay(options)) => watch(options.open()?),
        None => window(None),
    }
}

fn sit(seating: cli::seating::Seating) -> Result<(), Failure> {
    match seating.json {
        true => cli::seat::run(seating),
        false => window(Some(seating)),
    }
}

fn watch(_: replay::Replay) -> Result<(), Failure> {
    Err("this build has no window for replays; use `replay FILE --json`".into())
}

#[cfg(not(feature = "gui"))]
fn window(_: Option<cli::seating::Seating>) -> Result<(), Failure> {
    Err("this build has no window; play with `host --json` or `join --json`".into())
}
