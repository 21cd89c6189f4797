// Whole lessons: a teacher in Chromium, and three pupils, one of them in Firefox.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { NOT_FOR_LOAD, control, enter, hurried, launch, navigating, newPlayer, press, rowsOf, settled, spot, sum, textOf, unfold } from "./support/browser.js";
import { newFriend } from "./support/friend.js";
import { states } from "./support/states.js";
import { passHours, onPath, scratch, startServer, until } from "./support/system.js";

const PHONE = { width: 390, height: 720 };
let server, chromium, firefox;
before(async () => ([server, chromium, firefox] = await Promise.all([startServer(), launch("chromium"), launch("firefox")])));
after(async () => {
  await Promise.all([chromium.close(), firefox.close()]);
  server.stop();
});

const roster = (page) => page.$$eval("#roster tbody tr", (rows) => rows.map(({ id, dataset }) => `${id} ${dataset.wins}-${dataset.losses}`));
/** For a page that reloads by itself, and so may be gone while it is read. */
const shows = (read, expected) => until(async () => String(await read().catch(() => "")).includes(expected), () => expected);

it("runs a lesson from the code on the wall to the results", async () => {
  const teacher = Object.assign(await newPlayer(chromium, { width: 1280, height: 720 }), NOT_FOR_LOAD);
  await teacher.goto(`${server.url}/teach?rows=2&opponent=perfect`);
  await press(teacher, "Make a class");
  await press(teacher, "Show the code");
  await settled(teacher);
  const code = await textOf(teacher, "#code");
  for (const selector of ["#code", "#class-address", ".qr svg"]) {
    const { x, y, width, height } = await (await teacher.$(selector)).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 1280 && y + height <= 720, `${selector} is cut off`);
  }
  const picture = join(scratch(), "wall.png");
  await teacher.screenshot({ path: picture });
  assert.equal(spawnSync(onPath("zbarimg"), ["-q", "--raw", picture], { encoding: "utf8" }).stdout.trim(), `${server.url}/c/${code}`);
  await teacher.goBack();
  await press(teacher, "Watch live");

  const pupils = [];
  for (const browser of [chromium, chromium, firefox]) {
    const page = Object.assign(await newPlayer(browser, PHONE), NOT_FOR_LOAD);
    await page.goto(`${server.url}/c`);
    await page.type("#f-code", code.toLowerCase());
    await navigating(page, () => page.keyboard.press("Enter"));
    pupils.push(page);
  }
  const [first, muddled, third] = pupils;
  await enter(first, 1);
  await enter(muddled, 3);
  await enter(third, 3);
  assert.match(await textOf(third, "#error"), /Number 3 is taken/);
  await unfold(muddled, "Not you?");
  await press(muddled, "Give this number back");
  await muddled.type("#f-code", code);
  await navigating(muddled, () => muddled.keyboard.press("Enter"));
  await enter(muddled, 2);
  await enter(third, 3);

  // Firefox's driver misses a navigation away from a page that has not finished loading.
  const tap = async (page, text, then) => {
    await settled(page);
    await page.mouse.click(...(await spot(await control(page, text))));
    await shows(() => textOf(page, "main"), then);
  };
  for (const [page, take] of [[first, 2], [muddled, 1], [third, 2]]) {
    await tap(page, "Start", "Your turn");
    await tap(page, `Take ${take} from row 1`, "Play again");
    await tap(page, "Back to the class", "You are number");
  }
  await shows(() => roster(teacher), "seat-1 1-0,seat-2 0-1,seat-3 1-0");

  await press(teacher, "Stop watching");
  await press(teacher, "Change the activity");
  await press(teacher, "Play in pairs");
  await press(teacher, "Save the activity");
  for (const page of pupils) {
    await shows(() => textOf(page, "#status"), "Play in pairs");
    await tap(page, "Start", "partner");
  }
  await shows(() => textOf(first, "#status"), "Your partner is number 2");
  await press(first, "Take 1 from row 1");
  await shows(() => textOf(muddled, "#status"), "Your turn");
  await press(muddled, "Take 1 from row 1");
  await tap(third, "Play the computer instead", "Against Perfect");
  while (sum(await rowsOf(third)) > 0) await press(third, "Take 1 from");
  await teacher.reload();
  assert.deepEqual(await roster(teacher), ["seat-1 1-1", "seat-2 1-1", "seat-3 1-1"]);

  const printed = join(scratch(), "roster.pdf");
  await teacher.bringToFront();
  await teacher.pdf({ path: printed });
  const text = spawnSync(onPath("pdftotext"), ["-layout", printed, "-"], { encoding: "utf8" }).stdout;
  assert.match(text, new RegExp(`Class ${code}[^]+Results[^]+1 +Working on it +0 of 1.+\\s+2 +Too early to say.+Won 1, lost 0\\s+3 +Working on it`));
});

it("shows the new roster after Back from the code", async () => {
  const teacher = await newPlayer(chromium);
  await teacher.goto(`${server.url}/teach`);
  await press(teacher, "Make a class");
  const link = teacher.url().split("#")[0];
  await press(teacher, "Show the code");
  await newFriend(server.url).enter(link, 8);
  await teacher.goBack();
  assert.deepEqual(await roster(teacher), ["seat-8 0-0"]);
});

const isWhole = (all) => all.every((element) => element.getBoundingClientRect().bottom <= innerHeight && element.getBoundingClientRect().right <= innerWidth);

it("fits 36 pupils in the live view of a laptop", async () => {
  const teacher = await hurried(await newPlayer(chromium, { width: 1280, height: 720 }));
  await states["class-live"](teacher, server.url);
  await settled(teacher);
  assert.equal((await roster(teacher)).length, 36);
  assert.ok(await teacher.$$eval("h1, #roster tbody tr", isWhole));
});

it("fills a projector with the class's board, whose sticks all look alike", async () => {
  const teacher = await hurried(await newPlayer(chromium, { width: 1920, height: 1080 }));
  await states["class-votes"](teacher, server.url);
  const look = (stick) => [getComputedStyle(stick, "::before").height, stick.offsetWidth, getComputedStyle(stick).opacity].join();
  const looks = await Promise.all((await teacher.$$(".stick")).map((stick) => stick.evaluate(look)));
  assert.ok(looks.length === 7 && new Set(looks).size === 1 && parseFloat(looks[0]) >= 300, `${looks}`);
  assert.ok(await teacher.$$eval("h1, .stick, #tools *", isWhole));
  for (const game of ["rows=1,3,5,7", "rows=21&limit=3", "rows=100&limit=10", "rows=100&limit=10&count=up"]) {
    await teacher.goto(`${server.url}/teach?activity=together&${game}`);
    for (const label of ["Make a class", "Open the board"]) await press(teacher, label);
    assert.ok(await teacher.$$eval("h1, .stick, .track span, #tools *", isWhole), game);
  }
});

/** The first lessons on the queen, and the first turns of the plan's games, need only these winning moves. */
async function chooseInSum(page, random) {
  const moves = await page.$$eval("#board button", (all) => all.map(({ value }) => value));
  const move = random ? moves[random(moves.length)] : moves.find((move) => /^(queen(0-0|1-2|2-1|3-5|5-3|4-7|10-6)|pin6-take1)$/.test(move));
  return press(page, await textOf(page, `#board [value=${move}]`));
}

/** Makes one choice on a pupil's page: the best that the rule of Nim gives, or for a guesser any. False if there is none to make. */
async function choose(page, random) {
  if (await page.$("#board[data-value] button")) return chooseInSum(page, random);
  const { moves, rows, limit, isAsked, onward } = await page.evaluate(() => ({
    moves: [...document.querySelectorAll("#board button:not(.handle)")].map(({ value }) => value),
    rows: document.querySelector("#board").dataset.rows.split(",").map(Number),
    limit: Number(document.querySelector("main").textContent.match(/at most (\d+)/)?.[1] ?? 99),
    isAsked: Boolean(document.querySelector("#choose")),
    onward: document.querySelector("#next, #tools .main")?.textContent,
  }));
  const value = (rows) => rows.reduce((total, sticks) => total ^ sticks % (limit + 1), 0);
  const after = (move) => rows.map((sticks, index) => sticks - Number(move.match(`^row${index + 1}-take(\\d+)`)?.[1] ?? 0));
  if (isAsked) return press(page, (random ? random(2) : value(rows)) ? "I will start" : "The computer starts");
  if (moves.length === 0) return /^(Next board|Next lesson|Play again)/.test(onward) && press(page, onward);
  const move = random ? moves[random(moves.length)] : (moves.find((move) => value(after(move)) === 0) ?? moves[0]);
  return press(page, await textOf(page, `#board [value=${move}]`));
}

for (const age of [8, 11, 14]) {
  it(`runs the plan for ${age} years with a pupil who guesses, and carries on a week later at swapped machines`, async () => {
    const open = async (viewport) => Object.assign(await hurried(await newPlayer(chromium, viewport)), NOT_FOR_LOAD);
    const [teacher, ...pupils] = [await open({ width: 1280, height: 720 }), await open(PHONE), await open(PHONE), await open(PHONE)];
    let seed = age;
    const guess = (choices) => (seed = (seed * 16807) % 2147483647) % choices;
    const act = (page) => choose(page, page === pupils[2] ? guess : undefined);
    await teacher.goto(`${server.url}/teach`);
    await teacher.$eval(`[value=age-${age}]`, (radio) => radio.click());
    await press(teacher, "Make a class");
    const link = teacher.url().split("#")[0];
    for (const [index, page] of pupils.entries()) {
      await page.goto(link, NOT_FOR_LOAD);
      await enter(page, index + 1);
    }

    // A waiting page reloads when the class changes, and a `goto` at that moment can take the reload for its own page.
    // So the pupils close their pages before each change.
    const closePages = () => Promise.all(pupils.map((page) => page.goto("about:blank")));
    const steps = await teacher.$$eval("#plan button", (all) => all.map(({ textContent }) => textContent));
    for (const step of steps) {
      await closePages();
      await teacher.goto(link);
      await press(teacher, step);
      for (const page of pupils) {
        await page.goto(link, NOT_FOR_LOAD);
        await press(page, "Start");
      }
      if (await teacher.$("#votes")) {
        for (const page of pupils) await act(page);
        await shows(() => textOf(teacher, "#votes"), "3 of 3");
        await press(teacher, "Reveal the votes");
        await press(teacher, "Play it");
        const rows = String(await rowsOf(teacher));
        for (const page of pupils) await shows(async () => `${await rowsOf(page)} ${await textOf(page, ".headline")}`, `${rows} Choose`);
      } else if (pupils[0].url().includes("/match/")) {
        await press(pupils[2], "Play the computer instead");
        await shows(() => textOf(pupils[0], "#status"), "Your turn");
        for (const page of [pupils[0], pupils[2]]) await act(page);
        await shows(() => textOf(pupils[1], "#status"), "Your turn");
      } else {
        for (const page of pupils) for (let presses = 0; presses < 5 && (await act(page)); presses++);
      }
      await teacher.goto(link);
      const figures = await teacher.$$eval("#roster tbody tr", (rows) => rows.map(({ dataset }) => [Number(dataset.chances), Number(dataset.found)]));
      assert.ok(figures.slice(0, 2).every(([chances, found]) => chances === found), `${step}: ${figures}`);
    }

    await closePages();
    passHours(server.url, 3);
    for (const page of pupils) {
      await page.goto(link, NOT_FOR_LOAD);
      await press(page, "No, I am someone else");
    }
    for (const [index, page] of pupils.entries()) {
      await enter(page, ((index + 1) % 3) + 1);
      assert.match(await textOf(page, "#seat"), new RegExp(`number ${((index + 1) % 3) + 1}`));
    }
    const table = async (number) => {
      await teacher.goto(`${link}/${number}`);
      return teacher.$$eval("#activities tbody td:nth-of-type(2)", (cells) => cells.map(({ textContent }) => textContent.split(" of ")));
    };
    const [sure, guesser] = [await table(1), await table(3)];
    assert.ok(sure.length === steps.length && sure.every(([found, chances]) => found === chances));
    assert.ok(guesser.some(([found, chances]) => found !== chances));
    for (const page of [teacher, ...pupils]) await page.browserContext().close();
  });
}
