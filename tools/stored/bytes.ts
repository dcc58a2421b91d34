import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';

/** Espruino's strings are bytes. */
export function bytesOfText(text: string): Uint8Array {
  return new Uint8Array(latin1fromString(text));
}

export function textOfBytes(bytes: Uint8Array): string {
  return latin1toString(bytes as Uint8Array<ArrayBuffer>);
}

export const base64Of = (bytes: Uint8Array): string => btoa(textOfBytes(bytes));
export const bytesOfBase64 = (text: string): Uint8Array => bytesOfText(atob(text));

export function areEqual(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a?.length === b?.length && a!.every((byte, at) => byte === b![at]));
}

export const joinBytes = (parts: Uint8Array[]): Uint8Array => bytesOfText(parts.map(textOfBytes).join(''));
