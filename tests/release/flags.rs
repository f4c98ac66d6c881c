//! Commands, flags and their defaults.

use std::process::Command;

use crate::program::GAME;

const OF_A_SEAT: &str =
    "json name auto code resume port=7757 bind=0.0.0.0 no-announce patience=120 stay";

fn output(arguments: &[&str]) -> String {
    let output = Command::new(GAME).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Each flag's part of the help, which starts with its name.
fn described_flags(command: &str) -> Vec<String> {
    let help = output(&[command, "--help"]);
    let parts = help.split("\n      --").skip(1);
    let one_line = |part: &str| Vec::from_iter(part.split_whitespace()).join(" ");
    parts.map(one_line).collect()
}

#[test]
fn each_command_has_its_flags_with_their_defaults() {
    let of_a_host = "game=doudizhu preset rule circle players bots=0 level=normal hands=8 \
                     clock=30 pace=1";
    for (command, flags) in [
        ("host", OF_A_SEAT),
        ("host", of_a_host),
        ("join", OF_A_SEAT),
        ("join", "watch"),
        ("tables", "wait=3 json"),
        ("doctor", "json"),
        ("judge", "game=doudizhu rule wild"),
        ("replay", "json review"),
        ("engine", "level=expert aim=points think-ms=1000"),
    ] {
        let described = described_flags(command);
        for flag in flags.split_whitespace() {
            let (name, default) = flag.split_once('=').unzip();
            let start = format!("{} ", name.unwrap_or(flag));
            let part = described.iter().find(|part| part.starts_with(&start));
            let part = part.unwrap_or_else(|| panic!("{command} has no --{start}"));
            let stated = part.split_once("[default: ").map(|(_, rest)| rest);
            let stated = stated.and_then(|rest| rest.split(']').next());
            assert_eq!(stated, default, "{command} --{part}");
        }
    }
}

#[test]
fn the_version_is_printed() {
    let expected = concat!("doudizhu ", env!("CARGO_PKG_VERSION"));
    assert_eq!(output(&["--version"]).trim_end(), expected);
}
