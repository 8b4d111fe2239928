// Bundles the panel and the cards into the integration. With --check, it only compares.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const BUNDLE = join(import.meta.dirname, "../custom_components/jarvis_learning/panel/bundle");
const LIMITS = { everything: 150_000, dashboards: 25_000 };
const LICENSED = { lit: "LICENSE", uplot: "LICENSE", "@mdi/js": "LICENSE" };

async function bundle() {
  const { outputFiles } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: ["src/panel.ts", "src/card-loader.ts"],
    outdir: BUNDLE,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    loader: { ".css": "text" },
    write: false,
  });
  const files = outputFiles.map((file) => [basename(file.path), file.text]);
  return new Map([...files, ["LICENSES.txt", licenses()]]);
}

function licenses() {
  const text = ([name, file]) =>
    `${name}\n\n${readFileSync(join(import.meta.dirname, "node_modules", name, file), "utf8")}`;
  return Object.entries(LICENSED).map(text).join("\n\n").replaceAll("\r\n", "\n");
}

function write(files) {
  rmSync(BUNDLE, { recursive: true, force: true });
  mkdirSync(BUNDLE);
  for (const [name, text] of files) writeFileSync(join(BUNDLE, name), text);
}

function differences(files) {
  const stored = new Map(
    readdirSync(BUNDLE).map((name) => [name, readFileSync(join(BUNDLE, name), "utf8")]),
  );
  return [...new Set([...files.keys(), ...stored.keys()])]
    .filter((name) => files.get(name) !== stored.get(name))
    .map((name) => `${name} does not match its source; run "npm run build".`);
}

function oversize(files) {
  const scripts = [...files].filter(([name]) => name.endsWith(".js"));
  const gzipped = (some) => some.reduce((sum, [, text]) => sum + gzipSync(text).length, 0);
  const sizes = {
    everything: gzipped(scripts),
    dashboards: gzipped(scripts.filter(([name]) => name !== "panel.js")),
  };
  return Object.entries(sizes).flatMap(([part, size]) => {
    const line = `${part}: ${size} of ${LIMITS[part]} bytes gzipped`;
    process.stdout.write(`${line}\n`);
    return size > LIMITS[part] ? [`Too large: ${line}`] : [];
  });
}

const files = await bundle();
if (!process.argv.includes("--check")) write(files);
for (const problem of [...differences(files), ...oversize(files)]) {
  process.stderr.write(`${problem}\n`);
  process.exitCode = 1;
}
