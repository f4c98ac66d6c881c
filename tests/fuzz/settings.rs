//! A `settings.toml` as somebody edited it. If it may be written to, a change is kept with the rest.
#![no_main]

use store::{Home, SettingsFile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    let mut file = SettingsFile::new(&Home::at(folder.path()));
    let (mut settings, _) = file.load();
    settings.large_text ^= true;
    if file.is_writable() && file.save(&settings).is_ok() {
        assert_eq!(file.load().0, settings);
    }
});
