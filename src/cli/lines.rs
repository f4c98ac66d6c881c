//! Standard input and output, a line at a time.

use std::io::{self, BufRead, BufReader, Read, StdinLock, Write};

use encoding_rs::{Decoder, UTF_8};

const MOST_BYTES: usize = 16 * 1024;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than {MOST_BYTES} bytes")]
pub(super) struct TooLong;

/// Each line of standard input, trimmed. A byte-order mark may announce UTF-8 or UTF-16.
pub(super) fn read() -> impl Iterator<Item = io::Result<Result<String, TooLong>>> {
    let mut input = BufReader::new(Decoded {
        input: io::stdin().lock(),
        decoder: Some(UTF_8.new_decoder()),
    });
    std::iter::from_fn(move || next_line(&mut input).transpose())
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

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, TooLong>>> {
    let mut line = Vec::new();
    let mut bounded = input.by_ref().take(MOST_BYTES as u64 + 1);
    if bounded.read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > MOST_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(TooLong)));
    }
    let line = String::from_utf8_lossy(&line);
    let blank = |letter: char| letter.is_whitespace() || rules::is_invisible(letter);
    Ok(Some(Ok(line.trim_matches(blank).to_owned())))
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
