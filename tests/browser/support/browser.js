// Real browsers, and what a player does in them.
import puppeteer from "puppeteer-core";
import { onPath, until } from "./system.js";

/** A name that is not localhost, which both browsers are told means this machine. */
export const LAN_NAME = "classroom.test";

export const chromiumFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // With no screen it would report no mouse.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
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

/** Where only the pages matter: no motion, and no waiting for the shield. */
export async function hurried(page) {
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  return Object.assign(page, { isImpatient: true });
}

/** Waits as a person would, until the page has been drawn and has stopped guarding against a double click. */
export async function settled(page) {
  // A waiting page never finishes loading, and its stylesheets may come after `DOMContentLoaded`.
  const isDrawn = () => document.readyState !== "loading" && [...document.querySelectorAll("link[rel=stylesheet]")].every(({ sheet }) => sheet);
  await until(() => page.evaluate(isDrawn), () => "the stylesheets");
  if (page.isImpatient) await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const isGuarded = () => document.getAnimations().some(({ animationName }) => animationName === "shield");
  return until(async () => !(await page.evaluate(isGuarded)), () => "the shield to drop");
}

/** A page that waits for a friend never finishes loading, so there `page.waitUntil` must be set. */
export async function navigating(page, action) {
  await settled(page);
  const [response] = await Promise.all([page.waitForNavigation({ waitUntil: page.waitUntil }), action()]);
  return response;
}

/** The link or button in the page's main part or its class banner whose text begins with `text`, as `page.translate` has it. */
export async function control(page, text) {
  const found = await page.evaluateHandle(
    (text) => [...document.querySelectorAll("main a, main button, #class a")].find((each) => each.textContent.trim().startsWith(text)),
    page.translate?.(text) ?? text,
  );
  if (!found.asElement()) throw new Error(`no "${text}" on ${page.url()}`);
  return found;
}

/** Scrolls to an element, and gives its middle. The library's own click needs JavaScript. */
export function spot(element, block = "nearest") {
  return element.evaluate((element, block) => {
    const middle = () => {
      const [{ x, y, width, height }] = element.getClientRects();
      return [x + width / 2, y + height / 2];
    };
    const layers = document.elementsFromPoint(...middle());
    const isCovered = !layers.slice(0, 2).includes(element) || layers[0].closest(".bar") !== element.closest(".bar");
    if (block !== "nearest" || isCovered) element.scrollIntoView({ block });
    return middle();
  }, block);
}

export async function press(page, text) {
  await settled(page);
  const [x, y] = await spot(await control(page, text));
  return navigating(page, () => page.mouse.click(x, y));
}

/** Opens the fold whose summary is `label`. */
export async function unfold(page, label) {
  await page.$$eval("summary", (all, label) => all.find((each) => each.textContent === label).click(), page.translate?.(label) ?? label);
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const rowsOf = async (page) => (await page.$eval("#board", (board) => board.dataset.rows)).split(",").map(Number);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const NOT_FOR_LOAD = { waitUntil: "domcontentloaded" };

export async function startGame(page, url, query) {
  await page.goto(`${url}/new?${query}`);
  await press(page, "Start the game");
}

/** Follows the menu of languages, which keeps the page. */
export async function switchLanguage(page, code) {
  await page.goto(await page.$eval(`#languages [hreflang=${code}]`, (link) => link.href), { waitUntil: page.waitUntil });
  await settled(page);
}

/** Whatever stands outside the screen, or holds words that do not fit in it. */
export function clipped(page) {
  return page.evaluate(() => {
    const isOutside = (element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const overflows = element.scrollWidth > element.clientWidth + 1 && element.matches(".button, .switch *, .presets *, nav a, h1, h2, h3, p, label, li");
      return width > 1 && !element.closest(".scroll, .skip, svg") && (left < -1 || right > innerWidth + 1 || overflows);
    };
    return [...document.querySelectorAll("body *")].filter(isOutside).map((element) => element.outerHTML.slice(0, 90));
  });
}

/** Takes a number in a class. */
export async function enter(page, number) {
  await page.$eval("#f-seat", (box) => (box.value = ""));
  await page.type("#f-seat", String(number));
  await navigating(page, () => page.keyboard.press("Enter"));
}
