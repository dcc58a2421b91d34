import { expect, test } from 'vitest';
import { blocksOfTapeAndBoard, mostBlocks } from '../../bench/timing';
import { configWith } from '../../hardware/config';
import { blocksTaken } from '../../tools/build/room';
import { programFor, rigOf } from '../support/handheld';

test.for(['pico', 'rp2040'])(
  'the build knows within 100 blocks what the game takes on the %s rig',
  async (board, { skip }) => {
    skip(rigOf(board).missing);
    const config = configWith({ board });
    const [tape] = await blocksOfTapeAndBoard(config);
    expect(Math.abs((await mostBlocks(config)) - tape - blocksTaken(programFor(board)))).toBeLessThan(100);
  },
);
