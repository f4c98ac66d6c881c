// The phone's lasting key and what it remembers. Storage belongs to one address, so both travel to
// a new host in the fragment, which a browser does not send.

import nacl from "tweetnacl";
import { fromHex, toHex } from "./hex";

function read(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    // With storage blocked, the seat lasts until a reload, and the host can hand it back.
    return null;
  }
}

function write(name: string, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {
    // As above.
  }
}

const brought = new URLSearchParams(location.hash.slice(1));
const isKey = (text: string | null): text is string => /^[0-9a-f]{64}$/.test(text ?? "");
const secret = [brought.get("key"), read("secret")].find(isKey) ?? toHex(nacl.randomBytes(32));
let memory = brought.get("memory") ?? read("memory") ?? "";
write("secret", secret);
write("memory", memory);
if (brought.has("key")) {
  history.replaceState(null, "", "/");
}

export const keys = nacl.box.keyPair.fromSecretKey(fromHex(secret));

/** The host makes this phone's share of each deal from it. It does not give the key away. */
export const shareSeed = nacl
  .hash(new TextEncoder().encode(`doudizhu share ${secret}`))
  .slice(0, 32);

/** Another tab may have changed it. */
export function remembered(): string {
  return read("memory") ?? memory;
}

export function remember(text: string): void {
  if (text !== memory) {
    memory = text;
    write("memory", text);
  }
}

export function moveTo(origin: string): void {
  location.replace(`${origin}/#${new URLSearchParams({ key: secret, memory })}`);
}
