// Whole matches in real browsers with JavaScript off, and the embedded board. Run inside `xvfb-run`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LAN_NAME, NOT_FOR_LOAD, hurried, launch, navigating, newPlayer, press, rowsOf, settled, startGame, sum, textOf } from "./support/browser.js";
import { newFriend } from "./support/friend.js";
import { scratch, startServer, until } from "./support/system.js";
import { startWebKit } from "./support/webkit.js";

let server, chromium;
before(async () => ([server, chromium] = await Promise.all([startServer(), launch("chromium", { args: ["--test-third-party-cookie-phaseout"] })])));
after(async () => {
  await chromium.close();
  server.stop();
});

async function scriptless(browser) {
  const page = Object.assign(await newPlayer(browser), NOT_FOR_LOAD);
  if (browser === chromium) await page.setJavaScriptEnabled(false);
  return page;
}

/** Waits, touching nothing, until the status reads so. */
function shows(read, words) {
  let last;
  return until(async () => words.test((last = await read("#status").catch(() => ""))), () => `${words} in "${last}"`);
}
const pageShows = (page, words) => shows((selector) => textOf(page, selector), words);

it("plays a match and its rematch between Chromium and Firefox", async (t) => {
  const firefox = await launch("firefox");
  t.after(() => firefox.close());
  const [host, guest] = await Promise.all([chromium, firefox].map(scriptless));
  await startGame(host, server.url, "rows=2,2&opponent=remote");
  await guest.goto(await textOf(host, "#invite"));
  await press(guest, "Join the match");
  for (const players of [[host, guest], [guest, host]]) {
    await pageShows(players[0], /The rows have 2 and 2 sticks. Your turn/);
    for (let turn = 0; turn < 4; turn++) {
      const [mover, waiter] = turn % 2 === 0 ? players : players.toReversed();
      await press(mover, "Take 1 from");
      await pageShows(waiter, /Your friend took 1.*(Your turn|Your friend wins)/);
      assert.equal(sum(await rowsOf(waiter)), 3 - turn);
      await until(() => waiter.evaluate(() => document.activeElement.id === "status"), () => "focus on the status");
    }
    if (players[0] === host) await press(host, "Rematch");
  }
  assert.equal(await textOf(guest, "#tally"), "You: 1 · Your friend: 1");
});

it("plays a match in WebKit", async (t) => {
  const webkit = await startWebKit("none");
  t.after(() => webkit.stop());
  const friend = newFriend(server.url);
  const link = await friend.invite({ rows: "4" });
  await webkit.open(link);
  await shows(webkit.text, /You are invited/);
  await webkit.press("#join button");
  for (const left of [4, 2]) {
    await shows(webkit.text, new RegExp(`has ${left} sticks.\\s+Your friend’s turn`));
    await friend.move(link);
    await shows(webkit.text, /Your turn/);
    await webkit.press("[value=row1-take1]");
  }
  await shows(webkit.text, /You win/);
});

it("waits through a restart, and does not spin with images off", async (t) => {
  const database = ["--database", join(scratch(), "nim.db")];
  let own = await startServer(...database);
  const blind = await launch("chromium", { args: ["--blink-settings=imagesEnabled=false"] });
  t.after(() => Promise.all([blind.close(), own.stop()]));
  const friend = newFriend(own.url);
  const link = await friend.invite({ rows: "4" });
  const [player, watcher] = await Promise.all([chromium, blind].map(scriptless));
  await player.goto(link);
  await press(player, "Join the match");
  // A page whose refresh is pending cannot be asked anything, so this one is judged by its requests.
  const requests = [];
  watcher.on("request", (request) => request.url().includes("/match/") && requests.push(request.url()));
  await watcher.goto(link, NOT_FOR_LOAD);
  await sleep(2000);
  assert.equal(requests.length, 2, "the page, and the refresh that is held");

  await own.stop();
  own = await startServer(...database, "--listen", new URL(own.url).host);
  await friend.move(link);
  await pageShows(player, /Your friend took 1/);
  await until(() => requests.at(-1).includes("wait?version=3"), () => `the watcher to move on from ${requests}`);
});

it("plays the embedded board in a frame from another site, with third-party cookies blocked", async (t) => {
  const teacher = await scriptless(chromium);
  await teacher.goto(`${server.url}/teach?rows=2,3`);
  const snippet = await textOf(teacher, "#snippet");
  const article = createServer((_, response) => response.setHeader("content-type", "text/html").end(snippet));
  await once(article.listen(0, "127.0.0.1"), "listening");
  t.after(() => article.close().closeAllConnections());
  const page = await newPlayer(chromium);
  await page.goto(`http://${LAN_NAME}:${article.address().port}/`);
  const frame = page.frames()[1];
  while (sum(await rowsOf(frame)) > 0) {
    assert.ok(await frame.$eval("html", (html) => html.scrollHeight <= html.clientHeight), "it fits its frame");
    await navigating(frame, () => frame.click("#board a"));
  }
  assert.match(await textOf(frame, "#status"), /You win|The computer wins/);
  assert.deepEqual(await page.browserContext().cookies(), []);
});

async function snippetFor(query) {
  const teacher = await scriptless(chromium);
  await teacher.goto(`${server.url}/teach?${query}`);
  return textOf(teacher, "#snippet");
}

/** Opens a local file that holds `html`, and gives the tab and its frame. */
async function inLocalFile(html, width = 1280) {
  const file = join(scratch(), "course.html");
  writeFileSync(file, `<!DOCTYPE html><body style="margin: 0">${html}`);
  const page = await hurried(await newPlayer(chromium, { width, height: 800 }));
  await page.goto(`file://${file}`);
  return [page, Object.assign(await (await page.$("iframe")).contentFrame(), { isImpatient: true })];
}

it("plays in a sandboxed frame in a local file, and never scrolls that page", async () => {
  const sandboxed = (await snippetFor("rows=3,5,7")).replace("<iframe", '<iframe sandbox=""');
  const [page, frame] = await inLocalFile(`<div style="height: 900px"></div>${sandboxed}<div style="height: 2000px"></div>`);
  await page.evaluate(() => scrollTo(0, 1050));
  await settled(frame);
  const stick = await frame.$("#row-3 a");
  const { x, y } = await stick.boundingBox();
  // Chromium sends the pointer to a frame only once it has drawn the frame in its new place.
  const isReached = () => page.mouse.move(x + 20, y + 20).then(() => stick.evaluate((stick) => stick.matches(":hover")));
  await until(isReached, () => "the pointer to reach the stick");
  await navigating(frame, () => page.mouse.click(x + 20, y + 20));
  assert.match(await textOf(frame, "[role=alert]"), /You took 7 from row 3/);
  assert.equal(await page.evaluate(() => scrollY), 1050);
});

it("fits the height in its snippet", async () => {
  for (const query of ["rows=1,3,5,7", "rows=15,20,25", "rows=100", "rows=21&limit=3", "rows=100&limit=10&count=up", "rows=40&takes=1,3,12", "rows=random", "pins=1,11", "queen=7,5", "pins=5&queen=4,2&rows=6"]) {
    const snippet = (await snippetFor(query)).replace("/embed", "/de/embed");
    for (const width of [320, 1280]) {
      const [page, frame] = await inLocalFile(snippet, width);
      for (let moves = 0; moves < 3 && (await frame.$("#board a")); moves++) {
        const [needs, has] = await frame.$eval("html", (html) => [html.scrollHeight, html.clientHeight]);
        assert.ok(needs <= has, `${query} at ${width} px needs ${needs}, and has ${has}`);
        await frame.goto(await frame.$$eval("#board a", (all) => all.at(-1).href));
      }
      await page.browserContext().close();
    }
  }
});
