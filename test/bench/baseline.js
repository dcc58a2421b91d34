// The plain way, to compare with: a cell an array element, loops over cells, and every change redraws all eight rows.
// It has no ghost, kicks, hold, score or sound, so it does less than Brickfall does.
// The benchmark puts the wiring in front: SPI, SCK, MOSI, CS and PINS.
var MASKS = [
  [3712, 3140, 736, 2188],
  [1248, 2248, 228, 1220],
];
var well = [];
var kind = 0;
var turns = 0;
var pieceX = 3;
var pieceY = 0;

function hasCell(turn, x, y) {
  return x >= 0 && x < 4 && y >= 0 && y < 4 && MASKS[kind][turn] & (0x8000 >> (4 * y + x));
}

function fits(turn, left, top) {
  for (var y = 0; y < 4; y++) {
    for (var x = 0; x < 4; x++) {
      if (hasCell(turn, x, y) && (left + x < 0 || left + x > 9 || top + y > 19 || well[top + y][left + x]))
        return false;
    }
  }
  return true;
}

function toEveryChip(register, values) {
  var words = [];
  for (var chip = 7; chip >= 0; chip--) words.push(register, values[chip] || 0);
  SPI.write(words, CS);
}

function draw() {
  var rows = [[], [], [], [], [], [], [], []];
  for (var y = 0; y < 20; y++) {
    for (var x = 0; x < 10; x++) {
      if (well[y][x] || hasCell(turns, x - pieceX, y - pieceY))
        rows[x & 7][4 * (x >> 3) + ((y + 12) >> 3)] |= 1 << ((y + 12) & 7);
    }
  }
  for (var row = 0; row < 8; row++) toEveryChip(row + 1, rows[row]);
}

function move(turn, x, y) {
  if (!fits(turn, x, y)) return false;
  turns = turn;
  pieceX = x;
  pieceY = y;
  return true;
}

function emptyRow() {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

function drop() {
  while (move(turns, pieceX, pieceY + 1));
  for (var y = 0; y < 4; y++) {
    for (var x = 0; x < 4; x++) if (hasCell(turns, x, y)) well[pieceY + y][pieceX + x] = 1;
  }
  for (var row = 0; row < 20; row++) {
    if (well[row].indexOf(0) < 0) {
      well.splice(row, 1);
      well.unshift(emptyRow());
    }
  }
  kind = 1 - kind;
  move(0, 3, 0);
}

function onPress(pin, action) {
  pinMode(pin, 'input_pullup');
  setWatch(
    function () {
      action();
      draw();
    },
    pin,
    { repeat: true, edge: 'falling', debounce: 0 }
  );
}

while (well.length < 20) well.push(emptyRow());
SPI.setup({ sck: SCK, mosi: MOSI, baud: 4000000 });
toEveryChip(11, [7, 7, 7, 7, 7, 7, 7, 7]);
toEveryChip(12, [1, 1, 1, 1, 1, 1, 1, 1]);
onPress(PINS[0], function () {
  move(turns, pieceX - 1, pieceY);
});
onPress(PINS[1], function () {
  move(turns, pieceX + 1, pieceY);
});
onPress(PINS[2], function () {
  move(turns, pieceX, pieceY + 1);
});
onPress(PINS[3], drop);
onPress(PINS[4], function () {
  move((turns + 1) % 4, pieceX, pieceY);
});
draw();
