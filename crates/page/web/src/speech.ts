// The phone's own voice. A page without one plays all the same.

/** The best first. Hong Kong's voices speak Cantonese. */
const VOICES: Record<string, string[]> = {
  "zh-Hans": ["zh-CN", "zh-TW"],
  "zh-Hant": ["zh-TW", "zh-CN"],
  en: ["en-GB", "en-US", "en-"],
};

/** It cuts off what is being said. A voice that is not local would send the words away. */
export function speak(words: string, language: string): void {
  const voices = window.speechSynthesis?.getVoices().filter((it) => it.localService) ?? [];
  const withTag = (tag: string) => voices.filter((it) => it.lang.replace("_", "-").startsWith(tag));
  const voice = VOICES[language]?.flatMap(withTag)[0];
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }),
  );
}
