// One encrypted link to the host: events come down, and posts go up, one at a time.

import nacl from "tweetnacl";
import { fromHex, toHex } from "./hex";
import { keys, remembered, shareSeed } from "./identity";
import type { FromPage, Screen } from "./messages";

const PING_MS = 2500;
const SILENCE_MS = 5500;
const OPENING_MS = 2500;
/** A message is padded to a multiple of this, so that its length tells nothing of a tap. */
const BLOCK = 1024;
const [FROM_PAGE, TO_PAGE, PROOF] = [1, 2, 3];

function nonce(purpose: number, number: number): Uint8Array {
  const bytes = new Uint8Array(nacl.box.nonceLength);
  bytes[0] = purpose;
  new DataView(bytes.buffer).setUint32(20, number);
  return bytes;
}

export class Link {
  private readonly own = nacl.box.keyPair();
  private readonly events = new EventSource(`/link/${toHex(this.own.publicKey)}`);
  private readonly closing = new AbortController();
  private readonly pinging = setInterval(() => this.send({ kind: "ping" }), PING_MS);
  private patience = setTimeout(() => this.fail(), OPENING_MS);
  private host?: { id: string; shared: Uint8Array };
  private posts = Promise.resolve();
  private sent = 0;
  private received = 0;

  /** After `onEnd`, and after `close`, neither is called again. */
  constructor(
    private readonly onScreen: (screen: Screen) => void,
    private readonly onEnd: () => void,
  ) {
    this.listen("key", (id) => this.greet(id));
    this.listen("screen", (sealed) => this.open(sealed));
    this.listen("pong", () => {});
    this.events.onerror = () => this.fail();
  }

  send(message: FromPage): void {
    if (!this.host) return;
    const json = new TextEncoder().encode(JSON.stringify(message));
    const padded = new Uint8Array(Math.ceil(json.length / BLOCK) * BLOCK).fill(32);
    padded.set(json);
    const once = nonce(FROM_PAGE, ++this.sent);
    const body = new Uint8Array([
      ...once.slice(20),
      ...nacl.box.after(padded, once, this.host.shared),
    ]);
    const path = `/link/${this.host.id}`;
    this.posts = this.posts
      .then(() => fetch(path, { method: "POST", body, signal: this.closing.signal }))
      .then(
        (answer) => (answer.ok ? undefined : this.fail()),
        () => this.fail(),
      );
  }

  close(): void {
    this.events.close();
    this.closing.abort();
    clearInterval(this.pinging);
    clearTimeout(this.patience);
  }

  private fail(): void {
    if (!this.closing.signal.aborted) {
      this.close();
      this.onEnd();
    }
  }

  private listen(name: string, take: (data: string) => void): void {
    this.events.addEventListener(name, (event) => {
      clearTimeout(this.patience);
      this.patience = setTimeout(() => this.fail(), SILENCE_MS);
      take(event.data);
    });
  }

  private greet(id: string): void {
    const theirs = fromHex(id);
    this.host = { id, shared: nacl.box.before(theirs, this.own.secretKey) };
    this.send({
      kind: "hello",
      key: toHex(keys.publicKey),
      proof: toHex(nacl.box(this.own.publicKey, nonce(PROOF, 0), theirs, keys.secretKey)),
      share_seed: toHex(shareSeed),
      memory: remembered(),
      locale: navigator.language,
      fragment: location.hash.slice(0, 64),
    });
  }

  private open(base64: string): void {
    const text = atob(base64);
    const sealed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const once = nonce(TO_PAGE, ++this.received);
    const json = this.host && nacl.box.open.after(sealed, once, this.host.shared);
    if (json) {
      this.onScreen(JSON.parse(new TextDecoder().decode(json)));
    } else {
      this.fail();
    }
  }
}
