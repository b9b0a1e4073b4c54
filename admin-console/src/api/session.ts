let hasLapsed = false;

/** Whether a session was under way and ended without its holder asking. */
export const sessionHasLapsed = () => hasLapsed;

export function setSessionLapsed(value: boolean): void {
  hasLapsed = value;
}
