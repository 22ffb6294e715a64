import type { ScenarioInfo } from '../../../server/src/lsp/protocol';

/** Names each scenario in a way that survives edits above it: by its title, and by its turn among those that share one. */
export function byKey(scenarios: readonly ScenarioInfo[]): Map<string, ScenarioInfo> {
  const seen = new Map<string, number>();
  return new Map(
    scenarios.map((scenario) => {
      const turn = (seen.get(scenario.title) ?? 0) + 1;
      seen.set(scenario.title, turn);
      return [`${turn}:${encodeURIComponent(scenario.title.replace(/\p{Cs}/gu, ''))}`, scenario];
    }),
  );
}

export function titleOf(scenario: Pick<ScenarioInfo, 'title'>): string {
  return scenario.title || 'Untitled scenario';
}
