import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** $CHROME_PATH, or a Chrome or Chromium on this machine, or the one that Playwright installed. */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    process.env.CHROME_PATH,
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(process.env.ProgramFiles ?? "", "Google/Chrome/Application/chrome.exe"),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}
