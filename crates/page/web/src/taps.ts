// From fingers to the ids of what they touched. Each tap shows at once, before the host answers.

import type { OwnSound, Seen } from "./messages";

/** A second tap this soon and this near is a slip, and must not press what has appeared there. */
const [SLIP_MS, SLIP_PIXELS] = [400, 32];

/** Of a tile's height. A shorter drag is a slip, or has been called off. */
const LEAST_LIFT = 0.6;

/** A finger that strays less is tapping. */
const TAP_PIXELS = 10;

export interface Player {
  /** Of the screen that is up. */
  seen(): Seen;
  tap(ids: string[], seen: Seen): void;
  sound(sound: OwnSound): void;
}

let swipe: { first: Element; over: Element[] } | undefined;

export function listenForTaps(player: Player): void {
  listenForButtons(player);
  listenForSwipes(player);
  listenForDrags(player);
}

function listenForButtons(player: Player): void {
  let pressed: { seen: Seen; id?: string } | undefined;
  let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  const buttonAt = (event: Event) => (event.target as Element).closest("button");
  const press = (button: HTMLElement, seen: Seen) => {
    const isTile = button.matches(".tile[data-repeats]");
    if (isTile) document.querySelector(".tile.up")?.classList.remove("up");
    button.classList.add(isTile ? "up" : "sent");
    player.sound(isTile ? "select" : "click");
    player.tap([button.id], seen);
  };

  addEventListener("pointerdown", (event) => {
    pressed = { seen: player.seen(), id: buttonAt(event)?.id };
  });
  addEventListener("click", (event) => {
    // A key or a screen reader clicks with no finger.
    const [button, down] = [buttonAt(event), event.detail > 0 ? pressed : undefined];
    const { timeStamp: at, clientX: x, clientY: y } = event;
    if (down && at - last.at < SLIP_MS && Math.hypot(x - last.x, y - last.y) < SLIP_PIXELS) return;
    if (button && (!down || down.id === button.id)) {
      if (!button.hasAttribute("data-repeats")) last = { at, x, y };
      press(button, down ? down.seen : player.seen());
    } else if (!button) {
      tapBeside(event.target as Element, player);
    }
  });
  addEventListener("keydown", (event) => {
    const button = document.getElementById((event.target as HTMLElement).dataset?.enter ?? "");
    if (event.key === "Enter" && !event.isComposing && button) press(button, player.seen());
  });
}

/** Beside a panel it closes that, and on the felt it drops the selection. */
function tapBeside(target: Element, player: Player): void {
  const raised = document.querySelectorAll(".cards .up");
  if (target.matches(".scrim.panel")) {
    player.tap(["close"], player.seen());
  } else if (target.closest(".felt") && raised.length > 0) {
    for (const card of raised) card.classList.remove("up");
    player.tap(["clear"], player.seen());
  }
}

/** Chromium takes a quick stroke for a fling, even where nothing scrolls, and drops the next tap. */
function preventFling(isOwnStroke: (touch: Touch) => boolean): void {
  const prevent = (event: TouchEvent) => {
    if ([...event.touches].some(isOwnStroke)) event.preventDefault();
  };
  addEventListener("touchmove", prevent, { passive: false });
}

function listenForSwipes(player: Player): void {
  const cardAt = ({ clientX, clientY }: PointerEvent) =>
    document.elementFromPoint(clientX, clientY)?.closest(".cards [id]");
  const reach = (last: Element | null | undefined) => {
    if (!swipe || !last) return;
    const cards = [...document.querySelectorAll(".cards [id]")];
    const ends = [cards.indexOf(swipe.first), cards.indexOf(last)];
    swipe.over = cards.slice(Math.min(...ends), Math.max(...ends) + 1);
    markSwipe();
  };
  const end = () => {
    const over = swipe?.over ?? [];
    swipe = undefined;
    markSwipe();
    return over;
  };

  addEventListener("pointerdown", (event) => {
    const first = cardAt(event);
    if (first && event.isPrimary) {
      swipe = { first, over: [] };
      reach(first);
    }
  });
  addEventListener("pointermove", (event) => event.isPrimary && reach(swipe && cardAt(event)));
  preventFling(() => swipe !== undefined);
  addEventListener("pointercancel", end);
  addEventListener("pointerup", () => {
    const over = end();
    if (over.length === 0) return;
    for (const card of over) card.classList.toggle("up");
    player.sound("select");
    player.tap(
      over.map((card) => card.id),
      player.seen(),
    );
  });
}

function listenForDrags(player: Player): void {
  let drag: { tile: HTMLElement; from: number; seen: Seen } | undefined;
  const drop = () => {
    drag?.tile.style.removeProperty("transform");
    drag = undefined;
  };

  addEventListener("pointerdown", (event) => {
    const tile = (event.target as Element).closest<HTMLElement>("[data-drag]");
    if (tile && event.isPrimary) drag = { tile, from: event.clientY, seen: player.seen() };
  });
  addEventListener("pointermove", ({ clientY }) => {
    drag?.tile.style.setProperty("transform", `translateY(${Math.min(0, clientY - drag.from)}px)`);
  });
  preventFling(({ clientY }) => drag !== undefined && Math.abs(clientY - drag.from) > TAP_PIXELS);
  addEventListener("pointercancel", drop);
  addEventListener("pointerup", ({ clientY }) => {
    const id = drag?.tile.dataset.drag;
    if (drag && id && drag.from - clientY > LEAST_LIFT * drag.tile.offsetHeight) {
      drag.tile.classList.add("sent");
      player.tap([id], drag.seen);
    }
    drop();
  });
}

/** Shades the cards under a finger that is still down. A new screen needs it again. */
export function markSwipe(): void {
  for (const card of document.querySelectorAll(".cards [id]")) {
    card.classList.toggle("swept", swipe?.over.includes(card) ?? false);
  }
}
