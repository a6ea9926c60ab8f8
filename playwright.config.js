import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A page ignores a press on a control that has just moved, and a click can race with that.
  // A test that passes only the second time is reported as flaky.
  retries: 1,
  // It only turns a hang into a failure. A busy machine can be twice as slow.
  timeout: 240_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      // A name that is not localhost is how a test gets plain http, as on a home network.
      args: ["--host-resolver-rules=MAP misere.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
