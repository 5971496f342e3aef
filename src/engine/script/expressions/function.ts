import { MAX_COORDINATE, type TieredPoint } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import type { SectionKey } from "../../runtime/content.ts";
import type { Field } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import type { Value, ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { spendOnCopying } from "../size-limits.ts";
import { formatFileLine, type SourceLocation } from "../yaml-node.ts";
import { convert } from "./conversions.ts";
import { type ExpressionSite, livePosition, requireAgent, type TypedExpression } from "./typed-expression.ts";

export type CompiledCall = Pick<TypedExpression, "type" | "get">;

/** A function that expressions can call, either built in or defined by a pack. */
export interface FunctionType {
  readonly name: string;
  readonly about: string;
  /** The names of the function's arguments. If the last is `...`, any number of further arguments is allowed. */
  readonly takes: readonly string[];
  /** How many of the last arguments may be left out. */
  readonly optional?: number;
  /** Whether the function draws random numbers. */
  readonly usesRandom?: boolean | undefined;
  /** For a pack's function, the full name of an option of scope `player` that it reads. */
  readonly playerOption?: string | undefined;
  /** If the result depends on what is drawn, the name of the built-in function that reads that, which may be this one. */
  readonly displayFunction?: string | undefined;
  /** Whether the result depends only on the arguments, in which case a modifier may call the function. */
  readonly pure?: boolean | undefined;
  /** For a pack's function, the length of the longest chain of calls that it starts. */
  readonly depth?: number;
  /**
   * Whether the last argument is evaluated for each item of the first. The item goes in the `itemSlot` of the site
   * that is passed to `compile`.
   */
  readonly iterates?: boolean;
  /** Compiles a call, whose number of arguments has already been checked against `takes`. */
  compile(site: ExpressionSite, ...args: TypedExpression[]): CompiledCall;
}

export const functions: SectionKey<FunctionType> = { name: "functions" };

/** Each pack's scripts have their own random stream, so adding a mod does not change any other pack's draws. */
export function scriptRandom({ world, randomOverride }: ScriptFrame, at: SourceLocation): Random {
  return randomOverride ?? world.random(`scripts of ${at.pack}`);
}

type ValuesIn<Fields extends readonly Field[]> = { [Index in keyof Fields]: Fields[Index]["default"] };

/** Converts an expression to an argument's type. An agent that is `required` may not be none. */
export function argumentFrom(typed: TypedExpression, { type, required }: Field, site: ExpressionSite): Formula {
  const get = convert(typed, type, site);
  return required && type.kind === "agent" ? requireAgent({ ...typed, get }, site.at) : get;
}

function bindArguments(run: (frame: ScriptFrame, ...args: Value[]) => Value, args: Formula[]): Formula {
  const [first, second, third] = args;
  if (first && second && third && args.length === 3)
    return (frame) => run(frame, first(frame), second(frame), third(frame));
  if (first && second && args.length === 2) return (frame) => run(frame, first(frame), second(frame));
  if (first && args.length === 1) return (frame) => run(frame, first(frame));
  return (frame) => run(frame, ...args.map((get) => get(frame)));
}

function isWithinBounds({ x, y, tier }: TieredPoint): boolean {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(tier)) <= MAX_COORDINATE;
}

const RESULT_CHECKS = new Map<ValueType["kind"], (result: Value) => boolean>([
  ["number", Number.isFinite],
  ["point", (result) => isWithinBounds(result as TieredPoint)],
]);

/**
 * A function that returns one of these kinds cannot keep a point that it is passed, so the point need not be copied.
 */
const POINT_FREE_KINDS = new Set<ValueType["kind"]>(["number", "boolean", "agent"]);

/** A returned list can grow with the world, so the budget is charged by its length. */
function chargeByLength(get: Formula): Formula {
  return (frame) => {
    const list = get(frame) as readonly Value[];
    spendOnCopying(frame, list.length);
    return list;
  };
}

/**
 * Declares a function with fixed types. The `about` of each field in `takes` is that argument's name. A point passed to
 * `run` may be an agent's live position, so `run` must not keep it, except in its result.
 */
export function defineFunction<const Takes extends readonly Field[]>(
  name: string,
  declaration: {
    about: string;
    takes: Takes;
    gives: ValueType;
    pure?: boolean;
    run(frame: ScriptFrame, ...args: ValuesIn<Takes>): Value;
  },
): FunctionType {
  const { about, takes, gives, pure, run } = declaration;
  return {
    name,
    about,
    pure,
    takes: takes.map((field) => field.about ?? ""),
    compile(site, ...args) {
      const values = args.map((typed, index) => {
        const wanted = takes[index] as Field;
        const borrows = typed.type.kind === "agent" && wanted.type.kind === "point" && POINT_FREE_KINDS.has(gives.kind);
        return borrows ? livePosition(typed, site) : argumentFrom(typed, wanted, site);
      });
      const get = bindArguments(run as (frame: ScriptFrame, ...args: Value[]) => Value, values);
      if (gives.kind === "list") return { type: gives, get: chargeByLength(get) };
      const isValid = RESULT_CHECKS.get(gives.kind);
      if (!isValid) return { type: gives, get };
      const checked: Formula = (frame) => {
        const result = get(frame);
        if (!isValid(result))
          throw new ScriptError(`\`${name}\` does not give a finite number, or gives a place too far away`);
        return result;
      };
      return { type: gives, get: checked };
    },
  };
}

/** Notes that an expression reads an option of scope `player`, by itself or through a pack's function. */
export function notePlayerOption(option: string, { scope, at }: ExpressionSite, through?: string): void {
  if (!scope.viewOnly) {
    const subject = through ? `\`${through}\` reads the option \`${option}\`, which` : `The option \`${option}\``;
    throw new ContentError(at, `${subject} is each player's own, so only looks, sounds and the HUD may read it.`);
  }
  scope.usage.playerOption ??= option;
}

function noteDisplayFunction(name: string, { scope, at }: ExpressionSite, called: string): void {
  if (!scope.viewOnly) {
    const subject = called === name ? `\`${name}\`` : `\`${called}\` calls \`${name}\`, which`;
    throw new ContentError(
      at,
      `${subject} reads what a player is shown, so only looks, sounds and the HUD may call it.`,
    );
  }
  scope.usage.displayFunction ??= name;
}

/** Checks a call, and compiles it. */
export function compileCall(type: FunctionType, args: readonly TypedExpression[], site: ExpressionSite): CompiledCall {
  const open = type.takes.at(-1) === "...";
  const signature = `${type.name}(${type.takes.join(", ")})`;
  const least = type.takes.length - Number(open) - (type.optional ?? 0);
  if (args.length < least || (!open && args.length > type.takes.length)) {
    throw new ContentError(
      site.at,
      `\`${signature}\` is given ${args.length} argument${args.length === 1 ? "" : "s"}.`,
    );
  }
  if (type.usesRandom && site.scope.readOnly) {
    throw new ContentError(site.at, `\`${type.name}\` draws random numbers, and an expression here may only read.`);
  }
  if (type.usesRandom) site.scope.usage.usesRandom = true;
  if (type.playerOption) notePlayerOption(type.playerOption, site, type.name);
  if (type.displayFunction) noteDisplayFunction(type.displayFunction, site, type.name);
  if (!type.pure) site.scope.usage.firstExternalRead ??= signature;
  site.scope.usage.callDepth = Math.max(site.scope.usage.callDepth, type.depth ?? 0);
  return type.compile(site, ...args);
}

/**
 * Wraps a formula so that a `ScriptError` thrown inside it gets this file and line, unless it already has a location.
 */
export function withErrorLocation<T>(get: Formula<T>, { at }: Pick<ExpressionSite, "at">): Formula<T> {
  const where = formatFileLine(at);
  return (frame) => {
    try {
      return get(frame);
    } catch (error) {
      if (error instanceof ScriptError) error.where ??= where;
      throw error;
    }
  };
}
