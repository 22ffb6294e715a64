import { deferred } from '../draft';
import * as abilities from './abilities';
import * as amounts from './amounts';
import * as badges from './badges';
import * as casting from './casting';
import * as changes from './changes';
import * as conditions from './conditions';
import * as control from './control';
import * as costs from './costs';
import * as informal from './informal';
import * as keywords from './keywords';
import * as leave from './leave';
import * as marks from './marks';
import * as naming from './naming';
import * as nouns from './nouns';
import * as players from './players';
import * as references from './references';
import * as replacements from './replacements';
import * as sentences from './sentences';
import * as special from './special';
import * as statics from './statics';
import * as tokens from './tokens';
import * as triggers from './triggers';
import * as verbs from './verbs';
import * as zones from './zones';

/** Every builder, as the grammar's `b`. */
export function builders(): ReturnType<typeof deferred> {
  return deferred({
    ...abilities,
    ...amounts,
    ...badges,
    ...casting,
    ...changes,
    ...conditions,
    ...control,
    ...costs,
    ...informal,
    ...keywords,
    ...leave,
    ...marks,
    ...naming,
    ...nouns,
    ...players,
    ...references,
    ...replacements,
    ...sentences,
    ...statics,
    ...tokens,
    ...triggers,
    ...special,
    ...verbs,
    ...zones,
  });
}
