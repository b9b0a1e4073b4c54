/** Whose work a screen shows. */
export const SCOPES = ['mine', 'unassigned', 'everyone'] as const;
export type Scope = (typeof SCOPES)[number];
