import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer, type InlineConfig, type Plugin, type Rolldown, type ViteDevServer } from 'vite';
import { configWith, type Config } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import { buildStatusPath, CHANGE_COUNT_PATH, plainPath } from '../../web/protocol';
import { readConfigFile } from '../config/load';
import { resolveConfig } from '../config/resolve';
import { writeKeepingCopy, writeWhole } from '../files';
import { dataPath, packagePath } from '../paths';
import { say } from '../say';
import { devFirmware } from '../web/dev-firmware';
import { notFoundPage } from '../web/doc-pages';
import { navigation } from '../web/navigation';
import { SITE_FILES } from '../web/site-files';

const PAGES = ['index.html', 'install.html'];
/** EspruinoTools names this file by a wrong path, in code that never runs here. */
const NOT_BUNDLED = [/libs\/heatshrink\.js$/];

/** A page's own code cannot say that it has failed to load. */
function loadFailure({ board, layout }: Config): Plugin {
  const script = readFileSync(packagePath('web', 'load-failure.js'), 'utf8');
  const served = { builds: [plainPath(board, layout), buildStatusPath(board, layout)], changes: CHANGE_COUNT_PATH };
  return {
    name: 'brickfall-load-failure',
    transformIndexHtml: (_, { server }) => [
      {
        tag: 'script',
        children: `const SERVED = ${JSON.stringify(server ? served : null)};\n${script}`,
        injectTo: 'head-prepend',
      },
    ],
  };
}

const siteNavigation: Plugin = {
  name: 'brickfall-navigation',
  transformIndexHtml: (html) =>
    html.replace(/<!-- navigation: (\w+) -->/, (_, section: string) => navigation('./', section)),
};

function viteConfig(config: Config): InlineConfig {
  return {
    configFile: false,
    envDir: false,
    root: packagePath('web'),
    base: './',
    appType: 'mpa',
    cacheDir: dataPath('vite'),
    logLevel: 'warn',
    define: { PAGE_CONFIG: JSON.stringify(config) },
    // Vite does not look for these by itself when the package is installed inside node_modules.
    optimizeDeps: {
      rolldownOptions: { external: NOT_BUNDLED },
      include: [
        '@babel/parser',
        'acorn',
        'crc-32',
        'espruino/core/serial.js',
        'espruino/plugins/pretokenise.js',
        'json5',
        'zod',
        '@exodus/bytes/encoding-lite.js',
        '@exodus/bytes/single-byte.js',
      ],
    },
    plugins: [devFirmware(), loadFailure(config), siteNavigation],
  };
}

async function servePage(config: Config, port?: number): Promise<ViteDevServer> {
  const server = await createServer({
    ...viteConfig(config),
    server: {
      host: '127.0.0.1',
      port,
      // The page shows the firmware's errors by itself.
      hmr: { overlay: false },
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
  const files = new Map<string, string | Uint8Array>();
  for (const [name, make] of SITE_FILES) files.set(name, await make());
  files.set('404.html', notFoundPage('./'));
  const input = PAGES.map((page) => packagePath('web', page));
  const site = await build({
    ...viteConfig(config),
    build: { write: false, rolldownOptions: { input, external: NOT_BUNDLED } },
  });
  const write = isOurSite(folder) ? writeWhole : writeKeepingCopy;
  for (const file of (site as Rolldown.RolldownOutput).output)
    files.set(file.fileName, file.type === 'chunk' ? file.code : file.source);
  for (const [name, contents] of files) write(join(folder, name), Buffer.from(contents), say);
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
