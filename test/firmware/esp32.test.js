import { expect, test } from 'vitest';
import { assembled, bundled, TITLE_MS } from '../support/handheld';

const radiosOf = ({ board: { radios } }) => [radios.accessPoint, radios.telnet, radios.advertising];

test("at each boot the game stops an ESP32's radios, in ways that a reset undoes", async () => {
  const handheld = assembled(await bundled({ board: 'esp32' }));
  for (const boot of [1, 2]) {
    handheld.run(1);
    expect(radiosOf(handheld), `${boot}`).toEqual([true, true, true]);
    handheld.run(TITLE_MS);
    expect([radiosOf(handheld), handheld.board.radios.enabled]).toEqual([
      [false, false, false],
      { Wifi: true, BLE: true },
    ]);
    handheld.powerCycle();
  }
});

test.each([
  ['Wifi', [true, false, false]],
  ['TelnetServer', [false, true, false]],
  ['NRF', [false, false, true]],
])('without %s it stops the others, and plays', async (part, radios) => {
  const handheld = assembled(await bundled({ board: 'esp32' }));
  handheld.board.radios.missing = [part];
  handheld.run(TITLE_MS);
  handheld.tap('start');
  expect([radiosOf(handheld), handheld.status().screen]).toEqual([radios, 'play']);
});
