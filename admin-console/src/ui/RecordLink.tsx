import { Box, Link } from '@mui/material';
import { type ReactNode, use } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { PanelLink } from './panel/PanelLink';
import { hasPanel, LinksOpenPanel } from './panel/usePanel';
import { useCan } from './useCan';

export function RecordLink({
  resource,
  id,
  opensPanel,
  children,
}: {
  resource: string;
  id: number;
  /** For the link that stands for a row of a list. */
  opensPanel?: boolean;
  children: ReactNode;
}) {
  const canOpen = useCan('show', resource);
  const isForPanel = use(LinksOpenPanel) || opensPanel;
  if (!canOpen)
    return (
      <Box component="span" sx={{ fontWeight: 600 }}>
        {children}
      </Box>
    );
  if (isForPanel && hasPanel(resource))
    return (
      <PanelLink resource={resource} id={id}>
        {children}
      </PanelLink>
    );
  return (
    <Link component={RouterLink} to={`/${resource}/${id}/show`} sx={{ fontWeight: 600 }}>
      {children}
    </Link>
  );
}
