import type { Trigger, UnreadAbility, Zone } from '../model';
import { Unclear, attempt } from './draft';
import { type Outline, outline } from './frames';
import type { Scope } from './scope';
import { sourceOf } from './source';

/** The zones that unread text could work from, going by the zones that it speaks of. */
function zonesFor(own: string, frame: Outline['kind'], onSpell: boolean, unknownKeyword: boolean): Zone[] {
  if (frame === 'spell') return ['stack'];
  if (unknownKeyword) return ['field', 'stack', 'hand', 'graveyard', 'banished'];
  const hints: readonly (readonly [Zone, boolean])[] = [
    ['field', !onSpell],
    ['stack', frame !== 'activated' && /\b(?:cast|spend|spent|copy) (?:[^.]* )?~|~ (?:costs|can't be (?:countered|copied|cast))|to cast it|^~ enters|^as ~ enters/.test(own)],
    ['hand', /(?:discard|cycle|reveal|draw)s? ~|~ (?:from|is in) your (?:opening )?hand|^forecast/.test(own)],
    ['graveyard', /~ (?:from|is in|in) (?:your|a) graveyard|~ (?:is|would be) put into|^dredge|^recover/.test(own)],
    ['banished', /~ (?:from exile|is exiled|is suspended|while it 's exiled)/.test(own)],
    ['deck', /~ (?:from|is in) your library|searching your library/.test(own)],
    ['command', /command zone/.test(own)],
  ];
  const zones = hints.filter(([, holds]) => holds).map(([zone]) => zone);
  return zones.length > 0 ? zones : ['stack'];
}

/** As much as can be told of an ability that could not be read, so that the engine knows when it could matter. */
export function unreadAbility(scope: Scope, { kind, own }: Outline, isKeyword: boolean): UnreadAbility {
  const { source, at } = scope;
  const onSpell = scope.kind === 'spell';
  const use = isKeyword || source.text.includes(' - ') ? scope.parser.lexicon.name(source.text, 0) : undefined;
  const entry = isKeyword ? use?.entry : undefined;
  const written = entry?.text === undefined ? undefined : outline(sourceOf(entry.text, { start: 0, end: entry.text.length }, []), onSpell).kind;
  const frame = entry ? (entry.kind ?? (written === 'spell' && entry.text?.includes('cast ~') ? 'static' : written) ?? 'static') : kind;
  const bare = !isKeyword && frame === 'static' && !/ \. $|" $/.test(own) && own.split(' ').length < 7;
  const opening = frame === 'triggered' && !entry ? attempt(() => scope.having({ kind: 'triggered' }, () => scope.read('TriggerOpening'))) : undefined;
  const trigger: Trigger | undefined = opening instanceof Unclear ? undefined : opening;
  const zones = entry?.zones ?? zonesFor(entry?.text?.toLowerCase() ?? own, frame, onSpell, bare || (entry !== undefined && entry.text === undefined));
  return { kind: 'unread', at, frame, zones, ...(use && { keyword: use.name }), ...(trigger && { trigger }), ...(entry?.optional && { optional: true }) };
}
