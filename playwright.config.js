import { defineConfig } from 'playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.js',
  // A desktop has one pointer, one focus and one hotkey. Only on Linux can each worker have its own.
  workers: process.platform === 'linux' ? 2 : 1,
  forbidOnly: true,
  reporter: [['list'], ['./tests/support/skipped-reporter.js']],
  timeout: 90_000,
  expect: { timeout: 15_000 },
});
