//! The man pages and shell completions that the packages install.

use std::path::Path;
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;

pub(crate) fn write(arguments: Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Completions would offer hidden commands too.
    let shown = arguments.get_subcommands().filter(|it| !it.is_hide_set());
    let mut shown = Command::new("doudizhu")
        .version(env!("CARGO_PKG_VERSION"))
        .about(arguments.get_about().cloned().unwrap_or_default())
        .args(arguments.get_arguments().cloned())
        .subcommands(shown.cloned());
    clap_mangen::generate_to(shown.clone(), folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut shown, "doudizhu", folder)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn they_tell_of_the_options_and_not_of_hidden_commands() {
        let folder = tempfile::tempdir().unwrap();
        write(crate::Arguments::command(), folder.path()).unwrap();
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(read("doudizhu.1").contains("doudizhu\\-host(1)"));
        for name in [
            "doudizhu-host.1",
            "doudizhu.bash",
            "doudizhu.fish",
            "_doudizhu",
        ] {
            assert!(read(name).contains("bots"), "{name}");
            assert!(!read(name).contains("manuals"), "{name}");
        }
    }
}
