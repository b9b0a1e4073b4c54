import { colours } from '@firstday/backend/brand';
import { Box, Card, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useDocumentTitle } from '../../ui/useDocumentTitle';
import { Wordmark } from '../../ui/Wordmark';
import { useSignInOptions } from './useSignInOptions';

/** Long enough to read the toast. */
export const beforeRedirect = () => new Promise((resolve) => setTimeout(resolve, 1_000));

export function AuthPage({
  title,
  footer,
  children,
}: {
  title: string;
  footer: ReactNode;
  children: ReactNode;
}) {
  const { data } = useSignInOptions();
  useDocumentTitle(title);
  return (
    <Box
      component="main"
      sx={{
        display: 'grid',
        placeItems: 'center',
        minHeight: '100dvh',
        p: 2,
        bgcolor: colours.sand,
      }}
    >
      <Stack spacing={3} sx={{ width: 'min(100%, 400px)', pb: 6 }}>
        <Link href="/" underline="none" aria-label="Back to Home" sx={{ alignSelf: 'center' }}>
          <Wordmark name={data?.tradingName ?? ''} size={22} />
        </Link>
        <Card sx={{ p: { xs: 3, sm: 4 } }}>
          <Typography variant="h1" sx={{ mb: 2.5 }}>
            {title}
          </Typography>
          {children}
        </Card>
        <Typography color="textSecondary" align="center">
          {footer}
        </Typography>
      </Stack>
    </Box>
  );
}
