import { FluentBundle, FluentResource } from "@fluent/bundle";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { clientMessages, Localizer } from "../../../src/client/i18n/localizer.ts";
import { packSourceFrom } from "../../../src/engine/packs/files.ts";
import { parseFluent } from "../../../src/engine/packs/translations/fluent.ts";
import { patternOf } from "../../../src/engine/packs/translations/template.ts";
import { unzip } from "../../../src/engine/packs/unzip.ts";
import { agents } from "../../../src/engine/runtime/content.ts";
import { agentsOf } from "../../../src/engine/runtime/game.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { createFrame } from "../../../src/engine/script/frame.ts";
import { formatInEnglish } from "../../../src/engine/script/phrase.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { defaultJob, simulate } from "../../../src/session/simulate.ts";
import { pack } from "../../support.ts";

const loader = gameLoader(clientMessages);
const [base] = readPacks([]);
const load = (...mods) => loader.load([base, ...mods]);
const spanish = (text, manifest = "") => pack("es", { "locales/es.ftl": text }, manifest);
const problemsOf = (...mods) => load(...mods).problems.map((p) => `${p.severity} ${p.file}:${p.line}: ${p.message}`);

const FLARE = `
agents:
  flare: { name: Flare }
  spare_part: {}
hud:
  flares: { slot: top_left, text: "\${size(carried(self))} flares" }
`;

function wordsOf(wanted, ...mods) {
  const { content, problems } = load(...mods);
  expect(problems).toEqual([]);
  const words = new Localizer(content.phrases);
  words.setLanguage(wanted, content.translations);
  return { words, nameOf: (id) => words.phrase(content.get(agents, id).name) };
}

test("a pack translates itself, the base game, other packs and the client, and the rest stays English", () => {
  const own = pack("mod", { "a.yaml": FLARE, "locales/es.ftl": "agents-flare-name = Bengala" });
  const other = spanish("agents-crate-name = Caja\nmod--agents-spare_part-name = repuesto\nmenu-back = Volver");
  const { words, nameOf } = wordsOf(["es"], own, other);
  expect(["mod:flare", "mod:spare_part", "base:crate", "base:grenade"].map(nameOf)).toEqual([
    "Bengala",
    "repuesto",
    "Caja",
    "Grenade",
  ]);
  expect([words.say("menu-back"), words.say("menu-close")]).toEqual(["Volver", "Close"]);
});

test("plurals and numbers follow the language, and English that is left keeps its own plurals", () => {
  const polish = "hud-flares-text = { $v1 ->\n  [one] raca\n  [few] { $v1 } race\n *[many] { $v1 } rac\n}";
  const { words } = wordsOf(["pl"], pack("mod", { "a.yaml": FLARE, "locales/pl.ftl": polish }));
  const counts = [1, 22, 25, 12_345].map((count) => words.phrase({ id: "mod:hud-flares-text", values: [count] }));
  expect(counts).toEqual(["raca", "22 race", "25 rac", "12\u00a0345 rac"]);
  const russian = wordsOf(["ru"], pack("ru", { "locales/ru.ftl": "" })).words;
  expect(russian.say("mods-entry-left-out", { count: 21 })).toBe("21 mods are left out. See why.");
});

test("a region falls back to its language, a later pack wins, and terms are a file's own", () => {
  const first = spanish("-t = A\nmenu-back = Volver\nmenu-close = Cerrar { -t }\ntitle-play = Jugar");
  const second = pack("mx", {
    "locales/es.ftl": "-t = B\nmenu-back = Atrás { -t }",
    "locales/es_mx.ftl": "title-play = Órale",
  });
  const said = (...wanted) =>
    ["menu-back", "menu-close", "title-play"].map((id) => wordsOf(wanted, first, second).words.say(id));
  expect(said("fr", "es-MX")).toEqual(["Atrás B", "Cerrar A", "Órale"]);
  expect(said("es-AR")).toEqual(["Atrás B", "Cerrar A", "Jugar"]);
  expect(said("en-GB", "es")).toEqual(["Back", "Close", "Play"]);
});

test("a name that a mod has changed is not given the translation of the old one", () => {
  const renames = pack("mod", "patches: { agents: { crate: { name: Coffin } } }");
  const { content } = load(renames, spanish("agents-crate-name = Caja"));
  const words = new Localizer(content.phrases);
  words.setLanguage(["es"], content.translations);
  expect(words.phrase(content.get(agents, "base:crate").name)).toBe("Coffin");
});

test("a translation changes neither the content hash nor the game", () => {
  const hashOf = (files) => load(pack("mod", { "a.yaml": FLARE, ...files })).contentHash;
  expect(hashOf({ "locales/es.ftl": "agents-flare-name = Bengala" })).toBe(hashOf({}));
  const [plain, translated] = [load(), load(spanish("agents-crate-name = Caja"))].map(({ content }) => [
    content.hash,
    hashGame(simulate(content, { ...defaultJob(content), seed: 1, crew: 1, style: "sneak", ticks: 200 }).game),
  ]);
  expect(translated).toEqual(plain);
});

test("a zip's file with a byte-order mark, Windows line ends and split accents is read", async () => {
  const text = "\ufeffmenu-back = Atra\u0301s\r\nmenu-close =\r\n    Cerrar\r\n    ya\r\n";
  const zip = zipSync({ "es-main": { "mod.yaml": strToU8("id: es"), locales: { "ES.ftl": strToU8(text) } } });
  const { words } = wordsOf(["es"], packSourceFrom("es.zip", await unzip(zip)));
  expect([words.say("menu-back"), words.say("menu-close")]).toEqual(["Atrás", "Cerrar\nya"]);
});

test.each(
  [
    ["menu-back = { $x\n\nmenu-close = Cerrar", "error", "This is not Fluent"],
    ["menu-back: Volver", "error", "A message is `id = text`"],
    [`menu-back = ${"{".repeat(50_000)}`, "error", "200 brackets at most"],
    ["agents-crat-name = Caja", "warning", "Did you mean `agents-crate-name`?"],
    ["menu-bakc = Volver", "warning", "Did you mean `menu-back`?"],
    ["inventory-budget = { $use }", "warning", "Did you mean `$used`?"],
    ["agents-crate-name = { $v1 }", "warning", "has no value `$v1`"],
    ["menu-back = { -ship }", "warning", "There is no `-ship` in this file"],
    ["title-play = Otra vez", "warning", "given twice"],
    ["casino--agents-wheel-name = Ruleta", "warning", "The pack `casino` is not loaded"],
  ].map(([text, severity, message]) => ({ text, severity, message })),
)("a problem has its line: $message", ({ text, severity, message }) => {
  const [problem, ...others] = problemsOf(spanish(`title-play = Jugar\r\n${text}`));
  expect(problem).toContain(`${severity} es/locales/es.ftl:2: `);
  expect(problem).toContain(message);
  expect(others).toEqual([]);
});

test("a pack that may be absent is passed over, and a file that names no language is pointed out", () => {
  expect(problemsOf(spanish("casino--agents-wheel-name = Ruleta", "after: [casino]"))).toEqual([]);
  expect(problemsOf(pack("es", { "locales/spanish.ftl": "" }))).toEqual([expect.stringContaining("locales/es.ftl")]);
});

test("a message that cannot be formatted gives way to English", () => {
  const words = new Localizer();
  words.setLanguage(
    ["es"],
    load(spanish("menu-back = { $nothing }\nmenu-close = { menu-close }")).content.translations,
  );
  expect([words.say("menu-back"), words.say("menu-close")]).toEqual(["Back", "Close"]);
});

test("words quoted in an expression have ids of their own, and scripts go on seeing English", () => {
  const yaml = `hud: { grip: { slot: top_left, text: "\${time > 9 ? 'Drag' : 'Let go of ' + 'the'} \${self}!" } }`;
  const mod = pack("mod", { "a.yaml": yaml, "locales/es.ftl": 'hud-grip-text-let_go_of = Soltar:{" "}' });
  const { content } = load(mod);
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const [player] = agentsOf(game, 1);
  const phrase = content.get({ name: "hud" }, "mod:grip").text(createFrame(player));
  const name = formatInEnglish(content.phrases, player.definition.name);
  expect(wordsOf(["es"], mod).words.phrase(phrase)).toBe(`Soltar: the ${name}!`);
  expect(formatInEnglish(content.phrases, phrase)).toBe(`Let go of the ${name}!`);
});

test("a template's message says just what the English does", () => {
  const sign = fc.constantFrom("{", "}", '"', "\\", "\n", " ", "$v1", "-", "#", "*[a]", ".", "=", "é", "🚀");
  fc.assert(
    fc.property(fc.array(fc.string({ unit: sign }), { minLength: 1, maxLength: 2 }), (pieces) => {
      const { text, errors } = parseFluent(`a = ${patternOf(pieces)}`);
      const bundle = new FluentBundle("en", { useIsolating: false });
      bundle.addResource(new FluentResource(text));
      expect(errors).toEqual([]);
      expect(bundle.formatPattern(bundle.getMessage("a").value, { v1: "X" })).toBe(pieces.join("X"));
    }),
    { seed: 6 },
  );
});
