// Round LEDs on their modules, with the well's rows in hex beside them if wanted.
import { LAYOUTS, type LayoutName } from '../hardware/layouts';
import type { Handheld } from '../sim/handheld';

const PITCH = 40;
const RADIUS = 15;
const HEX_WIDTH = 120;
/** The firmware keeps this many solid rows below the well's floor. */
const ROWS_UNDER_FLOOR = 4;

/** The eye is far from linear: a thirty-second of the duty still looks like half the brightness. */
function ledSprite(intensity: number): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement('canvas'), { width: 2 * PITCH, height: 2 * PITCH });
  const context = sprite.getContext('2d')!;
  const strength = ((2 * intensity + 1) / 31) ** 0.3;
  const glow = context.createRadialGradient(PITCH, PITCH, 0, PITCH, PITCH, PITCH);
  glow.addColorStop(0, `hsl(${8 + 22 * strength} 100% ${34 + 50 * strength}%)`);
  glow.addColorStop((RADIUS - 1) / PITCH, `hsl(4 100% ${24 + 40 * strength}%)`);
  glow.addColorStop((RADIUS + 1) / PITCH, `hsl(2 100% 50% / ${0.4 * strength})`);
  glow.addColorStop(0.8, 'hsl(2 100% 50% / 0)');
  context.fillStyle = glow;
  context.fillRect(0, 0, sprite.width, sprite.height);
  return sprite;
}

export class Display {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #sprites = Array.from({ length: 16 }, (_, intensity) => ledSprite(intensity));
  #drawn = '';

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#context = canvas.getContext('2d')!;
  }

  /** Without a handheld the LEDs are dark. */
  draw(layout: LayoutName, handheld: Handheld | undefined, wellRows: string | undefined): void {
    const picture = handheld?.picture() ?? '';
    const state = [
      layout,
      picture,
      wellRows,
      handheld?.matrix.chips.map((_, chip) => handheld.matrix.intensity(chip)),
    ].join();
    if (state === this.#drawn) return;
    this.#drawn = state;

    const { width, height } = LAYOUTS[layout];
    this.#canvas.width = width * PITCH + (wellRows ? HEX_WIDTH : 0);
    this.#canvas.height = height * PITCH;
    this.#canvas.dataset.picture = picture;
    this.#drawModules(width, height);
    handheld?.leds.forEach((row, y) =>
      row.forEach(({ chip }, x) => {
        if (!handheld.lit(x, y)) return;
        this.#context.drawImage(this.#sprites[handheld.matrix.intensity(chip)], (x - 0.5) * PITCH, (y - 0.5) * PITCH);
      }),
    );
    if (wellRows) this.#drawHex(layout, wellRows.split(',').map(Number));
  }

  #drawModules(width: number, height: number): void {
    const context = this.#context;
    context.fillStyle = '#141417';
    for (let y = 0; y < height; y += 8) {
      for (let x = 0; x < width; x += 8)
        context.fillRect(x * PITCH + 1.5, y * PITCH + 1.5, 8 * PITCH - 3, 8 * PITCH - 3);
    }
    context.fillStyle = '#2b2728';
    for (let led = 0; led < width * height; led++) {
      context.beginPath();
      context.arc(((led % width) + 0.5) * PITCH, (Math.floor(led / width) + 0.5) * PITCH, RADIUS, 0, 2 * Math.PI);
      context.fill();
    }
  }

  #drawHex(layout: LayoutName, rows: number[]): void {
    const { width, height, well } = LAYOUTS[layout];
    Object.assign(this.#context, {
      font: '34px ui-monospace, monospace',
      fillStyle: '#9a9ea8',
      textBaseline: 'middle',
    });
    rows.slice(-ROWS_UNDER_FLOOR - well.height, -ROWS_UNDER_FLOOR).forEach((row, at) => {
      const text = row.toString(16).toUpperCase().padStart(4, '0');
      this.#context.fillText(text, (width + 0.6) * PITCH, (height - well.height + at + 0.5) * PITCH);
    });
  }
}
