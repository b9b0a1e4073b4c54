import type { ImportResultDto } from '@firstday/backend/api';
import { type Tone, tones } from '@firstday/backend/brand';
import { count } from '@firstday/backend/text';
import { Box, Button, Stack, Typography } from '@mui/material';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/Notice';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { hairline } from '../../../ui/surfaces';

const SKIPPED_SHOWN = 20;

interface OutcomeProps {
  result: ImportResultDto;
  fileName: string;
  isDone?: boolean;
  /** What to do next. */
  children: ReactNode;
}

function save(text: string, name: string) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What an import would do, or has done. */
export function Outcome({ result, fileName, isDone, children }: OutcomeProps) {
  const { created, updated, unchanged, repeated, skipped, warnings, skippedFile } = result;
  const { unsubscribed, createdClients } = result;
  const figures: [string, number, Tone][] = [
    [isDone ? 'Created' : 'To create', created, 'success'],
    [isDone ? 'Merged' : 'To merge', updated, 'info'],
    ['Already here', unchanged, 'neutral'],
    [isDone ? 'Skipped' : 'To skip', skipped.length, 'danger'],
  ];
  const examples = (rows: ImportResultDto['createdExamples']) =>
    isDone
      ? []
      : rows.map(({ row, name, detail, change = detail }) => ({
          row,
          text: [name, change].filter(Boolean).join(' · '),
        }));
  return (
    <Stack spacing={2}>
      <Box
        role="status"
        sx={{
          display: 'grid',
          gap: 1,
          gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
        }}
      >
        {figures.map(([label, figure, tone]) => {
          const { ink, fill } = tones[figure > 0 ? tone : 'neutral'];
          return (
            <Box key={label} sx={{ px: 1.5, py: 1, borderRadius: 1, color: ink, bgcolor: fill }}>
              <Typography variant="body2" sx={{ fontWeight: 600 }}>
                {label}{' '}
              </Typography>
              <Typography variant="h4" component="p" sx={{ color: 'inherit' }}>
                {figure.toLocaleString('en-AU')}
              </Typography>
            </Box>
          );
        })}
      </Box>
      {repeated > 0 && (
        <SecondaryText>
          Combined with an earlier row about the same record: {count(repeated, 'row')}.
        </SecondaryText>
      )}
      {unsubscribed > 0 && (
        <Typography>
          {count(unsubscribed, 'address', 'addresses')}{' '}
          {isDone ? 'unsubscribed' : 'will be unsubscribed'} from marketing email.
        </Typography>
      )}
      {createdClients > 0 && (
        <Typography>
          {count(createdClients, 'new client')} {isDone ? 'added' : 'will be added'} for these
          roles.
        </Typography>
      )}
      <Row>{children}</Row>
      {warnings.length > 0 && (
        <Notice severity="warning">
          <Stack spacing={0.75}>
            {warnings.map(({ message, rows, count }) => (
              <div key={message}>
                {rows.length > 0 && (
                  <strong>{`Row${count > 1 ? 's' : ''} ${rows.join(', ')}${count > rows.length ? ` and ${count - rows.length} more` : ''}: `}</strong>
                )}
                {message}
              </div>
            ))}
          </Stack>
        </Notice>
      )}
      <Lines
        title="Skipped rows"
        total={skipped.length}
        lines={skipped.slice(0, SKIPPED_SHOWN).map(({ row, reason }) => ({ row, text: reason }))}
        action={
          skippedFile && (
            <Button
              size="small"
              onClick={() =>
                save(skippedFile, `${fileName.replace(/(-skipped)?\.\w+$/, '')}-skipped.csv`)
              }
            >
              <FileDown /> Download them to fix
            </Button>
          )
        }
      />
      <Lines title="To create" total={created} lines={examples(result.createdExamples)} />
      <Lines
        title="Clients to add"
        total={createdClients}
        lines={examples(result.createdClientExamples)}
      />
      <Lines
        title="To merge into a record that you have"
        total={updated}
        lines={examples(result.updatedExamples)}
      />
    </Stack>
  );
}

interface LinesProps {
  title: string;
  total: number;
  lines: { row: number; text: string }[];
  action?: ReactNode;
}

function Lines({ title, total, lines, action }: LinesProps) {
  if (lines.length === 0) return null;
  return (
    <div>
      <Row sx={{ justifyContent: 'space-between', mb: 0.75 }}>
        <Typography component="h3" sx={{ fontWeight: 600 }}>
          {title}
        </Typography>
        {action}
      </Row>
      {lines.map(({ row, text }) => (
        <Typography
          key={row}
          variant="body2"
          sx={{ display: 'flex', gap: 1.5, py: 0.75, borderTop: hairline }}
        >
          <Box component="span" sx={{ flex: 'none', minWidth: 56, color: 'text.secondary' }}>
            Row {row}{' '}
          </Box>
          <Box component="span" sx={{ minWidth: 0 }}>
            {text}
          </Box>
        </Typography>
      ))}
      {total > lines.length && (
        <SecondaryText>And {(total - lines.length).toLocaleString('en-AU')} more.</SecondaryText>
      )}
    </div>
  );
}
