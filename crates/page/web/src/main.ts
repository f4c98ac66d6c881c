// Keeps a link to the host while the page is in sight, and passes screens and taps along it.

import { askOthers } from "./hosts";
import { remember } from "./identity";
import { Link } from "./link";
import type { OwnSound, Screen, Seen } from "./messages";
import { loadPictures } from "./pictures";
import { allowSound, loadSounds, play } from "./sounds";
import { speak } from "./speech";
import { listenForTaps, markSwipe } from "./taps";
import { show, showLost } from "./view";

const RETRY_MS = 400;
/** More than any name or line of chat may have, so the host still says that it is too long. */
const MOST_TYPED = 500;

let link: Link | undefined;
let shown: Screen | undefined;
let taps = 0;
let isLinked = false;
let retrying: ReturnType<typeof setTimeout> | undefined;

function disconnect(): void {
  clearTimeout(retrying);
  link?.close();
  [link, isLinked] = [undefined, false];
}

function connect(): void {
  disconnect();
  if (document.hidden) return;
  taps = 0;
  link = new Link(takeScreen, () => {
    disconnect();
    showLost(true);
    retrying = setTimeout(connect, RETRY_MS);
  });
}

function takeScreen(screen: Screen): void {
  isLinked = true;
  showLost(false);
  for (const [number, delayMs] of screen.sounds) play(number, delayMs);
  if (screen.speech) speak(screen.speech, screen.language);
  if (screen.is_replaced) {
    disconnect();
  } else if (screen.taps < taps) {
    // It would undo what the page already shows of a later tap, and another screen follows.
    return;
  }
  shown = screen;
  remember(screen.memory);
  show(screen, () => sound("tick"));
  markSwipe();
}

function sound(name: OwnSound): void {
  if (shown?.own_sounds) play(shown.own_sounds[name]);
}

function tap(ids: string[], seen: Seen): void {
  if (shown?.is_replaced) {
    connect();
  } else if (isLinked) {
    const inputs = [...document.querySelectorAll("input")];
    // A cut could leave half a character, which is no JSON to the host.
    const typed = (input: HTMLInputElement) => [...input.value].slice(0, MOST_TYPED).join("");
    const fields = Object.fromEntries(inputs.map((input) => [input.name, typed(input)]));
    taps += 1;
    link?.send({ kind: "tap", ids, seen, fields });
  }
}

async function start(): Promise<void> {
  loadSounds().catch(() => {});
  await loadPictures();
  listenForTaps({ seen: () => shown?.seen, tap, sound });
  addEventListener("pointerup", allowSound);
  // A locked phone's connections die without a word, so every return starts afresh.
  document.addEventListener("visibilitychange", connect);
  document.addEventListener("resume", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", () => shown?.is_replaced || connect());
  addEventListener("hashchange", connect);
  const isLost = () => !isLinked && !document.hidden && !shown?.is_replaced;
  setInterval(() => shown && isLost() && askOthers(shown, isLost), RETRY_MS);
  connect();
}

start().catch(() => setTimeout(() => location.reload(), 2000));
