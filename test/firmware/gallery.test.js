import { expect, test } from 'vitest';
import { usualLink } from '../../hardware/boards';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { asText, gallery, versusGallery } from '../support/gallery';
import { bundled } from '../support/handheld';

// After a change that is meant, `npm test -- gallery --update` writes the pictures anew. Look at them.
test.each(LAYOUT_NAMES)('every page and cue on %s looks as in test/pictures', async (layout) => {
  const pictures = [
    ...gallery(await bundled({ layout })),
    ...versusGallery(await bundled({ layout, pins: usualLink('pico') })),
  ];
  await expect(asText(pictures)).toMatchFileSnapshot(`../pictures/${layout}.txt`);
});
