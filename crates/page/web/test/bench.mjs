// What the page costs its host and its player. scripts/bench-phones runs it in a private network.

import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, Phone } from "./phone.mjs";

const [game, homes] = process.argv.slice(2);
const [LOADS, WAKINGS, TAPS, IDLE_SECONDS] = [10, 10, 300, 30];
const browser = await launch();

/** The host gives its seat up, so that only phones play. */
async function host(seats) {
  const home = mkdtempSync(`${homes}/bench-`);
  const options = `--game zhajinhua --players ${seats} --hands 0 --clock 0 --pace 0 --no-announce`;
  const child = spawn(
    "ip",
    ["netns", "exec", "h1", game, "host", "--json", ...options.split(" ")],
    {
      env: { ...process.env, DOUDIZHU_HOME: home },
    },
  );
  const events = [];
  createInterface({ input: child.stdout }).on("line", (line) => events.push(JSON.parse(line)));
  const event = async (name) => {
    while (!events.some((it) => it.event === name)) await sleep(10);
    return events.find((it) => it.event === name);
  };
  const send = (what) => child.stdin.write(`{"do":"${what}"}\n`);
  await event("state");
  send("stand");
  return {
    pid: child.pid,
    async invite() {
      send("invite_phones");
      // Nobody scans as fast as the host makes the page's files.
      await sleep(2000);
      return (await event("phones")).url;
    },
    async stop() {
      await new Promise((done) => child.once("exit", done).kill());
      rmSync(home, { recursive: true });
    },
  };
}

const open = (url) => Phone.open(browser, { url, size: [390, 844], locale: "en" });

async function sit(url) {
  const phone = await open(url);
  await phone.page.waitForSelector("#join");
  await phone.tap({ id: "join" });
  await phone.page.waitForSelector("#menu");
  return phone;
}

/** Resolves to the time of the page's next change. */
const nextChange = (phone) =>
  phone.page.evaluateHandle(() => ({
    at: new Promise((done) =>
      new MutationObserver((_, observer) => {
        done(performance.timeOrigin + performance.now());
        observer.disconnect();
      }).observe(document.querySelector("main"), { subtree: true, childList: true }),
    ),
  }));

function report(what, values) {
  const at = (part) => values.sort((a, b) => a - b)[Math.ceil(part * values.length) - 1].toFixed(0);
  console.log(`${what}, ms: p50 ${at(0.5)}, p99 ${at(0.99)}, of ${values.length}`);
}

async function measureLoads(url) {
  const [times, sizes] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    const phone = await open("about:blank");
    await phone.page.addInitScript(() =>
      new MutationObserver(() => {
        if (document.getElementById("join")) window.playableAt ??= performance.now();
      }).observe(document, { subtree: true, childList: true }),
    );
    let bytes = 0;
    await phone.devtools.send("Network.enable");
    phone.devtools.on("Network.loadingFinished", (it) => {
      bytes += it.encodedDataLength;
    });
    phone.devtools.on("Network.eventSourceMessageReceived", (it) => {
      bytes += it.data.length;
    });
    await phone.page.goto(url);
    await phone.page.waitForSelector("#join");
    await sleep(500);
    times.push(await phone.page.evaluate(() => window.playableAt));
    sizes.push(bytes);
    await phone.context.close();
  }
  report("From the address to a playable page", times);
  console.log(`First load, bytes: ${Math.max(...sizes)}`);
}

async function measurePlay(phones) {
  const times = [];
  for (const { page } of phones) {
    await page.evaluate(() => {
      const note = (event) =>
        Object.assign(window, { tappedAt: performance.timeOrigin + event.timeStamp });
      addEventListener("click", note, true);
    });
  }
  for (let turn = 0; times.length < TAPS; turn++) {
    const [phone, other] = turn % 2 ? phones : [phones[1], phones[0]];
    await sleep(220);
    if (await phone.page.$(".my-turn #call")) {
      const change = await nextChange(other);
      await phone.tap({ id: "call" });
      const shownAt = await change.evaluate((it) => it.at);
      times.push(shownAt - (await phone.page.evaluate(() => window.tappedAt)));
    } else if (await phone.page.isVisible("#next-hand")) {
      await phone.tap({ id: "next-hand" });
    }
  }
  report("From a tap to the other phone's screen", times);
}

async function measureWakings(phone) {
  const times = [];
  for (let waking = 0; waking < WAKINGS; waking++) {
    await sleep(300);
    const took = await phone.page.evaluate(async () => {
      const began = performance.now();
      document.querySelector("main").replaceChildren();
      document.dispatchEvent(new Event("visibilitychange"));
      while (!document.getElementById("table")) await new Promise((done) => setTimeout(done, 2));
      return performance.now() - began;
    });
    times.push(took);
  }
  report("From waking to the current table", times);
}

async function measureIdle(what, pid) {
  const threads = () => readdirSync(`/proc/${pid}/task`).map((it) => `/proc/${pid}/task/${it}`);
  const nanoseconds = (thread) => Number.parseInt(readFileSync(`${thread}/schedstat`, "utf8"), 10);
  const spent = () => threads().reduce((sum, it) => sum + nanoseconds(it), 0);
  // Threads that made the files end first.
  await sleep(12_000);
  const before = spent();
  await sleep(IDLE_SECONDS * 1000);
  const percent = (spent() - before) / (IDLE_SECONDS * 1e7);
  const kib = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  console.log(`${what}: ${((kib * 1024) / 1e6).toFixed(1)} MB, ${percent.toFixed(3)}% of a core`);
}

const two = await host(2);
const address = await two.invite();
await measureLoads(address);
const pair = [await sit(address), await sit(address)];
await measurePlay(pair);
await measureWakings(pair[0]);
await Promise.all([two.stop(), ...pair.map((it) => it.context.close())]);

const eight = await host(8);
await measureIdle("An idle host without phones", eight.pid);
const invitation = await eight.invite();
for (let seat = 0; seat < 8; seat++) await sit(invitation);
await measureIdle("With eight phones open at a dealt hand", eight.pid);
await Promise.all([eight.stop(), browser.close()]);
