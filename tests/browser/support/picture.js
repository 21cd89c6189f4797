// What a screenshot shows, for browsers that cannot be asked.
import { execFileSync } from "node:child_process";
import { onPath } from "./system.js";

/** The connected patches of one colour, each with its size and how much of its box it fills. */
export function patches(path, colour) {
  const mask = ["-alpha", "off", "-fuzz", "14%", "-fill", "blue", "-opaque", `rgb(${colour})`, "-fuzz", "0", "-fill", "white", "+opaque", "blue"];
  const list = ["-define", "connected-components:verbose=true", "-define", "connected-components:area-threshold=12", "-connected-components", "8"];
  const text = execFileSync(onPath("convert"), [path, ...mask, ...list, "null:"], { encoding: "utf8" });
  return [...text.matchAll(/(\d+)x(\d+)\+(\d+)\+(\d+) \S+ (\d+) srgb\(0,0,255\)/g)]
    .map((match) => match.slice(1).map(Number))
    .map(([width, height, x, y, area]) => ({ width, height, x, y, filled: area / width / height }));
}

/** The text that can be read in a picture, dark on light or light on dark. */
export function words(path) {
  const read = (...change) => {
    const input = execFileSync(onPath("convert"), [path, "-colorspace", "gray", "-resize", "200%", ...change, "png:-"], { maxBuffer: 1e8 });
    const env = { ...process.env, OMP_THREAD_LIMIT: "1" };
    return execFileSync(onPath("tesseract"), ["-", "-", "--psm", "11"], { input, env, encoding: "utf8", stdio: "pipe" });
  };
  // Light text on the dark table is read only once it is plain black on white.
  return `${read()} ${read("-negate")} ${read("-threshold", "60%", "-negate")}`.replace(/\s+/g, " ");
}
