//! What a release promised: its manual's names and lines, and the files that it wrote.
//! See docs/builders/releasing.md.

mod archive;
mod compare;
mod corpus;
mod files;
mod flags;
mod history;
mod homes;
mod moving;
mod names;
mod network;
mod party;
mod recorder;
mod replays;
mod seat;

#[allow(dead_code)]
#[path = "../table/lan.rs"]
mod lan;
#[allow(dead_code)]
#[path = "../table/program.rs"]
mod program;
#[allow(dead_code)]
#[path = "../table/table.rs"]
mod table;

/// As [`lan::inside`], but it fails where that one skips.
fn in_private_lan(test: impl FnOnce(lan::Lan)) {
    let probe = std::process::Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/lan"))
        .args(["-n", "1", "nft", "--version"])
        .output();
    assert!(
        probe.as_ref().is_ok_and(|probe| probe.status.success()),
        "this test needs Linux with namespaces, iproute2 and nftables: {probe:?}"
    );
    lan::inside(test);
}
