// Every page and state against axe-core, the W3C validator, and our own rules of layout.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, before, it } from "node:test";
import axe from "axe-core";
import { clipped, hurried, launch, newPlayer, settled, switchLanguage } from "./support/browser.js";
import { states } from "./support/states.js";
import { binary, onPath, scratch, startServer } from "./support/system.js";

const NOT_PAGES = ["/games", "/undo", "/again", "/resume", "/match/{id}/news", "/match/{id}/wait", "/c/{code}/news", "/c/{code}/wait", "/c/{code}/board/news", "/c/{code}/board/wait", "/c/{code}/live/news", "/c/{code}/live/wait", "/c/{code}/results.csv", "/c/{code}/confirm", "/leave", "/sign-out", "/reset", "/forget", "/analyse.json", "/oembed", "/robots.txt", "/manifest.webmanifest", "/static/{file}", "/healthz", "/readyz"];
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

let server, browser;
const sources = new Map();
const paths = new Set();
before(async () => ([server, browser] = await Promise.all([startServer(), launch("chromium")])));
after(async () => {
  await browser.close();
  server.stop();
});

const setScheme = (page, value) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }, { name: "prefers-reduced-motion", value: "reduce" }]);

async function axeFaults(page) {
  await page.evaluate(axe.source);
  const options = { runOnly: TAGS, rules: { "color-contrast-enhanced": { enabled: true } }, resultTypes: ["violations"] };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

function layoutFaults(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const small = [...document.querySelectorAll("button.stick, a.stick, #pins :is(a, button)")].filter((stick) => stick.offsetWidth < 44 || stick.offsetHeight < 44);
    return [...(scrollWidth > clientWidth ? ["scrolls sideways"] : []), ...small.map(() => "small stick")];
  });
}

function validatorFaults(pages) {
  const folder = scratch();
  for (const [name, html] of pages) writeFileSync(join(folder, `${name}.html`), html);
  const jar = createRequire(import.meta.url).resolve("vnu-jar/build/dist/vnu.jar");
  const { stderr } = spawnSync(onPath("java"), ["-jar", jar, "--errors-only", "--format", "json", folder], { encoding: "utf8" });
  return JSON.parse(stderr.slice(stderr.indexOf("{"))).messages.map(({ url, message }) => `${url.split("/").pop()}: ${message}`);
}

// 320 by 256 is also a 1280 by 1024 window at 400% zoom.
const [WIDE, NARROW] = [{ scheme: "light", width: 1280, height: 800 }, { scheme: "dark", width: 320, height: 256 }];
// The longest words, and right to left.
const LANGUAGES = [{ code: "de", scheme: "light" }, { code: "ar", scheme: "dark" }];

// Every state is measured at both widths and in both languages. axe is slow, and finds much the same in each of the
// four, so the states take turns at them.
for (const [index, [name, reach]] of Object.entries(states).entries()) {
  const audited = [WIDE, NARROW, ...LANGUAGES][index % 4];
  it(`${name} has no fault of access or layout`, async (t) => {
    const page = await hurried(await newPlayer(browser));
    t.after(() => page.browserContext().close());
    let source;
    page.on("response", (response) => {
      if (response.request().isNavigationRequest()) source = response.text().catch(() => "");
    });
    await reach(page, server.url);
    await settled(page);
    sources.set(name, await source);
    paths.add(new URL(page.url()).pathname.replace(/^\/learn\/.+/, "/learn/{lesson}").replace(/^\/match\/.+/, "/match/{id}").replace(/^\/c\/\w+/, "/c/{code}").replace(/\}\/\d+$/, "}/{number}").replace(/^\/continue\/\w+/, "/continue/{secret}"));
    const faults = async (variant) => [...(variant === audited ? await axeFaults(page) : []), ...(await layoutFaults(page))];
    for (const look of [WIDE, NARROW]) {
      await page.setViewport({ width: look.width, height: look.height });
      await setScheme(page, look.scheme);
      assert.deepEqual(await faults(look), [], look.scheme);
    }
    for (const language of LANGUAGES) {
      const { code, scheme } = language;
      await setScheme(page, scheme);
      await switchLanguage(page, code);
      sources.set(`${name}-${code}`, await source);
      assert.deepEqual([...(await faults(language)), ...(await clipped(page))], [], code);
    }
  });
}

it("has visited every page in the route table", () => {
  const routes = execFileSync(binary, ["routes"], { encoding: "utf8" }).trim().split("\n");
  assert.ok(routes.includes("/"));
  assert.deepEqual(routes.filter((route) => !paths.has(route) && !NOT_PAGES.includes(route)), []);
});

it("serves valid HTML in every state", () => {
  assert.equal(sources.size, 3 * Object.keys(states).length);
  assert.deepEqual(validatorFaults(sources), []);
});

it("finds each kind of fault in a broken page", async () => {
  const broken = sources
    .get("board")
    .replace(/<main[^>]*>/, '$&<button class="stick"></button><p style="color: #666; width: 900px">Faint<div id="board"></div></p>');
  const page = await newPlayer(browser, { width: 320, height: 640 });
  await page.setContent(broken.replace(/<(link|img)[^>]*>/g, ""));
  const faults = [await axeFaults(page), await layoutFaults(page), validatorFaults([["broken", broken]])].flat().join("\n");
  for (const fault of ["button-name", "color-contrast-enhanced", "scrolls sideways", "small stick", "Duplicate ID"]) {
    assert.ok(faults.includes(fault), `${fault} was missed in:\n${faults}`);
  }
});
