// Whether a quoted name, with whatever follows it, stands for an archetype and not for one card.
//
// @start Archetype

Archetype = $((Name|1.., ListMark| Adjectives* (Noun / SourcePossessive) / InItsName) .*) // > "moth" monster
