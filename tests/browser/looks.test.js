// Other ways of seeing the site: forced colours, no motion, no stylesheet, paper and a camera.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { launch, navigating, newPlayer, press, rowsOf, settled, sum, textOf } from "./support/browser.js";
import { patches, words } from "./support/picture.js";
import { states } from "./support/states.js";
import { onPath, scratch, startServer } from "./support/system.js";

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), launch("chromium")])));
after(async () => {
  await browser.close();
  server.stop();
});

async function reach(state, features = {}) {
  const page = await newPlayer(browser);
  const session = await page.createCDPSession();
  await session.send("Emulation.setEmulatedMedia", { features: Object.entries(features).map(([name, value]) => ({ name, value })) });
  await states[state](page, server.url);
  await settled(page);
  await page.mouse.move(0, 0);
  return page;
}

for (const scheme of ["light", "dark"]) {
  it(`draws sticks, ghosts, preview and focus apart in ${scheme} forced colours`, async () => {
    const page = await reach("board-moved", { "forced-colors": "active", "prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce" });
    const look = async (selector) => (await page.$(selector)).screenshot({ encoding: "base64" });
    const last = "[value=row4-take1]";
    const looks = [await look(last), await look("#board .mine"), await look("#board .theirs")];
    await page.hover("[value=row4-take2]");
    looks.push(await look(last));
    await page.hover(last);
    looks.push(await look(last));
    await page.keyboard.press("Tab");
    await page.focus(last);
    looks.push(await look(last));
    await page.$eval(last, (stick) => (stick.style.opacity = 0));
    looks.push(await look(last));
    assert.equal(new Set(looks).size, looks.length);
  });
}

it("keeps motion under a second, and drops it on request", async () => {
  const durations = (page) =>
    page.evaluate(() =>
      [...document.querySelectorAll("*")]
        .flatMap((element) => [null, "::before", "::after"].map((part) => getComputedStyle(element, part)))
        .filter((style) => style.animationName !== "shield")
        .map((style) => parseFloat(style.animationDuration) * (parseFloat(style.animationIterationCount) || 99) + parseFloat(style.transitionDuration))
        .filter((seconds) => seconds > 0),
    );
  for (const state of ["board-moved", "won"]) {
    const usual = await durations(await reach(state, { "prefers-reduced-motion": "no-preference" }));
    assert.ok(usual.length > 0 && Math.max(...usual) < 1, `${usual}`);
    assert.deepEqual(await durations(await reach(state, { "prefers-reduced-motion": "reduce" })), []);
  }
});

it("shows your sticks go, and a beat later the computer's, with the status there from the start", async () => {
  const page = await reach("board-moved", { "prefers-reduced-motion": "no-preference" });
  await press(page, "Take 1 from");
  const isThere = (milliseconds) =>
    page.evaluate((milliseconds) => {
      const status = document.querySelector(".status");
      for (const step of ["remove", "add"]) {
        status.classList[step]("fresh");
        document.getAnimations();
      }
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = milliseconds;
      }
      const shafts = ["#board .mine", "#board .theirs"].map((ghost) => getComputedStyle(document.querySelector(ghost), "::before"));
      return [...shafts.map((shaft) => shaft.backgroundColor === "rgb(236, 201, 141)"), status.getAnimations({ subtree: true }).every(({ animationName }) => animationName === "shield")];
    }, milliseconds);
  assert.deepEqual([await isThere(0), await isThere(300), await isThere(600)], [[true, true, true], [false, true, true], [false, false, true]]);
});

it("numbers every stick for a finger", async () => {
  const page = await newPlayer(browser, { width: 390, height: 720, hasTouch: true, isMobile: true });
  await page.goto(server.url);
  const numbers = await page.$$eval("#row-2 .stick i", (feet) => feet.map((foot) => getComputedStyle(foot, "::after").content));
  assert.deepEqual(numbers, ['"3"', '"2"', '"1"']);
});

it("can be played with no stylesheet", async () => {
  const page = await newPlayer(browser);
  await page.setRequestInterception(true);
  page.on("request", (request) => (request.resourceType() === "stylesheet" ? request.abort() : request.continue()));
  await page.goto(`${server.url}/new?rows=2,3&opponent=friend`);
  await press(page, "Start the game");
  assert.match(await page.$eval("#board", (board) => board.innerText), /Row 2: 3 sticks \| \| \|\s+Take 3 from row 2/);
  await press(page, "Take 3 from row 2");
  await navigating(page, () => page.click("#board button"));
  assert.deepEqual(await rowsOf(page), [0, 0]);
});

it("prints twelve positions on one page and the key on the next, on A4 and Letter", async () => {
  const page = await newPlayer(browser);
  for (const format of ["A4", "Letter"]) {
    for (const grade of ["easy", "medium", "hard", "hard&rule=misere"]) {
      const path = join(scratch(), "sheet.pdf");
      await page.goto(`${server.url}/sheet?seed=7&count=12&grade=${grade}`);
      await page.pdf({ path, format });
      const pages = execFileSync(onPath("pdftotext"), [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
      assert.equal(pages.length, 2, `${format} ${grade}`);
      assert.doesNotMatch(pages[0], /Answer key|Taking|Privacy|Make the sheet/);
      assert.match(pages[1], /^Answer key/);
    }
  }
});

it("prints a sheet and its key on a page each, in every language", async () => {
  const page = await newPlayer(browser);
  const path = join(scratch(), "sheet.pdf");
  for (const code of ["ar", "de", "es", "fr", "pt"]) {
    for (const [address, pages] of [["/sheet?seed=7&grade=hard&rule=misere", 2], ["/table", 2], ["/plans", 3]]) {
      await page.goto(`${server.url}/${code}${address}`);
      await page.pdf({ path, format: "A4" });
      assert.match(execFileSync(onPath("pdfinfo"), [path], { encoding: "utf8" }), new RegExp(`^Pages: +${pages}$`, "m"), code + address);
    }
  }
});

it("prints a plan to a page, and a blank table or a sheet for one row apart from its key", async () => {
  const page = await newPlayer(browser);
  const path = join(scratch(), "paper.pdf");
  for (const [address, ...later] of [
    ["/plans", /^About 11.*Several rows/, /^About 14.*Every game is Nim/],
    ["/table", /^Answer key/],
    ["/table?sticks=100&takes=1,3,4", /^Answer key/],
    ["/sheet?limit=3", /^Answer key/],
    ["/sheet?takes=1,3,4&grade=hard", /^Answer key/],
  ]) {
    await page.goto(server.url + address);
    await page.pdf({ path, format: "Letter" });
    const pages = execFileSync(onPath("pdftotext"), [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
    assert.equal(pages.length, 1 + later.length, address);
    later.forEach((start, index) => assert.match(pages[1 + index], start, address));
  }
});

it("heads each page of a long sheet with its number and a name line", async () => {
  const page = await newPlayer(browser);
  const path = join(scratch(), "sheet.pdf");
  await page.goto(`${server.url}/sheet?seed=7&count=36&grade=hard`);
  await page.pdf({ path, format: "Letter" });
  const pages = execFileSync(onPath("pdftotext"), [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  assert.deepEqual(pages.map((text) => /Sheet 7[^]*Name/.test(text)), [true, true, true, false]);
});

it("prints every board black on white with backgrounds off, and no form", async () => {
  for (const state of ["board-moved", "puzzle", "analysis", "lesson-groups", "review"]) {
    const page = await reach(state, { "prefers-color-scheme": "dark" });
    const path = join(scratch(), "page");
    await page.pdf({ path: `${path}.pdf`, format: "A4" });
    execFileSync(onPath("pdftoppm"), ["-r", "96", "-singlefile", "-png", `${path}.pdf`, path]);
    const sticks = patches(`${path}.png`, [0, 0, 0]).filter(({ width, height, filled }) => height > 30 && width < 20 && filled > 0.5);
    assert.equal(sticks.length, sum(await rowsOf(page)), state);
    assert.match(words(`${path}.png`), /The rows have/);
    assert.doesNotMatch(execFileSync(onPath("pdftotext"), [`${path}.pdf`, "-"], { encoding: "utf8" }), /Another position|Undo|Privacy/);
  }
});

it("breaks no position or preset across lines", async () => {
  for (const [path, selector, width] of [["/lost?rows=10&sticks=5", ".lost li", 1280], ["/new", ".presets strong", 390]]) {
    const page = await newPlayer(browser, { width, height: 720 });
    await (await page.createCDPSession()).send("Page.setFontSizes", { fontSizes: { standard: 28 } });
    await page.goto(server.url + path);
    const lines = await page.$$eval(selector, (all) =>
      all.map((each) => {
        const range = new Range();
        range.selectNodeContents(each);
        return range.getClientRects().length;
      }),
    );
    assert.deepEqual([...new Set(lines)], [1]);
  }
});

it("shows a QR code that scans as the class link, even in the dark scheme", async () => {
  const page = await reach("class-link", { "prefers-color-scheme": "dark" });
  const path = join(scratch(), "qr.png");
  await page.screenshot({ path, fullPage: true });
  const scanned = execFileSync(onPath("zbarimg"), ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" });
  assert.equal(scanned.trim(), await textOf(page, "#class-link"));
});
