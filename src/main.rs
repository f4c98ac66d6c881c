//! Reads the arguments, then opens the window or runs a windowless command.

// A double click on Windows opens no console.
#![cfg_attr(all(feature = "gui", not(test)), windows_subsystem = "windows")]

mod cli;
mod console;
mod crash;
mod findings;
#[cfg(feature = "gui")]
mod gui;
mod manuals;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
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
    /// Find out why a table cannot be found or joined
    Doctor(cli::doctor::Options),
    /// Print a profile's circles, matches and statistics
    History(cli::history::Options),
    /// Print a circle's standings, matches and corrections, or correct them
    Circle(cli::circle::Options),
    /// Take a player to another computer, in one file
    Move(cli::moving::Options),
    /// Settle rule questions: one answer for each line of input
    Judge(cli::judge::Options),
    /// Open an exported hand
    Replay(cli::replay::Options),
    /// Play Dou Dizhu for another program: one move for each position
    Engine(cli::engine::Options),
    /// Write the man pages and shell completions, for a package
    #[command(hide = true)]
    Manuals { folder: PathBuf },
    /// Crash on purpose, to see that this build leaves a log
    #[command(hide = true)]
    Crash,
}

/// What the window shows first.
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
enum Opening {
    Title,
    Table(Box<cli::seating::Seating>),
    Replay(Box<replay::Replay>),
}

/// Printed as the one line that names the cause.
type Failure = Box<dyn Error>;

fn main() -> ExitCode {
    console::attach();
    crash::keep_logs();
    let typed = cli::spelling::respell(&Arguments::command(), std::env::args_os());
    let arguments = Arguments::try_parse_from(typed).map_err(cli::usage_failure);
    match arguments.and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            console::complain(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Host(options)) => sit(options.seating()?),
        Some(Command::Join(options)) => sit(options.seating()?),
        Some(Command::Tables(options)) => cli::tables::run(&options),
        Some(Command::Doctor(options)) => cli::doctor::run(options),
        Some(Command::History(options)) => cli::history::run(&options),
        Some(Command::Circle(options)) => cli::circle::run(&options),
        Some(Command::Move(options)) => cli::moving::run(&options),
        Some(Command::Judge(options)) => cli::judge::run(&options),
        Some(Command::Engine(options)) => cli::engine::run(&options),
        Some(Command::Replay(options)) if options.json => cli::replay::print(&options),
        Some(Command::Replay(options)) => window(Opening::Replay(Box::new(options.open()?))),
        Some(Command::Manuals { folder }) => manuals::write(Arguments::command(), &folder)
            .map_err(|error| format!("cannot write to {}: {error}", folder.display()).into()),
        Some(Command::Crash) => panic!("a crash was asked for"),
        None => window(Opening::Title),
    }
}

fn sit(seating: cli::seating::Seating) -> Result<(), Failure> {
    match seating.json {
        true => cli::seat::run(seating),
        false => window(Opening::Table(Box::new(seating))),
    }
}

#[cfg(not(feature = "gui"))]
fn window(_: Opening) -> Result<(), Failure> {
    Err("this build has no window; `host`, `join` and `replay` work with --json".into())
}
