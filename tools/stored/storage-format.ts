/** A file's header is its size, and then its name padded with zeros. An erased file's name starts with zeros. */
export const HEADER_BYTES = 32;

/** The flash that a file of this size takes. */
export const footprint = (size: number): number => HEADER_BYTES + 4 * Math.ceil(size / 4);
