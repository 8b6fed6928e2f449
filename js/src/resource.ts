/// <reference lib="esnext.disposable" preserve="true" />
import type { Address } from "./exports.js";

// What is registered must not lead back to its object, or that would never be collected.
const collector = new FinalizationRegistry<() => void>((release) => release());

/** An object with memory in the library. The memory goes some time after the object is dropped. */
export abstract class Resource {
  // These are private so that no clone of an object can release its memory a second time.
  #address: Address;
  readonly #release: () => void;
  readonly #kind: string;

  /** @internal */
  protected constructor(kind: string, address: Address, release: (address: Address) => void) {
    this.#kind = kind;
    this.#address = address;
    this.#release = release.bind(null, address);
    collector.register(this, this.#release, this);
  }

  /** @internal Get it last, once no getter of the caller's can run and free the object. */
  get address(): Address {
    if (this.#address === 0) throw new Error(`this ${this.#kind} has been freed`);
    return this.#address;
  }

  /** Releases its memory now. Any call that needs it then throws, but freeing it again does nothing. */
  free(): void {
    if (this.#address === 0) return;
    this.#address = 0;
    collector.unregister(this);
    this.#release();
  }

  /** free(), for a `using` declaration. */
  [Symbol.dispose](): void {
    this.free();
  }
}
