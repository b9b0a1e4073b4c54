export const listOf = (names: string[]) => new Intl.ListFormat('en-AU').format(new Set(names));
