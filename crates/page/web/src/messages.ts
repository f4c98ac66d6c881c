// What a page and its host say inside the channel. src/messages.rs has the same.

/** Says which view a tap answers. Only the host reads it. */
export type Seen = unknown;

export interface Hello {
  kind: "hello";
  key: string;
  proof: string;
  share_seed: string;
  memory: string;
  locale: string;
  fragment: string;
}

export interface Tap {
  kind: "tap";
  ids: string[];
  seen: Seen;
  fields: Record<string, string>;
}

export type FromPage = Hello | Tap | { kind: "ping" };

export interface Screen {
  html: string;
  title: string;
  language: string;
  seen: Seen;
  taps: number;
  sounds: [sound: number, delayMs: number][];
  speech: string | null;
  large_text: boolean;
  own_sounds: Record<OwnSound, number> | null;
  memory: string;
  table: string;
  computers: string[];
  is_replaced: boolean;
}

export type OwnSound = "click" | "select" | "tick";
