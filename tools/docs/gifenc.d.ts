declare module 'gifenc' {
  interface FrameOptions {
    palette?: number[][];
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  const gifenc: {
    GIFEncoder(): {
      writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
      finish(): void;
      bytes(): Uint8Array;
    };
  };
  export default gifenc;
}
