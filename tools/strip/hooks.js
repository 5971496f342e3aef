import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { transformWithOxc } from "vite";

export async function load(url, context, nextLoad) {
  // The sources import JSON whole or by its keys, as a bundler lets them.
  if (url.endsWith(".json")) {
    const json = await readFile(fileURLToPath(url), "utf8");
    const keys = Object.keys(JSON.parse(json)).filter((key) => /^\w+$/.test(key));
    const source = `const whole = ${json};\nexport default whole;\nexport const { ${keys} } = whole;`;
    return { format: "module", source, shortCircuit: true };
  }
  if (!/\.tsx?$/.test(url)) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const { code } = await transformWithOxc(await readFile(path, "utf8"), path, { sourcemap: false });
  return { format: "module", source: code, shortCircuit: true };
}
