import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc knows every global, those in globals.d.ts included, and reports any other.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
