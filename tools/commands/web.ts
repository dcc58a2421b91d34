import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, createServer, type InlineConfig, type Plugin, type Rolldown, type ViteDevServer } from 'vite';
import { BOARD_NAMES } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import { LAYOUT_NAMES, type LayoutName } from '../../hardware/layouts';
import { RELEASED_LAYOUTS } from '../../stored/old/replay-1';
import { BUILD_FAILED, FIRMWARE_CHANGED, programPath, releasedPath } from '../../web/protocol';
import { programFor } from '../build/cache';
import { readConfigFile } from '../config/load';
import { resolveConfig } from '../config/resolve';
import { writeKeepingCopy, writeWhole } from '../files';
import { dataPath, packagePath, releasedProgramPath } from '../paths';
import { say } from '../say';

const PAGES = ['index.html', 'install.html'];

/** What makes each program that a page may ask for, by its path. */
const programs = new Map<string, () => Promise<string>>([
  ...BOARD_NAMES.flatMap((board) =>
    LAYOUT_NAMES.map((layout) => [programPath(board, layout), () => programFor(board, layout)] as const),
  ),
  ...RELEASED_LAYOUTS.map(
    (layout) => [releasedPath(layout), () => readFile(releasedProgramPath(layout), 'utf8')] as const,
  ),
]);

/** A page's own code cannot say that it has failed to load. */
const loadFailure: Plugin = {
  name: 'brickfall-load-failure',
  transformIndexHtml: () => [
    {
      tag: 'script',
      children: readFileSync(packagePath('web', 'load-failure.js'), 'utf8'),
      injectTo: 'head-prepend',
    },
  ],
};

/** Serves each build when it is asked for, and has the page ask again when a firmware file is saved. */
function firmwareFiles(): Plugin {
  const builds = new Map<string, Promise<string>>();
  return {
    name: 'brickfall-firmware',
    configureServer({ middlewares, watcher, ws }) {
      watcher.add(packagePath('firmware')).on('all', (event, path) => {
        if (!path.startsWith(packagePath('firmware')) || (event !== 'change' && !builds.size)) return;
        builds.clear();
        ws.send(FIRMWARE_CHANGED, {});
      });
      middlewares.use((request, response, next) => {
        const path = request.url!.slice(1);
        if (!programs.has(path)) return next();
        if (!builds.has(path)) builds.set(path, programs.get(path)!());
        const reply = (status: number, text: string): void =>
          void response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end(text);
        builds.get(path)!.then(
          (code) => reply(200, code),
          (error: Error) => reply(BUILD_FAILED, error.message),
        );
      });
    },
    async generateBundle() {
      for (const [fileName, make] of programs) this.emitFile({ type: 'asset', fileName, source: await make() });
    },
  };
}

function viteConfig(config: Config): InlineConfig {
  return {
    configFile: false,
    envDir: false,
    root: packagePath('web'),
    base: './',
    cacheDir: dataPath('vite'),
    logLevel: 'warn',
    define: { PAGE_CONFIG: JSON.stringify(config) },
    // Vite does not look for these by itself when the package is installed inside node_modules.
    optimizeDeps: {
      include: [
        '@babel/parser',
        'crc-32',
        'json5',
        'zod',
        '@exodus/bytes/encoding-lite.js',
        '@exodus/bytes/single-byte.js',
      ],
    },
    plugins: [firmwareFiles(), loadFailure],
  };
}

async function servePage(config: Config, port?: number): Promise<ViteDevServer> {
  const server = await createServer({
    ...viteConfig(config),
    server: {
      host: '127.0.0.1',
      port,
      strictPort: port !== undefined,
      fs: { allow: [packagePath(), dataPath('vite')] },
    },
  });
  return server.listen();
}

function isOurSite(folder: string): boolean {
  const path = join(folder, 'index.html');
  return existsSync(path) && /<title>Brickfall<\/title>[^]*<canvas id="leds"/.test(readFileSync(path, 'utf8'));
}

async function writeSite(config: Config, folder: string): Promise<void> {
  const input = PAGES.map((page) => packagePath('web', page));
  const site = await build({ ...viteConfig(config), build: { write: false, rolldownOptions: { input } } });
  const write = isOurSite(folder) ? writeWhole : writeKeepingCopy;
  for (const file of (site as Rolldown.RolldownOutput).output) {
    write(join(folder, file.fileName), Buffer.from(file.type === 'chunk' ? file.code : file.source), say);
  }
}

export async function web(options: {
  port?: number;
  out?: string;
  layout?: LayoutName;
  config?: string;
}): Promise<void> {
  // The page has every button, whatever the handheld has, so that it can play any replay.
  const config = configWith({ ...resolveConfig(readConfigFile(options.config), options), pins: {} });
  if (options.out === undefined) {
    const server = await servePage(config, options.port);
    const [address] = server.resolvedUrls!.local;
    say(`Brickfall is at ${address} until you press Ctrl+C.\nIts installer is at ${address}install.html`);
  } else {
    say('Building the pages, and the firmware for each board and layout. The first time, that takes a minute or two.');
    await writeSite(config, options.out);
    say(`Wrote ${options.out}. Its files play from any web host.`);
  }
}
