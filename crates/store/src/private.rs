//! Keeps the game's files from a computer's other users. Elsewhere than on Unix, a user's folder
//! for settings does that already.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io;
use std::path::Path;

/// Makes the folder, and any that are missing above it, for their owner alone.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Opens a file to write to, without emptying it. A new one is for its owner alone.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).truncate(false).open(path)
}

/// Takes away all rights but the owner's, down to `depth` levels inside a folder. It follows no
/// link. A failure is passed over, since a memory stick has no rights to change and must still work.
pub(crate) fn tighten(path: &Path, depth: u8) {
    let Ok(metadata) = fs::symlink_metadata(path) else {
        return;
    };
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0 && !metadata.is_symlink() {
            let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077));
        }
    }
    if metadata.is_dir() && depth > 0 {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            tighten(&entry.path(), depth - 1);
        }
    }
}

/// Whether the folder is meant for everybody's files, as `/tmp` is.
pub(crate) fn is_shared(folder: &Path) -> bool {
    #[cfg(unix)]
    let is_sticky = |it: fs::Metadata| std::os::unix::fs::MetadataExt::mode(&it) & 0o1000 != 0;
    #[cfg(not(unix))]
    let is_sticky = |_| false;
    fs::metadata(folder).is_ok_and(is_sticky)
}
