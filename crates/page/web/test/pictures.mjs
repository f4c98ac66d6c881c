// Photographs a turn of each game into a folder. scripts/screenshot runs it in a private network.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { launch, Phone } from "./phone.mjs";

const [game, folder] = process.argv.slice(2);
const browser = await launch();

/** With the turns that the phone takes first, and its taps in each: whichever is first on offer. */
const GAMES = [
  {
    name: "doudizhu",
    seats: 3,
    locale: "zh-CN",
    turns: 2,
    taps: ["bid-0", "play", "hint", "pass"],
  },
  { name: "zhajinhua", seats: 6, locale: "en", turns: 1, taps: ["look", "call"] },
  { name: "mahjong", seats: 4, locale: "zh-TW", turns: 7, taps: ["pass", "discard", "tile-"] },
];

/** The host gives its seat to a bot, and leaves one for the phone. */
async function host({ name, seats }) {
  const options = `--game ${name} --players ${seats} --bots ${seats - 2} --pace 0.1 --name 老王`;
  const child = spawn(game, ["host", "--json", "--phones", ...options.split(" ")]);
  child.stdin.write('{"do":"stand"}\n{"do":"seat_bot","seat":0,"level":"normal"}\n');
  for await (const line of createInterface({ input: child.stdout })) {
    const { url } = JSON.parse(line);
    if (url) return { child, url };
  }
  throw new Error("the host gave no address");
}

async function takeTurn(phone, taps) {
  for (;;) {
    const offered = Object.entries((await phone.look()).elements).filter(([, it]) => it.open);
    const first = (start) => offered.findLast(([id]) => id.startsWith(start))?.[0] ?? [];
    const [id] = taps.flatMap(first);
    await phone.tap({ id });
    await phone.page.waitForTimeout(600);
    if (!/^(hint|look|tile-)/.test(id)) return;
  }
}

/** Returns false if the hand ended first. */
async function playTurns(phone, { turns, taps }) {
  for (let turn = 0; turn < turns; turn++) {
    await takeTurn(phone, taps);
    const next = await phone.page.waitForSelector("#your-turn, #next-hand");
    if ((await next.getAttribute("id")) === "next-hand") return false;
  }
  return true;
}

async function tryToPhotograph(plan, path) {
  const { child, url } = await host(plan);
  child.stdout.resume();
  const phone = await Phone.open(browser, { url, size: [390, 700], locale: plan.locale });
  await phone.page.waitForSelector("#join");
  await phone.tap({ id: "join" });
  await phone.page.waitForSelector("#your-turn");
  await phone.tap({ id: "close" });
  const isInPlay = await playTurns(phone, plan);
  if (isInPlay) {
    await phone.tap({ id: "hint" });
    // The names of the last plays fade.
    await phone.page.waitForTimeout(2000);
    await phone.photograph({ path });
  }
  await phone.page.close();
  await new Promise((done) => child.once("exit", done).kill());
  return isInPlay;
}

for (const [number, plan] of GAMES.entries()) {
  while (!(await tryToPhotograph(plan, `${folder}/phone-${number}.png`)));
}
await browser.close();
