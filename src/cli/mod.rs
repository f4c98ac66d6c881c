//! The commands that need no window. docs/builders/command-line.md is their contract.

pub(crate) mod circle;
pub(crate) mod doctor;
pub(crate) mod engine;
pub(crate) mod history;
mod json;
pub(crate) mod judge;
mod lines;
pub(crate) mod moving;
pub(crate) mod replay;
pub(crate) mod seat;
pub(crate) mod seating;
pub(crate) mod spelling;
pub(crate) mod tables;

use peer::Invitation;

/// A shell splits what is pasted without quotes into words.
fn invitation(words: &[String]) -> Result<Option<Invitation>, crate::Failure> {
    let text = words.join(" ");
    let read = (!words.is_empty()).then(|| Invitation::read(&text));
    let invalid = |cause| {
        format!(
            "invalid value '{}': {cause}; see --help",
            text.escape_debug()
        )
    };
    Ok(read.transpose().map_err(invalid)?)
}

/// Cuts clap's complaint down to the one line that names the cause. Help is printed whole.
pub(crate) fn usage_failure(error: clap::Error) -> crate::Failure {
    if !error.use_stderr() {
        error.exit();
    }
    let complaint = error.to_string();
    let cause = complaint
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty());
    let cause = cause.collect::<Vec<_>>().join(" ");
    format!("{}; see --help", cause.trim_start_matches("error: ")).into()
}
