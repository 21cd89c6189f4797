// Redraws the README's screenshot and the picture that link previews show.
import { join } from "node:path";
import { launch, newPlayer, press, startGame } from "./support/browser.js";
import { root, startServer } from "./support/system.js";

const [server, browser] = await Promise.all([startServer(), launch("chromium")]);
const page = await newPlayer(browser, { width: 1160, height: 770 });
await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
await startGame(page, server.url, "opponent=perfect&first=computer");
await press(page, "Take 1 from row 3");
await press(page, "Hint");
await press(page, "Show the winning moves");
await page.mouse.move(0, 0);
await page.evaluate(() => window.scrollTo(0, 0));
await page.screenshot({ path: join(root, "docs/screenshot.png") });

const preview = await newPlayer(browser, { width: 1200, height: 630 });
await preview.setBypassCSP(true);
await preview.goto(server.url);
await preview.addStyleTag({
  content: `.table { --w: 76px; --h: 132px; --t: 12px; position: fixed; inset: 0; z-index: 9; display: flex;
    align-items: center; justify-content: center; gap: 50px; border-radius: 0; box-shadow: none }
  .table::before { content: "Play, and learn to win"; margin-top: 40px; font: 40px/1.3 var(--serif) }
  .status, .tag, .key { display: none }
  .table::after { content: "Nim"; position: absolute; top: 150px; left: 92px; color: var(--gold); font: 700 150px/1 var(--serif) }`,
});
await preview.screenshot({ path: join(root, "static/preview.png") });
await browser.close();
server.stop();
