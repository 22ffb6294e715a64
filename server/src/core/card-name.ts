/** A design skeleton's slot, such as "CW01": a rarity, a colour or frame, and a number. */
const DESIGN_CODE = /^(?:[A-Z]{2}\d{2,3}[a-z]?|\[[A-Z]{2}\d{2,3}\])(?: ?[-–—:.])? +(?=\S)/;
/** What tools add to tell versions of one card apart: "Plains_2", "Reed Cub_ZZZ", "Reed Usher (Anime)". */
const VERSION =
  /(?<=\S)(?:_[A-Z\d]{1,5}| \((?:Pre-Errata|Errata|GOAT|Anime|Manga|VG|DM|GX|OCG|TCG|Rush|Custom|Alt(?:ernate)?(?: Art)?|v\d[\d.]*)\))$/;

/** The name that a card's text, and other cards, know it by: without a design code before it or a version after it. */
export function plainName(name: string): string {
  return name.replace(DESIGN_CODE, '').replace(VERSION, '');
}
