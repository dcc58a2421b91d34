const VOLUME = 0.04;

/** A square wave through Web Audio. A browser allows sound only after the first key or touch. */
export class Piezo {
  #audio?: { context: AudioContext; oscillator: OscillatorNode; gain: GainNode };
  #hertz = 0;

  /** Some browsers do not allow sound after a gamepad's press alone. */
  get isBlocked(): boolean {
    return this.#audio?.context.state === 'suspended';
  }

  unlock(): void {
    if (!this.#audio) {
      const context = new AudioContext();
      const oscillator = new OscillatorNode(context, { type: 'square' });
      const gain = new GainNode(context, { gain: 0 });
      oscillator.connect(gain).connect(context.destination);
      oscillator.start();
      this.#audio = { context, oscillator, gain };
    }
    void this.#audio.context.resume();
  }

  play(hertz: number, afterMs: number): void {
    if (!this.#audio || hertz === this.#hertz) return;
    const { context, oscillator, gain } = this.#audio;
    const time = context.currentTime + afterMs / 1000;
    this.#hertz = hertz;
    gain.gain.cancelScheduledValues(time).setValueAtTime(hertz ? VOLUME : 0, time);
    if (hertz) oscillator.frequency.cancelScheduledValues(time).setValueAtTime(hertz, time);
  }
}
