/** XMage's scenarios that fail through no fault of Fizzle's, by id, each with the reason. */
export const XMAGE_EXCEPTIONS: Readonly<Record<string, string>> = {};
