// A refused form keeps what was typed, has status 400, and survives Back, a reload and a slow double tap.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { NOT_FOR_LOAD, enter, hurried, launch, navigating, newPlayer, rowsOf, startGame, textOf } from "./support/browser.js";
import { newFriend } from "./support/friend.js";
import { startServer } from "./support/system.js";

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer(), launch("chromium")])));
after(async () => {
  await browser.close();
  server.stop();
});

const newPage = async () => Object.assign(await hurried(await newPlayer(browser)), NOT_FOR_LOAD);
const sendForm = (page) => navigating(page, () => page.keyboard.press("Enter"));

/** Opens a class in which number 5 is taken, and returns its teacher and its address. */
async function openClass(page) {
  const teacher = newFriend(server.url);
  const link = await teacher.makeClass({});
  await newFriend(server.url).enter(link, 5);
  await page.goto(link);
  return { teacher, link };
}

/** Each gets to a form, and names a box, what to type in it and why that is refused. */
const forms = {
  "a move": [(page) => startGame(page, server.url, "rows=9"), "#f-take", "10", /has only 9/],
  "a move in words": [(page) => startGame(page, server.url, "rows=9"), "#f-take", "two!", /“two!”/],
  "a set-up": [(page) => page.goto(`${server.url}/new?rows=3,4`), "#f-rows", "3, -5", /-5/],
  "amounts that have two readings": [(page) => page.goto(`${server.url}/de/new?takes=1,2`), "#f-takes", "1-3", /1, 2 oder 3/],
  "a lesson's move": [(page) => page.goto(`${server.url}/learn/race-to-100?step=2`), "#f-total", "11", /Choose 1 to 10/],
  "a class's name": [(page) => page.goto(`${server.url}/teach?activity=lessons`), "#f-name", "x".repeat(41), /40/],
  "a number that is taken": [openClass, "#f-seat", "5", /Number 5 is taken/],
};

for (const [name, [reach, box, typed, cause]] of Object.entries(forms)) {
  it(`refuses ${name} at an address that can be opened again`, async () => {
    const page = await newPage();
    const isRefused = async (response, when) => {
      assert.equal(response.status(), 400, when);
      assert.equal(response.request().method(), "GET", when);
      assert.match(await textOf(page, "#error"), cause, when);
      assert.equal(await page.$eval(box, (input) => input.value), typed, when);
    };
    await reach(page);
    await page.$eval(box, (input) => (input.value = ""));
    await page.type(box, typed);
    await isRefused(await sendForm(page), "at first");
    await isRefused(await page.reload(), "after a reload");
    await page.goto(`${server.url}/rules`);
    await isRefused(await page.goBack(), "after Back");
    // The second half of a slow double tap lands on the refused page's own form.
    await page.focus(box);
    await isRefused(await sendForm(page), "when it is sent again");
  });
}

it("shows no refusal on Back once the move has been made", async () => {
  const page = await newPage();
  await startGame(page, server.url, "rows=9&opponent=friend");
  for (const amount of ["10", "2"]) {
    await page.$eval("#f-take", (input) => (input.value = ""));
    await page.type("#f-take", amount);
    await sendForm(page);
  }
  assert.equal((await page.goBack()).status(), 200);
  assert.deepEqual([await rowsOf(page), await page.$("#error")], [[7], null]);
});

it("stops saying that a number is taken once it has been freed", async () => {
  const page = await newPage();
  const { teacher, link } = await openClass(page);
  await enter(page, 5);
  await teacher.order(link, "free-all");
  assert.equal((await page.reload()).status(), 200);
  await enter(page, 5);
  await page.goBack(NOT_FOR_LOAD);
  assert.deepEqual([await textOf(page, "#seat"), await page.$("#error")], ["You are number 5.", null]);
});
