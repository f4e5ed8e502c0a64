import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { LAUNCH, TARGET } from "./tests/browser";

export default defineConfig({
  testDir: "tests",
  outputDir: join(TARGET, "explorer", "test-results"),
  reporter: "list",
  forbidOnly: true,
  // A failure takes minutes to time out.
  maxFailures: 3,
  fullyParallel: true,
  workers: 2,
  // No test is about speed. These limits only end one that hangs.
  timeout: 1_800_000,
  expect: { timeout: 300_000 },
  use: {
    launchOptions: LAUNCH,
    actionTimeout: 120_000,
    viewport: { width: 1440, height: 900 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  },
});
