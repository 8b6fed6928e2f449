// WebAssembly takes anything for a number and wraps what is too large, so all is checked here.

export const MAX_SIDE = 32767;
export const MAX_PIXELS = 2 ** 27;

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint" || typeof value === "function") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  return `an instance of ${(value.constructor as { name: string } | undefined)?.name ?? "Object"}`;
}

export function wrongType(expected: string, found: unknown): TypeError {
  return new TypeError(`expected ${expected}, not ${describe(found)}`);
}

export function real(value: number, name: string): number {
  if (Number.isFinite(value)) return value;
  const message = `${name} must be a finite number, not ${describe(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

export function within(value: number, name: string, least: number, most: number): number {
  if (real(value, name) >= least && value <= most) return value;
  throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}`);
}

export function integer(value: number, name: string, least: number, most: number): number {
  if (Number.isInteger(within(value, name, least, most))) return value;
  throw new RangeError(`${name} must be a whole number, not ${value}`);
}

/** The pixel that a coordinate lies in. */
export function pixel(value: number, name: string): number {
  return typeof value === "number" && (value | 0) === value ? value | 0 : roundDown(value, name);
}

function roundDown(value: number, name: string): number {
  if (real(value, name) >= -(2 ** 31) && value < 2 ** 31) return Math.floor(value) | 0;
  throw new RangeError(`${name} must fit in 32 bits, not ${value}`);
}

/** A set of layers. JavaScript's own operators give the last layer as a negative number. */
export function bits(value: number, name: string): number {
  return integer(value, name, -(2 ** 31), 2 ** 32 - 1) >>> 0;
}

export function flag(value: boolean, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${name} must be true or false, not ${describe(value)}`);
}

export function checkMaskSize(width: number, height: number): void {
  if (integer(width, "width", 1, MAX_SIDE) * integer(height, "height", 1, MAX_SIDE) > MAX_PIXELS) {
    throw new RangeError(`a mask has at most ${MAX_PIXELS} pixels, not ${width} by ${height}`);
  }
}

/** Refuses an option that is misspelt, which would otherwise do nothing without a word. */
export function known<Options extends object>(options: Options, names: readonly string[]): Options {
  if (typeof options !== "object" || options === null) throw wrongType("options", options);
  for (const name in options) {
    if (!names.includes(name)) {
      throw new TypeError(`there is no option ${name} here, only ${names.join(", ")}`);
    }
  }
  return options;
}
