#!/usr/bin/env node
// The package ships as TypeScript, so that it runs the same from a checkout, a tarball or a git URL.
// tsx's cache would be a write outside the current folder and the user's data folder.
process.env.TSX_DISABLE_CACHE = '1';
const { register } = await import('tsx/esm/api');
register({ tsconfig: false });
await import('../tools/cli.ts');
