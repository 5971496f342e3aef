import { test } from "vitest";
import { tarballIn, tryInstalling } from "../../tools/soak/install.ts";

// With no scripts, so that dist/ is not rebuilt while other tests use it.
test(
  "the tarball works outside the checkout",
  () => tryInstalling((scratch) => tarballIn(scratch, "--ignore-scripts")),
  180_000,
);
