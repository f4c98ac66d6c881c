//! What a host sends to friends.

use room::Code;

use crate::{Translations, say};

/// One line, which can be pasted whole where an address or a code is asked for.
pub fn invitation(texts: &Translations, address: &str, code: Option<Code>) -> String {
    match code.map(String::from) {
        None => say!(texts, "invitation", address = address),
        Some(code) => say!(
            texts,
            "invitation-with-code",
            address = address,
            code = code
        ),
    }
}
