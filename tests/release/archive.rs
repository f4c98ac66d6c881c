//! Home folders as one file, byte for byte. Unpacked they are mostly empty pages and repeated saves.

use std::fs::File;
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tempfile::TempDir;

pub(crate) fn pack(folder: &Path, file: &Path) {
    let packed = GzEncoder::new(File::create(file).unwrap(), Compression::best());
    let mut archive = tar::Builder::new(packed);
    // Leaves out the owner and the times.
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(".", folder).unwrap();
    archive.into_inner().unwrap().finish().unwrap();
}

pub(crate) fn unpack(file: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut archive = tar::Archive::new(GzDecoder::new(File::open(file).unwrap()));
    archive.unpack(folder.path()).unwrap();
    folder
}
