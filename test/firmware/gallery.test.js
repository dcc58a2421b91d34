import { expect, test } from 'vitest';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { asText, gallery } from '../support/gallery';
import { bundled } from '../support/handheld';

// After a change that is meant, `npm test -- gallery --update` writes the pictures anew. Look at them.
test.each(LAYOUT_NAMES)('every page and cue on %s looks as in test/pictures', async (layout) => {
  await expect(asText(gallery(await bundled({ layout })))).toMatchFileSnapshot(`../pictures/${layout}.txt`);
});
