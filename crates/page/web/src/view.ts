// Shows the host's HTML, changing only what differs, and counts its clocks down.

import morphdom from "morphdom";
import type { Screen } from "./messages";
import { fillPictures } from "./pictures";

const LAST_SECONDS = 5;
const SMALLEST_SCALE = 0.3;

const root = document.querySelector("main") as HTMLElement;
let counting: ReturnType<typeof setTimeout> | undefined;

/** `onTick` is called at each of the last seconds of the player's own turn. */
export function show(screen: Screen, onTick: () => void): void {
  const wasMyTurn = root.querySelector(".my-turn") !== null;
  const next = document.createElement("main");
  next.innerHTML = screen.html;
  fillPictures(next);
  morphdom(root, next, {
    childrenOnly: true,
    // What is being typed stays, unless the host has new words for the field.
    onBeforeElUpdated: (old, now) =>
      !(old instanceof HTMLInputElement) || old.getAttribute("value") !== now.getAttribute("value"),
  });
  document.body.classList.toggle("large-text", screen.large_text);
  fitFelt();
  document.title = screen.title;
  document.documentElement.lang = screen.language;
  if (!wasMyTurn && root.querySelector(".my-turn")) {
    navigator.vibrate?.(60);
  }
  countDown(performance.now(), onTick);
}

/** What lies on the felt shrinks until all of it shows. */
function fitFelt(): void {
  const felt = root.querySelector<HTMLElement>(".felt");
  const parts = Array.from(felt?.children ?? []) as HTMLElement[];
  const fits = (it: HTMLElement) =>
    it.offsetTop >= 0 && it.offsetTop + it.offsetHeight <= (felt?.clientHeight ?? 0) + 1;
  for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.9) {
    document.body.style.setProperty("--fit", String(scale));
    if (parts.every(fits)) return;
  }
}

addEventListener("resize", fitFelt);

function countDown(since: number, onTick: () => void): void {
  clearTimeout(counting);
  let soonest = Number.POSITIVE_INFINITY;
  for (const clock of root.querySelectorAll<HTMLElement>("[data-left]")) {
    const left = Math.max(0, Number(clock.dataset.left) - (performance.now() - since));
    const seconds = Math.ceil(left / 1000);
    const isLate = seconds <= LAST_SECONDS;
    if (isLate && clock.textContent && clock.closest(".my-turn")) onTick();
    clock.textContent = String(seconds);
    clock.classList.toggle("late", isLate);
    if (left > 0) soonest = Math.min(soonest, left % 1000);
  }
  if (Number.isFinite(soonest)) {
    counting = setTimeout(() => countDown(since, onTick), soonest + 5);
  }
}

export function showLost(isLost: boolean): void {
  document.body.classList.toggle("lost", isLost);
}
