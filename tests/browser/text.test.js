// Whole games in Lynx and w3m, on a real terminal.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { newFriend } from "./support/friend.js";
import { startServer } from "./support/system.js";
import { startTerminal } from "./support/terminal.js";

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

// Each shows a stick as different text.
const browsers = {
  lynx: { flags: ["-accept_all_cookies", "-nopause"], label: (row, take) => `row${row}-take${take}` },
  w3m: { flags: ["-cookie"], label: (row, take) => `Take ${take} from row ${row}` },
};

for (const [name, { flags, label }] of Object.entries(browsers)) {
  it(`plays a whole game in ${name}`, async (t) => {
    const { screen, sees, press, stop } = startTerminal(name, ...flags, server.url);
    t.after(stop);

    for (let sticks = Infinity; ; ) {
      // The status and the drawn board must agree, with each row on a line of its own.
      const rows = await sees((text) => {
        const said = text.replace(/\s+/g, " ").match(/The rows have (\d), (\d), (\d) and (\d) sticks|That was the last stick/);
        const rows = said?.slice(1).map((sticks) => Number(sticks ?? 0));
        const drawn = (sticks, index) => new RegExp(`^ *Row ${index + 1}: ${sticks ? `${sticks} sticks?( \\|){${sticks}}` : "empty"} *$`, "m").test(text);
        return rows?.every(drawn) && rows.reduce((a, b) => a + b) < sticks && text.includes("Invite a friend") && rows;
      });
      if (process.env.SHOW_SCREENS) console.log(screen());
      sticks = rows.reduce((a, b) => a + b);
      if (sticks === 0) break;
      const row = rows.findIndex((sticks) => sticks > 0);
      press(label(row + 1, rows[row]));
    }
    assert.match(await sees((text) => text.includes("Total") && text), /Total +(1 +0|0 +1)/);
  });

  it(`plays pins and the queen in ${name}`, async (t) => {
    const { screen, sees, press, stop } = startTerminal(name, ...flags, `${server.url}/embed?pins=1,2&queen=2,2&opponent=friend`);
    t.after(stop);
    const says = (words) => sees((text) => text.replace(/\s+/g, " ").includes(words));
    await says("are standing. ! . ! !");
    if (process.env.SHOW_SCREENS) console.log(screen());
    for (const [value, words, said] of [
      ["pin3-take2", "Knock down pins 3 and 4", "Pin 1 is standing"],
      ["queen0-0", "Move the queen to .0,.0", "The queen is on (0, 0)"],
      ["pin1-take1", "Knock down pin 1", "Player 1 wins"],
    ]) {
      press(name === "lynx" ? value : words);
      await says(said);
    }
  });
}

it("plays a whole match in Lynx, waiting by the link", async (t) => {
  const friend = newFriend(server.url);
  const link = await friend.invite({ rows: "4" });
  const { sees, press, stop } = startTerminal("lynx", ...browsers.lynx.flags, link);
  t.after(stop);
  const says = (words) => sees((text) => text.replace(/\s+/g, " ").includes(words));
  await says("You are invited");
  press("join");
  for (const left of [4, 2]) {
    await says(`The row has ${left} sticks. Your friend’s turn.`);
    press("wait here");
    await friend.move(link);
    await says(`The row has ${left > 2 ? "3 sticks" : "1 stick"}. Your turn.`);
    press("row1-take1");
  }
  await says("You win!");
});
