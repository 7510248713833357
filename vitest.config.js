import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    allowOnly: false,
    // Generous, because many tests start real processes and a busy machine is no failure.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
