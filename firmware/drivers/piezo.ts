import { HAS_PIEZO, PIEZO } from './pins.baked';

let sounding = 0;

/** 0 is silence. The pin's mode is left to Espruino: after `pinMode`, `digitalWrite` would not end a tone. */
export function setTone(hertz: number): void {
  if (HAS_PIEZO && hertz !== sounding) {
    sounding = hertz;
    if (hertz) analogWrite(PIEZO, 0.5, { freq: hertz });
    else digitalWrite(PIEZO, 0);
  }
}
