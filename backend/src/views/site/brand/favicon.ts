import { sha256 } from '../../../platform/hashing.js';
import { escapeHtml } from '../../../platform/html/rich-text.js';
import type { PrintedBrand } from '../../../platform/pdf/sheet.js';
import { type Brand, mark, neutrals } from '../../../shared/brand.js';

/** Browsers keep an icon for a long time, so each has an address of its own. */
export const iconUrlOf = (brand: Brand, name: string): string =>
  `/favicon.svg?v=${sha256(JSON.stringify([brand, name])).slice(0, 12)}`;

const tile = (fill: string, content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -5 44 44">` +
  `<rect x="-6" y="-5" width="44" height="44" rx="10" fill="${fill}"/>${content}</svg>`;

export function faviconOf({ palette, logo, logoBytes }: PrintedBrand, name: string): string {
  if (!logo || !logoBytes) {
    return tile(
      palette.primary,
      `<path d="${mark.sun}" fill="${palette.accentOnDark}"/><path d="${mark.horizon}" fill="${neutrals.paper}"/>`,
    );
  }
  // A wide logo would be a smudge in a browser's tab, so the name's initial stands for it.
  if (logo.width > 1.6 * logo.height) {
    const [initial = ''] = /[\p{L}\p{N}]/u.exec(name) ?? [];
    return tile(
      palette.primary,
      `<text x="16" y="28" text-anchor="middle" font-family="Georgia,serif" font-size="32" font-weight="700" fill="${palette.accentOnDark}">${escapeHtml(initial.toUpperCase())}</text>`,
    );
  }
  return tile(
    logo.isLight ? palette.primary : neutrals.surface,
    `<image x="-3" y="-2" width="38" height="38" href="data:image/png;base64,${logoBytes.toString('base64')}"/>`,
  );
}
