//! The page for phones, in a real browser, at tables without a window. Each test that opens a page
//! runs in a private network, since a browser allows more on loopback than a phone would.
#![cfg(target_os = "linux")]

mod browser;
mod coming_in;
mod games;
mod guards;
#[allow(dead_code)]
#[path = "../table/lan.rs"]
mod lan;
mod life;
#[allow(dead_code)]
#[path = "../table/program.rs"]
mod program;
mod recording;
mod sleeping;
#[allow(dead_code)]
#[path = "../table/table.rs"]
mod table;

use tempfile::TempDir;

/// On host 1, with its page's address.
struct Host {
    program: program::Program,
    url: String,
    home: TempDir,
}

impl Host {
    fn start(lan: &lan::Lan, options: &str) -> Host {
        let home = TempDir::new().unwrap();
        let arguments = format!("host --phones --name Wang --no-announce --stay {options}");
        let mut program = lan.start(1, home.path(), &arguments);
        let url = program.event("phones")["url"].as_str().unwrap().to_owned();
        Host { program, url, home }
    }
}
