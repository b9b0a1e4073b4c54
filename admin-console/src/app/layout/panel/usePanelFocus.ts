import { type RefObject, useEffect, useEffectEvent } from 'react';

const linkTo = (key: string) => document.querySelector<HTMLElement>(`[data-opens="${key}"]`);

/**
 * Brings the focus into the panel, keeps its row in view, and hands the focus back to that row on
 * closing. `rows` are the keys of the open record and then of those to fall back on.
 */
export function usePanelFocus(
  panel: RefObject<HTMLElement | null>,
  rows: [string, ...string[]],
): void {
  const [open] = rows;
  useEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
    linkTo(open)?.scrollIntoView({ block: 'nearest' });
  }, [panel, open]);

  const handBack = useEffectEvent(() => {
    if (document.activeElement !== document.body) return;
    rows.map(linkTo).find(Boolean)?.focus({ preventScroll: true });
  });
  useEffect(() => () => handBack(), []);
}
