//! `doudizhu move`: one file that takes a player to another computer.

use std::path::PathBuf;

use store::{Arrival, Home, Profile};

use super::lines;
use crate::Failure;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("direction").required(true))]
pub(crate) struct Options {
    /// Write the identity, history and circles to this new file, which must be kept private
    #[arg(long, value_name = "FILE", group = "direction")]
    out: Option<PathBuf>,
    /// Add that file's player to this computer, and start as them from now on
    #[arg(long = "in", value_name = "FILE", group = "direction")]
    from: Option<PathBuf>,
    /// Who moves out, unless it is the player whom the game starts with
    #[arg(long, value_name = "N", conflicts_with = "from")]
    profile: Option<u32>,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let home = Home::find()?;
    if let Some(file) = &options.out {
        let profile = options.profile.unwrap_or_else(|| Profile::first(&home));
        store::move_out(&home, profile, file)?;
        lines::write(&format!(
            "Wrote {}. It holds your secret key: whoever has it can play as you. Keep it private.",
            file.display()
        ))?;
    }
    if let Some(file) = &options.from {
        let Arrival {
            profile,
            was_here,
            matches,
        } = store::move_in(&home, file)?;
        let how = match was_here {
            true => "was that player already",
            false => "is new",
        };
        lines::write(&format!(
            "The game now starts with profile {profile}, which {how}. Matches added: {matches}. \
             Delete the file: it holds your secret key."
        ))?;
    }
    Ok(())
}
