import { expect, test } from "vitest";
import { sliderStops } from "../../src/client/screens/options/slider-stops.ts";

const stopsOf = ({ step, kind = "number", value, ...field }) =>
  sliderStops({ step, field: { type: { kind }, ...field } }, value ?? field.default);

test.each([
  [{ min: 0, max: 1, default: 0.5 }, [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]],
  [{ min: 1, max: 5, default: 2 }, [1, 2, 3, 4, 5]],
  [{ min: -1, max: 4, default: 0, step: 2, value: 2.5 }, [-1, 0, 1, 2.5, 3, 4]],
  [{ kind: "duration", max: 4, default: 1 }, [0, 1, 2, 3, 4]],
  [{ min: 3, max: 3, default: 3 }, [3]],
  [{ min: 0, default: 1 }, undefined],
  [{ min: 0, max: 1e9, default: 1, step: 1 }, undefined],
])("the slider of %j stops at %j", (option, stops) => {
  expect(stopsOf(option)).toEqual(stops);
});
