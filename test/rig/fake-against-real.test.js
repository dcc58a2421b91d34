// Each snippet uses some of Espruino's API as the firmware or the tools do. The fake must give what the real one gives.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RigBoard } from '../../sim/rig/rig-board';
import { BOARDS, spiDevice } from '../../hardware/boards';
import { fake, SHORT_RIG } from '../support/handheld';

const HELPERS = `
  global.S = require("Storage");
  global.failure = function (action) { try { action(); } catch (e) { return e.message; } };
  global.drawn = function (width, height, bpp, options, draw) {
    var bytes = new Uint8Array(width * height * bpp / 8);
    options.buffer = bytes.buffer;
    draw(Graphics.createArrayBuffer(width, height, bpp, options));
    return bytes.join();
  };`;

const isEsp32 = SHORT_RIG.on.board === 'esp32';
// The ESP32's image is older than 2v28, and crops these two wrongly. The installer refuses wirings that need them there.
const turns = [0, 1, 2, 3]
  .flatMap((rotation) => [`${rotation}, false`, `${rotation}, true`])
  .filter((turn) => !(isEsp32 && ['1, true', '3, false'].includes(turn)));

const VALUES = {
  'typed arrays':
    'var a = new Uint16Array(6).fill(70000, 1, 4); a.set(new Uint16Array(a.subarray(0, 3)), 2); return [a.join(), a[9], new Int32Array(a.buffer, 4, 1).byteOffset, new Int8Array(E.toUint8Array(atob("/wE="))).join()]',
  'an index of -1': 'return Boolean(global.failure(function () { return new Uint8Array(2)[1 - 2]; }))',
  'integers and seeds':
    'var s = parseInt("4294967295", 10) ^ 625341585; s ^= s << 13; s ^= s >>> 17; return [s, (s >>> 8) % 7, 0 ^ 999.25 * 1e6, 17039 / 1024 * 1024, isNaN(parseInt("", 10))]',
  'E.CRC32': 'return [E.CRC32("brickfall"), E.CRC32(new Uint8Array([1, 2, 255, 4]).subarray(1, 3))]',
  'E.hwRand': 'return typeof E.hwRand()',
  'process.env': 'return [process.env.BOARD, process.env.VERSION.substr(0, 2), typeof getSerial()]',
  ...Object.fromEntries(
    turns.map((turn) => [
      `setRotation(${turn}) with interleavex`,
      `return global.drawn(4, 8, 8, { interleavex: true }, function (g) { g.setRotation(${turn}).drawImage({ width: 3, height: 2, bpp: 8, buffer: new Uint8Array([9, 1, 2, 3, 4, 5, 6]).subarray(1) }, 1, 2); })`,
    ]),
  ),
  ...Object.fromEntries(
    ['msb: true', 'msb: false', 'msb: true, vertical_byte: true', 'msb: false, vertical_byte: true'].map((options) => [
      `a Graphics with ${options}`,
      `return global.drawn(32, 8, 1, { ${options} }, function (g) { g.drawImage({ width: 16, height: 2, buffer: new Uint16Array([0x1234, 0xc001]) }, 5, 3); })`,
    ]),
  ),
  'rectangles, clipping and transparency': `return global.drawn(32, 16, 1, { msb: false }, function (g) {
    g.setRotation(3, true).setClipRect(0, 0, 9, 31).fillRect(2, 3, 12, 9).clearRect(3, 4, 4, 40);
    g.drawImage(atob("AwKBAFw="), -1, 4).drawImage(new Uint8Array([4, 2, 1, 0x6c]), 7, 6); })`,
  'a custom font': `var width; return [global.drawn(32, 16, 1, { msb: false }, function (g) {
    g.setRotation(3, true).setFontCustom(atob("+o+BJw=="), 32, atob("AgAD"), 5).drawString('" "', -1, 9); width = g.stringWidth('" '); }), width]`,
  'a number drawn solid': `return global.drawn(32, 16, 1, { msb: false }, function (g) {
    g.setRotation(3, true).fillRect(0, 0, 15, 9).setFontCustom(atob("+o+BJw=="), 48, atob("AgAD"), 5).drawString(202, 1, 2, true); })`,
  'words split into bytes':
    'var bytes = new Uint8Array(7).fill(9), split = E.mapInPlace; split(new Uint16Array([1, 0x8234, 0xffe0]).subarray(1), bytes.subarray(1), undefined, 8); return bytes.join()',
  'a file filled in parts': `var S = global.S; S.write("f", "ab", 0, 8); S.write("f", new Uint8Array([1, 2]), 4, 8);
    return [btoa(S.read("f")), S.read("f", 1, 1), new Uint8Array(S.readArrayBuffer("f")).join(), S.read("none"), S.readArrayBuffer("none")]`,
  'writes that Storage refuses': `var S = global.S; S.write("g", "abcd", 0, 8); return [["g", "x", 2, 8], ["g", "xyz", 6, 8], ["none", "x", 4, 8], ["big", "x", 0, 2e6]].map(function (v) {
    return global.failure(function () { S.write(v[0], v[1], v[2], v[3]); }); })`,
  'the space of erased files': `var S = global.S, before = S.getStats(); S.write("h", "12345"); S.write("h", "z", 0, 9); S.erase("h"); S.erase("none");
    var after = S.getStats(); return [before.freeBytes - after.freeBytes, after.trashBytes - before.trashBytes]`,
  compaction:
    'var S = global.S; S.compact(); return [S.getStats().trashBytes, S.getStats().freeBytes > 48000, S.read("g", 0, 4)]',
};

for (const { name, on, missing } of [SHORT_RIG])
  describe.skipIf(missing)(`the fake Espruino against ${name}`, () => {
    const { defaults } = BOARDS[on.board];
    const { sck, mosi, cs, left, right, piezo } = defaults;
    const spi = spiDevice(on.board, defaults);
    const boards = [];
    const onBoth = (action) => {
      const [fakeResult, realResult] = boards.map(action);
      expect(fakeResult).toEqual(realResult);
      return realResult;
    };
    const run = (board, code) => board.evaluate(`(function () { ${code.replaceAll('\n', ' ')} })()`);

    beforeAll(() => {
      for (const backEnd of [fake, (options) => new RigBoard(options)]) {
        const board = backEnd({ board: on.board, chipSelect: cs, files: {}, usb: true });
        board.run(120);
        run(board, HELPERS);
        // As the firmware does, or on 2v29 a timer can be 200 ms late.
        if (BOARDS[on.board].family === 'stm32')
          run(board, `analogWrite(${defaults.start}, 0.5, { freq: 2, forceSoft: true })`);
        boards.push(board);
      }
    });

    afterAll(() => boards[1]?.close());

    test.each(Object.entries(VALUES))('%s', (_, code) => {
      expect(onBoth((board) => run(board, code))).toBeTruthy();
    });

    test('SPI and chip select', () => {
      const latches = onBoth((board) => {
        const sent = [];
        board.onLatch = (bytes) => sent.push(bytes);
        run(
          board,
          `digitalWrite(${cs}, 1); ${spi}.setup({ sck: ${sck}, mosi: ${mosi}, baud: 4e6 }); var send = ${spi}.write.bind(${spi}), words = new Uint16Array(2).fill(0x70b); send(words.buffer, ${cs}); send(new Uint8Array(words.buffer, 1, 2), ${cs}); send([1, 2], ${cs}); send([new Uint8Array([3, 4]), [{ callback: ${cs}.set.bind(${cs}) }, { callback: ${cs}.reset.bind(${cs}) }], new Uint8Array([5, 6])], ${cs})`,
        );
        return sent;
      });
      expect(latches).toEqual([
        [11, 7, 11, 7],
        [7, 11],
        [1, 2],
        [3, 4],
        [5, 6],
      ]);
    });

    test('watches, with their times, and reading several pins', () => {
      const seen = onBoth((board) => {
        run(
          board,
          `global.edges = []; [${left}, ${right}].forEach(function (pin, at) { pinMode(pin, "input_pullup"); setWatch(function (n, e) { global.edges.push([n, e.state, e.time]); }.bind(null, at), pin, { repeat: true, edge: "both", debounce: 0 }); })`,
        );
        for (const [pin, closed] of [
          [right, true],
          [left, true],
          [right, false],
        ]) {
          board.setSwitch(pin, closed);
          board.run(3);
        }
        const levels = run(board, `clearWatch(); return digitalRead([${right}, ${left}])`);
        board.setSwitch(left, false);
        return [
          levels,
          run(
            board,
            'return global.edges.map(function (e) { return [e[0], e[1], Math.round((e[2] - global.edges[0][2]) * 1000)]; })',
          ),
        ];
      });
      expect(seen).toEqual([
        2,
        [
          [1, false, 0],
          [0, false, 3],
          [1, true, 6],
        ],
      ]);
    });

    test('timers and getTime', () => {
      const log = onBoth((board) => {
        // The compaction has held the core up, and the clock is uneven for a moment after that.
        board.run(1000);
        run(
          board,
          `var log = global.log = [], start = getTime(); function note(name) { log.push(name + Math.floor((getTime() - start) * 100)); }
        setTimeout(note, 22, "late"); setTimeout(note, -5, "overdue"); clearTimeout(setTimeout(note, 5, "cleared"));
        setInterval(function () { note("tick"); }, 31); setTimeout(function () { clearTimeout(); }, 75)`,
        );
        board.run(110);
        return [run(board, 'return global.log'), board.armedTimers];
      });
      expect(log).toEqual([['overdue0', 'late2', 'tick3', 'tick6'], 0]);
    });

    test('an interval is cleared as a timeout is', () => {
      expect(onBoth((board) => (run(board, 'clearTimeout(setInterval(print, 500))'), board.armedTimers))).toBe(0);
    });

    test('a tone', () => {
      const tones = onBoth((board) =>
        [`analogWrite(${piezo}, 0.5, { freq: 880 })`, `digitalWrite(${piezo}, 0)`].map(
          (code) => (run(board, code), Math.round(board.toneHz)),
        ),
      );
      expect(tones).toEqual([880, 0]);
    });

    test.runIf(isEsp32)('only three pins get a tone from the hardware, and any other from software', () => {
      const sounds = (board, pin, options) => {
        run(board, `analogWrite(${pin}, 0.5, { freq: 880, ${options} })`);
        board.run(30);
        const { toneHz } = board;
        run(board, `digitalWrite(${pin}, 0)`);
        board.run(10);
        return toneHz > 800;
      };
      const tries = [
        [piezo, ''],
        ['D15', ''],
        ['D19', 'forceSoft: true'],
        ['D5', ''],
        ['D5', 'soft: true'],
      ];
      expect(onBoth((board) => tries.map((each) => sounds(board, ...each)))).toEqual([true, true, true, false, true]);
    });

    test.runIf(isEsp32)('a watch pulls its pin up', () => {
      const code = `pinMode(D33, "input_pulldown"); setWatch(print, D33, { repeat: true, edge: "both", debounce: 0 })`;
      const levelOn = (board) => {
        run(board, code);
        board.setSwitch('D33', false);
        board.run(5);
        return run(board, 'clearWatch(); return digitalRead(D33)');
      };
      expect(onBoth(levelOn)).toBe(1);
    });

    test('one watch cleared by its number', () => {
      const seen = onBoth((board) => {
        run(
          board,
          `global.seen = []; var ids = [${left}, ${right}].map(function (pin, at) { return setWatch(function () { global.seen.push(at); }, pin, { repeat: true, edge: "both", debounce: 0 }); }); clearWatch(ids[0])`,
        );
        for (const pin of [left, right]) board.setSwitch(pin, true);
        board.run(5);
        return run(board, 'clearWatch(); return global.seen');
      });
      expect(seen).toEqual([1]);
    });

    // An ESP32's watchdog counts whole seconds. Its own tests cover both the error and the watchdog.
    test.skipIf(isEsp32)('an uncaught error, the watchdog left in peace, and E.reboot', () => {
      const resets = onBoth((board) => {
        run(
          board,
          'E.enableWatchdog(0.02); process.on("uncaughtException", function (e) { print("caught " + e); E.reboot(); }); setTimeout(function () { throw new Error("x"); }, 50)',
        );
        board.run(40);
        const early = board.resets;
        board.run(40);
        return [early, board.resets];
      });
      expect(resets).toEqual([0, 1]);
    });
  });
