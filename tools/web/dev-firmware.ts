// The firmware for the served pages. A saved change plays at once, from the plain bundle, and the real build follows.
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname, normalize } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { BoardName } from '../../hardware/boards';
import type { LayoutName } from '../../hardware/layouts';
import {
  BUILD_FAILED,
  CHANGE_COUNT_PATH,
  FIRMWARE_CHANGED,
  pageOfDoc,
  plainPath,
  buildStatusPath,
  type PlainProgram,
} from '../../web/protocol';
import { bundle } from '../build/compile';
import { locatorFor } from '../build/origins';
import { isSource, packagePath } from '../paths';
import { notFoundPage } from './doc-pages';
import { BOARDS_AND_LAYOUTS, SITE_FILES } from './site-files';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
};

async function plainProgram(board: BoardName, layout: LayoutName): Promise<string> {
  const { code, maps } = await bundle(board, layout);
  const locate = locatorFor(maps);
  const places = code.split('\n').map((_, at) => locate({ line: at + 1, column: 0 }) ?? '');
  return JSON.stringify({ code, places } satisfies PlainProgram);
}

/** The build runs in a process of its own, so that the next saved change is not kept waiting. */
function runNode(words: string[], signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, words, { cwd: packagePath(), signal }, (error, stdout, stderr) => {
      if (error)
        reject(
          new Error(
            `${stdout}${stderr}`
              .replace(/^error: /, '')
              .replace(/^(\S+)\((\d+),\d+\): error TS\d+/gm, '$1:$2')
              .trim() || error.message,
          ),
        );
      else resolve(stdout.trim());
    });
  });
}

async function buildStatusOf(board: BoardName, layout: LayoutName, signal: AbortSignal): Promise<string> {
  const tsc = createRequire(packagePath('package.json')).resolve('typescript/bin/tsc');
  await runNode([tsc, '-p', 'firmware', '--pretty', 'false'], signal);
  return runNode([packagePath('tools', 'brickfall.js'), 'room', board, layout], signal);
}

export function devFirmware(): Plugin {
  let builds = new AbortController();
  const answers = new Map<string, Promise<string | Uint8Array>>();
  let changeCount = 0;
  const makers = new Map(SITE_FILES).set(CHANGE_COUNT_PATH, async () => `${changeCount}`);
  for (const [board, layout] of BOARDS_AND_LAYOUTS) {
    makers.set(plainPath(board, layout), () => plainProgram(board, layout));
    makers.set(buildStatusPath(board, layout), () => buildStatusOf(board, layout, builds.signal));
  }
  const isFirmware = (path: string): boolean => normalize(path).startsWith(packagePath('firmware'));

  return {
    name: 'brickfall-firmware',
    // The page decides for itself when to reload, as it first keeps the game that is being played.
    hotUpdate: ({ file }) => (isFirmware(file) ? [] : undefined),
    configureServer({ middlewares, watcher, ws, httpServer, moduleGraph }) {
      httpServer?.on('close', () => builds.abort());
      watcher.add(packagePath('firmware')).on('all', (event, path) => {
        if (!isFirmware(path) || !isSource(path) || (event !== 'change' && !answers.size)) return;
        changeCount++;
        answers.clear();
        builds.abort();
        builds = new AbortController();
        const isInPage = Boolean(moduleGraph.getModulesByFile(normalizePath(path))?.size);
        ws.send(FIRMWARE_CHANGED, { isInPage });
      });
      middlewares.use((request, response, next) => {
        const [path] = request.url!.slice(1).split('?');
        if (path.endsWith('.md') && makers.has(pageOfDoc(path)))
          return void response.writeHead(302, { Location: `/${pageOfDoc(path)}` }).end();
        if (!makers.has(path)) return next();
        // Only the firmware is watched, so the docs are made anew each time.
        if (!answers.has(path) || !path.startsWith('firmware/')) answers.set(path, makers.get(path)!());
        const reply = (status: number, text: string | Uint8Array): void =>
          void response
            .writeHead(status, {
              'Content-Type': CONTENT_TYPES[extname(path)] ?? 'text/plain',
              'Cache-Control': 'no-store',
            })
            .end(text);
        answers.get(path)!.then(
          (text) => reply(200, text),
          (error: Error) => reply(BUILD_FAILED, error.message),
        );
      });
      // Vite runs what is returned here after its own handlers, but for the one that serves the two pages.
      return () =>
        middlewares.use((request, response, next) => {
          if (/^\/(index|install)\.html/.test(request.url!)) next();
          else response.writeHead(404, { 'Content-Type': 'text/html' }).end(notFoundPage('/'));
        });
    },
  };
}
