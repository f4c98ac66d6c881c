// Takes a command a line from tests/phone/browser.rs, and answers each with a line.

import { createInterface } from "node:readline";
import { launch, Phone } from "./phone.mjs";

const browser = await launch();
const phones = [];
for await (const line of createInterface({ input: process.stdin })) {
  const command = JSON.parse(line);
  const answer =
    command.do === "open"
      ? phones.push(await Phone.open(browser, command)) - 1
      : await phones[command.phone][command.do](command);
  console.log(JSON.stringify(answer ?? null));
}
await browser.close();
