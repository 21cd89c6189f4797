// Every page, in each state worth looking at. Each function takes a new player there.
// audit.test.js fails if a route is missing from this list.
import { NOT_FOR_LOAD, enter, navigating, press, rowsOf, startGame, sum, unfold } from "./browser.js";
import { newFriend } from "./friend.js";
import { passHours } from "./system.js";

const visit = (path) => (page, url) => page.goto(url + path);

/** Opens `path`, then presses each of `controls`. */
const walk =
  (path, ...controls) =>
  async (page, url) => {
    await page.goto(url + path);
    for (const control of controls) await press(page, control);
  };

const play = (query, ...controls) => walk(`/new?${query}`, "Start the game", ...controls);

async function lose(page, url) {
  await startGame(page, url, "rows=3,5,7&opponent=perfect");
  await press(page, "Take 2 from row 3");
  while (sum(await rowsOf(page)) > 0) await press(page, "Take 1 from");
}

const nimSum = (rows) => rows.reduce((sum, sticks) => sum ^ sticks);

/** Wins the first boards of a run, none of which is misère. */
async function clearBoards(page, url, boards) {
  await page.goto(`${url}/challenge?seed=1`);
  for (let board = 1; board <= boards; board++) {
    if (board > 1) await press(page, "Next board");
    await press(page, nimSum(await rowsOf(page)) ? "I will start" : "The computer starts");
    for (let rows = await rowsOf(page); sum(rows) > 0; rows = await rowsOf(page)) {
      const takes = rows.map((sticks) => sticks - (sticks ^ nimSum(rows)));
      const take = Math.max(...takes);
      await press(page, `Take ${take} from row ${takes.indexOf(take) + 1}`);
    }
  }
}

const thenPress =
  (first, ...controls) =>
  async (page, url) => {
    await first(page, url);
    for (const control of controls) await press(page, control);
  };

/** Opens a friend's invitation to a match on `rows`, then presses each of `controls`. */
const invited =
  (rows, ...controls) =>
  async (page, url) => {
    await Object.assign(page, NOT_FOR_LOAD).goto(await newFriend(url).invite({ rows, first: "computer" }));
    for (const control of controls) await press(page, control);
  };

/** Joins a new class as `number`, after number 1 has, then presses each of `controls`. */
const pupil =
  (activity, number, ...controls) =>
  async (page, url) => {
    const link = await newFriend(url).makeClass({ activity });
    await newFriend(url).enter(link, 1);
    await Object.assign(page, NOT_FOR_LOAD).goto(link);
    if (number) await enter(page, number);
    for (const control of controls) await press(page, control);
  };

/** Makes a class that three pupils join, then presses each of `controls`. */
const teacher =
  (...controls) =>
  async (page, url) => {
    await walk("/teach?activity=pairs", "Make a class")(page, url);
    const link = page.url().split("#")[0];
    for (const number of [2, 17, 60]) await newFriend(url).enter(link, number);
    await Object.assign(page, NOT_FOR_LOAD).goto(link);
    for (const control of controls) await press(page, control);
  };

/** Makes a class in which `count` pupils have played or voted, one well and the rest badly. Then presses each of `controls`. */
const busyClass =
  (query, count, ...controls) =>
  async (page, url) => {
    await walk(`/teach?${query}`, "Make a class")(page, url);
    const link = page.url().split("#")[0];
    for (let number = 1; number <= count; number++) {
      const friend = newFriend(url);
      await friend.enter(link, number);
      for (let turn = 0; turn < (number <= 3 ? 8 : 1); turn++) await friend.work(link, (left) => (number === 1 ? left % 3 : left % 3 === 2 ? 1 : Math.min(left, 2)));
    }
    await Object.assign(page, NOT_FOR_LOAD).goto(link);
    for (const control of controls) await press(page, control);
  };

const SEVEN = "rows=7&limit=2&opponent=perfect";
const TOGETHER = "activity=together&rows=7&limit=2&opponent=friend";

const withCode =
  (...controls) =>
  async (page, url) => {
    await page.goto(`${url}/continue/${await newFriend(url).offerCode()}`);
    for (const control of controls) await press(page, control);
  };

export const states = {
  board: visit("/"),
  "board-moved": play("rows=1,3,5,7&opponent=perfect", "Take 3 from row 4"),
  "board-put-aside": play("rows=1,3,5,7", "Take 3 from row 4", "Medium"),
  "board-typing": async (page, url) => {
    await play("rows=1,3,5,7", "Take 3 from row 4")(page, url);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
  },
  "board-lost-start": play("opponent=perfect"),
  "board-friend": play("opponent=friend", "Take 2 from row 3", "Take 1 from row 3"),
  "board-limit": play("rows=21&limit=3&rule=misere&hints=off", "Take 2 from row 1"),
  "board-largest": play(`rows=${Array(10).fill(31)}&opponent=perfect`, "Take 9 from row 1"),
  "board-large-late": play("rows=12,0,0,0,9,0,0,0,0,3&opponent=friend", "Take 12 from row 1", "Take 4 from row 5"),
  "board-hundred": play("rows=100&limit=10", "Take 7 from row 1"),
  "board-count": play("rows=100&limit=10&count=up&opponent=perfect", "Count to 4"),
  "board-stuck": play("rows=3,1&takes=2,3", "Take 2 from row 1"),
  "hint-one-row": play("rows=23&limit=4", "Hint", "Show how to work it out"),
  "hint-takes": play("rows=5,7,10&takes=1,3,4", "Hint", "Show how to work it out"),
  start: visit("/start?rows=21&limit=3&rule=misere&first=computer&hints=off"),
  hint: play("rows=3,5,7", "Hint"),
  "hint-moves": play("rows=3,5,7", "Hint", "Show how to work it out"),
  "hint-misere": play("rows=1,1,2&rule=misere", "Hint", "Show how to work it out"),
  won: play("rows=1,1,1,7&opponent=perfect", "Take 6 from row 4", "Take 1 from", "Take 1 from"),
  "won-easy": play("rows=4", "Take 4 from row 1"),
  lost: lose,
  "refused-move": async (page, url) => {
    await startGame(page, url, "rows=9,12");
    await page.type("#f-row", "1");
    await page.type("#f-take", "10");
    await navigating(page, () => page.keyboard.press("Enter"));
  },
  "cookie-refused": async (page, url) => {
    await page.goto(`${url}/`);
    await page.deleteCookie(...(await page.cookies()));
    await press(page, "Take 1 from row 1");
  },
  "no-game": visit("/?turn=5#status"),
  setup: visit("/new"),
  "setup-put-aside": play("rows=1,3,5,7", "Take 3 from row 4", "Medium", "New game"),
  "setup-unfolded": visit("/new?rows=100&limit=10&count=up"),
  "board-returning": async (page, url) => {
    await walk("/learn/trap", "Take 2 from row 1")(page, url);
    await page.goto(`${url}/`);
  },
  "setup-refused": visit("/new?rows=3,-5"),
  "not-found": visit("/nowhere"),
  "stray-field": visit("/analyse?rows=1,1&rules=misere"),
  rules: visit("/rules"),
  privacy: visit("/privacy"),
  forgotten: async (page, url) => {
    await page.goto(`${url}/privacy`);
    await unfold(page, "Delete your data");
    await press(page, "Forget me");
  },
  theory: visit("/theory"),
  "theory-range": walk("/theory", "Search"),
  "theory-refused": visit("/theory?rows=10&sticks=20"),
  analysis: visit("/analyse?rows=3,5,7"),
  "analysis-limit": visit("/analyse?rows=9,14&limit=4&rule=misere"),
  "analysis-count": visit("/analyse?rows=23&limit=4&count=up"),
  grundy: visit("/grundy?takes=4,9,12"),
  "analysis-huge": visit("/analyse?rows=1000000000000,999999999999,77"),
  "analysis-thousands": visit("/analyse?rows=1,234,567"),
  "analysis-end": walk("/analyse?rows=2", "Take 2 from row 1"),
  "analysis-refused": visit("/analyse?rows=three"),
  "review-none": visit("/review"),
  review: thenPress(lose, "Review the game"),
  "review-working": async (page, url) => {
    await thenPress(lose, "Review the game")(page, url);
    await unfold(page, "Show how to work it out");
  },
  "review-later": thenPress(lose, "Review the game", "Next move"),
  "review-link": visit("/review?rows=3,4&resigned=second&moves=1-1.2-1.2-1&move=4"),
  "match-invitation": (page, url) => play("opponent=remote")(Object.assign(page, NOT_FOR_LOAD), url),
  "match-invited": invited("1,3,5,7"),
  "match-turn": invited("12,14", "Join the match"),
  "match-waiting": invited("1,3,5,7", "Join the match", "Take 2 from row 3"),
  "match-won": invited("3", "Join the match", "Take 3 from row 1"),
  "match-list": async (page, url) => {
    await invited("3,4", "Join the match")(page, url);
    await page.goto(`${url}/`);
  },
  "match-gone": visit("/match/0"),
  embed: walk("/embed?opponent=perfect", "Take 2 from row 3"),
  "embed-links": walk("/embed?rows=9,14&forms=typed", "Take 2 from row 1"),
  "amounts-question": visit("/new?takes=1-3"),
  "review-count": visit("/review?rows=9&limit=4&count=up&moves=1-3.1-2.1-4&move=1"),
  learn: visit("/learn"),
  "learn-track": visit("/learn?open=school"),
  lesson: visit("/learn/two-rows"),
  "lesson-wrong": walk("/learn/pairs", "Take 1 from row 1"),
  "lesson-groups": visit("/learn/balance?step=2"),
  "lesson-worked": visit("/learn/balance"),
  "lesson-wrong-groups": walk("/learn/eights?step=2", "Take the group of 4"),
  "lesson-wrong-count": walk("/learn/race-to-100", "Count to 1"),
  "lesson-first-or-second": walk("/learn/first-or-second?step=2", "The computer starts"),
  "lesson-binary": visit("/learn/binary"),
  "lesson-won": walk("/learn/one-row", "Take 5 from row 1", "Next board", "Take 1 from row 2", "Take 1 from"),
  "lesson-who-starts": walk("/learn/who-starts", "I will start"),
  "lesson-queen": visit("/learn/safe-squares"),
  "lesson-wrong-queen": walk("/learn/safe-squares", "Move the queen to"),
  "lesson-value": visit("/learn/values?step=4"),
  "lesson-wrong-value": walk("/learn/pins?step=3", "3"),
  "lesson-sum": visit("/learn/like-a-row?step=3"),
  "lesson-wrong-sum": walk("/learn/sums?step=3", "I will start", "Knock down pin 1"),
  "games-refused": visit("/new?pins=31&queen=3,4"),
  "games-start": visit("/games?pins=5&queen=4,2&rows=6"),
  "games-new": play("pins=1,11"),
  "games-pins": play("pins=1,11&opponent=perfect", "Knock down pin 6"),
  "games-queen": play("queen=7,5&opponent=perfect", "Hint"),
  "games-sum": play("pins=5&queen=4,2&rows=6", "Hint", "Show how to work it out"),
  "games-largest": play("pins=30&queen=20,20&rows=9,12"),
  "games-won": play("pins=2", "Knock down pins 1 and 2"),
  "games-review": visit("/review?pins=4&queen=3,1&moves=p2-2.q2-1.p1-1.p4-1.q0-1.q0-0&move=3"),
  "games-analysis": visit("/analyse?pins=1,11&queen=4,2&rows=3"),
  "games-analysis-far": visit("/analyse?pins=300&queen=100,50"),
  "games-embed": visit("/embed?pins=2,3&queen=3,2&forms=off"),
  "games-match": (page, url) => play("pins=1,11&opponent=remote")(Object.assign(page, NOT_FOR_LOAD), url),
  "games-projector": busyClass("activity=together&pins=1,11", 0, "Open the board"),
  "games-projector-sum": busyClass("activity=together&pins=5&queen=7,5&rows=6", 0, "Open the board"),
  "queen-table": visit("/table?queen=10,10"),
  challenge: visit("/challenge"),
  "challenge-playing": walk("/challenge?seed=1", "I will start"),
  "challenge-passed": (page, url) => clearBoards(page, url, 5),
  "challenge-ended": async (page, url) => {
    await clearBoards(page, url, 1);
    await press(page, "Next board");
    await press(page, nimSum(await rowsOf(page)) ? "The computer starts" : "I will start");
    while (sum(await rowsOf(page)) > 0) await press(page, "Take 1 from");
  },
  puzzle: visit("/puzzle?seed=20261225"),
  "puzzle-hard": visit("/puzzle?seed=7&grade=hard"),
  "puzzle-answered": walk("/puzzle?seed=7&grade=hard", "Take 2 from"),
  teach: visit("/teach"),
  "class-link": walk("/teach?share=link", "Make the link"),
  "teach-game": visit("/teach?activity=game"),
  "teach-lessons": visit("/teach?activity=lessons"),
  "teach-challenge": visit("/teach?activity=challenge"),
  "class-code": visit("/c"),
  "class-missing": visit("/c/99999"),
  "class-enter": pupil("game"),
  "class-taken": pupil("game", 1),
  "class-pupil": pupil("lessons", 12),
  "class-game": pupil("game", 12, "Start"),
  "class-not-you": pupil("game", 12, "Start", "Not you?"),
  "class-correction": async (page, url) => {
    await pupil("game", 12, "Start", "Not you?")(page, url);
    await page.type("#f-seat", "21");
    await press(page, "Change my number");
  },
  "class-teachers": async (page, url) => {
    const friend = newFriend(url);
    await page.goto(`${url}/continue/${await friend.makeKey(await friend.makeClass({}))}`);
    await press(page, "Continue here");
    await unfold(page, "Settings: numbers, name, code and key");
  },
  "class-mix-up": async (page, url) => {
    await busyClass(SEVEN, 2, "2")(page, url);
    await unfold(page, "Did someone else use this number?");
  },
  "class-confirm": async (page, url) => {
    await pupil("game", 12)(page, url);
    passHours(url, 3);
    await page.goto(`${url}/`);
  },
  "class-freed": async (page, url) => {
    const friend = newFriend(url);
    const link = await friend.makeClass({});
    await Object.assign(page, NOT_FOR_LOAD).goto(link);
    await enter(page, 12);
    // The class's page would reload when the numbers are freed, and race with the last `goto`.
    await page.goto("about:blank");
    await friend.order(link, "free-all");
    await page.goto(`${url}/learn`);
  },
  "class-waiting": pupil("pairs", 12, "Start"),
  "class-teacher": teacher(),
  "class-change": teacher("Change the activity", "Play on the projector"),
  "class-delete": async (page, url) => {
    await teacher()(page, url);
    await page.goto(`${page.url()}?open=delete`);
  },
  "class-projector": teacher("Show the code"),
  "class-key": walk("/teach", "Make a class", "Make a teacher’s key"),
  "class-plan": walk("/teach?activity=age-8", "Make a class"),
  "class-results": busyClass(SEVEN, 4),
  "class-number": busyClass(SEVEN, 2, "2"),
  "class-clear": async (page, url) => {
    await busyClass(SEVEN, 1)(page, url);
    await page.goto(`${page.url()}/1?open=clear`);
  },
  "class-earlier": async (page, url) => {
    await busyClass(SEVEN, 3)(page, url);
    for (const control of ["Change the activity", "Lessons", "Save the activity"]) await press(page, control);
    await unfold(page, "Earlier activities");
    await press(page, "Play the computer");
  },
  "class-discussion": busyClass(SEVEN, 3, "Put it on the projector"),
  "class-board": busyClass(TOGETHER, 3, "Open the board"),
  "class-votes": busyClass(TOGETHER, 3, "Open the board", "Reveal the votes"),
  "class-vote": pupil("together", 12, "Start", "Take 2 from row 3"),
  "class-key-here": async (page, url) => {
    const friend = newFriend(url);
    await page.goto(`${url}/continue/${await friend.makeKey(await friend.makeClass({}))}`);
  },
  "class-live": busyClass(SEVEN, 36, "Watch live"),
  "challenge-one-row": visit("/challenge?seed=1&limit=3"),
  continue: visit("/continue"),
  "continue-offer": walk("/continue", "Get a code"),
  "continue-here": withCode(),
  "continue-done": withCode("Continue here"),
  "continue-wrong": visit("/continue/999"),
  "continue-elsewhere": visit(`/continue/${"9".repeat(20)}?browser=0`),
  "continue-mistyped": walk("/continue", "Use the code"),
  sheet: visit("/sheet?seed=7&count=12"),
  "sheet-count": visit("/sheet?limit=4&goal=23"),
  table: visit("/table"),
  plans: visit("/plans"),
  "lost-positions": visit("/lost"),
};
