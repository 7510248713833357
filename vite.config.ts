import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

const path = (relative: string) => resolve(import.meta.dirname, relative);

/** Everything else is bundled, so that an installed Tend needs only these beside it. */
const EXTERNAL = ['electron', 'better-sqlite3', 'keytar'];

/** The licences of what is bundled go wherever the bundle does. */
const license = { fileName: 'licenses.md' };

/** Automerge reads its WebAssembly from the folder of its own code, which after bundling is that of the chunks. */
const automergeWasm: Plugin = {
  name: 'automerge-wasm',
  apply: 'build',
  moduleParsed({ id }) {
    if (!id.endsWith('/nodejs/automerge_wasm.cjs')) return;
    const fileName = 'automerge_wasm_bg.wasm';
    this.emitFile({ type: 'asset', fileName, source: readFileSync(join(dirname(id), fileName)) });
  },
};

function nodeBundle(outDir: string, entries: Record<string, string>, watch: boolean): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: EXTERNAL },
    build: {
      outDir: path(outDir),
      emptyOutDir: true,
      target: 'node24',
      license,
      emitAssets: true,
      watch: watch ? {} : null,
      rolldownOptions: {
        input: entries,
        external: EXTERNAL,
        output: {
          format: 'cjs',
          // Names without hashes let a running app load its lazy chunks after a rebuild.
          entryFileNames: '[name].cjs',
          chunkFileNames: 'chunk-[name].cjs',
          // Functions keep their names, so that a stack in the log can be read.
          minify: !watch && { compress: false, mangle: { keepNames: true } },
        },
      },
    },
  };
}

export default defineConfig(({ mode }) => ({
  root: path('src-renderer'),
  cacheDir: path('node_modules/.vite'),
  publicDir: false,
  plugins: [react(), automergeWasm],
  // With this, `vite build` builds every environment below.
  builder: {},
  environments: {
    client: {
      build: {
        outDir: path('dist/renderer'),
        emptyOutDir: true,
        target: 'chrome146',
        license,
        modulePreload: { polyfill: false },
        reportCompressedSize: false,
        // The page is read from disk, where Vite's limit for downloads does not apply.
        chunkSizeWarningLimit: 1500,
      },
    },
    main: nodeBundle(
      'dist/main',
      {
        desktop: path('src-main/doors/desktop/entry.ts'),
        worker: path('src-main/doors/desktop/worker-entry.ts'),
        decoder: path('src-main/doors/desktop/decoder.ts'),
        cli: path('src-main/doors/cli/main.ts'),
        client: path('src-main/doors/cli/client.ts'),
      },
      mode === 'development',
    ),
    // A sandboxed preload script cannot load other files, so it shares no chunk with the main process.
    preload: nodeBundle(
      'dist/preload',
      { preload: path('src-main/doors/desktop/preload.ts') },
      mode === 'development',
    ),
  },
}));
