// A text browser on a real terminal.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { onPath, scratch, until } from "./system.js";

export function startTerminal(program, ...args) {
  const home = scratch();
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
  const tmux = (...args) => execFileSync(onPath("tmux"), ["-u", "-S", join(home, "tmux"), ...args], { env, encoding: "utf8" });
  const screen = () => tmux("capture-pane", "-p");
  tmux("new-session", "-d", "-x", "80", "-y", "70", onPath(program), ...args);
  return {
    screen,
    sees: (check) => until(() => check(screen()), () => `${check} on:\n${screen()}`),
    /** Searching for a control's text leaves the cursor on it. */
    press(text) {
      tmux("send-keys", "/", "C-u", text, "Enter");
      tmux("send-keys", "Enter");
    },
    stop: () => tmux("kill-server"),
  };
}
