// Adjusts a bot's gait and aim near menaces, which are enemies that cannot be fought.
import { distance } from "../../engine/core/point.ts";
import { menace } from "../../features/sides/menace.ts";
import type { BotContext, BotPlan } from "./plan.ts";

export function reactToMenaces({ at, perception }: BotContext, plan: BotPlan): BotPlan {
  const near = perception.menaces.sort((a, b) => distance(at, a.at) - distance(at, b.at));
  const calling = (wanted: string) =>
    near.find((seen) => {
      const settings = seen.agent.get(menace)?.settings;
      return settings?.counter === wanted && distance(at, seen.at) <= settings.radius;
    });
  const gait = calling("sneak") ? "sneak" : calling("sprint") && "sprint";
  const faced = calling("stare");
  return { ...plan, ...(gait && { gait }), ...(faced && { aim: faced.at }) };
}
