import js from "@eslint/js";
import globals from "globals";

const HTML = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-len": ["error", { code: 120, ignoreStrings: true, ignoreTemplateLiterals: true }],
      "no-restricted-properties": [
        "error",
        ...HTML.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
