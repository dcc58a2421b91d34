import { build } from 'esbuild';
import { createRequire } from 'node:module';
import type TypeScript from 'typescript';
import { BOARDS, BUTTONS, spiDevice } from '../../hardware/boards';
import type { BuildInput } from '../../hardware/build-input';
import type { Config } from '../../hardware/config';
import { LAYOUTS } from '../../hardware/layouts';
import { maxIntensity } from '../../hardware/power';
import { packagePath } from '../paths';
import { bake } from './bake';
import { checkProgram } from './check';
import { planFrames } from './frame-plan';
import { HOT_PATHS } from './hot-paths';
import { optimise } from './optimise';

// Importing it would have Node scan its 9 MB for exports first.
const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;

function buildInput(config: Config): BuildInput {
  const { board, layout, pins } = config;
  return {
    layout: LAYOUTS[layout],
    frames: planFrames(config),
    // The page can try layouts that the supply could not feed.
    maxIntensity: Math.max(0, maxIntensity(board, layout, config.supplyMilliamps)),
    family: BOARDS[board].family,
    driftingClock: BOARDS[board].driftingClock ?? false,
    spi: spiDevice(board, pins)!,
    sck: pins.sck,
    mosi: pins.mosi,
    cs: pins.cs,
    buttons: BUTTONS.map((button) => pins[button]),
    piezo: pins.piezo,
  };
}

/** The firmware as one script in today's JavaScript, with its baked modules worked out. */
export async function bundleFirmware(config: Config): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packagePath('firmware', 'main.ts')],
    bundle: true,
    // With no exports this is a plain script, in which Espruino's own `require` is left alone.
    format: 'cjs',
    external: ['Storage'],
    write: false,
    logLevel: 'silent',
    plugins: [bake(buildInput(config))],
  });
  return outputFiles[0].text;
}

/** The file that goes on the board. */
export async function buildFirmware(config: Config): Promise<string> {
  const compilerOptions = { target: ts.ScriptTarget.ES5, removeComments: true };
  const es5 = ts.transpileModule(await bundleFirmware(config), { compilerOptions }).outputText;
  const code = await optimise(es5, HOT_PATHS);
  checkProgram(code);
  return code;
}
