import type { SignInOptionsDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Card, IconButton, InputAdornment, Link, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { api } from '../api/http';
import { Wordmark } from '../layout/Wordmark';
import { useDocumentTitle } from '../ui/Page';

export const REDIRECT_DELAY = 1_000;

export const useSignInOptions = (token = '') =>
  useQuery({
    queryKey: ['auth', 'options', token],
    queryFn: () =>
      api<SignInOptionsDto>('GET', `admin/sign-in-options?token=${encodeURIComponent(token)}`),
    staleTime: Infinity,
  });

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

export function PasswordInput(props: Omit<TextInputProps, 'source'>) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <InputAdornment position="end">
      <IconButton
        edge="end"
        aria-label={isShown ? 'Hide password' : 'Show password'}
        onClick={() => setShown(!isShown)}
      >
        {isShown ? <EyeOff /> : <Eye />}
      </IconButton>
    </InputAdornment>
  );
  return (
    <TextInput
      source="password"
      label="Password"
      helperText={false}
      type={isShown ? 'text' : 'password'}
      slotProps={{ input: { endAdornment: toggle } }}
      {...props}
    />
  );
}
