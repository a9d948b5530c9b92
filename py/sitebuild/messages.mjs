// Checks the language files named on the command line against the first, and prints their messages parsed.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  isArgumentElement,
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  parse,
} from "@formatjs/icu-messageformat-parser";

/** @typedef {string | [blank: string, forms?: Record<string, Part[]>]} Part */

/**
 * @param {import("@formatjs/icu-messageformat-parser").MessageFormatElement[]} elements
 * @param {string} counted the blank that `#` stands for
 * @returns {Part[]}
 */
function partsOf(elements, counted = "") {
  return elements.map((element) => {
    if (isLiteralElement(element)) return element.value;
    if (isArgumentElement(element)) return [element.value];
    if (isPoundElement(element)) return [counted];
    if (!isPluralElement(element) || element.offset || element.pluralType !== "cardinal")
      throw new Error("only {name} and {name, plural, ...} are supported");
    const forms = Object.entries(element.options).map(([form, { value }]) => [form, partsOf(value, element.value)]);
    return [element.value, Object.fromEntries(forms)];
  });
}

/** @type {(parts: Part[]) => Exclude<Part, string>[]} At any depth. */
const blanksIn = (parts) =>
  parts.flatMap((part) => (typeof part === "string" ? [] : [part, ...Object.values(part[1] ?? {}).flatMap(blanksIn)]));

/**
 * A blank that only picks a plural form may be left out, by a language that has no need of it.
 * @param {Part[]} parts
 * @param {Part[]} original
 */
function checkBlanks(parts, original) {
  const [ours, theirs] = [blanksIn(parts), blanksIn(original)];
  for (const [name] of ours)
    if (!theirs.some(([other]) => other === name)) throw new Error(`there is no {${name}} here`);
  for (const [name, forms] of theirs)
    if (!forms && !ours.some((part) => part[0] === name && !part[1])) throw new Error(`{${name}} is missing`);
}

/**
 * @param {Part[]} parts
 * @param {Intl.PluralRules} plurals
 */
function checkPlurals(parts, plurals) {
  for (const [, forms] of blanksIn(parts)) {
    if (!forms) continue;
    /** @type {string[]} */
    const known = plurals.resolvedOptions().pluralCategories;
    const unknown = Object.keys(forms).find((form) => !form.startsWith("=") && !known.includes(form));
    if (unknown) throw new Error(`this language has no plural form "${unknown}"`);
    for (let count = 0; count < 200; count++)
      if (!forms[`=${count}`] && !forms[plurals.select(count)])
        throw new Error(`the plural form "${plurals.select(count)}" is missing`);
  }
}

/** @type {string[]} */
const faults = [];
/** @type {Record<string, Record<string, Part[]>>} */
const languages = {};
for (const file of process.argv.slice(2)) {
  /** @type {(key: string, check: () => void) => void} */
  const noting = (key, check) => {
    try {
      check();
    } catch (error) {
      faults.push(`${basename(file)}: ${key}: ${/** @type {Error} */ (error).message}`);
    }
  };
  noting("the file", () => {
    const tag = basename(file, ".json");
    const plurals = new Intl.PluralRules(tag);
    const written = JSON.parse(readFileSync(file, "utf8"));
    const [original] = Object.values(languages);
    languages[tag] = {};
    for (const key of new Set([...Object.keys(original ?? {}), ...Object.keys(written)]))
      noting(key, () => {
        // Only what joins two texts may be empty.
        if (typeof written[key] !== "string" || !(written[key] || key.startsWith("join.")))
          throw new Error("the message is missing");
        if (original && !original[key]) throw new Error("there is no such message");
        const parts = partsOf(parse(written[key], { ignoreTag: true }));
        languages[tag][key] = parts;
        checkBlanks(parts, original?.[key] ?? parts);
        checkPlurals(parts, plurals);
      });
  });
}
if (faults.length) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
} else console.log(JSON.stringify(languages));
