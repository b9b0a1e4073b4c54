import { Link } from '@mui/material';
import type { MouseEvent, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useIsInPanel, useOpenPanel } from './PanelHost';
import { keyOf, type OpenRecord, pageOf } from './usePanel';

/** A link to a record's page, which a plain click opens in the side panel instead. */
export function PanelLink({ children, ...record }: OpenRecord & { children: ReactNode }) {
  const openPanel = useOpenPanel();
  const isOpen = useIsInPanel(record);
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    openPanel(record);
  }
  return (
    <Link
      component={RouterLink}
      to={pageOf(record)}
      onClick={open}
      data-opens={keyOf(record)}
      aria-current={isOpen || undefined}
      sx={{ fontWeight: 600, scrollMarginBlock: 96 }}
    >
      {children}
    </Link>
  );
}
