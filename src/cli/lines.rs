//! Standard input and output, a line at a time.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

const MOST_BYTES: usize = 16 * 1024;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than {MOST_BYTES} bytes")]
pub(super) struct TooLong;

/// Each line of standard input, trimmed. A byte-order mark may announce UTF-8 or UTF-16.
pub(super) fn read() -> impl Iterator<Item = io::Result<Result<String, TooLong>>> {
    let mut input = BufReader::new(text_input());
    std::iter::from_fn(move || next_line(&mut input).transpose())
}

fn text_input() -> Box<dyn Read> {
    // Sniffing for a mark waits for three bytes, which would leave a first line of `3` unanswered.
    let first = io::stdin()
        .lock()
        .fill_buf()
        .ok()
        .and_then(|bytes| bytes.first().copied());
    match first {
        Some(0xfe | 0xff) => Box::new(DecodeReaderBytesBuilder::new().build(io::stdin())),
        _ => Box::new(io::stdin()),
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
