//! On Windows a virus scanner or an indexer holds a new file for a moment, and a rename then fails.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::NamedTempFile;

/// Before each further try: about 1.3 s in all.
const PAUSES_MS: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 640];
/// Access denied, a sharing violation and a lock violation.
const WHILE_HELD: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(WHILE_HELD, (), |()| {
        fs::rename(from, to).map_err(|error| (error, ()))
    })
}

pub(crate) fn persist(file: NamedTempFile, to: &Path) -> io::Result<()> {
    patiently(WHILE_HELD, file.into_temp_path(), |draft| {
        draft
            .persist(to)
            .map_err(|failed| (failed.error, failed.path))
    })
}

/// A failed attempt hands back what the next one needs.
fn patiently<T>(
    passing: &[i32],
    mut subject: T,
    mut attempt: impl FnMut(T) -> Result<(), (io::Error, T)>,
) -> io::Result<()> {
    let mut pauses = PAUSES_MS.into_iter();
    while let Err((error, again)) = attempt(subject) {
        let is_held = error.raw_os_error().is_some_and(|it| passing.contains(&it));
        let pause = pauses.next().filter(|_| is_held).ok_or(error)?;
        thread::sleep(Duration::from_millis(pause));
        subject = again;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        for (code, failures, expected) in
            [(32, 3, (true, 4)), (2, 3, (false, 1)), (32, 99, (false, 9))]
        {
            let mut tries = 0;
            let done = patiently(&[32], (), |()| {
                tries += 1;
                match tries > failures {
                    true => Ok(()),
                    false => Err((io::Error::from_raw_os_error(code), ())),
                }
            });
            assert_eq!((done.is_ok(), tries), expected);
        }
    }
}
