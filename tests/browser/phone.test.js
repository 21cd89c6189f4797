// After each action on a phone, what changed is on the screen and so is the next control.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { control, hurried, launch, navigating, newPlayer, press, rowsOf, settled, spot, startGame, sum, textOf } from "./support/browser.js";
import { states } from "./support/states.js";
import { startServer } from "./support/system.js";

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), launch("chromium")])));
after(async () => {
  await browser.close();
  server.stop();
});

/** Every match of each selector must be wholly on the screen, with no control bar over it. */
async function sees(page, ...selectors) {
  await settled(page);
  for (const selector of selectors) {
    const hidden = await page.$$eval(selector, (all) =>
      all.map((element) => {
        const { top, bottom, left, right, height } = element.getBoundingClientRect();
        const over = document.elementFromPoint((left + right) / 2, bottom - 3)?.closest(".bar");
        return height === 0 || top < -1 || bottom > innerHeight + 1 || right > innerWidth || (over && !over.contains(element));
      }),
    );
    assert.ok(hidden.length > 0 && !hidden.some(Boolean), `${selector} is out of sight on ${page.url()}`);
  }
}

for (const [way, width, height] of [["upright", 390, 720], ["sideways", 844, 340]]) {
  describe(way, () => {
    const phone = () => newPlayer(browser, { width, height, hasTouch: true, isMobile: true });

    it("shows the whole default board, before and after a move", async () => {
      const page = await phone();
      await page.goto(server.url);
      await sees(page, ".headline", ".stick", ".bar .button");
      await press(page, "Take 1 from");
      await sees(page, ".headline", ".stick", ".ghost:not(.key *)", ".bar .button");
    });

    it("plays ten long rows to the end", async () => {
      const page = await phone();
      await startGame(page, server.url, `rows=${Array(10).fill(31)}&opponent=perfect`);
      for (let rows = await rowsOf(page); sum(rows) > 0; rows = await rowsOf(page)) {
        const row = rows.findLastIndex((sticks) => sticks > 0);
        await press(page, `Take ${rows[row] > 3 ? rows[row] - 3 : rows[row]} from row ${row + 1}`);
        const changed = (await page.$(".map")) ? ".map .changed" : sum(await rowsOf(page)) > 0 ? ".stick" : ".ending div";
        await sees(page, ".headline", changed, ".bar .button");
      }
      assert.ok(await page.$eval("#board", (board) => board.offsetHeight < innerHeight), "emptied rows have shrunk");
    });

    it("shows a map when the marks of long moves push the last sticks off the screen", async () => {
      const page = await phone();
      await startGame(page, server.url, "rows=3,28,31,1,1&opponent=friend");
      for (const move of ["1 from row 5", "1 from row 4", "28 from row 2", "28 from row 3"]) await press(page, `Take ${move}`);
      await sees(page, ".headline", ".map .changed", ".bar .button");
    });

    it("steps through a review by taps on one spot", async () => {
      const page = await phone();
      await states.review(page, server.url);
      const [x, y] = await spot(await control(page, "Next move"));
      for (let move = Number((await textOf(page, "#status")).match(/\d+/)[0]) + 1; await page.$("[rel=next]"); move++) {
        await navigating(page, () => page.touchscreen.tap(x, y));
        assert.ok(page.url().includes(`move=${move}#`));
        await sees(page, ".headline", ".row", ".bar .button");
      }
    });

    it("puts no control of the challenge where the link to its next board was", async () => {
      const page = await hurried(await phone());
      await states["challenge-passed"](page, server.url);
      await sees(page, ".headline", "#next");
      const place = await spot(await page.$("#next"));
      await press(page, "Next board");
      await sees(page, ".headline", "#choose button");
      assert.equal(await page.evaluate((place) => document.elementFromPoint(...place).closest("button"), place), null);
    });

    it("keeps a lesson's answer, board and next step in view", async () => {
      const page = await phone();
      await page.goto(`${server.url}/learn/balance?step=2`);
      await press(page, "Take 1 from row 1");
      await sees(page, "#status", ".stick");
      await states["lesson-won"](page, server.url);
      await sees(page, "#status", "#idea", ".bar .button");
    });
  });
}

it("shows every column of the theory's search, and says when a table must be scrolled", async () => {
  const page = await newPlayer(browser, { width: 390, height: 720, isMobile: true });
  const isCut = (table) => table.offsetWidth > table.parentElement.clientWidth;
  await page.goto(`${server.url}/theory`);
  assert.equal(await page.$eval("#verification", isCut), false);
  for (const rows of ["31,7", "31,7&limit=30", "63,7", "1000000,5"]) {
    await page.goto(`${server.url}/analyse?rows=${rows}`);
    const says = await page.$eval("main", (main) => main.textContent.includes("Scroll it sideways"));
    assert.ok(says || !(await page.$eval(".binary", isCut)), rows);
  }
});

const upright = () => newPlayer(browser, { width: 390, height: 720, hasTouch: true, isMobile: true });
const controlAt = (page, place) => page.evaluate((place) => document.elementFromPoint(...place).closest("a, button")?.textContent ?? null, place);

it("puts nothing where an answer to a puzzle was tapped, nor where Next puzzle was", async () => {
  for (const [answer, block] of [["There is no", "nearest"], ["Take 1 from row 4", "center"], ["Take 1 from row 4", "end"]]) {
    const page = await hurried(await upright());
    await page.goto(`${server.url}/puzzle?seed=7&grade=hard`);
    for (const label of [answer, "Next puzzle"]) {
      await settled(page);
      const place = await spot(await control(page, label), block);
      await navigating(page, () => page.touchscreen.tap(...place));
      await settled(page);
      assert.equal(await controlAt(page, place), null, label);
    }
  }
});

it("keeps the bar's place free of sticks through a board of the challenge", async () => {
  const page = await hurried(await upright());
  await states["challenge-passed"](page, server.url);
  await press(page, "Next board");
  const place = await spot(await control(page, "I will start"));
  await press(page, "I will start");
  while (sum(await rowsOf(page)) > 0) {
    assert.equal(await controlAt(page, place), null);
    await press(page, "Take 1 from");
  }
  assert.deepEqual(await page.$$eval("#tools > *", (all) => all.map((each) => each.textContent)), ["Share your result", "Review the game"]);
});

const small = () => newPlayer(browser, { width: 360, height: 640, hasTouch: true, isMobile: true });

it("keeps each run of pins in one tray, with every button inside it", async () => {
  const page = await small();
  for (const [query, runs] of [["pins=1,11", [1, 11]], ["pins=4,7&queen=5,2&rows=2", [4, 7]], ["pins=30", [30]]]) {
    await startGame(page, server.url, query);
    const trays = await page.$$eval(".run", (all) =>
      all.map((tray) => {
        const box = tray.getBoundingClientRect();
        const inside = ({ left, right, top, bottom }) => left >= box.left && right <= box.right && top >= box.top && bottom <= box.bottom;
        const fits = box.right <= innerWidth && [...tray.querySelectorAll("button")].every((each) => inside(each.getBoundingClientRect()));
        return fits && getComputedStyle(tray).borderTopWidth !== "0px" && tray.querySelectorAll(".one").length;
      }),
    );
    assert.deepEqual(trays, runs, query);
  }
});

it("keeps the queen in view through a game", async () => {
  const page = await small();
  for (const [query, first] of [["queen=20,12", "(20,\u00a03)"], ["queen=3,20", "(3,\u00a019)"], ["pins=5&queen=20,20&rows=6", "(20,\u00a019)"]]) {
    await startGame(page, server.url, `${query}&opponent=perfect`);
    await sees(page, ".headline", ".her");
    await press(page, `Move the queen to ${first}`);
    await sees(page, ".headline", ".her");
    assert.ok(await page.$eval(".her", (her) => her.getBoundingClientRect().left >= 0), query);
  }
});

it("lays neither the buttons nor the typed move over a sum", async () => {
  for (const page of [await small(), await newPlayer(browser, { width: 1280, height: 800 })]) {
    for (const reach of [() => startGame(page, server.url, "pins=5&queen=4,2&rows=6"), () => page.goto(`${server.url}/learn/like-a-row?step=3#status`)]) {
      await reach();
      await page.focus(".keys input:not([type=hidden])");
      const covered = await page.evaluate(() => {
        const boxes = (css) => [...document.querySelectorAll(css)].map((each) => each.getBoundingClientRect());
        return boxes(".keys, .bar").some((over) => boxes("#board, #facts").some((under) => over.height > 0 && over.top < under.bottom - 1 && over.bottom > under.top + 1));
      });
      assert.equal(covered, false, page.url());
    }
  }
});

it("shows a misère puzzle's rule with its board and its button", async () => {
  const page = await upright();
  await page.goto(`${server.url}/puzzle?seed=7&grade=hard&rule=misere#status`);
  await sees(page, "h1", ".headline", ".map", "#tools button");
  await spot(await control(page, "Take 1 from row 4"), "center");
  await sees(page, "h1", "#tools button");
});

it("shows a class link's whole QR code on a projector, and an invitation on a phone held sideways", async () => {
  for (const [width, height] of [[1280, 800], [1366, 650]]) {
    const page = await newPlayer(browser, { width, height });
    await page.goto(`${server.url}/teach?rows=1,3,5,7&opponent=perfect#status`);
    await sees(page, ".qr svg", "#class-link");
  }
  const page = await newPlayer(browser, { width: 844, height: 390 });
  await states["match-invitation"](page, server.url);
  await sees(page, ".headline", "#invite");
  const [invite, status, board] = await Promise.all([".invite", ".status", ".board"].map(async (each) => (await page.$(each)).boundingBox()));
  assert.ok(invite.y >= status.y + status.height - 1 && invite.x + invite.width <= board.x + 1, "nothing overlaps");
});

it("leaves no bar over Give up, wherever a match is scrolled to", async () => {
  const page = await hurried(await newPlayer(browser, { width: 360, height: 640, hasTouch: true, isMobile: true }));
  await states["match-turn"](page, server.url);
  const summary = await page.$("details:has(#resign) summary");
  for (const block of ["end", "center"]) {
    const isUnderBar = await summary.evaluate((element, block) => {
      document.documentElement.style.scrollPadding = "0";
      element.scrollIntoView({ block, behavior: "instant" });
      const { left, top, height } = element.getBoundingClientRect();
      return document.elementsFromPoint(left + 20, top + height / 2).some((other) => other.matches(".bar"));
    }, block);
    assert.equal(isUnderBar, false, block);
  }
});

it("fills a projector with an embedded board", async () => {
  const page = await newPlayer(browser, { width: 1920, height: 1080 });
  for (const [query, row] of [["", 4], ["?rows=7&limit=2", 1]]) {
    await page.goto(`${server.url}/embed${query}`);
    assert.ok((await (await page.$(`#row-${row} .sticks`)).boundingBox()).width >= 1920 * 0.55, query);
    await sees(page, "h1", ".stick", "#tools a");
  }
});

