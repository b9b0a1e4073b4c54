/** Kept until the tab closes. A browser that blocks storage just keeps nothing. */

export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`firstday.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`firstday.${key}`, JSON.stringify(value));
  } catch {
    // The form works without it.
  }
}
