//! The system's voice, on a thread of its own, so that a slow or broken one costs only the speech.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use presentation::Language;

use crate::crash::EXPENDABLE_THREAD;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Utterance {
    pub(super) words: String,
    pub(super) language: Language,
    /// From 0 to 1.
    pub(super) volume: f32,
}

/// Only the latest utterance waits, so speech never falls behind the play.
pub(super) struct Speaker(Arc<(Mutex<Option<Utterance>>, Condvar)>);

impl Speaker {
    /// `open` makes the voice, on that thread. Each utterance cuts off the one before.
    pub(super) fn start<V: FnMut(Utterance)>(
        open: impl FnOnce() -> Option<V> + Send + 'static,
    ) -> Speaker {
        let shared = Arc::new((Mutex::new(None), Condvar::new()));
        let speaker = Speaker(shared.clone());
        let thread = thread::Builder::new().name(EXPENDABLE_THREAD.to_owned());
        let _ = thread.spawn(move || -> Option<()> {
            let (mut voice, (next, arrived)) = (open()?, &*shared);
            loop {
                let utterance = arrived
                    .wait_while(next.lock().ok()?, |it| it.is_none())
                    .ok()?
                    .take();
                voice(utterance?);
            }
        });
        speaker
    }

    pub(super) fn say(&self, utterance: Utterance) {
        let (next, arrived) = &*self.0;
        *next.lock().unwrap_or_else(PoisonError::into_inner) = Some(utterance);
        arrived.notify_one();
    }
}

/// Whether this system has voices at all.
pub(crate) const HAS_SPEECH: bool = cfg!(any(windows, target_os = "macos"));

/// Linux's open voices get Mandarin's tones wrong.
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn system_voice() -> Option<fn(Utterance)> {
    None
}

/// It is silent in a language that the system has no voice for.
#[cfg(any(windows, target_os = "macos"))]
pub(super) fn system_voice() -> Option<impl FnMut(Utterance)> {
    let mut tts = tts::Tts::default().ok()?;
    let voices = tts.voices().ok()?;
    Some(move |it: Utterance| {
        let tag = |voice: &tts::Voice| voice.language().to_string();
        let fitting =
            (voices.iter()).filter_map(|voice| Some((fit(&tag(voice), it.language)?, voice)));
        if let Some((_, voice)) = fitting.min_by_key(|it| it.0) {
            let volume = tts.min_volume() + (tts.max_volume() - tts.min_volume()) * it.volume;
            let _ = (tts.set_voice(voice), tts.set_volume(volume).map(drop));
            let _ = tts.speak(it.words, true);
        }
    })
}

/// The lower, the better a voice of that tag suits. Hong Kong's voices speak Cantonese.
#[cfg(any(test, windows, target_os = "macos"))]
fn fit(tag: &str, language: Language) -> Option<u8> {
    let liked: &[&str] = match language {
        Language::Simplified => &["zh-CN", "zh-TW"],
        Language::Traditional => &["zh-TW", "zh-CN"],
        Language::English => &["en-GB", "en-US", "en-"],
    };
    (0..)
        .zip(liked)
        .find(|(_, it)| tag.starts_with(*it))
        .map(|it| it.0)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn utterance(words: &str) -> Utterance {
        Utterance {
            words: words.to_owned(),
            language: Language::Simplified,
            volume: 0.5,
        }
    }

    #[test]
    fn a_stuck_voice_blocks_nobody_and_then_says_only_the_latest() {
        let ((heard, said), (release, stuck)) = (mpsc::channel(), mpsc::channel());
        let speaker = Speaker::start(move || {
            Some(move |it: Utterance| {
                heard.send(it.words).unwrap();
                stuck.recv().unwrap_or(())
            })
        });
        speaker.say(utterance("对三"));
        assert_eq!(said.recv().unwrap(), "对三");
        speaker.say(utterance("要不起"));
        speaker.say(utterance("炸弹"));
        release.send(()).unwrap();
        assert_eq!(said.recv().unwrap(), "炸弹");
    }

    #[test]
    fn a_voice_must_speak_the_language() {
        let tags = ["zh-CN", "zh-TW", "zh-HK", "en-AU"];
        assert_eq!(
            tags.map(|it| fit(it, Language::Traditional)),
            [Some(1), Some(0), None, None]
        );
        assert_eq!(
            tags.map(|it| fit(it, Language::English)),
            [None, None, None, Some(2)]
        );
    }
}
