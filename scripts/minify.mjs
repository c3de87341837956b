// Writes cmwidget/_web/minified.json, which keeps an exported page under its size limit.
// Each script is minified alone and filed under its checksum, so an edited one is used as it is.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const folder = new URL("../cmwidget/_web/", import.meta.url);
const names = readdirSync(new URL("scripts", folder), { recursive: true });
const minified = {};
for (const name of names.filter((n) => n.endsWith(".js") && !/^(catalogue|notebook)/.test(n)).sort()) {
  const source = readFileSync(new URL(`scripts/${name}`, folder), "utf8").replaceAll("\r\n", "\n");
  // As a plain script it keeps its top-level names, by which the others call it.
  const script = source.replace(/^import [^;]*;\n|^export /gm, "");
  const checksum = createHash("sha256").update(source).digest("hex").slice(0, 12);
  minified[checksum] = transformSync(script, { minify: true, charset: "utf8" }).code;
}
writeFileSync(new URL("minified.json", folder), `${JSON.stringify(minified, null, 1)}\n`);
