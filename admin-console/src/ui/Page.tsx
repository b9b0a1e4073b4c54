import { Box, Link, Typography } from '@mui/material';
import { ChevronLeft } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { InHeading } from './commands';
import { InPanel } from './panel/usePanel';
import { Row } from './Row';
import { hairline } from './surfaces';
import { useDocumentTitle } from './useDocumentTitle';

export interface PageProps {
  title: string;
  /** Wraps the title's heading, to make it editable. */
  frameTitle?: (heading: ReactNode) => ReactNode;
  /** Beside the title: a status, or a count. */
  badge?: ReactNode;
  subtitle?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  children?: ReactNode;
}

/** On a phone, four or more buttons go without their icons, or the last would wrap by itself. */
const CROWDED = {
  '&:has(> :nth-child(4)) > .MuiButton-root:not([aria-label]) svg': {
    display: { xs: 'none', sm: 'block' },
  },
};

/** For the side panel, where they should keep to one line. */
const COMPACT = {
  gap: 0.75,
  '&:has(> :nth-child(6)) > .MuiButton-root:not([aria-label]) svg': { display: 'none' },
  '> .MuiButton-text': { border: hairline, bgcolor: 'background.paper' },
  '> .MuiButton-root': { minHeight: { md: 32 }, px: 1, py: 0.5, fontSize: '0.8125rem' },
};

export function Page({ title, frameTitle, badge, subtitle, back, actions, children }: PageProps) {
  const isInPanel = use(InPanel) !== undefined;
  useDocumentTitle(isInPanel ? undefined : title);
  const heading = (
    <Typography
      variant="h1"
      component={isInPanel ? 'h2' : 'h1'}
      sx={{ minWidth: 0, ...(isInPanel && { fontSize: '1.5rem' }) }}
    >
      {title}
    </Typography>
  );
  return (
    <>
      {back && !isInPanel && (
        <Link
          component={RouterLink}
          to={back.to}
          color="textSecondary"
          variant="body2"
          sx={{ display: 'inline-flex', alignItems: 'center', minHeight: 24, mb: 0.75, ml: -0.5 }}
        >
          <ChevronLeft /> {back.label}
        </Link>
      )}
      <Row
        data-header
        sx={{ justifyContent: 'space-between', alignItems: 'start', gap: 1.5, mb: 2.5 }}
      >
        <Box sx={{ minWidth: 0, ...(isInPanel && { width: '100%' }) }}>
          <Row
            sx={{
              columnGap: frameTitle ? 0.5 : 1.5,
              rowGap: 0.5,
              '&& > * > form input': { fontSize: '1.25rem' },
            }}
          >
            {frameTitle?.(heading) ?? heading}
            <InHeading value>{badge}</InHeading>
          </Row>
          {subtitle && (
            <Typography component="div" color="textSecondary" sx={{ mt: 0.5 }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions && (
          <Row data-actions sx={isInPanel ? [CROWDED, COMPACT] : CROWDED}>
            {actions}
          </Row>
        )}
      </Row>
      {children}
    </>
  );
}
