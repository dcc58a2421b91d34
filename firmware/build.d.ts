/**
 * A file named `*.baked.ts` runs on the computer, during the build. Only the values that it exports reach the board,
 * as literals that must not be changed, so it may use any JavaScript and take any time. `BUILD` exists only there.
 */
declare const BUILD: import('../hardware/build-input').BuildInput;

/** The line of data in front of the program sets this. It is released once the drivers have started. */
declare let wiring: import('../hardware/prelude').WiringData<Pin, Spi, Serial>;
