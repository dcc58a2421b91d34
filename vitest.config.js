import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { register } from 'tsx/esm/api';
import { defineConfig } from 'vitest/config';

// Node loads the source itself: through Vitest's module runner the rigs take twice as long.
register();

// Not even a test that asks for no folder of its own can reach the user's saves.
const dataFolder = (process.env.BRICKFALL_DATA = mkdtempSync(join(tmpdir(), 'brickfall data ')));
process.on('exit', () => rmSync(dataFolder, { recursive: true, force: true }));

const shared = {
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [/\.ts$/] } },
  globalSetup: 'test/support/global-setup.js',
  hookTimeout: 120_000,
};
/** These replace a module, so they need their modules to themselves. */
const MOCKING = ['test/tools/console.test.js'];
const short = {
  ...shared,
  // Loading the modules afresh for each file would add a fifth to the time.
  isolate: false,
  include: ['test/**/*.test.js'],
  exclude: ['test/long/**', 'test/esp32/**', ...MOCKING],
  testTimeout: 300_000,
};

export default defineConfig({
  test: {
    // The tests of flash and of the page spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { ...short, name: 'quick' } },
      { test: { name: 'mocking', include: MOCKING } },
      { test: { ...shared, name: 'long', include: ['test/long/*.test.js'], testTimeout: 1_800_000 } },
      { test: { ...short, name: 'pico', env: { RIG: 'pico' } } },
      {
        test: {
          ...short,
          name: 'rp2040',
          include: [
            'test/firmware/{buttons,filters,matrix,recording,recovery,saves}.test.js',
            'test/rig/fake-*',
            'test/tools/build.test.js',
          ],
          env: { RIG: 'rp2040' },
        },
      },
      {
        test: {
          ...shared,
          name: 'esp32',
          include: ['test/esp32/*.test.js', 'test/rig/fake-*'],
          env: { RIG: 'esp32' },
          testTimeout: 1_800_000,
        },
      },
    ],
  },
});
