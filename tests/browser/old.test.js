// WebKit of today plays a game. WebKit of 2016 and NetSurf are judged by their screenshots.
// Run inside `xvfb-run`. Set OLD_PICTURES to a folder to keep the screenshots.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { patches, words } from "./support/picture.js";
import { onPath, scratch, startServer, until } from "./support/system.js";
import { startWebKit } from "./support/webkit.js";

const [HEAD, WOOD] = [[0xee, 0x52, 0x38], [0xec, 0xc9, 0x8d]];
const PAGES = {
  board: { path: "/", rows: [1, 3, 5, 7], says: [/Your turn/, /Row ?4/, /Hint/, /New game/] },
  hint: { path: "/?hint=moves", rows: [1, 3, 5, 7], says: [/no move is sure/, /Nim.sum/, /Back to the board/] },
  lesson: { path: "/learn/balance", rows: [1, 3, 4], says: [/do not pair up/, /Row ?1/, /All lessons/] },
  puzzle: { path: "/puzzle?seed=7", rows: [2, 6, 4], says: [/Find the winning move/, /There is no winning move/] },
};

const home = () => ({ PATH: process.env.PATH, DISPLAY: process.env.DISPLAY, XAUTHORITY: process.env.XAUTHORITY, HOME: scratch(), LANG: "C.UTF-8" });
const cameras = {
  async "WebKit of 2016"(url, path) {
    const flags = ["--quiet", "--disable-javascript", "--width", "1024", "--height", "1500", url, path];
    await promisify(execFile)(onPath("wkhtmltoimage"), flags, { env: { ...home(), QT_QPA_PLATFORM: "offscreen" } });
  },
  async NetSurf(url, path) {
    const browser = spawn(onPath("netsurf-gtk"), ["--window_width=1024", "--window_height=1500", url], { env: home(), stdio: "ignore" });
    try {
      // The window takes the page's title once it has loaded, and then the picture settles.
      await until(() => spawnSync(onPath("xdotool"), ["search", "--name", "Nim"]).status === 0, () => "NetSurf to load");
      let last;
      const isSteady = async () => {
        await sleep(700);
        execFileSync(onPath("import"), ["-window", "root", "-strip", path]);
        const before = last;
        last = readFileSync(path);
        return before?.equals(last);
      };
      await until(isSteady, () => "NetSurf to draw");
    } finally {
      browser.kill("SIGKILL");
      await once(browser, "exit");
    }
  },
};

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

/** What is missing from the picture. A match is a red head with a wooden shaft straight below it. */
async function missing(camera, site, { path, rows, says }, name) {
  const picture = join(process.env.OLD_PICTURES ?? scratch(), `${name}.png`);
  await camera(site + path, picture);
  const shafts = patches(picture, WOOD).filter(({ width, height }) => height > 2 * width);
  const heads = patches(picture, HEAD).filter((head) =>
    shafts.some(({ x, y, height }) => height > 20 && Math.abs(x - head.x) < 6 && Math.abs(y - head.y - head.height) < 4),
  );
  const lines = [...new Set(heads.map(({ y }) => y))].sort((a, b) => a - b);
  const seen = lines.map((line) => heads.filter(({ y }) => y === line).length);
  const text = says.length > 0 ? words(picture) : "";
  return [...(`${seen}` === `${rows}` ? [] : [`sticks: saw [${seen}]`]), ...says.filter((wanted) => !wanted.test(text))];
}

for (const [browser, camera] of Object.entries(cameras)) {
  for (const [name, page] of Object.entries(PAGES)) {
    it(`${browser} shows the ${name}`, async () => {
      assert.deepEqual(await missing(camera, server.url, page, `${browser} ${name}`), []);
    });
  }
}

it("WebKitGTK plays a whole game with scripts off", async (t) => {
  const webkit = await startWebKit();
  t.after(() => webkit.stop());
  await webkit.open("data:text/html,<p id=on>off</p><script>on.textContent = 'on'</script>");
  assert.equal(await webkit.text("#on"), "off");

  await webkit.open(server.url);
  while ((await webkit.attribute("#board", "data-rows")) !== "0,0,0,0") {
    await webkit.press("#board button");
    assert.match(await webkit.text("#status"), /^You took \d from row \d\./);
  }
  assert.match(await webkit.text("#status"), /You win!|The computer wins\./);
  const counted = await Promise.all(["data-wins", "data-losses"].map((name) => webkit.attribute("#scoreboard", name)));
  assert.deepEqual(counted.sort(), ["0", "1"]);
});

async function leave(webkit) {
  await webkit.open(`${server.url}/continue?open=leave`);
  await webkit.press("#leave button");
  await until(async () => /You have left/.test(await webkit.text("#status").catch(() => "")), () => "leaving to end");
}

it("offers no class on Back in WebKit, after a teacher has opened a key's link and left", async (t) => {
  const webkit = await startWebKit();
  t.after(() => webkit.stop());
  await webkit.open(`${server.url}/teach`);
  for (const control of ["#make-class button.main", "#make-key button"]) await webkit.press(control);
  const link = await webkit.attribute("#key", "href");
  await leave(webkit);
  await webkit.open(link);
  await webkit.press("#adopt button");
  await leave(webkit);
  for (let presses = 1; presses <= 6; presses++) {
    await webkit.back();
    await assert.rejects(webkit.text("#adopt, #roster"), /no such element/, `after ${presses} presses`);
  }
});

for (const [name, way] of Object.entries({ key: ["#make-key button"], roster: [] })) {
  it(`shows no ${name} on Back in WebKit, after a teacher has left`, async () => {
    const webkit = await startWebKit();
    try {
      await webkit.open(`${server.url}/teach`);
      for (const control of ["#make-class button.main", ...way]) await webkit.press(control);
      assert.ok(await webkit.text("#key, #roster"));
      await leave(webkit);
      for (let presses = 1; presses <= 4 + way.length; presses++) {
        await webkit.back();
        await assert.rejects(webkit.text("#key, #roster"), /no such element/, `after ${presses} presses`);
      }
    } finally {
      await webkit.stop();
    }
  });
}
