/** Something that happens, for whoever listens. */
export class Signal<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => unknown>();

  /** Returns what stops the listening. */
  on(listener: (detail: Detail) => unknown): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  fire(detail: Detail): void {
    for (const listener of [...this.listeners]) listener(detail);
  }
}

/** Asks the server for what to show. What it returns does the showing, and is called only if nothing newer was asked for meanwhile. */
export type Loader = () => Promise<(() => void) | undefined>;

/** Runs a loader once calls have paused for `delay` ms. */
export function latest(load: Loader, delay: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asked = 0;
  return () => {
    const turn = ++asked;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      try {
        const show = await load();
        if (turn === asked) show?.();
      } catch (error) {
        if (turn === asked) throw error;
      }
    }, delay);
  };
}
