/** Kept apart from react-admin's cache, which is inside the theme and is emptied at sign-out. */
import { type Brand, DEFAULT_BRAND } from '@firstday/backend/brand';
import { useSyncExternalStore } from 'react';
import { api } from '../api/http';

// The server puts it in the page, so that the default is never seen. The dev server does not.
const inPage = document.querySelector<HTMLMetaElement>('meta[name=brand]')?.content;
let brand = inPage ? (JSON.parse(inPage) as Brand) : DEFAULT_BRAND;
const listeners = new Set<() => void>();

/** If the server cannot be reached, the brand stays as it is. */
export async function refreshBrand(): Promise<void> {
  const latest = await api.get('/api/brand').catch(() => brand);
  if (JSON.stringify(latest) === JSON.stringify(brand)) return;
  brand = latest;
  for (const listener of listeners) listener();
}

if (!inPage) void refreshBrand();
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) void refreshBrand();
});

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useBrand = (): Brand => useSyncExternalStore(subscribe, () => brand);
