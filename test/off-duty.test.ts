// The odds are worked out exactly, from the settings that the games themselves read.
import { expect, test } from "vitest";
import { agents } from "../src/engine/runtime/content.ts";
import { restoreGame } from "../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../src/engine/runtime/snapshot.ts";
import { readPack } from "../src/server/packs.ts";
import { newGame } from "../src/session/new-game.ts";
import { contentOf, failuresOf, load, runTicks } from "./support.ts";

const offDuty = readPack("bundled/off_duty");
const content = contentOf(offDuty);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function settingsOf(agent, component) {
  return [...content.get(agents, agent).components].find(([{ id }]) => id === `off_duty:${component}`)?.[1].settings;
}

/** `returned` is what one credit comes to, on average. */
function expectLossAsStated(game, returned) {
  const { stakes, returns } = settingsOf(game, "wagering");
  expect(returned).toBeLessThan(1);
  expect(returned * 100).toBeCloseTo(returns, 1);
  expect(stakes.filter((stake) => !Number.isInteger(stake) || stake <= 0)).toEqual([]);
}

test("it needs only base, and passes its tests", () => {
  expect(load(offDuty).problems).toEqual([]);
  expect(failuresOf(offDuty)).toEqual({});
});

test("every bet at roulette loses on average", () => {
  const table = "off_duty:roulette_table";
  const { pockets, single_pays } = settingsOf(table, "roulette");
  const offered = [...content.all(agents).keys()].flatMap((id) => settingsOf(id, "roulette_bet") ?? []);
  const singles = pockets.map((pocket) => ({ pockets: [pocket], pays: single_pays }));
  expect(offered).toHaveLength(5);
  for (const bet of [...offered, ...singles])
    expectLossAsStated(table, mean(pockets.map((pocket) => (bet.pockets.includes(pocket) ? bet.pays : 0))));
});

test("the wheel loses on average, and lists every wedge", () => {
  const { wedges, listed } = settingsOf("off_duty:fortune_wheel", "fortune");
  expectLossAsStated("off_duty:fortune_wheel", mean(wedges));
  expect(new Set(listed)).toEqual(new Set(wedges));
});

test("the jackpot machine loses on average, and lists every symbol", () => {
  const { strip, listed } = settingsOf("off_duty:jackpot_machine", "reels");
  const payout = (shown) =>
    listed.reduce((sum, symbol) => {
      const { two, three } = settingsOf(symbol, "reel_symbol");
      return sum + [0, 0, two, three][shown.filter((each) => each === symbol).length];
    }, 0);
  const payouts = strip.flatMap((a) => strip.flatMap((b) => strip.map((c) => payout([a, b, c]))));
  expectLossAsStated("off_duty:jackpot_machine", mean(payouts));
  expect(new Set(listed)).toEqual(new Set(strip));
});

test("twenty-one loses on average, even if every choice is the best", () => {
  const { faces, values, stands_on, win_pays, natural_pays } = settingsOf("off_duty:twenty_one_table", "dealer");
  const total = ({ sum, ace }) => (ace && sum <= 11 ? sum + 10 : sum);
  const isNatural = (hand) => hand.cards === 2 && total(hand) === 21;
  /** The mean over the next card. Past two, the number of cards makes no difference. */
  const drawing = ({ sum, ace, cards }, worth) =>
    mean(
      faces.map((face, at) =>
        worth({ sum: sum + values[at], ace: ace || face === "A", cards: Math.min(3, cards + 1) }),
      ),
    );
  const remembered = (work) => {
    const known = new Map();
    return (...hands) => {
      const key = JSON.stringify(hands);
      if (!known.has(key)) known.set(key, work(...hands));
      return known.get(key);
    };
  };
  const standing = remembered((own, dealer) => {
    if (total(dealer) < stands_on) return drawing(dealer, (next) => standing(own, next));
    if (isNatural(own) && !isNatural(dealer)) return natural_pays;
    if (total(dealer) > 21 || total(own) > total(dealer)) return win_pays;
    return total(own) === total(dealer) ? 1 : 0;
  });
  const best = remembered((own, dealer) => {
    if (total(own) > 21) return 0;
    if (total(own) === 21) return standing(own, dealer);
    const hitting = drawing(own, (next) => best(next, dealer));
    return own.cards < 2 ? hitting : Math.max(hitting, standing(own, dealer));
  });
  const empty = { sum: 0, ace: false, cards: 0 };
  const returned = drawing(empty, (dealer) => best(empty, dealer));
  expectLossAsStated("off_duty:twenty_one_table", returned);
});

test("turning it on furnishes the hideout of a campaign that is under way", () => {
  const before = newGame(contentOf(), { seed: 1, mode: "base:campaign", crew: ["Ada"] });
  runTicks(before, 10);
  const game = restoreGame(content, takeSnapshot(before));
  runTicks(game, 80);
  const kinds = ["roulette_table", "twenty_one_table", "jackpot_machine", "fortune_wheel", "bandstand"];
  expect(kinds.map((kind) => [...game.world.ofKind(`off_duty:${kind}`)].length)).toEqual([1, 1, 1, 1, 1]);
  expect([...game.world.ofKind("base:vacant_lot")]).toHaveLength(1);
});
