// A language for tests alone: English in Hebrew letters, a third longer, from right to left.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratch } from "./system.js";

export const PSEUDO = "qps";

/** Letter by letter, so that the start of a label becomes the start of its translation. */
export const disguise = (text) =>
  text.replace(/[a-zè]/gi, (letter) => String.fromCharCode(0x5d0 + (letter.toLowerCase().charCodeAt(0) % 26)).repeat(/[aeo]/i.test(letter) ? 2 : 1));

/** Changes the text of a line of Fluent, and none of its names, keys, tags or placeables. */
function translate(line) {
  if (line.startsWith("#")) return line;
  if (line.startsWith("language-direction")) return "language-direction = rtl";
  return line.replace(/(^[\w-]+ =|^\s+\*?\[\w+\]|\{[^}]*\}?|<\/?[\w-]+>)|[a-zè]/gi, (match, syntax) => syntax ?? disguise(match));
}

/** Writes the language, and gives the folder for `--locales`. */
export function pseudoLocales() {
  const [english, folder] = [join(root, "locales/en"), scratch()];
  mkdirSync(join(folder, PSEUDO));
  for (const file of readdirSync(english)) {
    writeFileSync(join(folder, PSEUDO, file), readFileSync(join(english, file), "utf8").split("\n").map(translate).join("\n"));
  }
  return folder;
}
