// How a world learns that a body's mask was edited or its pose was set. Nothing here leads to a body
// or a world, so a mask that outlives them does not keep them alive.

/** The bodies that have a shape. After one change, further ones cost nothing until a body asks. */
export class Watchers {
  readonly all = new Set<Watch>();
  areTold = false;

  tell(): void {
    if (this.areTold) return;
    this.areTold = true;
    for (const watch of this.all) watch.markStale();
  }
}

/** One body's interest in its shape and, if that is a pose, in the pose's mask. */
export class Watch {
  #ofShape: Watchers | undefined;
  #ofMask: Watchers | undefined;

  /** `stale` is the world's set of the ids of bodies whose shapes may have changed. */
  constructor(
    readonly id: number,
    private readonly stale: Set<number>,
  ) {}

  markStale(): void {
    this.stale.add(this.id);
  }

  /** With no arguments, it stops watching. */
  follow(ofShape?: Watchers, ofMask?: Watchers): void {
    this.#ofShape = this.#change(this.#ofShape, ofShape);
    this.#ofMask = this.#change(this.#ofMask, ofMask);
  }

  #change(from: Watchers | undefined, to: Watchers | undefined): Watchers | undefined {
    if (from !== to) {
      from?.all.delete(this);
      to?.all.add(this);
    }
    if (to) to.areTold = false;
    return to;
  }
}
