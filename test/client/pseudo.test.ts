import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bestLanguage, PSEUDO_LOCALE } from "../../src/client/i18n/languages.ts";
import { clientMessages, Localizer } from "../../src/client/i18n/localizer.ts";
import { parseFluent } from "../../src/engine/packs/translations/fluent.ts";
import { bareId } from "../../src/engine/packs/translations/ids.ts";
import { sourceMessagesOf, translationTemplate } from "../../src/engine/packs/translations/template.ts";
import { readClientMessageFiles } from "../../src/server/client-messages.ts";
import { readPack, readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { pack } from "../support.ts";

const loader = gameLoader(clientMessages);
const folders = ["bundled", "mods"].flatMap((group) => readdirSync(group).map((name) => join(group, name)));
const sources = [...readPacks([]), ...folders.map(readPack)];
const loaded = loader.load(sources);
const { content, origins, problems } = loaded;
const own = parseFluent(clientMessages);
const words = new Localizer(content.phrases);
words.setLanguage([PSEUDO_LOCALE], []);

const isEnglish = (text) => /[a-z]/i.test(text);

test("the pseudo-locale leaves no English in any phrase of any pack", () => {
  const shown = [...content.phrases].map(([id, pieces]) => words.phrase({ id, values: pieces.slice(1).map(() => 1) }));
  expect(shown.length).toBeGreaterThan(500);
  expect(shown.filter(isEnglish)).toEqual([]);
});

test("the pseudo-locale leaves no English in the client's own words", () => {
  const shown = own.entries
    // A date is in the browser's own words.
    .filter(({ uses }) => !uses.some(({ name }) => name === "DATETIME()"))
    .map(({ name, uses }) => words.say(name, Object.fromEntries(uses.map((use) => [use.name.slice(1), 2]))));
  expect(own.errors).toEqual([]);
  expect(shown.filter(isEnglish)).toEqual([]);
});

test("the game puts no plain text before players, but for the kind of damage that a mod invents", () => {
  const shipped = [...origins].filter(([, { at }]) => !at.file.startsWith("mods"));
  expect(shipped.flatMap(([, { plain }]) => plain)).toEqual(["kind"]);
});

test("no id means both a phrase and one of the client's own words", () => {
  expect([...content.phrases.keys()].map(bareId).filter((id) => words.hasMessage(id))).toEqual([]);
});

test("every id in the examples' translations is in use", () => {
  expect(problems).toEqual([]);
});

test("the template loads with no problem, and translates all that it lists", () => {
  const originals = sourceMessagesOf("copy", loaded, readClientMessageFiles());
  const copy = loader.load([...sources, pack("copy", { "locales/de.ftl": translationTemplate(originals) })]);
  expect(copy.problems).toEqual([]);
  const { messages } = copy.content.translations.find(({ language }) => language === "de");
  expect([...messages.keys()]).toEqual(originals.map(({ key }) => key));
});

test.each([
  [["", "es-419", "en"], "es"],
  [["fr", "en-US", "es"], "en"],
  [["pt-PT"], "pt-BR"],
  [["not a tag", "ja"], "en"],
])("a player who wants %j gets %s", (wanted, language) => {
  expect(bestLanguage(wanted, ["en", "es", "pt-BR"])).toBe(language);
});
