import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    allowOnly: false,
    // By default Vitest leaves a core free, which is half of a small machine.
    maxWorkers: '100%',
    // Loading the core anew for every file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Generous, because many tests start real processes and a busy machine is no failure.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
