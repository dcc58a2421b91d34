// Where the parts of a page go on this display: a picture, lines of text, arrows, and a dot for each page.
import { imageOf } from '../art/packing';
import { cutOut } from '../art/sheets';
import { inFlash } from '../tables';

const { width, height } = BUILD.layout;

/** On the large display nothing scrolls, and a long number is broken into lines. */
export const IS_LARGE = width > 8 && height >= 32;
/** On the tiny display the picture and the text take turns. */
export const IS_TINY = height <= 8;
/** This string marks where a long number may be broken into lines. */
export const BREAK = IS_LARGE ? '/' : '';

// Both sizes are processed, so that a mistake in either fails the build for every layout.
const [large, small] = [cutOut('large'), cutOut('small')];
const pictures = IS_LARGE ? large : small;
const PICTURE_SIZE = pictures[0].length;
export const imageOfPicture = inFlash(pictures.map(imageOf));
export const PICTURE_X = (width - PICTURE_SIZE) >> 1;

const textY = IS_TINY ? 1 : PICTURE_SIZE + 1 + Number(!IS_LARGE && height > 16);
export const TEXT = { y: textY, pitch: 6, mostLines: IS_TINY ? 1 : Math.floor((height - 2 - textY) / 6) };

/** The arrows stand on both sides of the picture. */
const arrows = imageOf(['.#', '#.', '.#'].map((end) => end.padEnd(width - 2, '.') + end[1] + end[0]));
export const ARROWS = { exist: width > 8, image: arrows, y: (PICTURE_SIZE - 3) >> 1 };

/** The moving dot that demonstrates a handling setting, and the row or column along which it runs. */
export const RUNNER_SIZE = IS_LARGE ? 2 : 1;
export const LANE_Y = IS_LARGE ? PICTURE_SIZE - RUNNER_SIZE : PICTURE_SIZE;
export const LANE_X = PICTURE_X + PICTURE_SIZE - RUNNER_SIZE;
