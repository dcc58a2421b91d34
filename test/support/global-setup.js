import { configWith } from '../../hardware/config';
import { whyNoRig } from '../../sim/rig/images';
import { buildFirmware } from '../../tools/build/firmware';
import { whyNoBrowser } from './browser';

export default async function setUp(project) {
  project.provide('program', await buildFirmware(configWith({ board: 'rp2040' })));
  if (whyNoRig()) console.log(`Skipping the tests on the real firmware: ${whyNoRig()}`);
  if (whyNoBrowser()) console.log(`Skipping the browser tests: ${whyNoBrowser()}`);
}
