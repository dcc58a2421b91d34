/**
 * A file named `*.baked.ts` runs on the computer, during the build. Only the values that it exports reach the board,
 * as literals, so it may use any JavaScript and take any time. These two globals exist only there.
 */
declare const BUILD: import('../hardware/build-input').BuildInput;

/** Stands for one of Espruino's own objects, such as `B3` or `SPI2`. */
declare function builtIn<T>(name: string): T;
