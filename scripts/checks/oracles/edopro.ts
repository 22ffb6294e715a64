/** EDOPro's scenarios that fail through no fault of Fizzle's, by id, each with the reason. */
export const EDOPRO_EXCEPTIONS: Readonly<Record<string, string>> = {};
