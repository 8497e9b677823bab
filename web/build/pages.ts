// Bundles each page into one script and one stylesheet, for `kemps.web` to serve. Run by make.py.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { argv, exit } from "node:process";
import * as esbuild from "esbuild";
import pages from "../package.json" with { type: "json" };
import { declareKeys } from "./keys.ts";

const BUILT = "../src/kemps/web/built";
const sourceMaps = argv.includes("--source-maps");
const target = pages.browserslist.map((query) => query.replace("ios_saf", "ios").replace(" >= ", ""));

const files = new Map<string, Uint8Array | string>();
const packages = new Set<string>();

/** Returns the path of the bundle, and the paths of every file that was made with it. */
async function bundle(name: string, source: string, options: esbuild.BuildOptions = {}) {
  const { outputFiles = [], metafile } = await esbuild
    .build({
      entryPoints: { [name]: source },
      outdir: "v",
      entryNames: "[name]-[hash]",
      chunkNames: `${name}.[name]-[hash]`,
      bundle: true,
      format: "esm",
      minify: !sourceMaps,
      sourcemap: sourceMaps && "inline",
      charset: "utf8",
      legalComments: "none",
      target,
      loader: { ".svg": "file", ".woff2": "file" },
      write: false,
      metafile: true,
      ...options,
    })
    .catch(() => exit(1)); // esbuild has said why.
  const { inputs, outputs } = metafile as esbuild.Metafile;
  for (const { path, contents } of outputFiles) files.set(`v/${basename(path)}`, contents);
  for (const input of Object.keys(inputs)) {
    const folder = input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/);
    if (folder) packages.add(folder[0]);
  }
  const all = Object.keys(outputs);
  return { path: all.find((one) => outputs[one].entryPoint === source) as string, all };
}

async function page(name: string, python: string) {
  const main = readdirSync(`pages/${name}`).find((file) => /^main\.tsx?$/.test(file));
  const define = { PYTHON_WORKER: JSON.stringify(python) };
  const [script, style] = await Promise.all([
    bundle(name, `pages/${name}/${main}`, { splitting: true, define }),
    bundle(name, `pages/${name}/main.css`),
  ]);
  const all = [...script.all, ...style.all];
  return [name, { script: script.path, style: style.path, files: all }];
}

function licence(folder: string) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one)) ?? "LICENSE";
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

const worker = async (name: string) => (await bundle(name, `workers/${name}.ts`, { format: "iife" })).path;

const python = (await bundle("python", "workers/python.ts")).path;
const manifest = {
  start: (await bundle("start", "start.js", { bundle: false, format: undefined, target: "es5" })).path,
  python,
  server_worker: await worker("with-server"),
  site_worker: await worker("static-site"),
  pages: Object.fromEntries(
    await Promise.all(
      readdirSync("pages")
        .sort()
        .map((name) => page(name, python)),
    ),
  ),
  font: [...files.keys()].find((path) => path.endsWith(".woff2")),
};
files.set("manifest.json", JSON.stringify(manifest));
files.set(
  "licences.txt",
  [...packages]
    .sort()
    .map(licence)
    .join(`\n${"=".repeat(80)}\n\n`),
);

rmSync(BUILT, { recursive: true, force: true });
mkdirSync(`${BUILT}/v`, { recursive: true });
for (const [path, contents] of files) writeFileSync(join(BUILT, path), contents);
writeFileSync("kit/keys.d.ts", declareKeys("../src/kemps/words/en"));
await esbuild.stop();
