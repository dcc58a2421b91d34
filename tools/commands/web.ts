import { resolve } from 'node:path';
import { build, createServer, type InlineConfig, type Plugin, type ViteDevServer } from 'vite';
import { configWith, type Config } from '../../hardware/config';
import { LAYOUT_NAMES, type LayoutName } from '../../hardware/layouts';
import { MODULE_NAMES, type ModuleName } from '../../hardware/wiring';
import { FIRMWARE_CHANGED, firmwarePath, type PageSetup } from '../../sim/web/protocol';
import { buildFirmware } from '../build/firmware';
import { readConfigFile, resolveConfig } from '../config/load';
import { dataPath, packagePath } from '../paths';

/** Static files need a build for every choice, so they offer the module types that are sold by name. */
const NAMED_MODULES = MODULE_NAMES.slice(0, 4);

function variantsOf({ config, modules }: PageSetup): Map<string, Config> {
  const variants = LAYOUT_NAMES.flatMap((layout) => modules.map((module) => ({ ...config, layout, module })));
  return new Map(variants.map((variant) => [firmwarePath(variant), variant]));
}

/** Serves each build when it is asked for, and has the page ask again when a firmware file is saved. */
function firmwareFiles(setup: PageSetup): Plugin {
  const variants = variantsOf(setup);
  const builds = new Map<Config, Promise<string>>();
  return {
    name: 'brickfall-firmware',
    configureServer({ middlewares, watcher, ws }) {
      watcher.add(packagePath('firmware')).on('all', (event, path) => {
        if (!path.startsWith(packagePath('firmware')) || (event !== 'change' && !builds.size)) return;
        builds.clear();
        ws.send(FIRMWARE_CHANGED, {});
      });
      middlewares.use((request, response, next) => {
        const variant = variants.get(request.url!.slice(1));
        if (!variant) return next();
        if (!builds.has(variant)) builds.set(variant, buildFirmware(variant));
        const reply = (status: number, text: string): void =>
          void response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end(text);
        builds.get(variant)!.then(
          (code) => reply(200, code),
          (error: Error) => reply(500, error.message),
        );
      });
    },
    async generateBundle() {
      for (const [fileName, variant] of variants)
        this.emitFile({ type: 'asset', fileName, source: await buildFirmware(variant) });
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
    optimizeDeps: { include: ['crc-32', 'zod', '@exodus/bytes/encoding-lite.js'] },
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
    console.log(`Brickfall is at ${server.resolvedUrls!.local[0]} until you press Ctrl+C.`);
  } else {
    console.log('Building the page, and the firmware for each layout and module type');
    await build({ ...viteConfig(config, NAMED_MODULES), build: { outDir: resolve(options.out), emptyOutDir: false } });
    console.log(`Wrote ${options.out}. Its files play from any web host.`);
  }
}
