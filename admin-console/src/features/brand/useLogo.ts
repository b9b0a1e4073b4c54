import type { Logo } from '@firstday/backend/brand';
import { useBrand } from '../../ui/useBrand';

/** Those uploaded in this tab. The form holds only an address, and the preview needs a shape. */
export const uploadedLogos = new Map<string, Logo>();

export function useLogo(url: string | null | undefined): Logo | null {
  const { logo } = useBrand();
  if (!url) return null;
  return logo?.url === url ? logo : (uploadedLogos.get(url) ?? null);
}
