// Mods for the `load` benchmark. Each is a number of like families: a status, and the gear and foes that go with it.
import type { PackSource } from "../../src/engine/packs/pack-source.ts";

export const DEFINITIONS_PER_FAMILY = 10;

/** No two families have the same names, numbers or expressions. */
function family(name: string, n: number): string {
  return `events:
  ${name}_flared:
    about: Sent to whoever has ${name}, when it gets worse.
    fields:
      by: agent
      strength: { type: number, about: From 0 to ${n}. }

functions:
  ${name}_strength:
    about: How hard ${name} bites at a distance.
    takes: { from: point, to: point }
    gives: max(0, ${n} - distance(from, to) * 2)

components:
  ${name}:
    about: It hurts every second, and more when it flares.
    settings:
      bite: { default: ${n}, min: 0, about: Damage in a second. }
    state:
      flares: 0
    on:
      gnaw:
        every: 1s
        when: alive(self)
        do:
          - emit: { event: damage, with: { amount: this.bite + this.flares * ${n}, kind: ${name} } }
      ${name}_flared:
        when: event.strength > ${n} / 2
        do:
          - set: { this.flares: this.flares + 1 }
          - effect: { sound: ${name}_hiss, text: "Flare \${this.flares}", color: "#7fe08a" }
  spreads_${name}:
    about: Using it infects all who are near.
    settings:
      reach: { default: 3, about: Metres. }
    on:
      used:
        do:
          - each:
              having: health
              within: this.reach
              where: hostile(event.by, it) and ${name}_strength(self, it) > 0
              do:
                - attach: { component: ${name}, to: it, for: ${n}s }
                - emit: { event: ${name}_flared, to: it, with: { by: event.by, strength: ${n} } }

agents:
  ${name}_flask:
    extends: item
    name: Flask of ${name}
    about: Do not shake it.
    components:
      spreads_${name}: {}
      for_sale: { price: ${n} }
      look:
        parts:
          bottle: { size: [0.2, 0.2, 0.4], color: "#7fe08a" }
          cork: { size: [0.1, 0.1, 0.1], at: [0, 0, 0.4], color: "#b08a5a" }
  ${name}_barrel:
    extends: ${name}_flask
    name: Barrel of ${name}
    components:
      spreads_${name}: { reach: 6 }
      look: { parts: { bottle: { size: [0.6, 0.6, 0.8] } } }
  ${name}_carrier:
    extends: guard
    name: Carrier of ${name}
    about: A guard with a flask.
    components:
      health: { max: ${n} }
      armed: { kit: [${name}_flask] }
      look: { parts: { suit: { color: "#3f8a4a" } } }

behaviours:
  ${name}_stagger:
    about: Reels about, and then comes to.
    start: reel
    states:
      reel:
        do:
          - turn_to: random() * 360
          - move_to: { to: "ahead(self, self.position.facing, 2)", speed: 1 }
        next:
          over: { after: ${n}s }
          again: { to: reel, done: true }
      over: { end: true }

tables:
  ${name}_stock:
    entries:
      ${name}_flask: { weight: ${n} }
      ${name}_barrel: { weight: 1, when: risk() >= 2 }

sounds:
  ${name}_hiss:
    caption: A hiss
    zzfx: [0.4, 0, ${n}, 0.01, 0.06, 0.1, 1, 1]

patches:
  tables:
    shop_stock:
      entries:
        ${name}_flask: { weight: 1 }
`;
}

/** Every other mod depends on the one before it. */
export function modsOf(count: number, families: number): PackSource[] {
  return Array.from({ length: count }, (_, mod) => {
    const manifest = `id: mod_${mod}\nversion: 1.0.0\n${mod % 2 ? `depends: { mod_${mod - 1}: "*" }\n` : ""}`;
    const files = Array.from({ length: families }, (_, index) => {
      const serial = mod * families + index;
      return { path: `blight_${serial}.yaml`, text: family(`blight_${serial}`, serial + 1) };
    });
    return { root: `mod_${mod}`, files: [{ path: "mod.yaml", text: manifest }, ...files] };
  });
}
