//! Standard input and output, a line at a time.

use std::io::{self, BufRead, BufReader, Read, StdinLock, Write};

use encoding_rs::{Decoder, UTF_8};

const MOST_BYTES: usize = 16 * 1024;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than {MOST_BYTES} bytes")]
pub(super) struct TooLong;

/// Each line of standard input, trimmed. A byte-order mark may announce UTF-8 or UTF-16.
pub(super) fn read() -> impl Iterator<Item = io::Result<Result<String, TooLong>>> {
    let mut lines = Lines {
        input: BufReader::new(Decoded {
            input: io::stdin().lock(),
            decoder: Some(UTF_8.new_decoder()),
        }),
        after_return: false,
        empty: 0,
    };
    std::iter::from_fn(move || lines.next_line().transpose())
}

/// Turns the input into UTF-8 as it arrives. `encoding_rs_io` would first wait for three bytes,
/// and so leave a first line of `3` unanswered.
struct Decoded {
    input: StdinLock<'static>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
}

impl Read for Decoded {
    /// `text` must have room for a character, as a [`BufReader`]'s buffer has.
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.input.fill_buf()?;
            let is_last = bytes.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, text, is_last);
            self.input.consume(read);
            self.decoder.take_if(|_| is_last);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// A line ends at LF, at CR, or at some CRs and an LF.
struct Lines {
    input: BufReader<Decoded>,
    /// The last line was given out at its CR, since what follows may be long in coming.
    after_return: bool,
    /// Empty lines that are read, and not given out yet.
    empty: usize,
}

impl Lines {
    fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let next = self.input.fill_buf()?.first().copied();
        let taken = next.filter(|&byte| wanted(byte));
        self.input.consume(taken.is_some().into());
        Ok(taken)
    }

    fn next_line(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        if std::mem::take(&mut self.after_return) {
            while self.take_if(|byte| byte == b'\r')?.is_some() {
                self.empty += 1;
            }
            if self.take_if(|byte| byte == b'\n')?.is_some() {
                self.empty = 0;
            }
        }
        if self.empty > 0 {
            self.empty -= 1;
            return Ok(Some(Ok(String::new())));
        }
        let mut line = Vec::new();
        while let Some(byte) = self.take_if(|byte| !matches!(byte, b'\r' | b'\n'))? {
            if line.len() <= MOST_BYTES {
                line.push(byte);
            }
        }
        let end = self.take_if(|_| true)?;
        self.after_return = end == Some(b'\r');
        Ok((end.is_some() || !line.is_empty()).then(|| trimmed(&line)))
    }
}

fn trimmed(line: &[u8]) -> Result<String, TooLong> {
    if line.len() > MOST_BYTES {
        return Err(TooLong);
    }
    let line = String::from_utf8_lossy(line);
    let blank = |letter: char| letter.is_whitespace() || rules::is_invisible(letter);
    Ok(line.trim_matches(blank).to_owned())
}

pub(super) fn write(line: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}

/// Prints one answer for each line, until the input ends or nobody reads the output.
pub(super) fn answer_each(
    mut answer: impl FnMut(Result<String, TooLong>) -> String,
) -> io::Result<()> {
    match read().try_for_each(|line| write(&answer(line?))) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
