// The scripts of EspruinoTools that are used, as text. tools/computer has the same for Node.
export { default as utils } from 'espruino/core/utils.js?raw';
export { default as serial } from 'espruino/core/serial.js?raw';
export { default as root } from 'espruino/espruino.js?raw';
export { default as pretokeniser } from 'espruino/plugins/pretokenise.js?raw';
