// Finds the computer that has taken the table over.

import { moveTo } from "./identity";
import type { Screen } from "./messages";

const PATIENCE_MS = 1500;

const asking = new Set<string>();

/** Moves to whichever of the table's other computers says that it hosts, if `isLost` still holds. */
export function askOthers({ table, computers }: Screen, isLost: () => boolean): void {
  for (const address of computers) {
    // A second copy of the game on the host's own computer.
    const origin = `http://${address.replace(/^(127\.[\d.]+|\[::1\])/, location.hostname)}`;
    if (asking.has(origin)) continue;
    asking.add(origin);
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE_MS);
    fetch(`${origin}/hosting`, { signal: giveUp.signal })
      .then((answer) => answer.text())
      .then((hosted) => hosted === table && isLost() && moveTo(origin))
      .catch(() => {})
      .finally(() => asking.delete(origin));
  }
}
