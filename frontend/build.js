// Bundles the panel and the cards into the integration. With --check, the bundle is only compared.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { localePlugin, localeProblems, localeTypes, partOf, readLocales } from "./locales.js";

const BUNDLE = join(import.meta.dirname, "../custom_components/jarvis_learning/panel/bundle");
const LOCALE_TYPES = join(import.meta.dirname, "src/locales.d.ts");
const LIMITS = { everything: 150_000, dashboards: 25_000 };
const LICENSED = { lit: "LICENSE", uplot: "LICENSE", "@mdi/js": "LICENSE" };

async function bundle(locales) {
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
    plugins: [localePlugin(locales)],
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

function dashboardCode(files) {
  return [...files].filter(([name]) => name.endsWith(".js") && !/^(panel|texts-)/.test(name));
}

function panelTextsInCards(files, [{ texts }]) {
  const keys = Object.keys(texts).filter((key) => partOf(key) === "panel");
  const sections = [...new Set(keys.map((key) => key.split(".")[0]))];
  const use = new RegExp(`["\`](${sections.join("|")})\\.\\w*`, "g");
  return dashboardCode(files)
    .flatMap(([, code]) => code.match(use) ?? [])
    .map((key) => `The cards use ${key.slice(1)}, which only the panel loads.`);
}

/** A browser loads one language, so the largest counts. */
function oversize(files) {
  const size = ([, text]) => gzipSync(text).length;
  const named = (start) => [...files].filter(([name]) => name.startsWith(start));
  const largest = (start) => Math.max(...named(start).map(size));
  const code = dashboardCode(files).reduce((sum, file) => sum + size(file), 0);
  const dashboards = code + largest("texts-shared");
  const everything = dashboards + largest("panel") + largest("texts-panel");
  const sizes = { everything, dashboards };
  return Object.entries(sizes).flatMap(([part, size]) => {
    const line = `${part}: ${size} of ${LIMITS[part]} bytes gzipped`;
    process.stdout.write(`${line}\n`);
    return size > LIMITS[part] ? [`Too large: ${line}`] : [];
  });
}

function report(problems) {
  for (const problem of problems) process.stderr.write(`${problem}\n`);
  if (problems.length) process.exit(1);
}

const locales = readLocales();
report(localeProblems(locales));
writeFileSync(LOCALE_TYPES, localeTypes(locales));
const files = await bundle(locales);
if (!process.argv.includes("--check")) write(files);
report([...differences(files), ...panelTextsInCards(files, locales), ...oversize(files)]);
