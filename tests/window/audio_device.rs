//! An audio device for ALSA that is a pipe, so that what the game plays can be read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub(crate) struct AudioDevice {
    pub(crate) pipe: PathBuf,
    configuration: PathBuf,
    _folder: TempDir,
}

impl AudioDevice {
    pub(crate) fn new() -> AudioDevice {
        let folder = TempDir::new().unwrap();
        let [pipe, configuration] = ["pipe", "alsa.conf"].map(|name| folder.path().join(name));
        make_pipe(&pipe);
        let device = format!("type file; slave.pcm {{ type null }}; file {pipe:?}");
        fs::write(&configuration, format!("pcm.default {{ {device} }}")).unwrap();
        AudioDevice {
            pipe,
            configuration,
            _folder: folder,
        }
    }

    /// It makes this the game's default device.
    pub(crate) fn variable(&self) -> (&str, &str) {
        ("ALSA_CONFIG_PATH", self.configuration.to_str().unwrap())
    }
}

pub(crate) fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}
