// Asks which pins the matrix is on. They cannot be found by trying, as a MAX7219 never answers.
import { BOARDS, safePins, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';

export type MatrixPins = Pick<Pins, 'mosi' | 'sck' | 'cs'>;

/** `choose` returns one of the pins that it is given. */
export async function askForMatrixPins(
  known: Config,
  choose: (text: string, pins: string[]) => Promise<string>,
): Promise<MatrixPins> {
  const { spi } = BOARDS[known.board];
  const sck = await choose(
    "Which pin goes to the matrix's CLK? Only these can.",
    spi.flatMap((port) => port.sck),
  );
  const mosi = await choose("Which pin goes to the matrix's DIN?", spi.find((port) => port.sck.includes(sck))!.mosi);
  const free = safePins(known.board, known.pins).filter((pin) => pin !== sck && pin !== mosi);
  return { mosi, sck, cs: await choose("Which pin goes to the matrix's CS?", free) };
}
