// Whole games in real browsers with JavaScript off.
import assert from "node:assert/strict";
import { createServer, request } from "node:http";
import { once } from "node:events";
import { after, before, describe, it } from "node:test";
import { LAN_NAME, launch, navigating, newPlayer, press, rowsOf, startGame, sum, textOf } from "./support/browser.js";
import { startServer, until } from "./support/system.js";

const PHONE = { width: 360, height: 640 };
const box = (page, selector) => page.$eval(selector, (element) => JSON.stringify(element.getBoundingClientRect())).then(JSON.parse);
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
const gamesCounted = (page) => page.$eval("#scoreboard", ({ dataset }) => Number(dataset.wins) + Number(dataset.losses));
const movesListed = async (page) => (await page.$$(".moves li")).length;

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** Plays the default game to its end, calling `move` for each turn. */
async function playOut(page, move, url = server.url) {
  await page.goto(url);
  const place = await box(page, "#board");
  for (let turn = 0; sum(await rowsOf(page)) > 0; turn++) {
    await move(turn);
    await until(async () => (await focused(page)) === "status", () => "focus on the status");
    assert.match(await textOf(page, "#status"), /^You took \d from row \d\./);
    assert.deepEqual(await box(page, "#board"), place, "the board has moved");
    assert.ok(await page.$eval("html", (html) => html.scrollWidth <= html.clientWidth), "the page scrolls sideways");
  }
  assert.match(await textOf(page, "#status"), /You win!|The computer wins\./);
  assert.equal(await gamesCounted(page), 1);
}

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    async function scriptless(viewport) {
      const page = await newPlayer(browser, viewport);
      if (name === "chromium") await page.setJavaScriptEnabled(false);
      return page;
    }

    it("really has JavaScript off", async (t) => {
      const scripted = createServer((_, response) => {
        response.setHeader("content-type", "text/html").end("<title>off</title><script>document.title = 'on'</script>");
      });
      await once(scripted.listen(0, "127.0.0.1"), "listening");
      t.after(() => scripted.close().closeAllConnections());
      const page = await scriptless();
      await page.goto(`http://127.0.0.1:${scripted.address().port}/`);
      assert.equal(await page.title(), "off");
    });

    for (const [device, viewport] of [["desktop", undefined], ["phone", PHONE], ["narrow phone", { width: 320, height: 568 }]]) {
      it(`plays a game by mouse on a ${device} screen`, async () => {
        const page = await scriptless(viewport);
        await playOut(page, () => press(page, "Take 1 from"));
      });
    }

    it("plays a game by Tab, Enter and Space", async () => {
      const page = await scriptless();
      await playOut(page, async (turn) => {
        const first = await textOf(page, "#board button");
        // A first visit starts at the top. After a move, only the short form comes before the sticks.
        for (let tabs = turn === 0 ? 15 : 5; tabs > 0 && (await focused(page)) !== first; tabs--) await page.keyboard.press("Tab");
        assert.equal(await focused(page), first);
        await navigating(page, () => page.keyboard.press(turn % 2 === 0 ? "Enter" : " "));
      });
    });

    it("goes Back to a refused form, with what was typed", async () => {
      const page = await scriptless();
      await page.goto(`${server.url}/new`);
      const retype = async (rows) => {
        await page.$eval("#f-rows", (box, rows) => (box.value = rows), rows);
        await press(page, "Start the game");
      };
      await retype("3, -5");
      await retype("3, 5");
      await page.goBack();
      assert.match(await textOf(page, "#error"), /“-5” is negative/);
    });

    if (name !== "chromium") return;

    it("makes the last move of any board in a few keys and its digits, with a form that only the keyboard shows", async () => {
      const page = await scriptless();
      for (const [path, digits, said] of [
        ["/start?rows=1,3,5,7", ["", 4, 1], "You took 1 from row 4"],
        [`/start?rows=${Array(10).fill(31)}`, ["", 10, 12], "You took 12 from row 10"],
        ["/start?rows=100&limit=10&count=up", ["", 10], "You counted to 10"],
        ["/learn/eights?step=2#status", [3, 1], "You took 1 from row 3"],
        ["/start?pins=9&queen=4,4&rows=3,4", ["", 2, 1], "You took 1 from row 2"],
        ["/start?pins=9&queen=4,4&rows=3,4", ["", "", "", 6], "You knocked down pin 6"],
        ["/start?pins=9&queen=4,4&rows=3,4", ["2 2"], "You moved the queen"],
        ["/start?pins=1,11", ["", "6 7"], "You knocked down pins 6 and 7"],
        ["/puzzle?seed=7&grade=hard#status", [4, 1], "Taking 1 from row 4"],
      ]) {
        await page.goto(server.url + path);
        if (path.startsWith("/start")) await press(page, "Play");
        assert.equal(await page.$$eval(".keys", (all) => all.some((form) => getComputedStyle(form).opacity !== "0")), false);
        for (const number of digits) {
          await page.keyboard.press("Tab");
          await page.keyboard.type(String(number));
        }
        assert.equal(await page.$eval(".keys, .short", (form) => getComputedStyle(form).opacity), "1");
        await navigating(page, () => page.keyboard.press("Enter"));
        assert.ok((await textOf(page, "#status")).includes(said), path);
      }
    });

    it("reaches a hint, an undo and the next game in at most five keys", async () => {
      const page = await scriptless();
      const keys = async (...all) => {
        assert.ok(all.length <= 5);
        for (const key of all.slice(0, -1)) {
          if (key === "Shift+Tab") await page.keyboard.down("Shift");
          await page.keyboard.press(key.replace("Shift+", ""));
          await page.keyboard.up("Shift");
        }
        await navigating(page, () => page.keyboard.press(all.at(-1)));
      };
      for (const [query, first] of [["rows=3,5,7", "Tab"], ["rows=9&limit=2", "Tab"], ["pins=9&queen=4,4&rows=3,4", "Shift+Tab"]]) {
        await startGame(page, server.url, query);
        await press(page, "Take 1 from");
        await keys(first, "Enter", "Tab", "Tab", "Enter");
        assert.match(await textOf(page, "#status"), /taken back/);
        await keys(first, "Enter", "Tab", "Enter");
        assert.match(await textOf(page, "#hint"), /Hint/);
      }
      await startGame(page, server.url, "rows=1");
      await press(page, "Take 1 from");
      await keys("Tab", "Tab", "Tab", "Enter");
      assert.equal(await textOf(page, "h1"), "New game");
    });

    it("goes Back to a post that was over the rate limit", async (t) => {
      const strict = await startServer("--rate-limit", "1");
      t.after(() => strict.stop());
      const page = await scriptless();
      await startGame(page, strict.url, "");
      await press(page, "Take 1 from");
      await press(page, "Back to the board");
      await page.goBack();
      assert.match(await textOf(page, "#error"), /Too many moves/);
    });

    it("plays a game by touch, with the status and board on one screen", async () => {
      const page = await scriptless({ ...PHONE, hasTouch: true, isMobile: true });
      await playOut(page, async () => {
        assert.ok((await box(page, "#status")).top >= 0 && (await box(page, "#board")).bottom <= PHONE.height);
        await navigating(page, () => page.tap("#board button"));
      });
    });

    it("plays over plain HTTP under a name other than localhost", async () => {
      const page = await scriptless();
      await playOut(page, () => press(page, "Take 1 from"), server.url.replace("127.0.0.1", LAN_NAME));
    });

    it("plays through a plain-HTTP proxy that rewrites Host and adds no-referrer", async (t) => {
      const proxy = createServer((incoming, outgoing) => {
        const headers = { ...incoming.headers, host: "upstream" };
        const answer = (response) => response.pipe(outgoing.writeHead(response.statusCode, { ...response.headers, "referrer-policy": "no-referrer" }));
        incoming.pipe(request(upstream.url + incoming.url, { method: incoming.method, headers }, answer));
      });
      await once(proxy.listen(0, "127.0.0.1"), "listening");
      const site = `http://${LAN_NAME}:${proxy.address().port}/games/nim`;
      const upstream = await startServer("--public-url", site);
      t.after(() => [proxy.close().closeAllConnections(), upstream.stop()]);
      const page = await scriptless();
      await playOut(page, () => press(page, "Take 1 from"), site);
    });

    it("plays inside a frame of a named origin, and of no other", async (t) => {
      const dashboard = createServer((incoming, outgoing) => {
        outgoing.setHeader("content-type", "text/html").end(`<iframe src="${incoming.url.slice(2)}" width=800 height=700></iframe>`);
      });
      await once(dashboard.listen(0, "127.0.0.1"), "listening");
      const origin = `http://127.0.0.1:${dashboard.address().port}`;
      const framed = await startServer("--frame-ancestors", origin);
      t.after(() => [dashboard.close().closeAllConnections(), framed.stop()]);
      const page = await newPlayer(browser);
      await page.goto(`${origin}/?${server.url}`);
      assert.equal(await page.frames()[1].$("#board"), null);
      await page.goto(`${origin}/?${framed.url}`);
      const frame = page.frames()[1];
      await navigating(frame, () => frame.click("#board button"));
      assert.match(await textOf(frame, "#status"), /^You took/);
    });

    it("plays nothing on reload or Back", async () => {
      const page = await scriptless();
      await startGame(page, server.url, "opponent=friend");
      await press(page, "Take 1 from row 4");
      await press(page, "Take 1 from row 3");
      for (const revisit of [() => page.reload(), () => page.goBack()]) {
        await revisit();
        assert.deepEqual(await rowsOf(page), [1, 3, 4, 6]);
      }
    });

    it("plays a double click once", async () => {
      const page = await scriptless();
      await startGame(page, server.url, "opponent=friend");
      // Slow enough that the second click lands on the old page, after the first has been sent.
      await page.emulateNetworkConditions({ latency: 600, download: -1, upload: -1 });
      const { x, y } = await box(page, "[value=row4-take2]");
      await navigating(page, () => page.mouse.click(x + 20, y + 20, { count: 2, delay: 150 }));
      assert.deepEqual([await rowsOf(page), await movesListed(page)], [[1, 3, 5, 5], 1]);
    });

    it("tells a second tab that its board was old", async () => {
      const page = await scriptless();
      await startGame(page, server.url, "opponent=friend");
      const other = await page.browserContext().newPage();
      await other.goto(server.url);
      await press(other, "Take 1 from row 4");
      await page.bringToFront();
      await press(page, "Take 3 from row 2");
      assert.match(await textOf(page, "#error"), /out of date/);
      assert.deepEqual(await rowsOf(page), [1, 3, 5, 6]);
    });

    it("asks for three files on a first visit, and for a move only its post and page", async () => {
      const page = await scriptless();
      const fetched = [];
      page.on("response", (response) => response.fromCache() || fetched.push(new URL(response.url()).pathname));
      await page.goto(server.url, { waitUntil: "networkidle0" });
      assert.equal(new Set(fetched.splice(0)).size, 3);
      await press(page, "Take 1 from");
      assert.deepEqual(fetched, ["/move", "/"]);
    });
  });
}
