import { defineConfig } from 'vitest/config';

const shared = { globalSetup: 'test/support/global-setup.js', hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...shared,
          name: 'quick',
          include: ['test/**/*.test.js'],
          exclude: ['test/long/**'],
          testTimeout: 120_000,
        },
      },
      { test: { ...shared, name: 'long', include: ['test/long/*.test.js'], testTimeout: 1_800_000 } },
    ],
  },
});
