// The real server, other programs, and waiting.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

export const binary = process.env.NIMSUM_BIN ?? join(root, "target/debug/nimsum");

/** A folder that is deleted when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "nimsum-"));
  process.setMaxListeners(100).on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function onPath(...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error(`${names.join(" or ")} is not on PATH; .ci/run installs it`);
  return found;
}

const clocks = new Map();

export async function startServer(...more) {
  const folder = scratch();
  const [database, clock] = [join(folder, "nim.db"), join(folder, "clock")];
  const flags = ["--listen", "127.0.0.1:0", "--database", database, "--log-level", "error", "--test-clock", clock];
  const given = (index) => more.includes(flags[index - (index % 2)]);
  const child = spawn(binary, [...flags.filter((_, index) => !given(index)), ...more], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  const url = line.match(/http:\/\/[^/\s]+/)[0];
  clocks.set(url, { clock, ahead: 0 });
  return { url, stop: () => (child.kill(), once(child, "exit")) };
}

/** Puts the clock of the server at this address forward. */
export function passHours(url, hours) {
  const server = clocks.get(new URL(url).origin);
  server.ahead += hours * 3600;
  writeFileSync(server.clock, String(server.ahead));
}

/** Polls until `condition` gives something truthy, and returns that. */
export async function until(condition, describe, seconds = 30) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${describe()}`);
    await sleep(40);
  }
}
