// Some cards of the Edison pool work differently today. A download has today's wording, so it is not to be taken on trust.
import { hasChangedSince2010 } from '../core/errata';
import { type DoubtCode, type Finding, Unknown } from '../core/finding';
import type { ProfileName, Rules } from '../core/profile';
import { refsIn, type Scenario } from '../document';
import type { Table } from './result';
import { rulesOf } from './setup';

class NoOlderWording extends Unknown {
  override readonly code: DoubtCode = 'changed-card';

  constructor(name: string) {
    super(
      `${name} has changed since 2010, and Fizzle has only today's wording of it. Start a line with “card [${name}]” in this file, ` +
        'and paste its type line and old text under that. For some cards, downloading the official cards again brings the old text.',
    );
  }
}

/** The table with the downloaded cards worded as a scenario's own rules ask, which need not be its file's. */
export function inItsDay(table: Table, scenario: Scenario, profile?: ProfileName): Table {
  const { wordings } = table;
  if (!wordings) return table;
  const isOlder = rulesOf(scenario, table, profile).on.has('cards-of-2010');
  return {
    ...table,
    find(key) {
      const card = table.find(key);
      const { today, older } = wordings(key) ?? {};
      return (isOlder ? older : undefined) ?? today ?? card;
    },
  };
}

/** A note on each changed card that is played as the user's own file words it. Throws for one that is known only as it is today. */
export function changedCards(scenario: Scenario, table: Table, rules: Rules): Finding[] {
  if (!rules.on.has('cards-of-2010')) return [];
  const refs = refsIn(scenario).filter(({ key }) => hasChangedSince2010(key));
  return refs.flatMap((ref): Finding[] => {
    const card = table.find(ref.key);
    if (!card || refs.find(({ key }) => key === ref.key) !== ref) return [];
    const downloaded = table.wordings?.(ref.key);
    if (downloaded?.older) return [];
    if (downloaded) throw new NoOlderWording(card.name);
    const message = `${card.name} has changed since 2010. It is played as your own file words it, so check that the file has the old text.`;
    return [{ code: 'changed-card', severity: 'information', at: ref.span, card: card.name, message }];
  });
}
