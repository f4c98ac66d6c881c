//! Bundles the page's script with its libraries from npm. Without npm the game is built without it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Set by the scripts, for which a game without the page is a failure.
const REQUIRED: &str = "DOUDIZHU_NEEDS_PAGE";
const MANIFESTS: [&str; 2] = ["package.json", "package-lock.json"];

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    println!("cargo::rerun-if-changed=web/src");
    for file in MANIFESTS {
        println!("cargo::rerun-if-changed=web/{file}");
    }
    if let Err(cause) = install(&out).and_then(|()| bundle(&out)) {
        let level = env::var_os(REQUIRED).map_or("warning", |_| "error");
        println!("cargo::{level}=the page for phones is left out, as it needs Node.js and npm:");
        cause.lines().for_each(|it| println!("cargo::{level}={it}"));
        println!("cargo::rerun-if-env-changed={REQUIRED}");
        fs::write(out.join("page.js"), "").expect("OUT_DIR is writable");
    }
}

/// Into `out`, since a build must not write to its source.
fn install(out: &Path) -> Result<(), String> {
    let (lock, installed) = (fs::read("web/package-lock.json"), out.join("installed"));
    let lock = lock.map_err(|error| error.to_string())?;
    if fs::read(&installed).is_ok_and(|it| it == lock) {
        return Ok(());
    }
    for file in MANIFESTS {
        fs::copy(Path::new("web").join(file), out.join(file)).map_err(|it| it.to_string())?;
    }
    let arguments = "ci --omit=dev --ignore-scripts --no-audit --no-fund --prefer-offline";
    run(npm().args(arguments.split(' ')).current_dir(out))?;
    fs::write(installed, lock).map_err(|error| error.to_string())
}

fn bundle(out: &Path) -> Result<(), String> {
    let source = env::current_dir().map_err(|error| error.to_string())?;
    run(npm()
        .args(["run", "--silent", "bundle", "--"])
        .arg(source.join("web/src/main.ts"))
        .env("NODE_PATH", out.join("node_modules"))
        .current_dir(out))
}

fn npm() -> Command {
    Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

fn run(npm: &mut Command) -> Result<(), String> {
    let output = npm.output().map_err(|error| format!("npm: {error}"))?;
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&output.stderr).into_owned()),
    }
}
