// Simulates an ESP32's radios, following Espruino's source.

export const CRASH = "Guru Meditation Error: Core  0 panic'ed (LoadProhibited). Exception was unhandled.";

export class FakeRadios {
  accessPoint = false;
  telnet = false;
  advertising = false;
  /** Kept in the chip's own settings. Without WiFi, Espruino crashes at every boot. */
  readonly enabled = { Wifi: true, BLE: true };
  /** The parts that this build of Espruino was made without. */
  missing: string[] = [];

  /** Espruino does this after the boot code has run. */
  start(): void {
    this.accessPoint = this.telnet = this.enabled.Wifi;
    this.advertising = this.enabled.BLE;
  }

  modules(): Record<string, object> {
    return this.#present({
      Wifi: { stopAP: () => void (this.accessPoint = false) },
      TelnetServer: { setOptions: ({ mode }: { mode: string }) => void (this.telnet = mode !== 'off') },
    });
  }

  /** `eraseAndRestart` is what follows a change of the chip's settings. */
  globals(eraseAndRestart: () => void): Record<string, object> {
    const enable = (radio: 'Wifi' | 'BLE') => (isOn: boolean) => {
      this.enabled[radio] = isOn;
      eraseAndRestart();
    };
    return this.#present({
      NRF: { sleep: () => void (this.advertising = false) },
      ESP32: { enableWifi: enable('Wifi'), enableBLE: enable('BLE') },
    });
  }

  #present(parts: Record<string, object>): Record<string, object> {
    return Object.fromEntries(Object.entries(parts).filter(([name]) => !this.missing.includes(name)));
  }
}
