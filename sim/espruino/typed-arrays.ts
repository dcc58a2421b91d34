// Typed arrays that throw where Espruino's throw or differ from Node's.
import { MEMBERS } from '../../hardware/espruino-built-ins';
import { bytesOfText } from '../../tools/stored/bytes';

type TypedArray = Uint8Array;
type TypedArrayType = new (...values: unknown[]) => TypedArray;

const originals = new WeakMap<object, TypedArray>();

function unwrap<T>(value: T): T | TypedArray {
  return originals.get(value as object) ?? value;
}

function checkIndex(key: string | symbol): void {
  if (typeof key === 'string' && /^-|^\d+\./.test(key)) throw new RangeError(`typed array index ${key}`);
}

const strictness: ProxyHandler<TypedArray> = {
  get(array, key) {
    const value = array[key as keyof TypedArray];
    if (value === undefined) checkIndex(key);
    if (typeof value !== 'function') return value;
    if (typeof key === 'string' && key !== 'valueOf' && !MEMBERS.TypedArray.includes(key)) return undefined;
    return (...values: unknown[]) => {
      // Espruino would give a view that reaches past the end.
      if (key === 'subarray' && Number(values[1]) > array.length) throw new RangeError(`a subarray up to ${values[1]}`);
      const result: unknown = Reflect.apply(value, array, values.map(unwrap));
      return ArrayBuffer.isView(result) ? strict(result as TypedArray) : result;
    };
  },
  set(array, key, value: number) {
    if (array[key as unknown as number] === undefined) throw new RangeError(`typed array index ${String(key)}`);
    array[key as unknown as number] = value;
    return true;
  },
};

export function strict(array: TypedArray): TypedArray {
  // Espruino takes a length of 0 to mean the rest of the buffer.
  if (array.length === 0) throw new RangeError('an empty typed array');
  const proxy = new Proxy(array, strictness);
  originals.set(proxy, array);
  return proxy;
}

/** `onAllocation` is told the bytes of each that is made from a length. */
export function strictTypedArrays(onAllocation: (bytes: number) => void): Record<string, unknown> {
  const types = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float64Array];
  return Object.fromEntries(
    types.map((type) => [
      type.name,
      function (...values: unknown[]) {
        if (typeof values[0] === 'number') onAllocation(values[0] * type.BYTES_PER_ELEMENT);
        return strict(new (type as unknown as TypedArrayType)(...values.map(unwrap)));
      },
    ]),
  );
}

/** The memory behind a string, a buffer or a typed array. */
export function memoryOf(data: unknown): Uint8Array {
  const value = unwrap(data);
  if (typeof value === 'string') return bytesOfText(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError(`expected bytes, not ${String(value)}`);
}

/** As `memoryOf`, for the functions that would cut wider elements down to a byte. */
export function bytesOf(data: unknown): Uint8Array {
  if (Array.isArray(data)) return Uint8Array.from(data as number[]);
  const value = unwrap(data);
  if (ArrayBuffer.isView(value) && !(value instanceof Uint8Array)) throw new TypeError('expected an array of bytes');
  return memoryOf(value);
}

/** `E.mapInPlace`, as far as the firmware uses it: each word becomes its high byte and its low one. */
export function splitIntoBytes(words: Uint16Array, bytes: Uint8Array, map: unknown, bits: number): void {
  if (!(unwrap(words) instanceof Uint16Array) || map !== undefined || bits !== 8)
    throw new TypeError('the simulator only splits words into bytes');
  bytesOf(bytes).set(Array.from(unwrap(words), (word) => [word >> 8, word & 255]).flat());
}
