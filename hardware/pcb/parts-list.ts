// What to buy. The prices are guesses in US dollars for the whole line, at a marketplace and without postage.
import { stringify } from 'csv-stringify/sync';
import { BUTTONS } from '../boards';
import { isUsedIn, type Optional, type RecipeName } from '../recipes';
import { PARTS, type PartName } from './placement';

interface Purchase extends Optional {
  what: string;
  /** The maker and its number. Any part of the same size and value will do. */
  number: string;
  dollars: number;
  /** Where it goes on the circuit board. */
  parts?: PartName[];
  /** Unless this is given, it is one for each of `parts`. */
  count?: number;
}

// prettier-ignore
export const PURCHASES: Purchase[] = [
  { what: 'circuit board, two layers, 1.6 mm', number: 'brickfall-gerbers.zip', dollars: 2 },
  { what: 'ESP32 DevKit V1 with 30 pins, in rows 25.4 mm apart', number: 'DOIT ESP32 DEVKIT V1', dollars: 4.5, parts: ['esp32'], only: 'esp32' },
  { what: 'socket strip, 15 pins', number: 'Sullins PPTC151LFBN-RC', dollars: 0.6, count: 2, only: 'esp32' },
  { what: 'Espruino Pico with pins', number: 'Pur3 Espruino Pico 1v4', dollars: 28, parts: ['pico'], only: 'pico' },
  { what: 'socket strip, 9 pins', number: 'Sullins PPTC091LFBN-RC', dollars: 0.6, count: 2, only: 'pico' },
  { what: '4-in-1 MAX7219 strip of 8x32 LEDs, with its 20 cm lead', number: 'FC-16, from many makers', dollars: 7, parts: ['leftStrip', 'rightStrip'] },
  { what: 'jumper wire, from the left strip to the board', number: 'any', dollars: 0.1, parts: ['chain'] },
  { what: 'MiniBoost 5 V converter, with its header', number: 'Adafruit 4654', dollars: 4, parts: ['miniBoost'], only: 'aa' },
  { what: 'open holder for three AA cells side by side, with leads', number: 'MPD BC3AAW', dollars: 1, parts: ['battery'], only: 'aa' },
  { what: 'AA cell, alkaline or NiMH', number: 'any', dollars: 1.5, count: 3, only: 'aa' },
  { what: 'PowerBoost 1000C charger and converter', number: 'Adafruit 2465', dollars: 20, parts: ['powerBoost'], only: 'lipo' },
  { what: 'header, 8 pins', number: 'Sullins PRPC008SAAN-RC', dollars: 0.2, only: 'lipo' },
  { what: 'protected LiPo cell, 2,000 mAh', number: 'Adafruit 2011', dollars: 12.5, only: 'lipo' },
  { what: 'level shifter in a DIP; a plain HC will not do', number: 'TI SN74AHCT125N', dollars: 0.6, parts: ['shifter'] },
  { what: 'tactile switch, 6 by 6 mm and 4.3 mm high', number: 'Omron B3F-1000', dollars: 1.6, parts: [...BUTTONS] },
  { what: 'slide switch, right-angled', number: 'C&K OS102011MA1QN1', dollars: 0.6, parts: ['switch'] },
  { what: 'stereo socket, 3.5 mm', number: 'Same Sky SJ1-3523N', dollars: 0.9, parts: ['link'] },
  { what: 'passive piezo, 12 mm', number: 'TDK PS1240P02BT', dollars: 0.6, parts: ['piezo'] },
  { what: 'Schottky diode, 1 A', number: 'Vishay 1N5817-E3/54', dollars: 0.2, parts: ['diode'] },
  { what: 'capacitor, 100 nF', number: 'Vishay K104K15X7RF5TL2', dollars: 0.1, parts: ['bypass'] },
  { what: 'capacitor, 470 µF, 10 V', number: 'Nichicon UVR1A471MED', dollars: 0.3, parts: ['bulk'] },
  { what: 'resistor, 10 kΩ', number: 'Yageo CFR-25JB-52-10K', dollars: 0.1, parts: ['pullUp'] },
  { what: 'resistor, 220 Ω', number: 'Yageo CFR-25JB-52-220R', dollars: 0.1, parts: ['piezoResistor'] },
  { what: 'resistor, 2.2 kΩ', number: 'Yageo CFR-25JB-52-2K2', dollars: 0.2, parts: ['txResistor', 'rxResistor'] },
  { what: 'header for the spare pins, if you want it', number: 'Sullins PRPC007SAAN-RC', dollars: 0.2, parts: ['spare'], only: 'esp32' },
  { what: 'countersunk screw, M3 by 30 mm', number: 'ISO 7046', dollars: 0.9, count: 9, only: 'aa' },
  { what: 'countersunk screw, M3 by 25 mm', number: 'ISO 7046', dollars: 0.8, count: 8, only: 'lipo' },
  { what: 'tinted sheet, 65 by 129 mm and up to 1 mm thick; foam tape; filament', number: 'any', dollars: 4 },
];

export function purchasesFor(recipe: RecipeName) {
  return PURCHASES.filter((purchase) => isUsedIn(recipe, purchase)).map(({ parts = [], ...purchase }) => ({
    ...purchase,
    count: purchase.count ?? (parts.length || 1),
    references: parts.map((name) => PARTS[name].title.split(' ')[0]).join(' '),
  }));
}

export const priceOf = (recipe: RecipeName): number =>
  purchasesFor(recipe).reduce((sum, { dollars }) => sum + dollars, 0);

export function partsListOf(recipe: RecipeName): string {
  const columns = {
    references: 'References',
    count: 'Quantity',
    what: 'Description',
    number: 'Manufacturer part',
    dollars: 'Estimated USD',
  };
  // Without the byte order mark a spreadsheet misreads µ and Ω.
  return stringify(purchasesFor(recipe), { header: true, columns, bom: true });
}
