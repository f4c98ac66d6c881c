//! Reads the arguments, then opens the window or runs a windowless command.

mod cli;

use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Dou Dizhu for friends on one network. Without a command it opens the window.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Settle rule questions: one answer for each line of input
    Judge(cli::judge::Options),
}

/// Printed as the one line that names the cause.
type Failure = Box<dyn Error>;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("doudizhu: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Judge(options)) => cli::judge::run(&options),
        None => Err("this build has no window; see --help for its commands".into()),
    }
}
