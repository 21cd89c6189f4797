// Safari's engine, through its own WebDriver. Run inside `xvfb-run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath, scratch, until } from "./system.js";

export async function startWebKit(pageLoadStrategy = "normal") {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const env = { ...process.env, HOME: scratch(), LIBGL_ALWAYS_SOFTWARE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn(onPath("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  process.on("exit", () => driver.kill());
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until(() => send("GET", "/status").catch(() => false), () => "WebKitWebDriver");

  const folders = readdirSync("/usr/lib").flatMap((folder) => ["4.1", "4.0"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}`));
  const binary = folders.map((folder) => `${folder}/MiniBrowser`).find(existsSync);
  const options = { binary, args: ["--automation", "--enable-javascript-markup=false"] };
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { pageLoadStrategy, "webkitgtk:browserOptions": options } } });
  const ask = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
  const find = async (value) => `/element/${Object.values(await ask("POST", "/element", { using: "css selector", value }))[0]}`;

  return {
    open: (url) => ask("POST", "/url", { url }),
    back: () => ask("POST", "/back", {}),
    text: async (selector) => ask("GET", `${await find(selector)}/text`),
    attribute: async (selector, name) => ask("GET", `${await find(selector)}/attribute/${name}`),
    /** Clicks once the shield against double clicks has dropped, and waits for another address. */
    async press(selector) {
      const before = await ask("GET", "/url");
      await sleep(600);
      const isShielded = (error) => (/intercepted/.test(error.message) ? false : Promise.reject(error));
      await until(async () => ask("POST", `${await find(selector)}/click`, {}).then(() => true, isShielded), () => "the shield to drop", 5);
      await until(async () => (await ask("GET", "/url")) !== before, () => `${selector} to lead somewhere`);
    },
    async stop() {
      await ask("DELETE", "");
      driver.kill();
    },
  };
}
