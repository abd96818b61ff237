// Builds bridge/web/dist, which is committed so that installing the Python package needs no Node.
// --check fails if it is out of date. --readable leaves it unminified, for debugging.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import process from "node:process";
import { build } from "esbuild";

/** The tasks import the loader that lies beside them, so that a page has only one. */
const sharedLoader = {
  name: "shared-loader",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/webnn-bridge\.js$/ }, () => ({
      path: "./webnn-bridge.js",
      external: true,
    })),
};

const { outputFiles, metafile } = await build({
  entryPoints: {
    "webnn-bridge": "bridge/web/loader/index.js",
    "webnn-worker": "bridge/web/loader/worker.js",
    "webnn-polyfill": "bridge/web/polyfill/index.js",
    "webnn-gpu": "bridge/web/polyfill/gpu/index.js",
    "webnn-generate": "bridge/web/generation/index.js",
    "webnn-tasks": "bridge/web/tasks/index.js",
  },
  plugins: [sharedLoader],
  outdir: "bridge/web/dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: !process.argv.includes("--readable"),
  metafile: true,
  write: false,
});

const foreign = Object.keys(metafile.inputs).filter((file) => !file.startsWith("bridge/web/"));
if (foreign.length) throw new Error(`only our own code may be built in, not ${foreign.join(", ")}`);

// Each import that is left is of an address known at run time, which bundlers must leave alone.
const UNBUNDLED_IMPORT = "import(/* webpackIgnore: true */ /* @vite-ignore */ ";

for (const { path, text } of outputFiles) {
  const script = text.replace(/(?<!@type \{[^}]*)\bimport\(/g, UNBUNDLED_IMPORT);
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, script);
  } else if (readFileSync(path, "utf8") !== script) {
    console.error(`${relative(".", path)} is out of date. Run \`npm run build\`.`);
    process.exitCode = 1;
  }
}
