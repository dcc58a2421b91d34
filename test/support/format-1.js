// Saves as the first release kept them, which the first two releases' programs read. Only tests of migration use this.
import CRC32 from 'crc-32';
import { isPausedKey, SETTINGS_KEY } from '../../firmware/formats/keys';
import { savesWith } from '../../sim/bot/save-file';
import { textOfBytes } from '../../tools/stored/bytes';
import { FILE_BYTES, FORMAT_1_FILE_A } from '../../tools/stored/old/saves-1';

export function format1Files(contents) {
  const saves = savesWith(contents);
  const settings = saves.get(SETTINGS_KEY).subarray(0, 7);
  const [, paused] = [...saves].find(([key]) => isPausedKey(key)) ?? [];
  const file = new Uint8Array(FILE_BYTES).fill(0xff).fill(0, 0, 280);
  const image = new DataView(file.buffer, 8);
  file.set([66, 70, 1, 0, 68, 0, paused ? 1 : 0, 0, ...settings, 3, 2, 2]);
  contents.best?.forEach((value, at) =>
    image.setInt32(12 + 20 * (4 * settings[1] + settings[0]) + 4 * at, value, true),
  );
  if (paused) file.set(paused.subarray(0, 100), 8 + 172);
  image.setInt32(272, CRC32.buf(file.subarray(4, 280)), true);
  return { [FORMAT_1_FILE_A]: textOfBytes(file) };
}
