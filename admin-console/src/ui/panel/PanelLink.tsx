import { Link } from '@mui/material';
import type { MouseEvent, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { keyOf, type OpenRecord, pageOf, usePanel } from './usePanel';

/** A link to a record's page, which a plain click opens in the side panel instead. */
export function PanelLink({ children, ...record }: OpenRecord & { children: ReactNode }) {
  const panel = usePanel();
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    panel.open(record);
  }
  return (
    <Link
      component={RouterLink}
      to={pageOf(record)}
      onClick={open}
      data-opens={keyOf(record)}
      aria-current={panel.record && keyOf(panel.record) === keyOf(record) ? true : undefined}
      sx={{ fontWeight: 600, scrollMarginBlock: 96 }}
    >
      {children}
    </Link>
  );
}
