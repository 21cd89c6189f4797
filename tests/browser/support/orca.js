// Orca and a headed browser on a desktop of their own, driven by real key presses.
// Run inside `xvfb-run dbus-run-session`.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launch } from "./browser.js";
import { onPath, scratch, until } from "./system.js";

// Orca buffers its log, and a test needs each line as it is spoken. It has no sound card to speak to.
const CUSTOMISATIONS = `
import orca.debug, orca.speech
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.speech.init = lambda: None
`;

export async function startDesktop(browserName, firstPage) {
  const children = [];
  const killAll = () => children.forEach((child) => child.kill("SIGKILL"));
  process.on("exit", killAll);
  try {
    return await start(browserName, firstPage, children);
  } catch (error) {
    // Left running, they would keep the test from ending.
    killAll();
    throw error;
  }
}

/** Adds each process that it starts to `children`. */
async function start(browserName, firstPage, children) {
  const home = scratch();
  const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home, GSETTINGS_BACKEND: "memory", LANG: "C.UTF-8" };
  Object.assign(env, { GNOME_ACCESSIBILITY: "1", ACCESSIBILITY_ENABLED: "1", PATH: `${home}:${env.PATH}:/usr/libexec` });
  // Orca asks pgrep whether this user has another Orca, and then will not start, even on a desktop of its own.
  writeFileSync(join(home, "pgrep"), "#!/bin/sh\n", { mode: 0o755 });
  const run = (program, ...args) => children.unshift(spawn(program, args, { env, stdio: "ignore" }));

  run("at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1");
  run(onPath("openbox"));
  const ask = ["--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"];
  await until(() => spawnSync("dbus-send", ask).stdout.includes("org.a11y.Bus"), () => "the accessibility bus");

  const [prefs, log] = [join(home, "orca"), join(home, "orca.log")];
  mkdirSync(prefs);
  writeFileSync(join(prefs, "orca-customizations.py"), CUSTOMISATIONS);
  execFileSync("mkfifo", [log]);
  run(onPath("orca"), "--user-prefs", prefs, "--debug-file", log);

  const speech = [];
  let lastActive = Date.now();
  children.unshift(spawn("cat", [log]));
  createInterface(children[0].stdout).on("line", (line) => {
    lastActive = Date.now();
    if (process.env.ORCA_DEBUG) console.log(line);
    const spoken = line.match(/SPEECH OUTPUT: '(.*?)'(?: ?voice=\w+)?(?: ?\{.*| ?None)?$/)?.[1].trim();
    if (spoken) speech.push(spoken);
  });
  await until(() => speech.includes("Screen reader on."), () => "Orca to start");

  const args = ["--force-renderer-accessibility", "--blink-settings=scriptEnabled=false"];
  const browser = await launch(browserName, { headless: false, defaultViewport: null, env, args });
  children.push(browser.process());
  const [page] = await browser.pages();

  /**
   * Does `action`, waits until Orca has said `expected` and has no events left, and returns all that it said.
   * Now and then Orca does not report a load, so after a long silence it need only have said what is `enough`.
   */
  async function hear(action, expected, enough = expected) {
    const from = speech.length;
    const heard = () => speech.slice(from).join(" ").replace(/\s+/g, " ");
    await action();
    lastActive = Date.now();
    const has = (words, silence) => words.test(heard()) && Date.now() - lastActive > silence;
    await until(() => has(expected, 400) || has(enough, 4000), () => `${expected}; Orca said: ${heard()}`);
    if (process.env.ORCA_TRANSCRIPT) console.log(`» ${speech.slice(from).join(" | ")}`);
    return heard();
  }

  // The keyboard starts in the address bar. A click in the margin hands it to the page.
  await hear(() => page.goto(firstPage), /Finished loading/);
  await hear(() => execFileSync("xdotool", ["getactivewindow", "mousemove", "--window", "%1", "8", "400", "click", "1"]), /^/);

  const key = (name, ...expected) => hear(() => execFileSync("xdotool", ["key", name]), ...expected);

  return {
    page,
    hear,
    key,
    open: (url) => hear(() => page.goto(url), /Finished loading/),
    async tabTo(wanted) {
      for (let presses = 0; presses < 40; presses++) {
        if (wanted.test(await key("Tab", /tab \S/))) return;
      }
      throw new Error(`Tab never reached ${wanted}`);
    },
    async stop() {
      await browser.close();
      for (const child of children.splice(0)) {
        if (child.kill("SIGKILL")) await once(child, "exit");
      }
    },
  };
}
