// Where the parts of a page go on this display: a picture, lines of text, arrows, and a dot for each page.
import { imageOf } from '../art/packing';
import { cutOut } from '../art/sheets';
import { inFlash } from '../tables';

const { width, height } = BUILD.layout;

/** Then nothing scrolls: a long number is broken into lines. */
export const IS_ROOMY = width > 8 && height >= 32;
/** Then the picture and the text take turns. */
export const IS_CRAMPED = height <= 8;
/** Stands where a long number may be broken. */
export const BREAK = IS_ROOMY ? '/' : '';

// Both are cut out, so that a slip fails the build of any layout.
const [large, small] = [cutOut('large'), cutOut('small')];
const pictures = IS_ROOMY ? large : small;
const PICTURE_SIZE = pictures[0].length;
export const imageOfPicture = inFlash(pictures.map(imageOf));
export const PICTURE_X = (width - PICTURE_SIZE) >> 1;

const textY = IS_CRAMPED ? 1 : PICTURE_SIZE + 1 + Number(!IS_ROOMY && height > 16);
export const TEXT = { y: textY, pitch: 6, mostLines: IS_CRAMPED ? 1 : Math.floor((height - 2 - textY) / 6) };

/** Beside the picture. */
const arrows = imageOf(['.#', '#.', '.#'].map((end) => end.padEnd(width - 2, '.') + end[1] + end[0]));
export const ARROWS = { exist: width > 8, image: arrows, y: (PICTURE_SIZE - 3) >> 1 };

/** The dot that shows a setting at work, and the row or column along which it runs. */
export const RUNNER_SIZE = IS_ROOMY ? 2 : 1;
export const LANE_Y = IS_ROOMY ? PICTURE_SIZE - RUNNER_SIZE : PICTURE_SIZE;
export const LANE_X = PICTURE_X + PICTURE_SIZE - RUNNER_SIZE;
