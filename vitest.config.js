import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = { globalSetup: 'test/support/global-setup.js', hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The tests of flash and of the page spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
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
      {
        test: {
          ...shared,
          name: 'rp2040',
          include: [
            'test/firmware/{buttons,matrix,recovery,saves}.test.js',
            'test/rig/fake-*',
            'test/tools/build.test.js',
          ],
          env: { RIG: 'rp2040' },
          testTimeout: 120_000,
        },
      },
    ],
  },
});
