// Which language a browser gets, and how that language writes numbers, plurals and lists.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/browser.js";

test("a browser gets the first of its languages that the page has, in the script of its region", async () => {
  const { bestLanguage } = await load("platform/languages.js");
  const wanted = {
    en: ["en-GB", "fr", "fr en de", "en-US@posix", "C", "*"],
    de: ["de", "de-CH", "fr-CH de-CH en"],
    ja: ["ja-JP", "ko ja"],
    "zh-Hans": ["zh", "zh-CN", "zh-SG", "zh-Hans-HK", "zh-cn"],
    "zh-Hant": ["zh-TW", "zh-HK", "zh-MO", "zh-Hant-CN", "yue", "zh-TW zh en"],
  };
  for (const [language, lists] of Object.entries(wanted))
    for (const list of lists) assert.equal(bestLanguage(list.split(" ")), language, list);
});

async function speaking(tag, gap = " ") {
  const i18n = await load("ui/i18n.js");
  const games = [["count", { "=0": ["none"], one: ["one"], other: [["count"], "局"] }]];
  i18n.useLanguage(tag, { "join.scripts": [gap], games, wins: [["name"], "贏了"] });
  return i18n;
}

test("numbers and chances are written as the language writes them", async () => {
  const { decimal, signed, percent } = await speaking("de");
  assert.deepEqual([decimal(1234.56), decimal(-0.04), signed(-2.5, 1), signed(0)], ["1234,6", "0,0", "−2,5", "+0"]);
  const chances = [0, 0.004, 0.523, 0.996, 1].map((chance) => percent(chance).replace("\u00a0", " "));
  assert.deepEqual(chances, ["0 %", "<1 %", "52 %", ">99 %", "100 %"]);
});

test("a plural's form is the language's own, and only a long number is grouped", async () => {
  const forms = ({ t }) => [0, 1, 2026, 50000].map((count) => t("games", { count }));
  assert.deepEqual(forms(await speaking("de", "")), ["none", "one", "2026局", "50.000局"]);
  assert.deepEqual(forms(await speaking("ja", "")), ["none", "1局", "2026局", "50,000局"]);
});

test("Chinese has a space beside a Latin name, in a list too, and Japanese has none", async () => {
  const said = ({ t, listed }) => [t("wins", { name: "Mei" }), t("wins", { name: "阿明" }), listed(["A", "明", "B"])];
  assert.deepEqual(said(await speaking("zh-Hant")), ["Mei 贏了", "阿明贏了", "A、明和 B"]);
  assert.deepEqual(said(await speaking("ja", "")), ["Mei贏了", "阿明贏了", "A、明、B"]);
});
