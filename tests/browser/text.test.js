// Whole games in Lynx and w3m, on a real terminal.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { onPath, scratch, startServer, until } from "./support/system.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

// Each finds a stick by searching for the text that it shows, which leaves the cursor on it.
const browsers = {
  lynx: { flags: ["-accept_all_cookies", "-nopause"], label: (row, take) => `row${row}-take${take}` },
  w3m: { flags: ["-cookie"], label: (row, take) => `Take ${take} from row ${row}` },
};

for (const [name, { flags, label }] of Object.entries(browsers)) {
  it(`plays a whole game in ${name}`, async (t) => {
    const home = scratch();
    const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
    const tmux = (...args) => execFileSync(onPath("tmux"), ["-u", "-S", join(home, "tmux"), ...args], { env, encoding: "utf8" });
    const screen = () => tmux("capture-pane", "-p");
    const sees = (check) => until(() => check(screen()), () => `${check} on:\n${screen()}`);
    tmux("new-session", "-d", "-x", "80", "-y", "70", onPath(name), ...flags, server.url);
    t.after(() => tmux("kill-server"));

    for (let sticks = Infinity; ; ) {
      // The status and the drawn board must agree, with each row on a line of its own.
      const rows = await sees((text) => {
        const said = text.replace(/\s+/g, " ").match(/Rows hold (\d), (\d), (\d) and (\d)|That was the last stick/);
        const rows = said?.slice(1).map((sticks) => Number(sticks ?? 0));
        const drawn = (sticks, index) => new RegExp(`^ *Row ${index + 1}: ${sticks ? `${sticks} sticks?( \\|){${sticks}}` : "empty"} *$`, "m").test(text);
        return rows?.every(drawn) && rows.reduce((a, b) => a + b) < sticks && text.includes("In all") && rows;
      });
      if (process.env.SHOW_SCREENS) console.log(screen());
      sticks = rows.reduce((a, b) => a + b);
      if (sticks === 0) break;
      const row = rows.findIndex((sticks) => sticks > 0);
      tmux("send-keys", "/", "C-u", label(row + 1, rows[row]), "Enter");
      tmux("send-keys", "Enter");
    }
    assert.match(screen(), /In all +(1 +0|0 +1)/);
  });
}
