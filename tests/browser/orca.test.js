// What a blind player hears. Set ORCA_TRANSCRIPT=1 to print it.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { rowsOf, sum, textOf } from "./support/browser.js";
import { newFriend } from "./support/friend.js";
import { startDesktop } from "./support/orca.js";
import { startServer } from "./support/system.js";

/** Orca reports the load and the focused text in whichever order the browser's events arrive. */
const loadedAnd = (words) => new RegExp(`^(?=.*Finished loading)(?=.*${words})`);

const MENU = /Skip the menu|Rules link|navigation/;

// Each desktop can have one Orca, so `ORCA_BROWSER` lets two runs share the browsers between them.
for (const browserName of process.env.ORCA_BROWSER ? [process.env.ORCA_BROWSER] : ["chromium", "firefox"]) {
  describe(`Orca with ${browserName}`, () => {
    let server, desk;
    before(async () => {
      server = await startServer();
      desk = await startDesktop(browserName, `${server.url}/privacy`);
    });
    after(async () => {
      await desk?.stop();
      server.stop();
    });

    /** Presses `key`. The whole status must be spoken, with no menu and no stick. */
    async function announced(key) {
      const heard = (await desk.key(key, loadedAnd("heading level 2"), /heading level 2/)).replaceAll(" heading level 2.", "");
      const status = await textOf(desk.page, "#status");
      // French has no-break spaces, which Orca says as plain ones.
      assert.ok(heard.replace(/\s/g, " ").includes(status.replace(/\s/g, " ")), `"${status}" is not in "${heard}"`);
      assert.doesNotMatch(heard, MENU);
      assert.doesNotMatch(heard, /push button/);
      return heard;
    }

    /** Types a move into the boxes that follow the status. On one row, give only how many. */
    async function type(...numbers) {
      for (const number of numbers) {
        await desk.tabTo(/entry/);
        for (const digit of String(number)) await desk.key(digit, new RegExp(digit));
      }
      return announced("Return");
    }

    async function start(query) {
      await desk.open(`${server.url}/new?${query}#setup`);
      await desk.tabTo(/Start the game/);
      return announced("Return");
    }

    it("speaks the reply and the rows after every move of a game", async () => {
      assert.match(await start("opponent=perfect"), /The rows have 1, 3, 5 and 7 sticks.*cannot be beaten/);
      for (let rows = await rowsOf(desk.page); sum(rows) > 0; rows = await rowsOf(desk.page)) {
        const row = rows.findIndex((sticks) => sticks > 0);
        await desk.tabTo(new RegExp(`Row ${row + 1}: ${rows[row]} stick.*Take ${rows[row]} from row ${row + 1} push button`));
        const heard = await announced("Return");
        assert.match(heard, /The computer took \d from row \d\. (The rows have \d, \d, \d and \d sticks|That was the last stick.*The computer wins)/);
      }
      await desk.key("Tab", /Play again push button/);
    });

    it("speaks a whole game in French", async () => {
      await desk.open(`${server.url}/fr/start?rows=2,3,4&opponent=perfect#status`);
      await desk.tabTo(/push button/);
      await announced("Return");
      for (let rows = await rowsOf(desk.page); sum(rows) > 0; rows = await rowsOf(desk.page)) {
        await desk.tabTo(new RegExp(`${await textOf(desk.page, "#board button")} push button`));
        assert.match(await announced("Return"), /Tu en as pris.*ordinateur/);
      }
    });

    it("speaks a hint, its table and its moves, and has headings to jump by", async () => {
      await start("rows=1,2");
      await desk.key("h", /Board heading/);
      await desk.key("h", /Change the game heading/);
      await desk.key("shift+h", /Board heading/);
      await desk.key("shift+h", /The rows have 1 and 2 sticks.*heading/);
      await desk.tabTo(/Hint/);
      assert.doesNotMatch(await desk.key("Return", loadedAnd("Hint: Take 1 from row 2")), MENU);
      await desk.key("Down", /That leaves rows of 1 and 1/);
      await desk.tabTo(/Show how to work it out/);
      await desk.key("Return", loadedAnd("Taking 1 from row 2 wins"));
      await desk.key("Down", /The board now shows each row/);
      await desk.key("t", /table with 5 rows 4 columns/);
      await desk.key("Down", /Row 1.*Sticks.*1.*2s.*0.*1s.*1/);
      await desk.key("i", /Take 1 from row 2/);
      await desk.key("Down", /2 XOR 3 = 1/);
    });

    it("speaks why a move was refused", async () => {
      await start("rows=12,12");
      assert.match(await type(7, 1), /no such row.*The rows have 12 and 12 sticks/);
    });

    it("speaks a lesson's reason for a wrong move, then the win", async () => {
      await desk.open(`${server.url}/learn/one-row?step=1#status`);
      await desk.tabTo(/Take 4 from row 1/);
      assert.match(await announced("space"), /Taking 4 from row 1 loses.*Try another move/);
      await desk.tabTo(/Take 5 from row 1/);
      assert.match(await announced("Return"), /You win/);
      await desk.key("Tab", /Next board/);
      assert.match(await announced("Return"), /The rows have 1 and 2 sticks/);
    });

    // The moves are worked out from Orca's words, and never from the page.
    // It takes minutes, so it is done in one browser.
    if (browserName === "firefox") it("says all that each lesson of the younger track needs", async () => {
      for (const name of ["trap", "backwards", "who-starts", "new-limit", "last-loses", "race-to-100"]) {
        const opening = await desk.open(`${server.url}/learn/${name}`);
        let heard = opening + (await desk.key("2", /heading level 2/));
        if (name === "who-starts") assert.match(heard, /The traps are 3, 6 and 9/);
        const said = (pattern) => [...heard.matchAll(new RegExp(pattern, "g"))].at(-1)?.slice(1).find(Boolean);
        for (;;) {
          const most = Number(said("at most (\\d+)"));
          const left = name === "race-to-100" ? said("goes up to (\\d+)") - said("The total is (\\d+)") : Number(said("The row has (\\d+)"));
          const take = (left - (said("Last stick (loses|wins)") === "loses" ? 1 : 0)) % (most + 1);
          const headline = said("(Who should start|Your turn|You win)");
          if (headline === "Your turn") {
            const first = await desk.key("Tab", /entry|push button/);
            if (/entry/.test(first)) for (const digit of String(name === "race-to-100" ? said("goes up to (\\d+)") - left + take : take)) await desk.key(digit, new RegExp(digit));
            else if (!first.includes(name === "race-to-100" ? `Count to ${said("goes up to (\\d+)") - left + take} ` : `Take ${take} `)) {
              await desk.tabTo(new RegExp(name === "race-to-100" ? `Count to ${said("goes up to (\\d+)") - left + take} ` : `Take ${take} `));
            }
          } else if (headline === "Who should start") {
            await desk.tabTo(take > 0 ? /I will start/ : /The computer starts/);
          } else if (/Read the idea/.test(heard.slice(-200))) {
            break;
          } else {
            await desk.tabTo(/Next board/);
          }
          heard += await announced("Return");
          assert.doesNotMatch(heard, /Try another move|Choose again/);
        }
      }
    });

    it("speaks pins and the queen, a typed move, and a hint", async () => {
      await desk.open(`${server.url}/start?pins=5&queen=4,2&rows=6&opponent=perfect#status`);
      await desk.tabTo(/Play push button/);
      assert.match(await announced("Return"), /The queen is on.*Pins 1 to 5 are standing.*Your turn/);
      await desk.tabTo(/Queen to.*entry/);
      for (const [key, said] of [["2", /2/], ["space", /space/], ["0", /0/]]) await desk.key(key, said);
      assert.match(await announced("Return"), /You moved the queen to.*The computer.*The queen is on.*standing.*The row has/);
      await desk.tabTo(/Knock down pin \d push button/);
      await desk.tabTo(/Hint link/);
      await desk.key("Return", loadedAnd("Hint: "));
      await desk.key("Down", /leaves a trap/);
    });

    it("speaks the safe squares of a lesson, and a question about a value", async () => {
      await desk.open(`${server.url}/learn/safe-squares?step=1#status`);
      await desk.tabTo(/Move the queen to \(3,\s4\) crossed out/);
      assert.match(await announced("Return"), /loses.*Marked as safe/);
      await desk.open(`${server.url}/learn/values?step=1#status`);
      await desk.tabTo(/2 push button/);
      assert.match(await announced("Return"), /The smallest number that is missing is 2/);
    });

    it("speaks a puzzle's answer, then the next puzzle", async () => {
      await desk.open(`${server.url}/puzzle?seed=7&grade=easy#status`);
      await desk.tabTo(/Take \d from row 1/);
      assert.match(await announced("Return"), /Taking \d from row 1 (wins|loses)/);
      await desk.key("Tab", /Next puzzle/);
      assert.match(await announced("Return"), /The rows have.*Find the winning move/);
    });

    it("speaks a challenge from the choice of who starts to the end of the run", async () => {
      await desk.open(`${server.url}/challenge?seed=20261224#status`);
      await desk.tabTo(/I will start/);
      assert.match(await announced("Return"), /The rows have 3 and 3 sticks/);
      assert.match(await type(1, 3), /The computer wins.*Your run is over/);
      await desk.tabTo(/Review the game/);
    });

    it("starts a class link with one button, and speaks a count as totals", async () => {
      await desk.open(`${server.url}/start?rows=23&limit=4&count=up&opponent=perfect#status`);
      await desk.tabTo(/Play push button/);
      assert.match(await announced("Return"), /The total is 0/);
      await desk.tabTo(/Count to 1 push button/);
      assert.match(await announced("Return"), /You counted to 1. The computer counted to 3. The total is 3/);
    });

    it("reads the table of values, the blank table and the plans by their headings", async () => {
      for (const [path, heading] of [
        ["/grundy", /take 1, 3 or 4 heading/],
        ["/table", /take at most 2 heading/],
        ["/plans", /find the traps heading/],
      ]) {
        await desk.open(server.url + path);
        await desk.key("2", heading);
      }
    });

    it("takes a pupil from the class's code to the board", async () => {
      await desk.open(`${await newFriend(server.url).makeClass({ rows: "3,4" })}#enter`);
      await desk.tabTo(/Your number entry/);
      await desk.key("7", /7/);
      // The class's page waits for news, so it never finishes loading.
      await desk.key("Return", /You are number 7.*Play the computer/);
      await desk.key("Tab", /Start push button/);
      assert.match(await announced("Return"), /The rows have 3 and 4 sticks/);
    });

    it("lets a pupil vote, and says what they voted for", async () => {
      await desk.open(`${await newFriend(server.url).makeClass({ activity: "together", rows: "7", limit: "2" })}#enter`);
      await desk.tabTo(/Your number entry/);
      await desk.key("7", /7/);
      await desk.key("Return", /You are number 7.*projector/);
      await desk.key("Tab", /Start push button/);
      await desk.key("Return", /The row has 7 sticks.*Choose a move/);
      await desk.tabTo(/Take 1 from row 1 push button/);
      await desk.key("Return", /Your vote: Take 1/);
    });

    it("speaks a new class and its roster, and a code for another device", async () => {
      await desk.open(`${server.url}/teach#main`);
      await desk.tabTo(/Make a class/);
      // Orca names no level for a heading that holds only text, so `announced` would wait in vain.
      assert.doesNotMatch(await desk.key("Return", loadedAnd("Your class is ready.*pupils can join")), MENU);
      await desk.key("t", /table with 1 row 5 columns/);
      await desk.open(`${server.url}/continue#offer`);
      await desk.tabTo(/Get a code/);
      assert.doesNotMatch(await desk.key("Return", loadedAnd("Your code")), MENU);
      await desk.key("Down", /\w{5} \w{5} \w{4}/);
    });

    it("speaks each of a friend's moves, and is silent between them", async () => {
      const friend = newFriend(server.url);
      const link = await friend.invite({ rows: "4" });
      await desk.open(`${link}#status`);
      await desk.tabTo(/Join the match/);
      for (const [round, status] of [/Both players are here.*Your friend’s turn/, /You took 1. The row has 2 sticks/].entries()) {
        await desk.key("Return", status);
        await desk.key("Tab", /page updates/);
        await sleep(1000);
        assert.equal(await desk.hear(() => sleep(3000), /^/), "");
        await desk.hear(() => friend.move(link), loadedAnd("Your friend took 1"));
        // Orca may catch the waiting page as it finishes loading, and then it reads on and loses its place.
        await desk.open(`${link}?turn=${round}#status`);
        await desk.tabTo(/Take 1 from row 1/);
      }
      await desk.key("Return", /You win/);
      await desk.key("Tab", /Rematch/);
    });
  });
}
