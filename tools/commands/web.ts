import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, createServer, type InlineConfig, type Plugin, type Rolldown, type ViteDevServer } from 'vite';
import { configWith, type Config } from '../../hardware/config';
import { LAYOUT_NAMES, type LayoutName } from '../../hardware/layouts';
import { MODULE_NAMES, type ModuleName } from '../../hardware/wiring';
import { RELEASED_LAYOUTS } from '../../sim/replay/format-1';
import { BUILD_FAILED, FIRMWARE_CHANGED, firmwarePath, releasedPath, type PageSetup } from '../../sim/web/protocol';
import { buildFirmware } from '../build/firmware';
import { readConfigFile, resolveConfig } from '../config/load';
import { writeKeepingCopy, writeWhole } from '../files';
import { dataPath, packagePath, releasedProgramPath } from '../paths';
import { say } from '../say';

/** Static files need a build for every choice, so they offer the module types that are sold by name. */
const NAMED_MODULES = MODULE_NAMES.slice(0, 4);

/** What makes each program that the page may ask for, by its path. */
function programsOf({ config, modules }: PageSetup): Map<string, () => Promise<string>> {
  const variants = LAYOUT_NAMES.flatMap((layout) => modules.map((module) => ({ ...config, layout, module })));
  return new Map([
    ...variants.map((variant) => [firmwarePath(variant), () => buildFirmware(variant)] as const),
    ...RELEASED_LAYOUTS.map(
      (layout) => [releasedPath(layout), () => readFile(releasedProgramPath(layout), 'utf8')] as const,
    ),
  ]);
}

/** Serves each build when it is asked for, and has the page ask again when a firmware file is saved. */
function firmwareFiles(setup: PageSetup): Plugin {
  const programs = programsOf(setup);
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

function viteConfig(config: Config, modules: ModuleName[]): InlineConfig {
  const setup: PageSetup = { config, modules: [...new Set([...modules, config.module])] };
  return {
    configFile: false,
    envDir: false,
    root: packagePath('sim', 'web'),
    base: './',
    cacheDir: dataPath('vite'),
    logLevel: 'warn',
    define: { PAGE_SETUP: JSON.stringify(setup) },
    // Vite does not look for these by itself when the package is installed inside node_modules.
    optimizeDeps: {
      include: [
        'acorn',
        'acorn-walk',
        'crc-32',
        'zod',
        '@exodus/bytes/encoding-lite.js',
        '@exodus/bytes/single-byte.js',
      ],
    },
    plugins: [firmwareFiles(setup)],
  };
}

async function servePage(config: Config, port?: number): Promise<ViteDevServer> {
  const server = await createServer({
    ...viteConfig(config, MODULE_NAMES),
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
  const site = await build({ ...viteConfig(config, NAMED_MODULES), build: { write: false } });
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
    say(`Brickfall is at ${server.resolvedUrls!.local[0]} until you press Ctrl+C.`);
  } else {
    say('Building the page, and the firmware for each layout and module type');
    await writeSite(config, options.out);
    say(`Wrote ${options.out}. Its files play from any web host.`);
  }
}
