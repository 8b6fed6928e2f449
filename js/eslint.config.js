import typescript from "typescript-eslint";

export default [{ ignores: ["dist", "out"] }, ...typescript.configs.strict];
