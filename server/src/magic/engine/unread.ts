import { Unknown } from '../../core/finding';
import type { Player } from '../../core/move';
import { wordsAt } from '../../core/place';
import { worksFrom } from './layers';
import { refuseFaulty } from './moving';
import type { Held, ObjectId, View } from './state';
import { abilitiesOf, printedView, wordsOf } from './views';
import { quoted } from './words';
import type { World } from './world';

/** The end of what can be known: `what` says how the text came to matter. */
export function unreadText(
  view: Pick<View, 'name'>,
  { text, ability }: Pick<Held, 'text'> & { ability: Pick<Held['ability'], 'at'> },
  what: string,
): Unknown {
  const words = wordsOf(text, ability.at);
  return new Unknown(
    `It cannot read ${quoted(words)} on ${view.name}, and that text ${what} here. Reword it, or leave the card out.`,
    words,
  );
}

/** A trigger that waits for a state, not an event, could go off with nothing happening (603.8). */
const STATE_TRIGGER = /^when (you (control|have)|there (is|are)|(an? (player|opponent)|[^,]*) (has|controls) )/i;

/** Unread text that applies by itself could change anything for as long as it is where it works. */
export function doubtStatics(world: World): void {
  for (const object of world.state.objects.values()) {
    if (object.zone === 'field') refuseFaulty(object.piece);
    if (object.piece.plain && !world.sheet.views.has(object.id)) continue;
    const view = world.view(object.id);
    for (const held of abilitiesOf(view, 'unread')) {
      const { frame, zones, optional, trigger, at } = held.ability;
      if (optional || !zones.some((zone) => worksFrom(zone, object))) continue;
      if (frame === 'static') throw unreadText(view, held, 'could apply');
      if (frame === 'triggered' && !trigger && STATE_TRIGGER.test(wordsAt(wordsOf(held.text, at))))
        throw unreadText(view, held, 'could trigger');
    }
  }
}

/** An instant's or sorcery's unread sentences mostly wait for it to resolve, but those with some words could apply sooner. */
export function doubtSentences(spell: View, telling: RegExp, what: string): void {
  for (const { ability, text } of spell.abilities) {
    const steps = ability.kind === 'spell' ? [ability.body, ...(ability.body.modes?.options ?? [])].flatMap((body) => body.steps) : [];
    const unread = ability.kind === 'unread' && ability.frame === 'spell' ? [ability] : steps.filter((step) => step.do === 'unread');
    const found = unread.find(({ at }) => telling.test(wordsAt(wordsOf(text, at))));
    if (found) throw unreadText(spell, { text, ability: found }, what);
  }
}

/** Unread text that could change how a spell is cast, or with `keyword`, that could be the cost asked for. */
export function doubtCasting(spell: View, keyword?: string): void {
  const aimless = spell.subtypes.includes('aura') && abilitiesOf(spell, 'enchant').length === 0;
  for (const held of abilitiesOf(spell, 'unread')) {
    const { frame, zones, optional } = held.ability;
    if (keyword !== undefined && (frame === 'static' || frame === 'spell'))
      throw unreadText(spell, held, 'could be the cost that is asked for');
    if (
      frame === 'spell' &&
      /\b(targets?|choose|additional cost|cast this spell)\b/i.test(held.text.card.faces[held.text.face]?.text ?? '')
    ) {
      throw unreadText(spell, held, 'bears on what is chosen as the spell is cast');
    }
    if (frame === 'static' && !optional && (zones.includes('stack') || aimless))
      throw unreadText(spell, held, 'could change how the spell is cast');
  }
}

/** Before a card is refused for where it is: unread text on it might let it be played from there. */
export function doubtPermission(world: World, id: ObjectId): void {
  const view = printedView(world.object(id));
  const held = abilitiesOf(view, 'unread').find(({ ability }) => ability.frame === 'static' && ability.zones.includes(view.object.zone));
  if (held && view.object.zone !== 'field' && view.object.zone !== 'stack') throw unreadText(view, held, 'could let it be played');
}

/** The unread instructions of an instant or sorcery, which may hide targets, modes and choices. */
export function unreadInstructions(spell: View): Held | undefined {
  return abilitiesOf(spell, 'unread').find(({ ability }) => ability.frame === 'spell');
}

/** Says which unread text could change an object's own characteristics, wherever it is. */
export function doubtAbout(view: View): string | undefined {
  const held = abilitiesOf(view, 'unread').find(({ ability }) => ability.frame === 'static' && !ability.optional);
  return held && wordsAt(wordsOf(held.text, held.ability.at));
}

/** Before a cost is refused for want of mana: unread text might make more. */
export function doubtMana(world: World, player: Player): void {
  for (const view of world.views('field')) {
    const ownLand = view.controller === player && view.types.includes('land') && !view.object.tapped;
    const held = abilitiesOf(view, 'unread').find(({ ability, text }) =>
      (ability.frame === 'triggered' ? /\bfor mana\b/i : ownLand ? /\badd\b/i : undefined)?.test(wordsAt(wordsOf(text, ability.at))),
    );
    if (held) throw unreadText(view, held, 'could make the mana that is needed');
  }
}
