import js from "@eslint/js";
import typescript from "typescript-eslint";

const globals = ["console", "process", "document", "window", "URL", "getComputedStyle"];

export default typescript.config(js.configs.recommended, typescript.configs.strict, {
  languageOptions: { globals: Object.fromEntries(globals.map((name) => [name, "readonly"])) },
});
