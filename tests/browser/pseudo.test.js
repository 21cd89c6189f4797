// Every page and state in a longer, right-to-left language: no English, nothing cut off, no way out.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { clipped, hurried, launch, newPlayer } from "./support/browser.js";
import { PSEUDO, disguise, pseudoLocales } from "./support/pseudo.js";
import { states } from "./support/states.js";
import { startServer } from "./support/system.js";

/** Symbols, codes, names that must be typed as they are, and what the states themselves type. */
const NOT_ENGLISH = /<iframe.*iframe>|XOR|UTC|nimsum( verify --rows \d+ --sticks \d+)?|random|http:\/\/\S+|\b[A-Z\d]{4,5}\b|three|“rules?”/g;

let server, browser;
before(async () => ([server, browser] = await Promise.all([startServer("--locales", pseudoLocales()), launch("chromium")])));
after(async () => {
  await browser.close();
  server.stop();
});

async function faults(page) {
  const outside = await clipped(page);
  const { texts, strays, backwards } = await page.evaluate((prefix) => {
    // It names each language in its own words, and leads to them.
    document.querySelector("#languages").remove();
    const all = [...document.querySelectorAll("body *")];
    const drawn = all.flatMap((element) => ["::before", "::after"].map((part) => getComputedStyle(element, part).content));
    const named = all.flatMap((element) => ["aria-label", "title", "alt"].map((name) => element.getAttribute(name) ?? ""));
    const described = [...document.querySelectorAll("meta[property='og:title'], meta[name=description]")].map((meta) => meta.content);
    const leads = [...document.querySelectorAll("a:not(#invite, #challenge-link), form")].map((element) => new URL(element.href ?? element.action).pathname);
    return {
      texts: [document.title, document.body.textContent, ...drawn.filter((content) => content.startsWith('"')), ...named, ...described],
      strays: [location.pathname, ...leads].filter((path) => !path.startsWith(prefix)),
      backwards: [...document.querySelectorAll("#board, .binary, .grid")].filter((element) => getComputedStyle(element).direction !== "ltr").length,
    };
  }, `/${PSEUDO}/`);
  const english = texts.join(" ").replace(NOT_ENGLISH, "").match(/[A-Za-z]+/g) ?? [];
  return [...new Set([...english, ...outside, ...strays]), ...(backwards ? ["runs right to left"] : [])];
}

for (const [name, reach] of Object.entries(states)) {
  it(`${name} is whole in the pseudo-language`, async (t) => {
    const page = Object.assign(await hurried(await newPlayer(browser, { width: 320, height: 640 })), { translate: disguise });
    t.after(() => page.browserContext().close());
    await reach(page, `${server.url}/${PSEUDO}`);
    assert.equal(await page.$eval("html", (html) => `${html.lang} ${html.dir}`), `${PSEUDO} rtl`);
    assert.deepEqual(await faults(page), []);
  });
}

it("finds each kind of fault in a broken page", async () => {
  const page = await newPlayer(browser, { width: 320, height: 640 });
  await page.goto(`${server.url}/${PSEUDO}/`);
  await page.$eval("#board", (board) => {
    board.dir = "rtl";
    board.insertAdjacentHTML("afterend", `<p><a href="/en/">${"w".repeat(80)}</a></p>`);
    board.nextSibling.style.whiteSpace = "nowrap";
  });
  assert.match((await faults(page)).join("\n"), /^w{80}\n<p[^]*\n\/en\/\nruns right to left$/);
});
