const piezo = wiring.piezo;
let sounding = 0;

/** 0 is silence. The pin's mode is left to Espruino: after `pinMode`, `digitalWrite` would not end a tone. */
export function setTone(hertz: number): void {
  if (hertz !== sounding && piezo !== null) {
    sounding = hertz;
    if (hertz) analogWrite(piezo, 0.5, { freq: hertz });
    else digitalWrite(piezo, 0);
  }
}
