import { execSync } from "node:child_process";

export default {
  outputDir: "../../test-results",
  reporter: "list",
  projects: [{ name: "tests" }, { name: "bench", testDir: "../../bench", testMatch: "page.js" }],
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1200, height: 760 },
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ??
        execSync("command -v chromium || command -v chromium-browser").toString().trim(),
      args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
    },
  },
};
