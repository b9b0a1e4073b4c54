import { Box, Link, Typography } from '@mui/material';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Row } from './Row';
import { useDocumentTitle } from './useDocumentTitle';

export interface PageProps {
  title: string;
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

export function Page({ title, badge, subtitle, back, actions, children }: PageProps) {
  useDocumentTitle(title);
  return (
    <>
      {back && (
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
        <Box sx={{ minWidth: 0 }}>
          <Row sx={{ columnGap: 1.5, rowGap: 0.5 }}>
            <Typography variant="h1" sx={{ minWidth: 0 }}>
              {title}
            </Typography>
            {badge}
          </Row>
          {subtitle && (
            <Typography component="div" color="textSecondary" sx={{ mt: 0.5 }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions && <Row sx={CROWDED}>{actions}</Row>}
      </Row>
      {children}
    </>
  );
}
