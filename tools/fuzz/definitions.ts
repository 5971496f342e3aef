// The game's own YAML files, damaged, and patches and heirs of their definitions with every operator.
import fc from "fast-check";
import { parse } from "yaml";
import type { Json } from "../../src/engine/core/hash.ts";
import { MANIFEST, type PackSource } from "../../src/engine/packs/pack-source.ts";
import { agents, type Content, type SectionKey } from "../../src/engine/runtime/content.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { ScriptError } from "../../src/engine/runtime/script-error.ts";
import { endTick } from "../../src/engine/runtime/tick.ts";
import { livePositionOf, spawnAt } from "../../src/engine/space/position.ts";
import { modes } from "../../src/features/modes/mode.ts";
import { contracts } from "../../src/heist/contracts/contract.ts";
import { readBundled, readExamples } from "../../src/server/examples.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { defaultJob } from "../../src/session/simulate.ts";
import { runTest } from "../../src/session/testing/run-test.ts";
import { tests } from "../../src/session/testing/section.ts";
import {
  type Edit,
  edit,
  edited,
  type Path,
  pick,
  pickFrom,
  placesIn,
  type Tear,
  tear,
  textOf,
  valueAt,
} from "./edits.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { anyOf } from "./mods/expressions.ts";
import { packOf } from "./packs.ts";
import { tornText } from "./text.ts";
import { checkProblems, checkWording, playOn } from "./verdicts.ts";

const OPERATORS = ["", "", "$add", "$multiply", "$append", "$without", "$replace", "$remove"];
const TICKS = 60;

type Layer = { readonly operator: string; readonly isHeir: boolean; readonly edit: Edit };

interface Trial {
  /** As `ROOT/PATH`. */
  readonly file: string;
  readonly seed: number;
  readonly harm:
    | { readonly edit: Edit }
    | { readonly number: Edit }
    | { readonly tear: Tear }
    | { readonly layer: Layer };
}

/** A file for another pack, which reaches one value of a definition through a patch or an heir. */
function layerOver(data: Json, pack: string, { operator, isHeir, edit }: Layer): Json {
  const isInMaps = (path: Path) => path.length > 2 && !path.some((key) => /^\d+$/.test(key));
  const places = placesIn(data).flat().filter(isInMaps);
  if (places.length === 0) return { patches: data };
  const path = pickFrom(places, edit.kind);
  const [section = "", name = "", ...keys] = path;
  const [value = null] = edited([valueAt(data, path)], edit.place % 2 ? [edit] : []) as Json[];
  const leaf = operator === "$remove" ? operator : operator ? { [operator]: value } : value;
  const body = keys.reduceRight<Json>((inner, key) => ({ [key]: inner }), leaf) as Record<string, Json>;
  const target = `${pack}:${name}`;
  return isHeir
    ? { [section]: { heir: { extends: target, ...body } } }
    : { patches: { [section]: { [target]: body } } };
}

/** Uses what a file defines: its mode, contract and agents in a game, and a test from its folder. */
function exercise(content: Content, isFrom: (section: string, id: string) => boolean, seed: number): void {
  const own = <T>(section: SectionKey<T>) => [...content.all(section).keys()].filter((id) => isFrom(section.name, id));
  const test = pickFrom(own(tests), seed);
  if (test) checkWording(runTest(content, content.get(tests, test)) ?? "It passes.");
  const job = defaultJob(content, pickFrom(own(modes), seed));
  const contract = pickFrom(own(contracts), seed) ?? job.contract;
  const game = newGame(content, { ...job, contract, seed, crew: ["Ann", "Bo"], onFault: checkWording });
  const [player] = agentsOf(game, 1);
  const at = player && livePositionOf(player);
  if (at) for (const id of own(agents)) game.runChain(() => spawnAt(game.world, content.get(agents, id), at));
  endTick(game);
  playOn(game, TICKS);
}

export function definitions(): Fuzzer<Trial> {
  const loader = gameLoader();
  const sources = [...readPacks([]), ...readBundled(), ...readExamples()];
  const ids = new Map(loader.load(sources).packs.map(({ source, id }) => [source, id]));
  const files = new Map<string, { source: PackSource; file: PackSource["files"][number] }>(
    sources.flatMap((source) =>
      source.files
        .filter(({ path }) => path.endsWith(".yaml"))
        .map((file) => [`${ids.get(source)}/${file.path}`, { source, file }] as const),
    ),
  );
  const after = `after: [${[...ids.values()].filter((id) => id !== "base")}]`;

  function packsFor({ file: name, harm }: Trial): PackSource[] {
    const { source, file } = files.get(name) as NonNullable<ReturnType<typeof files.get>>;
    const data: Json = parse(file.text);
    const layer = "layer" in harm && file.path !== MANIFEST ? layerOver(data, ids.get(source) ?? "", harm.layer) : {};
    let { text } = file;
    if ("edit" in harm) text = textOf(edited(data, [harm.edit]));
    const isNumber = (path: Path) => typeof valueAt(data, path) === "number";
    if ("number" in harm) text = textOf(edited(data, [{ ...harm.number, way: "alike" }], isNumber));
    if ("tear" in harm) text = tornText(text, harm.tear);
    const harmed = { ...source, files: source.files.map((other) => (other === file ? { ...file, text } : other)) };
    const packs = sources.map((other) => (other === source ? harmed : other));
    return [...packs, packOf("layer", { "layer.json": textOf(layer) }, after)];
  }

  const isHeir = anyOf([false, false, false, true]);
  const layer = fc.record({ operator: anyOf(OPERATORS), isHeir, edit });
  return {
    inputs: fc.noBias(
      fc.record({
        file: anyOf([...files.keys()]),
        seed: pick,
        harm: fc.oneof(fc.record({ edit }), fc.record({ number: edit }), fc.record({ tear }), fc.record({ layer })),
      }),
    ),
    attempt(trial) {
      const { content, problems, inspector } = loader.load(packsFor(trial));
      if (!content) {
        checkProblems(problems);
        return "refused";
      }
      const [pack, ...path] = trial.file.split("/");
      const isFrom = (section: string, id: string) => {
        const place = inspector.locationOf(section, id);
        const wanted = section === tests.name ? `${path.slice(0, -1).join("/")}/` : path.join("/");
        return place?.pack === "layer" || (place?.pack === pack && !!place?.file.includes(wanted));
      };
      try {
        exercise(content, isFrom, trial.seed);
        return "ran";
      } catch (error) {
        if (!(error instanceof ScriptError)) throw error;
        checkWording(error.report);
        return "loaded, and said why it could not start";
      }
    },
  };
}
