// Every page, in each state worth looking at. Each function takes a new player there.
// audit.test.js fails if a route is missing from this list.
import { navigating, press, rowsOf, startGame, sum } from "./browser.js";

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

const thenPress =
  (first, ...controls) =>
  async (page, url) => {
    await first(page, url);
    for (const control of controls) await press(page, control);
  };

export const states = {
  board: visit("/"),
  "board-moved": play("rows=1,3,5,7&opponent=perfect", "Take 3 from row 4"),
  "board-lost-start": play("opponent=perfect"),
  "board-friend": play("opponent=friend", "Take 2 from row 3", "Take 1 from row 3"),
  "board-limit": play("rows=21&limit=3&rule=misere&hints=off", "Take 2 from row 1"),
  "board-largest": play(`rows=${Array(10).fill(31)}&opponent=perfect`, "Take 9 from row 1"),
  "board-large-late": play("rows=12,0,0,0,9,0,0,0,0,3&opponent=friend", "Take 12 from row 1", "Take 4 from row 5"),
  hint: play("rows=3,5,7", "Hint"),
  "hint-moves": play("rows=3,5,7", "Hint", "Show the winning moves"),
  "hint-misere": play("rows=1,1,2&rule=misere", "Hint", "Show the winning moves"),
  won: play("rows=1,1,1,7&opponent=perfect", "Take 6 from row 4", "Take 1 from", "Take 1 from"),
  lost: lose,
  "refused-move": async (page, url) => {
    await startGame(page, url, "rows=9,12");
    await page.type("#f-row", "1");
    await page.type("#f-take", "10");
    await navigating(page, () => page.keyboard.press("Enter"));
  },
  "no-game": visit("/?turn=5#status"),
  setup: visit("/new"),
  "setup-refused": visit("/new?rows=3,-5"),
  "not-found": visit("/nowhere"),
  "stray-field": visit("/analyse?rows=1,1&rules=misere"),
  rules: visit("/rules"),
  privacy: visit("/privacy"),
  forgotten: walk("/privacy", "Forget me"),
  theory: visit("/theory"),
  "theory-range": walk("/theory", "Search"),
  "theory-refused": visit("/theory?rows=10&sticks=20"),
  analysis: visit("/analyse?rows=3,5,7"),
  "analysis-limit": visit("/analyse?rows=9,14&limit=4&rule=misere"),
  "analysis-huge": visit("/analyse?rows=1000000000000,999999999999,77"),
  "analysis-thousands": visit("/analyse?rows=1,234,567"),
  "analysis-end": walk("/analyse?rows=2", "Take 2 from row 1"),
  "analysis-refused": visit("/analyse?rows=three"),
  "review-none": visit("/review"),
  review: thenPress(lose, "Review the game"),
  "review-later": thenPress(lose, "Review the game", "Next move"),
  learn: visit("/learn"),
  lesson: visit("/learn/two-rows"),
  "lesson-wrong": walk("/learn/pairs", "Take 1 from row 1"),
  "lesson-groups": visit("/learn/balance?step=2"),
  "lesson-binary": visit("/learn/binary"),
  "lesson-won": walk("/learn/one-row", "Take 5 from row 1", "Next position", "Take 1 from row 2", "Take 1 from"),
  puzzle: visit("/puzzle?seed=20261225"),
  "puzzle-hard": visit("/puzzle?seed=7&grade=hard"),
  "puzzle-answered": walk("/puzzle?seed=7&grade=hard", "Take 2 from"),
  teach: visit("/teach"),
  "class-link": walk("/teach", "Make the link"),
  sheet: visit("/sheet?seed=7&count=12"),
  "lost-positions": visit("/lost"),
};
