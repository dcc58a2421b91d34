// What Espruino has of JavaScript's standard library. Code for the board may use nothing else.
// The build, the linter and the simulator all go by these lists, and a test compares them with the real Espruino.

const list = (names: string): string[] => names.trim().split(/\s+/);

export const GLOBALS =
  list(`Object Function Array Number Boolean String Date Promise RegExp Math JSON ArrayBuffer DataView
  Error ReferenceError SyntaxError TypeError parseFloat parseInt isFinite isNaN Infinity NaN globalThis eval console
  Uint8Array Int8Array Uint16Array Int16Array Uint32Array Int32Array Float32Array Float64Array Uint8ClampedArray
  decodeURIComponent encodeURIComponent`);

/** The members of each kind of value. */
export const MEMBERS: Record<string, string[]> = {
  Array: list(`length concat fill find findIndex pop push reverse shift unshift slice sort splice includes indexOf join
    forEach filter map every some reduce toString`),
  TypedArray:
    list(`buffer byteLength byteOffset length every fill filter find findIndex forEach includes indexOf join map
    reverse reduce set slice some sort subarray toString`),
  String:
    list(`length charAt charCodeAt concat endsWith includes indexOf lastIndexOf match padEnd padStart repeat replace
    replaceAll slice split substr substring startsWith toString trim toLowerCase toUpperCase valueOf`),
  Number: list('toFixed toString valueOf'),
  Boolean: list('toString valueOf'),
  Object: list('hasOwnProperty toString valueOf'),
  Function: list('length apply bind call toString'),
  RegExp: list('exec source test toString'),
  Error: list('message stack toString'),
  Promise: list('then catch'),
  ArrayBuffer: list('byteLength'),
  DataView: list(`buffer byteLength byteOffset getInt8 setInt8 getUint8 setUint8 getInt16 setInt16 getUint16 setUint16
    getInt32 setInt32 getUint32 setUint32 getFloat32 setFloat32 getFloat64 setFloat64`),
  Date: list(`toString toISOString toUTCString toJSON valueOf getTimezoneOffset getDay getDate setDate getFullYear setFullYear
    getHours setHours getMilliseconds setMilliseconds getMinutes setMinutes getMonth setMonth getSeconds setSeconds getTime setTime`),
};

/** The members of the globals themselves, such as `Math.abs`. */
export const STATICS: Record<string, string[]> = {
  Math: list(
    'abs acos asin atan atan2 ceil cos exp floor log max min pow random round sign sin sqrt tan E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2',
  ),
  JSON: list('parse stringify'),
  Array: list('isArray'),
  String: list('fromCharCode'),
  Number: list('MAX_VALUE MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY'),
  Object:
    list(`assign create keys entries fromEntries values defineProperties defineProperty getPrototypeOf setPrototypeOf
    getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames`),
  Date: list('now parse'),
  Promise: list('all resolve reject'),
};
