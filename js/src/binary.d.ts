// `npm run embed` writes this module: js/hitmask.wasm in base 64. Inside a module, it needs no
// fetch and no setting in any bundler.
declare const binary: string;
export default binary;
