import { expect, test } from "vitest";
import { EventTracer, MAX_ENTRIES, MAX_STEPS } from "../../src/client/screens/workshop/event-tracer.ts";
import { ALL_BUT_NOISY, EVERY_EVENT, NO_EVENT } from "../../src/client/screens/workshop/view-model.ts";
import { agents, events } from "../../src/engine/runtime/content.ts";
import { emit } from "../../src/engine/runtime/dispatch.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { damage } from "../../src/features/health/index.ts";
import { newGame } from "../../src/session/new-game.ts";
import { contentOf, runTicks } from "../support.ts";

const content = contentOf(`
events: { looped: {}, fumbled: {}, hummed: { noisy: true } }
components:
  padded:
    state: { grudges: { type: { per_agent: number } }, friend: agent }
    on:
      damage: { priority: 10, do: [{ set: { event.amount: event.amount / 2 } }] }
      damaged: { do: [{ set: { "this.grudges[self]": "this.grudges[self] + 1" } }, { attach: sore }] }
      looped: { do: [{ emit: looped }] }
      fumbled: { do: [{ log: Oops }, { set: { this.friend.health.current: 1 } }] }
  sore: {}
  fireproof:
    on:
      damage: { when: "event.kind == 'fire'", do: [cancel] }
agents:
  dummy: { components: { health: {}, padded: {}, fireproof: {} } }
`);

function setUp(wanted = {}) {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["You"] });
  const [dummy, other] = [0, 1].map(() =>
    spawnAt(game.world, content.get(agents, "mod:dummy"), { x: 3, y: 3, tier: 0 }),
  );
  const tracer = new EventTracer(game, () => ({
    event: ALL_BUT_NOISY,
    everyone: false,
    selected: dummy.id,
    ...wanted,
  }));
  const stop = tracer.listen();
  const send = (event, fields = {}, to = dummy) => game.runChain(() => emit(to, event, fields));
  return { game, dummy, other, tracer, stop, send };
}

const textOf = (shown) => shown.map((piece) => piece.name ?? piece).join("");

function linesOf(step) {
  if (step.kind === "change") return [`${step.path} ${textOf(step.from)} > ${textOf(step.to)}`];
  if (!step.steps) return [`${step.kind} ${step.text.split(": ")[0]}`];
  const head =
    step.kind === "event"
      ? `${step.name} ${step.outcome}`
      : `${step.component} ${step.priority} ${step.origin.lines[0] ?? step.origin.note}${step.cancelled ? " cancels" : ""}`;
  return [head, ...step.steps.flatMap(linesOf).map((line) => `  ${line}`)];
}

const traced = ({ entries }) => entries.flatMap(({ step }) => linesOf(step));

test.each([
  [ALL_BUT_NOISY, []],
  [EVERY_EVENT, ["hummed passed"]],
  ["mod:hummed", ["hummed passed"]],
])("an event that its pack calls noisy is traced under %s as %j", (event, lines) => {
  const { tracer, send } = setUp({ event });
  send(content.get(events, "mod:hummed"));
  expect(traced(tracer)).toEqual(lines);
});

test("each change is given to the handler that made it, and nested events stand where they were sent", () => {
  const { tracer, send } = setUp();
  send(damage, { amount: 10 });
  tracer.entries = [];
  send(damage, { amount: 10 });
  expect(traced(tracer)).toEqual([
    "damage passed",
    "  padded 10 mod/a.yaml:7",
    "    event.amount 10 > 5",
    "  fireproof 0 mod/a.yaml:14",
    "  health -100 built in",
    "    health.current 95 > 90",
    "    damaged passed",
    "      padded 0 mod/a.yaml:8",
    "        padded.grudges {dummy: 1} > {dummy: 2}",
  ]);
});

test("a component that comes is one change", () => {
  const { tracer, send } = setUp();
  send(damage, { amount: 10 });
  expect(traced(tracer).at(-1).trim()).toBe("sore absent > attached");
});

test("it names who cancelled, and nobody after", () => {
  const { tracer, send } = setUp();
  send(damage, { amount: 10, kind: "fire" });
  expect(traced(tracer)).toEqual([
    "damage cancelled",
    "  padded 10 mod/a.yaml:7",
    "    event.amount 10 > 5",
    "  fireproof 0 mod/a.yaml:14 cancels",
  ]);
});

test("it keeps the chosen event, even a nested one, if it is to or about the selected agent", () => {
  const { tracer, send, dummy, other } = setUp({ event: "base:damaged" });
  send(damage, { amount: 2 });
  send(damage, { amount: 2 }, other);
  send(damage, { amount: 2, source: dummy }, other);
  expect(tracer.entries.map(({ step }) => [step.name, step.target.id])).toEqual([
    ["damaged", dummy.id],
    ["damaged", other.id],
  ]);
});

test("faults and logs stand under their handler, or alone if its event is not traced", () => {
  const [inside, alone] = [setUp(), setUp({ event: NO_EVENT })];
  for (const { send } of [inside, alone]) send(content.get(events, "mod:fumbled"));
  expect(traced(alone.tracer)).toEqual(["log Oops", "fault mod/a.yaml:10"]);
  expect(traced(inside.tracer).slice(2)).toEqual(["    log Oops", "    fault mod/a.yaml:10"]);
});

test("a chain that a limit abandons is marked, and the next event starts afresh", () => {
  const { tracer, send } = setUp();
  send(content.get(events, "mod:looped"));
  send(damage, { amount: 2 });
  expect(tracer.entries.map(({ step }) => step.outcome ?? step.kind)).toEqual(["abandoned", "fault", "passed"]);
  expect(linesOf(tracer.entries[0].step).length).toBeLessThanOrEqual(MAX_STEPS + 1);
});

test("the history is bounded, and a rewind forgets what it takes back", () => {
  const { game, tracer, send, stop } = setUp();
  for (let sent = 0; sent < MAX_ENTRIES + 5; sent++) {
    send(damage, { kind: "fire" });
    runTicks(game, 1);
  }
  expect([tracer.entries.length, tracer.entries[0].tick]).toEqual([MAX_ENTRIES, 5]);
  tracer.forgetFrom(7);
  stop();
  send(damage, { kind: "fire" });
  expect(tracer.entries.map(({ tick }) => tick)).toEqual([5, 6]);
});

test("tracing everything changes nothing", () => {
  const [watched, left] = [setUp({ event: EVERY_EVENT, everyone: true }), setUp()];
  left.stop();
  for (const { game } of [watched, left]) {
    spawnAt(game.world, content.get(agents, "base:guard"), { x: 5, y: 4, tier: 0 });
    runTicks(game, 200);
  }
  expect(watched.tracer.entries.length).toBeGreaterThan(10);
  expect(hashGame(watched.game)).toBe(hashGame(left.game));
});
