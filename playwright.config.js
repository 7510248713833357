import { defineConfig } from 'playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.js',
  // The tests share one desktop, which has one pointer, one focus and one hotkey.
  workers: 1,
  forbidOnly: true,
  reporter: [['list'], ['./tests/support/skipped-reporter.js']],
  timeout: 90_000,
  expect: { timeout: 15_000 },
});
