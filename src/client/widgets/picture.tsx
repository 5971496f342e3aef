import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clamp } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { clips } from "../../features/looks/clips.ts";
import { appearanceOf } from "../../features/looks/view/pictures/appearance.ts";
import { ICON_PIXELS, movieOf, stillOf } from "../../features/looks/view/pictures/pictures.ts";
import type { Pixels } from "../../features/looks/view/pictures/solid.ts";
import { pageAssets } from "../assets/asset-store.ts";
import { playPicture } from "./picture-player.ts";

/** A picture that is larger than these is drawn with fewer pixels, and enlarged. */
const MAX_SIDE = { still: 512, moving: 256 };
const MIN_SIDE = 4;

const motionQuery = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
const prefersReducedMotion = signal(motionQuery?.matches ?? false);
motionQuery?.addEventListener("change", ({ matches }) => {
  prefersReducedMotion.value = matches;
});

interface PictureProps {
  /** An agent, or the full name of a definition. With neither, the picture is blank. */
  readonly subject: Agent | string | undefined;
  /** Where the name of a definition is looked up. An agent is drawn from its own game's content. */
  readonly content: Content;
  /** The agent of the player who is looking, whose character is the `viewer` of an agent's look. */
  readonly player?: Agent | undefined;
  /** The width and the height, in CSS pixels. */
  readonly size?: number | undefined;
  /** Degrees a second, clockwise. */
  readonly spin?: number | undefined;
  /** The full name of a clip, which is played over and over. */
  readonly clip?: string | undefined;
  /** The seat whose colour a definition is drawn in. */
  readonly seat?: number | undefined;
  /** What the picture shows. A picture with no label is hidden from screen readers. */
  readonly label?: string | undefined;
}

/** The picture of an agent or a definition. It is still for a player who prefers reduced motion. */
export function Picture({
  subject,
  content: pageContent,
  player,
  size = ICON_PIXELS,
  spin = 0,
  clip,
  seat,
  label,
}: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const startedAt = useMemo(() => performance.now(), []);
  const content = typeof subject === "object" ? subject.world.game.content : pageContent;
  const played = content.all(clips).get(clip ?? "");
  const source = subject ? { subject, content, assets: pageAssets, clip: played, player, seat } : undefined;
  const appearance = source && appearanceOf(source);
  const isMoving = (spin !== 0 || played !== undefined) && !prefersReducedMotion.value;
  const side = clamp(Math.round(size), MIN_SIDE, MAX_SIDE[isMoving ? "moving" : "still"]);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const show = ({ data }: Pixels) => context.putImageData(new ImageData(data, side, side), 0, 0);
    if (!source || !appearance) return context.clearRect(0, 0, side, side);
    if (!isMoving) return show(stillOf(appearance, side));
    const movie = movieOf(source, spin, side);
    return playPicture(context.canvas, startedAt, (seconds) => show(movie(seconds)));
  }, [appearance?.key, side, isMoving && subject, isMoving && content, spin, played]);

  const name = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  const style = { width: `${size}px`, height: `${size}px` };
  return <canvas ref={canvas} class="icon" width={side} height={side} style={style} {...name} />;
}
