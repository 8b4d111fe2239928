import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import typescript from "typescript-eslint";

const NEVER_HTML = "Text from people or models is never HTML.";

export default typescript.config(
  js.configs.recommended,
  typescript.configs.strict,
  lit.configs["flat/recommended"],
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["lit/directives/unsafe-*", "lit/static-*"], message: NEVER_HTML }] },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe)$/]",
          message: NEVER_HTML,
        },
        { selector: "TemplateElement[value.raw=/innerHTML|srcdoc/]", message: NEVER_HTML },
      ],
    },
  },
);
