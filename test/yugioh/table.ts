import { yugioh } from '../../server/src/yugioh';
import { read } from '../../server/src/yugioh/reader';
import { play } from '../support/play';
import { card } from './reader/cards';

const EXTRAS = `
card [Grub]
  Level 2 EARTH Insect Normal Monster
  500/400
card [Dusk Moth]
  Level 4 DARK Insect Normal Monster
  1500/1000
card [Knight]
  Level 4 LIGHT Warrior Normal Monster
  1800/1200
card [Piper]
  Level 2 WIND Fairy Tuner Normal Monster
  300/300
card [Smite]
  Quick-Play Spell
  Target 1 card on the field; destroy it.
`;

/** Whether a card called Sample with this text can be played. */
export const playable = (typeLine: string, text: string) => read(card(text, typeLine, 'Sample')).playable;

/** The verdict of the first scenario. */
export const verdictOf = (text: string) => play(yugioh, EXTRAS + text)[0]?.verdict;
