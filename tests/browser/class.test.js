// A whole lesson: a teacher in Chromium, and three pupils, one of them in Firefox.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { NOT_FOR_LOAD, control, enter, launch, navigating, newPlayer, press, rowsOf, settled, spot, sum, textOf, unfold } from "./support/browser.js";
import { onPath, scratch, startServer, until } from "./support/system.js";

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
  await press(teacher, "Back to the class");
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
  await enter(muddled, 2);
  await enter(third, 3);

  for (const [page, take] of [[first, 2], [muddled, 1], [third, 2]]) {
    await press(page, "Start");
    await press(page, `Take ${take} from row 1`);
    await press(page, "Back to the class");
  }
  await shows(() => roster(teacher), "seat-1 1-0,seat-2 0-1,seat-3 1-0");

  await press(teacher, "Stop watching");
  await unfold(teacher, "Change the activity");
  await teacher.$eval("[value=pairs]", (radio) => radio.click());
  await press(teacher, "Save the activity");
  for (const page of pupils) await press(page, "Start");
  await shows(() => textOf(first, "#status"), "Your partner is number 2");
  await press(first, "Take 1 from row 1");
  await shows(() => textOf(muddled, "#status"), "Your turn");
  await press(muddled, "Take 1 from row 1");
  // Firefox's driver misses a navigation away from a page that has not finished loading.
  await third.mouse.click(...(await spot(await control(third, "Play the computer instead"))));
  await shows(() => textOf(third, "h1"), "Against Perfect");
  while (sum(await rowsOf(third)) > 0) await press(third, "Take 1 from");
  await teacher.reload();
  assert.deepEqual(await roster(teacher), ["seat-1 1-1", "seat-2 1-1", "seat-3 1-1"]);

  const printed = join(scratch(), "roster.pdf");
  await teacher.bringToFront();
  await teacher.pdf({ path: printed });
  const text = spawnSync(onPath("pdftotext"), ["-layout", printed, "-"], { encoding: "utf8" }).stdout;
  assert.match(text, new RegExp(`Class ${code}\\s+Results\\s+Number[^\\n]+(\\s+\\d +1 +1 +0 +0){3}\\s*$`));
});
