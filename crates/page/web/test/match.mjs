// Sits down at the address given, and lets the computer play the match out. For scripts/try-packages.

import { launch, Phone } from "./phone.mjs";

const [url, picture] = process.argv.slice(2);
const browser = await launch();
const phone = await Phone.open(browser, { url, size: [390, 844], locale: "zh-CN" });
for (const id of ["join", "auto", "see-standings"]) {
  await phone.page.waitForSelector(`#${id}`);
  await phone.page.waitForTimeout(1000);
  await phone.tap({ id });
}
await phone.page.waitForSelector("#standings-board");
await phone.photograph({ path: picture });
await browser.close();
if (phone.errors.length > 0) throw new Error(phone.errors.join("\n"));
