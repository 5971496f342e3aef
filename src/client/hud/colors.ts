import { blend } from "../../engine/core/color.ts";

/** The HUD's colours. `widgets/base.css` repeats those that the screens need. */
export const HudColor = {
  text: 0xdfe8ff,
  quiet: 0x9fb4d8,
  line: 0x3b4c78,
  well: 0x1a2442,
  dark: 0x080d1c,
  accent: 0x5affc8,
  gold: 0xffe27a,
  good: 0x6fe6a0,
  bad: 0xff6a5a,
  trace: 0xffb0a0,
} as const;

/** Lightens a colour enough for small text on a dark background. */
export function legible(color: number): number {
  return blend(color, 0xffffff, 0.3);
}
