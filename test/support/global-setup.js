import { configWith } from '../../hardware/config';
import { whyNoRig } from '../../sim/rig/images';
import { buildFirmware } from '../../tools/build/firmware';
import { whyNoBrowser } from './browser';

export default async function setUp(project) {
  const programs = {};
  for (const board of ['pico', 'rp2040', 'wifi']) {
    programs[board] = await buildFirmware(configWith({ board }));
    if (whyNoRig(board)) console.log(`Skipping tests on the real firmware: ${whyNoRig(board)}`);
  }
  project.provide('programs', programs);
  if (whyNoBrowser()) console.log(`Skipping the browser tests: ${whyNoBrowser()}`);
}
