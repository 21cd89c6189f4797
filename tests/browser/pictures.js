// Redraws the README's screenshots, the picture that link previews show, and the home-screen icons.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hurried, launch, newPlayer, press, startGame } from "./support/browser.js";
import { states } from "./support/states.js";
import { root, scratch, startServer } from "./support/system.js";

const [server, browser] = await Promise.all([startServer(), launch("chromium")]);
const page = await newPlayer(browser, { width: 1160, height: 790 });
await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
await startGame(page, server.url, "opponent=perfect&first=computer");
await press(page, "Hint");
await press(page, "Show how to work it out");
await page.mouse.move(0, 0);
await page.evaluate(() => window.scrollTo(0, 0));
await page.screenshot({ path: join(root, "docs/screenshot.png") });

const phones = [];
for (const state of ["board-moved", "lesson-groups", "class-teacher"]) {
  const phone = await hurried(await newPlayer(browser, { width: 390, height: 720, isMobile: true, hasTouch: true }));
  await states[state](phone, server.url);
  phones.push(join(scratch(), "phone.png"));
  await phone.screenshot({ path: phones.at(-1) });
}
execFileSync("convert", [...phones, "-bordercolor", "#6b6257", "-border", "4", "+append", "-strip", join(root, "docs/phones.png")]);

const preview = await newPlayer(browser, { width: 1200, height: 630 });
await preview.setBypassCSP(true);
await preview.goto(server.url);
await preview.addStyleTag({
  content: `html { scrollbar-gutter: auto }
  .table { --w: 76px; --h: 132px; --t: 12px; position: fixed; inset: 0; z-index: 9; display: flex;
    align-items: center; justify-content: center; gap: 50px; border-radius: 0; box-shadow: none }
  .table::before { content: "Play, and learn to win"; margin-top: 40px; font: 40px/1.3 var(--serif) }
  .status, .tag, .key { display: none }
  .table::after { content: "Nim"; position: absolute; top: 150px; left: 92px; color: var(--gold); font: 700 150px/1 var(--serif) }`,
});
await preview.screenshot({ path: join(root, "static/preview.png") });

// A home screen cuts its own shape, so the matches stand well inside a full square.
const icon = readFileSync(join(root, "static/icon.svg"), "utf8").replace(/width="32" height="32" viewBox="0 0 32 32"/, 'viewBox="-6 -6 44 44"');
for (const size of [180, 192, 512]) {
  const [tile, path] = [await newPlayer(browser, { width: size, height: size }), join(root, `static/icon-${size}.png`)];
  await tile.setContent(`<body style="display: grid; margin: 0; background: #14412f">${icon}`);
  await tile.screenshot({ path });
  execFileSync("convert", [path, "-strip", "-colors", "16", `PNG8:${path}`]);
}
await browser.close();
server.stop();
