// Phones for the Rust tests and the benchmark: pages in Chromium, with touch and a phone's size.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--mute-audio"];
  return chromium.launch({ executablePath, args });
}

/** Runs in the page. */
function describe() {
  const covers = document.querySelectorAll(".scrim");
  const elements = {};
  for (const it of document.querySelectorAll("main [id]")) {
    if (!it.checkVisibility({ visibilityProperty: true })) continue;
    const front = covers[covers.length - 1];
    const isCovered =
      front?.contains(it) === false && (front.matches(".panel") || !it.closest(".top"));
    elements[it.id] = {
      text: it.getAttribute("aria-label") ?? it.value ?? "",
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts.
      words: it.innerText,
      classes: [...it.classList],
      open: !isCovered && !it.disabled && !document.body.matches(".lost"),
    };
  }
  return { url: location.href, elements, cut: findCut() };

  /** What a player must see and cannot, without scrolling. */
  function findCut() {
    const needed =
      ".cards i, .tile, #clock, .pile, .fan i, .river img, .three, .seat, .plate, button";
    const isOutside = (it) => {
      const box = it.getBoundingClientRect();
      const frame = (it.closest(".rival, .strips, .players") ?? document.body).closest(".felt");
      const limit = frame?.getBoundingClientRect().bottom ?? innerHeight;
      return box.left < -1 || box.right > innerWidth + 1 || box.top < -1 || box.bottom > limit + 3;
    };
    const isSpilling = (it) =>
      it.matches("button:not(.tile, .avatar), .plate:not(#waits), .strip, .player") &&
      (it.scrollWidth > it.clientWidth + 2 || it.scrollHeight > it.clientHeight + 4);
    const isMoving = (it) => it.closest(".deed, .scrim")?.getAnimations().length > 0;
    return [...document.querySelectorAll(needed)]
      .filter((it) => !isMoving(it))
      .filter((it) => (!it.closest(".body") && isOutside(it)) || isSpilling(it))
      .map((it) => it.outerHTML.replace(/ src="[^"]*"/g, "").slice(0, 120));
  }
}

/** How much of its way a finger has gone, at each move. */
const STROKE = [0.2, 0.4, 0.6, 0.8, 1];

export class Phone {
  errors = [];
  requests = [];
  #lastTap = 0;

  static async open(browser, { url, size: [width, height], locale }) {
    const phone = new Phone();
    const device = { viewport: { width, height }, hasTouch: true, isMobile: true, locale };
    phone.context = await browser.newContext({ ...device, deviceScaleFactor: 2 });
    await phone.tab({ url });
    return phone;
  }

  /** Opens another tab. `earlier` goes back to the one before. */
  async tab({ url }) {
    this.before = [this.page, this.devtools];
    this.page = await this.context.newPage();
    this.page.setDefaultTimeout(120_000);
    this.devtools = await this.context.newCDPSession(this.page);
    this.page.on("pageerror", (error) => this.errors.push(String(error)));
    this.page.on(
      "console",
      (it) => /Content Security/.test(it.text()) && this.errors.push(it.text()),
    );
    this.page.on("request", (it) => it.url().startsWith("http") && this.requests.push(it.url()));
    await this.page.goto(url);
  }

  earlier() {
    [this.page, this.devtools] = this.before;
  }

  async look() {
    // The page may be moving to a new host.
    const seen = await this.page.evaluate(describe).catch(() => ({ elements: {}, cut: [] }));
    return { ...seen, errors: this.errors };
  }

  loaded() {
    return this.requests;
  }

  /** The ids of the cards, as they lie. */
  hand() {
    return this.page.$$eval(".cards [id]", (cards) => cards.map((it) => it.id));
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** A card shows only its top left corner. */
  #pointAt(id) {
    return this.page.evaluate((id) => {
      const it = document.getElementById(id);
      if (it?.closest(".body")) it.scrollIntoView({ block: "nearest" });
      const box = it?.getBoundingClientRect();
      const down = it?.closest(".cards") ? 25 : box?.height / 2;
      return box && { x: box.x + box.width / 2, y: box.y + down };
    }, id);
  }

  async #touch(...points) {
    const send = (type, touchPoints) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", points.slice(0, 1));
    for (const point of points.slice(1)) await send("touchMove", [point]);
    await send("touchEnd", []);
  }

  /** Returns whether it was there. Any further taps follow at once, as a slip of the thumb would. */
  async tap({ id, times = 1 }) {
    await sleep(this.#lastTap + 420 - performance.now());
    const point = await this.#pointAt(id);
    for (let tap = 0; point && tap < times; tap++) await this.#touch(point);
    if (!/^(card-|hint)/.test(id)) this.#lastTap = performance.now();
    return Boolean(point);
  }

  /** It is quick enough to pass for a fling. */
  async swipe({ from, to }) {
    const [start, end] = [await this.#pointAt(from), await this.#pointAt(to)];
    const step = (part) => ({ x: start.x + (end.x - start.x) * part, y: end.y });
    await this.#touch(start, ...STROKE.map(step));
  }

  /** However far it goes, it takes as long as a swipe. */
  async dragUp({ id, pixels }) {
    const start = await this.#pointAt(id);
    const step = (part) => ({ ...start, y: start.y - pixels * part });
    await this.#touch(start, ...STROKE.map(step));
  }

  /** Stands in for the system's voices, which a test machine lacks. `spoken` has what they were given. */
  installVoices() {
    return this.page.evaluate(() => {
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () => [
        { lang: "zh-CN", localService: false },
        { lang: "zh-HK", localService: true },
        { lang: "zh_TW", localService: true },
      ];
      speechSynthesis.speak = (it) => window.spoken.push(`${it.lang} ${it.text}`);
    });
  }

  spoken() {
    return this.page.evaluate(() => window.spoken);
  }

  async type({ id, text }) {
    await this.page.fill(`#${id}`, text);
  }

  async reload() {
    await this.page.reload();
  }

  /** Its scripts stop and its connections stay open, as on a locked iPhone. */
  async sleep() {
    await this.devtools.send("Debugger.enable");
    await this.devtools.send("Debugger.pause");
  }

  async wake() {
    await this.devtools.send("Debugger.disable");
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  async resize({ size: [width, height] }) {
    await this.page.setViewportSize({ width, height });
  }

  async photograph({ path }) {
    await sleep(350);
    await this.page.screenshot({ path });
  }
}
