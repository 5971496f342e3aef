import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

test("`foes` follows changes of side and of place, and `find` takes the nearest that passes", () => {
  const mod = `
agents:
  red: { components: { side: { name: red } } }
  blue: { components: { side: { name: blue } } }
tests:
  foes:
    map: |
      ########################################
      #a.b.c.d..............................e#
      ########################################
    agents: { a: red, b: red, c: blue, d: { components: { side: { name: green } } }, e: blue }
    steps:
      - expect: size(foes(a, 10)) == 2 and foes(a, 10)[0] == c and size(foes(a, 50)) == 3
      - attach: { component: side, to: b, with: { name: blue }, for: 1s }
      - expect: foes(a, 10)[0] == b
      - wait: 1s
      - teleport: { agent: e, to: a }
      - destroy: c
      - expect: size(foes(a, 10)) == 2 and foes(a, 10)[0] == d and size(foes(e, 10)) == 3
      - find:
          in: foes(d, 10)
          near: d
          where: it != b
          then: [{ expect: result == a }]
          else: [{ expect: false }]
`;
  expect(failuresOf(mod)).toEqual({});
});
