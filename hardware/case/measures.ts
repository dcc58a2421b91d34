// Every measure of the case in millimetres, with its source. "Listings" are sellers' figures, which vary: check those.
// The parts on the perfboard have their places and sizes in hardware/perfboard.ts.
export const CASE_FILES = ['front.stl', 'back.stl', 'cap.stl', 'front-template.svg'] as const;

// prettier-ignore
export const MEASURES = {
  // Bought parts.
  perfboard:    { width: 90, length: 150, height: 1.6, source: 'listings of the double-sided 9x15 cm board' },
  display:      { width: 64, length: 128, height: 14, source: 'listings of two FC-16 strips, from the LEDs to the back of the board' },
  displayPins:  { width: 14, length: 8, height: 5, source: 'five bent pins at a pitch of 2.54, at each end of a strip' },
  cell:         { width: 60, length: 36, height: 7, source: "Adafruit's 2,000 mAh cell, product 2011" },
  charger:      { width: 23, length: 45, height: 10, source: "Adafruit's PowerBoost 1000C, product 2465" },
  rocker:       { width: 18, length: 13.5, height: 8.5, source: 'listings of the KCD11 rocker switch: its depth, and its panel cut-out' },
  socket:       { width: 15, length: 9, height: 9, thread: 6, source: 'listings of the PJ-392 3.5 mm panel socket' },
  usbPlug:      { length: 18, height: 12, source: 'the USB 2.0 overmould of type A, 16 by 8, and room for the board on its pins' },
  chargerPlug:  { length: 12, height: 9, source: 'the overmould of Micro-USB, 10.6 by 8.5' },
  screw:        { length: 30, head: 6, shank: 3.4, bite: 2.6, source: 'M3 countersunk, with the usual holes for passing and for cutting its own thread' },
  // Choices.
  clearance:    { size: 0.3, source: 'usual for a filament printer; --clearance changes it' },
  wall:         { size: 2, source: 'five lines of a 0.4 nozzle' },
  inside:       { width: 106, length: 202, corner: 4, source: 'the perfboard with a post on each side, and the display above the buttons' },
  underBoard:   { size: 4, source: 'room for the wires' },
  overBoard:    { size: 10.5, source: 'the tallest part on it, and the clips' },
  displayStart: { size: 63, source: 'clear of the top row of buttons' },
  windowLip:    { size: 0.8, source: "it hides little of the outer LEDs" },
  cap:          { width: 10, flange: 12.4, flangeHeight: 2, proud: 3, source: 'a thumb; the flange keeps it in' },
  post:         { size: 8, boss: 6.4, bossHeight: 8, source: "a wall around the screw's hole" },
  clip:         { length: 10, reach: 1, source: 'thin enough to spring' },
  boardPin:     { size: 4, source: "the perfboard's bare margin" },
  soundHole:    { size: 2, source: 'too small for a finger' },
};
