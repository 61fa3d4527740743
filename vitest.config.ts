import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, hookTimeout: 120_000, setupFiles: ["tests/kit/setup.ts"] };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...shared,
          name: "main",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser/**"],
          isolate: false,
        },
      },
      { test: { ...shared, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
    ],
  },
});
