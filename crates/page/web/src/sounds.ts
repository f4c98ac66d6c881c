// The window's own sounds. A page without them plays all the same.

const RATE = 22050;

const samples: Int8Array[] = [];
let context: AudioContext | undefined;

/** src/files.rs describes the file. */
export async function loadSounds(): Promise<void> {
  const file = await (await fetch("/sounds")).arrayBuffer();
  for (let at = 0; at < file.byteLength; ) {
    const length = new DataView(file).getUint32(at, true);
    samples.push(new Int8Array(file, at + 4, length));
    at += 4 + length;
  }
}

/** A browser allows sound only after a tap, and stops it again when the screen locks. */
export function allowSound(): void {
  if ("AudioContext" in window) {
    context ??= new AudioContext();
    context.resume().catch(() => {});
  }
}

export function play(sound: number, delayMs = 0): void {
  const roots = samples[sound];
  if (context?.state !== "running" || !roots) return;
  const source = context.createBufferSource();
  const buffer = context.createBuffer(1, roots.length, RATE);
  const heard = buffer.getChannelData(0);
  roots.forEach((root, index) => {
    heard[index] = (root * Math.abs(root)) / (127 * 127);
  });
  source.buffer = buffer;
  source.connect(context.destination);
  source.start(context.currentTime + delayMs / 1000);
}
