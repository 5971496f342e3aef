#!/usr/bin/env node
// The commands are imported only after the check, because an old Node may not even be able to load them.
import { engines } from "../../package.json";
import { nodeVersionProblem } from "./node-version.js";

const problem = nodeVersionProblem(process.versions.node, engines.node);
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  await import("./main.ts");
}
