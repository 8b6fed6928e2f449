// The library's one instance, and the ways in which results come back from it.
import binary from "./binary.js";
import type { Address, Exports, Made, Status } from "./exports.js";
import { Rect, type Point } from "./values.js";

const OUT_OF_RANGE = 1;
const TOO_LARGE = 3;

let given: (number | string)[] = [];
// A name can start with U+FEFF, which is then no byte order mark.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

// This is done at once, because not every bundler's defaults allow `await` at a module's top.
function instantiate(): Exports {
  const text = atob(binary);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const reply = {
    number: (value: number) => void given.push(value),
    text: (at: Address, size: number) => void given.push(utf8.decode(bytesAt(at, size))),
  };
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { reply });
  // Calls through a plain object are quicker than through the instance's own.
  const exports = { ...instance.exports } as unknown as Exports;
  exports._initialize();
  return exports;
}

export const wasm = instantiate();

/** What the last call gave, to be read in order. Take it at once, before anything can throw. */
export class Reply {
  readonly #values = given;
  #next = 0;

  constructor() {
    given = [];
  }

  get hasMore(): boolean {
    return this.#next < this.#values.length;
  }

  number(): number {
    return this.#values[this.#next++] as number;
  }

  text(): string {
    return this.#values[this.#next++] as string;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  point(): Point {
    return { x: this.number(), y: this.number() };
  }

  rect(): Rect {
    return new Rect(this.number(), this.number(), this.number(), this.number());
  }

  /** All of a reply that has no text. */
  numbers(): number[] {
    return this.#values as number[];
  }

  /** A count, and then so many items. */
  list<Item>(read: () => Item): Item[] {
    const items = [];
    for (let left = this.number(); left > 0; left--) items.push(read());
    return items;
  }

  /** Items until the reply ends. */
  rest<Item>(read: () => Item): Item[] {
    const items = [];
    while (this.hasMore) items.push(read());
    return items;
  }
}

/** Throws unless a call succeeded. `rule` says what its arguments must keep to. */
export function check(status: Status, rule?: string): void {
  if (status === 0) return;
  wasm.describe_status(status);
  const fault = new Reply().text();
  if (status === OUT_OF_RANGE || status === TOO_LARGE) {
    throw new RangeError(rule ? `out of range: ${rule}` : fault);
  }
  throw new Error(fault);
}

export function replyOf(status: Status, rule?: string): Reply {
  const reply = new Reply();
  check(status, rule);
  return reply;
}

export function made(result: Made, rule?: string): Address {
  if (result < 0) check(-result, rule);
  return result;
}

/** Good until the next call, in which the memory can grow. */
export function bytesAt(address: Address, size: number): Uint8Array {
  return new Uint8Array(wasm.memory.buffer, address, size);
}

export function withMemory<Result>(size: number, use: (address: Address) => Result): Result {
  // A size past 32 bits would wrap round, where this one fails.
  const address = made(wasm.allocate(Math.min(size, 2 ** 31)));
  try {
    return use(address);
  } finally {
    wasm.release(address);
  }
}

export function withCopy<Result>(data: ArrayBufferView, use: (address: Address) => Result): Result {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return withMemory(bytes.length, (address) => {
    bytesAt(address, bytes.length).set(bytes);
    return use(address);
  });
}
