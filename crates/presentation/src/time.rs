//! Times in words.

use crate::say;
use crate::translations::Translations;

pub fn ago(texts: &Translations, seconds: u64) -> String {
    match seconds / 60 {
        minutes @ ..60 => say!(texts, "ago-minutes", count = minutes),
        minutes @ ..1440 => say!(texts, "ago-hours", count = minutes / 60),
        minutes => say!(texts, "ago-days", count = minutes / 1440),
    }
}
