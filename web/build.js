// node build.js ENGINE.wasm PAGE.html: puts the styles, the scripts and the engine into one file.
import { buildSync } from "esbuild";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [engine, page] = process.argv.slice(2);
const source = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));

function bundle(name, define = {}) {
  const options = { bundle: true, minify: true, write: false, target: "es2022", define };
  return buildSync({ entryPoints: [source(name)], ...options }).outputFiles[0].text;
}

const script = bundle("main.ts", {
  WORKER_SOURCE: JSON.stringify(bundle("worker.ts")),
  ENGINE_BASE64: JSON.stringify(readFileSync(engine, "base64")),
});
const html = readFileSync(source("index.html"), "utf8")
  .replace("/* styles */", () => bundle("style.css"))
  .replace("/* script */", () => script);
writeFileSync(`${page}.part`, html);
renameSync(`${page}.part`, page);
