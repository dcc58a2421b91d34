import { configWith } from '../../hardware/config';
import { whyNoRig } from '../../sim/rig/images';
import { buildFirmware } from '../../tools/build/firmware';
import { formForBoard } from '../../tools/build/for-board';
import { whyNoBrowser } from './browser';

export default async function setUp(project) {
  const [programs, flashed] = [{}, {}];
  for (const board of ['pico', 'rp2040', ...(project.name === 'long' ? ['wifi'] : [])]) {
    programs[board] = await buildFirmware(configWith({ board }));
    flashed[board] = formForBoard(programs[board], '2v29');
    if (whyNoRig(board)) console.log(`Skipping tests on the real firmware: ${whyNoRig(board)}`);
  }
  project.provide('programs', programs);
  project.provide('flashed', flashed);
  if (whyNoBrowser()) console.log(`Skipping the browser tests: ${whyNoBrowser()}`);
}
