// What "it", "them" or "that card" means. Each game lists the candidates and names its conventions; this decides.

export type Binding<Mention> =
  /** `by` names the convention that decided, unless there was only one candidate. */
  | { readonly one: Mention; readonly by?: string }
  /** A doubt, which offers each of them as a reading. */
  | { readonly rivals: readonly Mention[] }
  | { readonly none: true };

/** A habit of the game's official wording that tells candidates apart. */
export interface Convention<Mention> {
  readonly name: string;
  /** The candidates that it leaves standing. None: it has no bearing here. */
  readonly keeps: (candidates: readonly Mention[]) => readonly Mention[];
}

/** A binding stands when it is the only one, or when the conventions, taken in order, leave only one. */
export function resolve<Mention>(candidates: readonly Mention[], conventions: readonly Convention<Mention>[]): Binding<Mention> {
  let standing = candidates;
  let by: string | undefined;
  for (const { name, keeps } of conventions) {
    if (standing.length <= 1) break;
    const kept = keeps(standing);
    if (kept.length > 0) [standing, by] = [kept, name];
  }
  const [one] = standing;
  if (one === undefined) return { none: true };
  return standing.length > 1 ? { rivals: standing } : { one, by };
}
