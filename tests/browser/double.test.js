// A double click or tap at human speed is one action, wherever its second half lands.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { control, launch, newPlayer, press, rowsOf, settled, spot, startGame } from "./support/browser.js";
import { startServer } from "./support/system.js";

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), launch("chromium")])));
after(async () => {
  await browser.close();
  server.stop();
});

const moves = async (page) => (await page.$$(".moves li")).length;
const data = (page, selector, name) => page.$eval(selector, (element, name) => element.dataset[name], name);

/** Each gets to a page, names what to press twice, and says what one press leaves. */
const cases = {
  Undo: {
    async reach(page) {
      await startGame(page, server.url, "opponent=friend");
      for (const row of [2, 3, 4]) await press(page, `Take 1 from row ${row}`);
    },
    twice: "Undo",
    leaves: [moves, 2],
  },
  "the start of a big game": {
    reach: (page) => page.goto(`${server.url}/new?rows=10,15,20`),
    twice: "Start the game",
    leaves: [rowsOf, [10, 15, 20]],
  },
  "a stick far down the page": {
    reach: (page) => startGame(page, server.url, "rows=9,11,13,15&opponent=friend"),
    twice: "Take 3 from row 4",
    block: "center",
    leaves: [rowsOf, [9, 11, 13, 12]],
  },
  "Play again after an instant loss": {
    async reach(page) {
      await startGame(page, server.url, "rows=5&opponent=perfect&first=computer");
      page.firstTurn = new URL(page.url()).searchParams.get("turn");
    },
    twice: "Play again",
    leaves: [async (page) => new URL(page.url()).searchParams.get("turn") - page.firstTurn, 1],
  },
  "Next puzzle": {
    async reach(page) {
      await page.goto(`${server.url}/puzzle?seed=7`);
      await press(page, "There is no winning move");
    },
    twice: "Next puzzle",
    leaves: [async (page) => [await data(page, "#streak", "streak"), page.url().includes("answer")], ["1", false]],
  },
  "a stick of an analysis": {
    reach: (page) => page.goto(`${server.url}/analyse?rows=1,2,6`),
    twice: "Take 4 from row 3",
    leaves: [rowsOf, [1, 2, 2]],
  },
};

/** A busy machine can deliver the second press late. That is no longer a double click, so it is tried again. */
async function pressTwice(each, hasTouch, gap) {
  for (let tries = 1; ; tries++) {
    const { result, took } = await tryPressingTwice(each, hasTouch, gap);
    if (took < Math.max(500, gap + 100) || tries === 3) return result;
  }
}

async function tryPressingTwice({ reach, twice, block, leaves: [read] }, hasTouch, gap) {
  const page = await newPlayer(browser, { width: 390, height: 720, hasTouch, isMobile: hasTouch });
  await page.setJavaScriptEnabled(false);
  await reach(page);
  await settled(page);
  const [x, y] = await spot(await control(page, twice), block);
  const hit = () => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const started = performance.now();
  await Promise.all([hit(), sleep(gap)]);
  await hit();
  const took = performance.now() - started;
  await page.waitForNetworkIdle({ idleTime: 150 });
  const result = await read(page);
  await page.browserContext().close();
  return { result, took };
}

for (const [name, each] of Object.entries(cases)) {
  it(`takes two presses on ${name} as one`, async () => {
    for (const hasTouch of [false, true]) {
      for (const gap of [150, 250, 400]) {
        assert.deepEqual(await pressTwice(each, hasTouch, gap), each.leaves[1], `${gap} ms by ${hasTouch ? "touch" : "mouse"}`);
      }
    }
  });
}

it("takes two presses a second apart as two", async () => {
  for (const hasTouch of [false, true]) assert.equal(await pressTwice(cases.Undo, hasTouch, 1000), 1);
});

it("counts every tap on Next move, at two a second", async () => {
  const page = await newPlayer(browser, { width: 390, height: 720, hasTouch: true, isMobile: true });
  await page.goto(`${server.url}/review?rows=9&moves=${Array(9).fill("1-1").join(".")}&move=1`);
  await settled(page);
  const [x, y] = await spot(await control(page, "Next move"));
  for (let tap = 0; tap < 6; tap++) {
    // A slow machine's own delay is left out: on a quick one, a page takes under 100 ms to load.
    await Promise.all([page.waitForNavigation({ timeout: 5000 }), page.touchscreen.tap(x, y)]);
    await sleep(400);
  }
  assert.match(page.url(), /move=7#/);
});

it("guards the place that a link within the page scrolls to, but not a first visit", async () => {
  const page = await newPlayer(browser, { width: 390, height: 720 });
  const isGuarded = () => page.evaluate(() => document.getAnimations().some(({ animationName }) => animationName === "shield"));
  await page.goto(server.url);
  assert.equal(await isGuarded(), false);
  await press(page, "Hint");
  await press(page, "Back to the board");
  assert.equal(await isGuarded(), true);
  await startGame(page, server.url, "rows=20,20,20");
  await settled(page);
  await page.click(".map [data-row='3']");
  assert.equal(await isGuarded(), true);
});
