// Real browsers, and what a player does in them.
import puppeteer from "puppeteer-core";
import { onPath } from "./system.js";

/** A name that is not localhost, which both browsers are told means this machine. */
export const LAN_NAME = "classroom.test";

export const chromiumFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export function launch(name, { args = [], ...options } = {}) {
  return puppeteer.launch(
    name === "firefox"
      ? {
          browser: "firefox",
          executablePath: onPath("firefox-esr", "firefox"),
          // Lookups of any name end on this machine, so the browser's own services go nowhere.
          extraPrefsFirefox: { "javascript.enabled": false, "network.dns.forceResolve": "127.0.0.1" },
          ...options,
        }
      : { executablePath: onPath("chromium", "chromium-browser"), args: [...chromiumFlags, ...args], ...options },
  );
}

/** A tab with no cookies. */
export async function newPlayer(browser, viewport = { width: 1280, height: 800 }) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(viewport);
  return page;
}

export async function navigating(page, action) {
  const [response] = await Promise.all([page.waitForNavigation(), action()]);
  return response;
}

/** Clicks the link or button in the page's main part whose text begins with `text`. */
export async function press(page, text) {
  const control = await page.evaluateHandle(
    (text) => [...document.querySelectorAll("main a, main button")].find((each) => each.textContent.trim().startsWith(text)),
    text,
  );
  if (!control.asElement()) throw new Error(`no "${text}" on ${page.url()}`);
  // By its place on the screen: the library's own click waits on a callback that needs JavaScript.
  const [x, y] = await control.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const [{ x, y, width, height }] = element.getClientRects();
    return [x + width / 2, y + height / 2];
  });
  return navigating(page, () => page.mouse.click(x, y));
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const rowsOf = async (page) => (await page.$eval("#board", (board) => board.dataset.rows)).split(",").map(Number);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export async function startGame(page, url, query) {
  await page.goto(`${url}/new?${query}`);
  await press(page, "Start the game");
}
