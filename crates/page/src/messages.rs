//! What a page and its host say inside the channel. web/src/messages.ts has the same.

use room::Seen;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum FromPage {
    /// The first, and only the first.
    Hello(Hello),
    Tap(Tap),
    Ping,
}

#[derive(Deserialize)]
pub(crate) struct Hello {
    #[serde(with = "hex")]
    pub(crate) key: [u8; 32],
    /// The link's key, boxed from `key`.
    #[serde(with = "hex")]
    pub(crate) proof: Vec<u8>,
    #[serde(with = "hex")]
    pub(crate) share_seed: [u8; 32],
    pub(crate) memory: String,
    pub(crate) locale: String,
    pub(crate) fragment: String,
}

#[derive(Deserialize)]
pub(crate) struct Tap {
    /// Of the element, or of all the cards that a swipe passed over.
    pub(crate) ids: Vec<String>,
    /// From the screen that the finger came down on.
    pub(crate) seen: Seen,
    #[serde(default)]
    pub(crate) fields: Fields,
}

/// What is typed on the screen.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Fields {
    pub(crate) name: Option<String>,
    pub(crate) code: Option<String>,
    pub(crate) chat: Option<String>,
}

/// The whole screen.
#[derive(Serialize)]
pub(crate) struct ToPage {
    pub(crate) html: String,
    pub(crate) title: String,
    pub(crate) language: presentation::Language,
    pub(crate) seen: Seen,
    /// How many taps of this link the screen has taken in.
    pub(crate) taps: u32,
    /// Each with its delay in milliseconds.
    pub(crate) sounds: Vec<(usize, u32)>,
    /// For the phone's own voice.
    pub(crate) speech: Option<String>,
    pub(crate) large_text: bool,
    /// `None` while muted.
    pub(crate) own_sounds: Option<OwnSounds>,
    pub(crate) memory: String,
    pub(crate) table: String,
    /// Where the table's other computers would serve the page.
    pub(crate) computers: Vec<String>,
    /// Another tab has taken over, so this one stops.
    pub(crate) is_replaced: bool,
}

/// Those that the page plays by itself, without waiting for the host.
#[derive(Serialize)]
pub(crate) struct OwnSounds {
    pub(crate) click: usize,
    pub(crate) select: usize,
    pub(crate) tick: usize,
}
