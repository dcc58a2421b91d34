// Every measure of the case in millimetres, with its source. "Listings" are sellers' figures, which vary: check those.
// The parts on the circuit board have their sizes in hardware/pcb/footprints.ts.

// prettier-ignore
export const MEASURES = {
  // Bought parts.
  display:     { width: 65.5, length: 130, height: 13.8, source: 'two strips of 129 by 32.25 by 12.8, by a published model, and 1 mm for others that differ' },
  leds:        { width: 63, length: 127, source: 'the LEDs of both strips, less a lip that hides none of them' },
  displayPlug: { width: 13, length: 18, height: 5, source: 'five jumper housings of 14 mm, and a bend in their wires' },
  sheet:       { height: 1.2, source: 'tinted acrylic of 1 mm, or any thinner film' },
  cell:        { width: 36, length: 60, height: 7, source: "Adafruit's 2,000 mAh cell, product 2011" },
  holder:      { width: 58, length: 48, height: 16, source: 'listings of open holders for three AA cells, with the cells in' },
  microPlug:   { width: 12.5, height: 8.5, source: 'the largest overmould of Micro-USB and of USB-C' },
  picoCable:   { width: 18, height: 10, source: 'the socket at the end of a USB extension cable' },
  linkPlug:    { width: 9, height: 9, source: 'listings of slim 3.5 mm plugs' },
  lever:       { width: 4.4, height: 2.4, source: "the power switch's lever of 2 mm, and its travel of 2 mm" },
  screw:       { head: 6, shank: 3.4, bite: 2.6, source: 'M3 countersunk, with the usual holes for passing and for cutting its own thread' },
  // Choices.
  clearance:   { size: 0.3, source: 'usual for a filament printer; --clearance changes it' },
  wall:        { size: 2, source: 'five lines of a 0.4 nozzle' },
  face:        { size: 1.6, source: 'eight layers of 0.2' },
  inside:      { width: 81, corner: 7, source: 'the circuit board, with half a millimetre all round' },
  rib:         { size: 1.3, source: 'three lines of a 0.4 nozzle' },
  post:        { size: 6, source: "a rib around the screw's hole" },
  cap:         { width: 10, flange: 1.2, proud: 2, source: 'a thumb; the flange keeps it in' },
  pill:        { width: 11, length: 5, source: 'smaller than A and B, to be told apart by feel' },
  dpad:        { width: 25, arm: 8.6, pivot: 3.6, source: 'it reaches past the switches, which are 18 mm apart' },
  letter:      { pixel: 0.8, depth: 0.4, source: 'two lines wide and two layers deep' },
  soundHole:   { size: 2, source: 'too small for a finger' },
};
