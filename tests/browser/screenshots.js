// Saves a picture of every state at three widths, light and dark, for a person to look through.
// Usage: node screenshots.js FOLDER [STATE...]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { launch, newPlayer } from "./support/browser.js";
import { states } from "./support/states.js";
import { startServer } from "./support/system.js";

const [folder, ...chosen] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const [server, browser] = await Promise.all([startServer(), launch("chromium")]);
for (const name of chosen.length > 0 ? chosen : Object.keys(states)) {
  const page = await newPlayer(browser);
  await states[name](page, server.url);
  await page.mouse.move(0, 0);
  for (const width of [320, 768, 1440]) {
    await page.setViewport({ width, height: width === 320 ? 640 : 900 });
    for (const scheme of ["light", "dark"]) {
      await page.emulateMediaFeatures([
        { name: "prefers-color-scheme", value: scheme },
        { name: "prefers-reduced-motion", value: "reduce" },
      ]);
      await page.screenshot({ path: join(folder, `${name}-${width}-${scheme}.png`), fullPage: true });
    }
  }
  await page.browserContext().close();
}
await browser.close();
server.stop();
