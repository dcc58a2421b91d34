// The picture is kept in two layers. Each has one integer for each column, in which bit y is row y. Espruino's native
// Graphics draws on them.
import { COLUMNS, IS_SQUARE, PLAYFIELD, ROWS } from './display.baked';

/** If the modules are chained row by row, x and y are swapped: the layers then have one integer for each row. */
export const isTransposed = IS_SQUARE && wiring.isTransposed;

/** Everything that does not move: the stack, the numbers and the text. */
const background = new Int32Array(COLUMNS);
/** The background with the piece on it: what the matrix is to show. */
export const picture = new Int32Array(COLUMNS);

function graphicsOn(layer: Int32Array): Graphics {
  return Graphics.createArrayBuffer(32, COLUMNS, 1, { buffer: layer.buffer, msb: false })
    .setRotation(isTransposed ? 0 : 3, !isTransposed)
    .setClipRect(0, 0, COLUMNS - 1, ROWS - 1);
}

const backgroundGraphics = graphicsOn(background);
const wellGraphics = graphicsOn(background).setClipRect(PLAYFIELD.x, PLAYFIELD.y, PLAYFIELD.right, PLAYFIELD.bottom);
const pictureGraphics = graphicsOn(picture);

// A bound method saves Espruino its search for the name, 0.1 ms a call.
export const fill = backgroundGraphics.fillRect.bind(backgroundGraphics);
export const erase = backgroundGraphics.clearRect.bind(backgroundGraphics);
export const drawImage = backgroundGraphics.drawImage.bind(backgroundGraphics);
export const drawText = backgroundGraphics.drawString.bind(backgroundGraphics);
/** This drawing is clipped to the well. */
export const drawInWell = wellGraphics.drawImage.bind(wellGraphics);
export const drawOnPicture = pictureGraphics.drawImage.bind(pictureGraphics);
const copyToPicture = picture.set.bind(picture);

export function beginPicture(): void {
  copyToPicture(background);
}

/** An image 16 wide: its width, height and depth, then the rows with their high bytes first. */
const rowsImage = new Uint8Array(3 + 2 * (PLAYFIELD.bottom - PLAYFIELD.y + 5));
rowsImage.set([16, 0, 1]);
const rowBytes = rowsImage.subarray(3);
const mapInPlace = E.mapInPlace;

/** Draws rows of 16 bits, the highest bit on the left. */
export function drawRowsInWell(rows: Uint16Array, x: number, y: number): void {
  rowsImage[1] = rows.length;
  mapInPlace(rows, rowBytes, undefined, 8);
  drawInWell(rowsImage, x, y);
}

export function setFont(bitmap: string, widths: string, height: number): void {
  backgroundGraphics.setFontCustom(bitmap, 32, widths, height);
}

/** The width leaves out the gap after the last letter. */
export function textWidth(text: string): number {
  return backgroundGraphics.stringWidth(text) - 1;
}

export function eraseAll(): void {
  erase(0, 0, COLUMNS - 1, ROWS - 1);
}
