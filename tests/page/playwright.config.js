import { execSync } from "node:child_process";

export default {
  outputDir: "../../test-results",
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 12_000 },
  use: {
    viewport: { width: 1200, height: 760 },
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ??
        execSync("command -v chromium || command -v chromium-browser").toString().trim(),
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
};
