// Reads src/locales/, checks each language against English, and makes the module "locales" of them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const FOLDER = join(import.meta.dirname, "src/locales");
const FALLBACK = "en";
const PARTS = ["shared", "panel"];

/** A dashboard loads only the shared part; the panel loads both. */
export function partOf(key) {
  return /^(common|cards)\./.test(key) ? "shared" : "panel";
}

/** Return every language, English first. */
export function readLocales() {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
  const codes = new Set([FALLBACK, ...files.map((file) => basename(file, ".json")).sort()]);
  return [...codes].map((code) => {
    const file = JSON.parse(readFileSync(join(FOLDER, `${code}.json`), "utf8"));
    const { "language.name": name, "language.also_for": alsoFor = [], ...texts } = file;
    return { code, name, alsoFor, texts };
  });
}

function placeholders(text) {
  if (typeof text !== "string") return [...new Set(["count", ...placeholders(text.other ?? "")])];
  return [...new Set([...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name))];
}

/** The plural forms that a language has for everyday counts. */
function pluralForms(code) {
  const rules = new Intl.PluralRules(code);
  return [...new Set([...Array(200).keys()].map((count) => rules.select(count))).add("other")];
}

function textProblems(text, english, forms) {
  if (!english) return [`is not in ${FALLBACK}.json`];
  if (!text) return ["is missing"];
  const wanted = placeholders(english);
  const compare = (form, optional) => {
    const found = placeholders(form);
    const lacking = wanted.filter((name) => !found.includes(name) && name !== optional);
    return [
      ...lacking.map((name) => `lacks {${name}}`),
      ...found.filter((name) => !wanted.includes(name)).map((name) => `has an unknown {${name}}`),
    ];
  };
  if (typeof text === "string") return compare(text);
  if (!wanted.includes("count")) return ["has plural forms, but no count"];
  // A form for certain counts may spell its number out, as in "once".
  return [...new Set([...forms, ...Object.keys(text)])].flatMap((form) =>
    text[form] ? compare(text[form], form !== "other" && "count") : `lacks the form "${form}"`,
  );
}

export function localeProblems(locales) {
  const english = locales[0].texts;
  return locales.flatMap(({ code, name, texts }) => {
    const forms = pluralForms(code);
    const problems = Object.keys({ ...english, ...texts }).flatMap((key) =>
      textProblems(texts[key], english[key], forms).map((problem) => `${key} ${problem}`),
    );
    if (!name) problems.push("language.name is missing");
    return problems.map((problem) => `${code}.json: ${problem}.`);
  });
}

/** Give esbuild the list of languages, and each part of each language as a file of its own. */
export function localePlugin(locales) {
  const modules = new Map();
  const entries = locales.map(({ texts, ...about }) => {
    const loaders = PARTS.map((part) => {
      const path = `texts-${part}-${about.code}`;
      const own = Object.entries(texts).filter(([key]) => partOf(key) === part);
      modules.set(path, `export default ${JSON.stringify(Object.fromEntries(own))};`);
      return `${part}: () => import("${path}")`;
    });
    return `{ ...${JSON.stringify(about)}, load: { ${loaders} } }`;
  });
  modules.set("locales", `export const FALLBACK = "${FALLBACK}", LOCALES = [${entries}];`);
  const namespace = "locales";
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^(locales$|texts-)/ }, ({ path }) => ({ path, namespace }));
      onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: modules.get(path) }));
    },
  };
}

/** Return the module's types. TypeScript would read a JSON file's keys, but not its placeholders. */
export function localeTypes([{ texts }]) {
  const union = (names) => [...new Set(names)].map((name) => `"${name}"`).join(" | ") || "never";
  const groups = Object.keys(texts).flatMap((key) =>
    [...key.matchAll(/_/g)].map(({ index }) => key.slice(0, index)),
  );
  const keys = Object.entries(texts).map(([key, text]) => `"${key}": ${union(placeholders(text))}`);
  return `// Written by build.js from src/locales/${FALLBACK}.json.
declare module "locales" {
  interface Placeholders {
    ${keys.join(";\n    ")};
  }
  export type Key = keyof Placeholders;
  export type Group = ${union(groups)};
  export type Part = ${union(PARTS)};
  export type ValuesFor<K extends Key> = [Placeholders[K]] extends [never]
    ? []
    : [values: Record<Placeholders[K], string | number>];
  export const FALLBACK: string;
  export const LOCALES: {
    code: string;
    name: string;
    alsoFor: string[];
    load: Record<Part, () => Promise<{ default: object }>>;
  }[];
}
`;
}
