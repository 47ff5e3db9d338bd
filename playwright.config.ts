import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";

/** Set APP_URL to test an app that is already being served. */
const { APP_URL } = process.env;
const PORT = 4947;

export const launchOptions = {
  executablePath: findBrowser(),
  args: ["--disable-gpu", "--disable-quic"],
};

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: APP_URL ?? `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    actionTimeout: 20_000,
    // The service worker would hide requests from the tests. The offline test turns it on.
    serviceWorkers: "block",
    launchOptions,
  },
  webServer: APP_URL
    ? undefined
    : { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
});
