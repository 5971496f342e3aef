import { expect, test } from "vitest";
import { clientMessages } from "../../../src/client/i18n/localizer.ts";
import { updateTranslation } from "../../../src/engine/packs/translations/update.ts";
import { englishKey } from "../../../src/engine/script/phrase-ids.ts";
import { readPacks } from "../../../src/server/packs.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { pack } from "../../support.ts";

const loader = gameLoader(clientMessages);
const [base] = readPacks([]);
const bell = (actions) => `components: { bell: { on: { spawned: { do: [${actions.join(", ")}] } } } }`;
const say = (text) => `{ effect: { text: "${text}" } }`;
const LIST = "components-bell-on-spawned-do";

function idsOf(files) {
  const { content, problems } = loader.load([base, pack("mod", files)]);
  expect(problems).toEqual([]);
  const worded = [...content.phrases].filter(([id, pieces]) => id.startsWith("mod:") && pieces.join(""));
  return Object.fromEntries(worded.map(([id, pieces]) => [pieces.join("…"), id.slice("mod:".length)]));
}

test("the keys that translations and saves hold never change", () => {
  const keys = [["No ammo"], ["Café's open, at ", " past noon"], ["Привет"]].map(englishKey);
  expect(keys).toMatchInlineSnapshot(`
    [
      "no_ammo_r2ghgk",
      "cafes_open_at_past_zikuse",
      "text_trkeka",
    ]
  `);
});

test("an id in a list depends on neither order, nesting, local names, ternaries nor `$append`", () => {
  const plain = idsOf(bell([say("Ding"), say("Dong"), "{ let: { n: 1 } }", say("${n} rings")]));
  expect(plain.Ding).toBe(`${LIST}-${englishKey(["Ding"])}`);
  const nested = `{ if: { when: count > 0, then: [${say("${count} rings")}, ${say("${2} rings")}] } }`;
  expect(idsOf(bell(["{ let: { count: 1 } }", nested, say("${count > 1 ? 'Dong' : 'Ding'}")]))).toEqual(plain);
  const patch = `patches: { components: { bell: { on: { spawned: { do: { $append: [${say("Dong")}] } } } } } }`;
  expect(idsOf({ "a.yaml": bell([say("${1} rings"), say("Ding")]), "b.yaml": patch })).toEqual(plain);
});

test("texts that start alike, or have no Latin letters, have ids of their own that no other text changes", () => {
  const texts = ["Go", "go", "Go!", "Go ${1}", "${1} Go", "a b c d e", "a b c d f", "Привет", "Пока", "你好"];
  const all = idsOf(bell(texts.map(say)));
  expect(new Set(Object.values(all)).size).toBe(texts.length);
  expect(all).toMatchObject(idsOf(bell(texts.slice(1).reverse().map(say))));
});

test("a warning names the new id, and an update renames messages and references and nothing else", () => {
  const [ding, dong, tock] = ["Ding", "Dong", "Tock"].map((text) => `${LIST}-${englishKey([text])}`);
  const old = [
    "# A comment.",
    `${LIST}-0-effect-text = Din`,
    `${LIST}-1-effect-text-dong =\n    Don { ${LIST}-0-effect-text }`,
    `${LIST}-2-effect-text = Din`,
    `${LIST}-3-effect-text = Tilín`,
    `procedures-gone-do-${englishKey(["Tock"])} = Toc`,
    "components-card_reader-on-unlocked-do-0-effect-text = Abierta",
    "menu-back = Volver\n",
  ];
  const actions = ["Ding", "${true ? 'Dong' : ''}", "Ding", "Ding", "Tock"].map(say);
  const files = { "a.yaml": bell(actions), "locales/es.ftl": old.join("\n") };
  const { content, problems } = loader.load([base, pack("mod", files)]);
  const unlocked = [...content.phrases.keys()].find((id) => id.endsWith(englishKey(["Unlocked"]))).slice(5);
  const named = problems.map(({ message }) => /now has the id `(.*?)`.*words --update/.exec(message)?.[1]);
  expect(named).toEqual([ding, dong, ding, ding, tock, unlocked]);
  const { text } = updateTranslation(content, content.translations[0], (name) => name === "menu-back");
  const kept = [old[0], `${ding} = Din`, `${dong} =\n    Don { ${ding} }`, old[4], `${tock} = Toc`];
  expect(text).toBe([...kept, `${unlocked} = Abierta`, old[7]].join("\n"));
});

test("a message for a document that `if_present` leaves out is neither reported nor moved", () => {
  const text = `procedures-chime-do-${englishKey(["Ding"])} = Din`;
  const optional = `if_present: [absent]\nprocedures: { chime: { do: [${say("Ding")}] } }`;
  const files = { "a.yaml": bell([say("Ding")]), "b.yaml": optional, "locales/es.ftl": text };
  const { content, problems } = loader.load([base, pack("mod", files)]);
  expect([problems, updateTranslation(content, content.translations[0], () => false).text]).toEqual([[], text]);
});
