import type { WordingRule } from '../../core/lint';

export const wordingRules: readonly WordingRule[] = [];
