import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { Pencil, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RaRecord, ShowBase, useRecordContext, useResourceContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { statusOf } from '../../api/http';
import { Page } from '../Page';
import { Row } from '../Row';
import { Empty, LoadFailure, Placeholder } from '../states';

export function RecordFailure({
  noun,
  error,
  retry,
}: {
  noun: string;
  error: unknown;
  retry: () => unknown;
}) {
  const list = `/${useResourceContext() ?? ''}`;
  if (statusOf(error) !== 404) return <LoadFailure error={error} retry={retry} />;
  const back = (
    <Button component={Link} to={list}>
      Back to the list
    </Button>
  );
  return (
    <Empty
      Icon={SearchX}
      title={`This ${noun} does not exist`}
      text="It may have been deleted."
      action={back}
    />
  );
}

interface RecordPageProps<T> {
  noun: string;
  refetchInterval?: number;
  children: (record: T) => ReactNode;
}

/** Loads the record in the address, and says why if it cannot. */
export function RecordPage<T extends RaRecord>({
  noun,
  refetchInterval,
  children,
}: RecordPageProps<T>) {
  return (
    <ShowBase<T>
      redirectOnError={false}
      queryOptions={{ refetchInterval, onError: () => undefined }}
      render={({ record, error, refetch }) => {
        if (record && statusOf(error) !== 404) {
          return (
            <div key={record.id}>
              {error && (
                <Box sx={{ mb: 2 }}>
                  <LoadFailure error={error} retry={refetch} />
                </Box>
              )}
              {children(record)}
            </div>
          );
        }
        if (!error) return <Placeholder />;
        return (
          <Page title={statusOf(error) === 404 ? 'Not found' : `The ${noun} could not be loaded`}>
            <RecordFailure noun={noun} error={error} retry={refetch} />
          </Page>
        );
      }}
    />
  );
}

/** What the record is on one side, and what has happened to it on the other. */
export function RecordColumns({
  notices,
  side,
  sideWidth = 380,
  children,
}: {
  /** Above both columns, so that a phone shows them first. */
  notices?: ReactNode;
  side: ReactNode;
  sideWidth?: number;
  children: ReactNode;
}) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', lg: `${sideWidth}px minmax(0, 1fr)` },
      }}
    >
      <Stack spacing={2} sx={{ gridColumn: '1 / -1', ':empty': { display: 'none' } }}>
        {notices}
      </Stack>
      <Stack spacing={2}>{side}</Stack>
      <Stack spacing={2}>{children}</Stack>
    </Box>
  );
}

export function Panel({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <Card component="section" aria-label={title} sx={{ p: 2.25, pt: 1.5 }}>
      <Row sx={{ justifyContent: 'space-between', minHeight: 32, mb: 0.75 }}>
        <Typography variant="h2">{title}</Typography>
        {action}
      </Row>
      {children}
    </Card>
  );
}

/** Labelled values. Those with nothing in them are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <Typography
      component="dl"
      variant="body2"
      sx={{
        display: 'grid',
        gridTemplateColumns: '112px minmax(0, 1fr)',
        alignItems: 'baseline',
        gap: 1,
        m: 0,
      }}
    >
      {facts.map(
        ([label, value]) =>
          (value || value === 0) && (
            <Box key={label} sx={{ display: 'contents' }}>
              <Box component="dt" sx={{ color: 'text.secondary' }}>
                {label}
              </Box>
              <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-line' }}>
                {value}
              </Box>
            </Box>
          ),
      )}
    </Typography>
  );
}

export function EditButton() {
  const path = `/${useResourceContext() ?? ''}/${useRecordContext<{ id: number }>()?.id ?? ''}`;
  return (
    <Button component={Link} to={path}>
      <Pencil /> Edit
    </Button>
  );
}
