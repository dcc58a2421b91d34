import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = { globalSetup: 'test/support/global-setup.js', hookTimeout: 120_000 };
/** These replace a module, so they need their modules to themselves. */
const MOCKING = ['test/tools/link.test.js'];

export default defineConfig({
  test: {
    // The tests of flash and of the page spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...shared,
          name: 'quick',
          // Loading the modules afresh for each file would add a fifth to the time.
          isolate: false,
          include: ['test/**/*.test.js'],
          exclude: ['test/long/**', ...MOCKING],
          testTimeout: 120_000,
        },
      },
      { test: { name: 'mocking', include: MOCKING } },
      { test: { ...shared, name: 'long', include: ['test/long/*.test.js'], testTimeout: 1_800_000 } },
      {
        test: {
          ...shared,
          name: 'pico',
          include: [
            'test/firmware/{matrix,power-cuts,recording,saves}.test.js',
            'test/sim/web.test.js',
            'test/tools/{cache,extending,install-page,optimiser}.test.js',
          ],
          env: { RIG: 'pico' },
          testTimeout: 300_000,
        },
      },
      {
        test: {
          ...shared,
          name: 'rp2040',
          include: [
            'test/firmware/{buttons,matrix,recording,recovery,saves}.test.js',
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
