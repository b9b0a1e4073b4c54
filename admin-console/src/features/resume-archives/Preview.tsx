import type { ArchiveDto, ArchiveImportDto, ImportResultDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, fetchBlob, messageOf } from '../../api/http';
import { FileButton } from '../../ui/FileButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useAction } from '../../ui/useAction';
import { Working } from '../../ui/Working';
import { Import } from '../people/importing/ImportPage';
import { choose, type Chosen, type Companion } from '../people/importing/useImport';

/** What became of a spreadsheet's rows. */
export interface Rows {
  fileName: string;
  result: ImportResultDto;
}

type Source = ArchiveDto['spreadsheets'][number] | File;

const START = '/api/admin/resume-archives/{id}/import';
const BY_CONTENT =
  'makes a candidate or joins the one with its address. A doubtful one waits for you to confirm it.';

const pairedBy = ({ fileColumns }: ArchiveImportDto) =>
  [
    ...fileColumns.map((heading) => `its “${heading}” column`),
    'an id or a name in the file’s name',
  ].join(' or ');

async function open(source: Source) {
  if (source instanceof File) return choose(source);
  const blob = await fetchBlob('/api/admin/archive-files/{id}/spreadsheet', {
    path: { id: source.id },
  });
  return choose(new File([blob], source.path.split('/').at(-1) ?? ''));
}

/** What importing a zip would do, with the spreadsheet that is chosen or with none. */
export function Preview({ zip, onRows }: { zip: ArchiveDto; onRows: (rows: Rows) => void }) {
  const { id, counts, spreadsheets } = zip;
  const [{ source, turn }, setChoice] = useState<{ source?: Source; turn: number }>({
    source: spreadsheets[0],
    turn: 0,
  });
  const [pairing, setPairing] = useState<ArchiveImportDto>();
  const sheet = useQuery({
    queryKey: ['import', 'zip', id, turn],
    queryFn: () => open(source as Source),
    enabled: source !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  });
  const start = useAction(
    () => api.post(START, { path: { id }, form: { withoutSpreadsheet: 'true' } }),
    {
      failure: 'Failed to start the import',
    },
  );
  function pick(next?: Source) {
    setChoice({ source: next, turn: turn + 1 });
    setPairing(undefined);
  }

  const label = `Import ${count(counts.pending, 'file')}`;
  const companionOf = ({ file }: Chosen): Companion => ({
    label: `${label} and the rows`,
    async send(sending) {
      const answer = await api.post(START, { ...sending, path: { id } });
      const result = answer.spreadsheet as ImportResultDto;
      if (sending.query?.dryRun === 'true') setPairing(answer);
      else onRows({ fileName: file.name, result });
      return result;
    },
  });

  return (
    <>
      <Panel title="Resumes">
        <Stack spacing={1.5} sx={{ maxWidth: 800 }}>
          {!source && <Typography>Each file is read, and {BY_CONTENT}</Typography>}
          {sheet.data && pairing && (
            <Typography>
              <strong>
                {pairing.namedFiles.toLocaleString('en-AU')} of {count(counts.pending, 'file')}
              </strong>{' '}
              will go to a row of {sheet.data.file.name}
              {pairing.namedFiles > 0 && `, by ${pairedBy(pairing)}`}.
              {pairing.otherFiles > 0 && ` Each of the rest is read, and ${BY_CONTENT}`}
            </Typography>
          )}
          {counts.skipped > 0 && (
            <Notice severity="warning">
              {count(counts.skipped, 'other file')} cannot be taken as a resume. The report will say
              why.
            </Notice>
          )}
          <Row>
            {!source && (
              <Button
                variant="contained"
                color="secondary"
                disabled={start.isPending}
                onClick={() => start.mutate()}
              >
                {label}
              </Button>
            )}
            {spreadsheets
              .filter((one) => source instanceof File || one.id !== source?.id)
              .slice(0, 5)
              .map((one) => (
                <Button key={one.id} onClick={() => pick(one)}>
                  Use {one.path.split('/').at(-1)}
                </Button>
              ))}
            <FileButton
              label={source ? 'Use another spreadsheet' : 'Add a spreadsheet'}
              accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
              isBusy={false}
              onChoose={pick}
            />
            {source && (
              <Button variant="text" onClick={() => pick()}>
                Use no spreadsheet
              </Button>
            )}
          </Row>
          <SecondaryText>
            {!source && 'Nothing is overwritten, and nobody is emailed. '}
            Anyone in the zip whom you have deleted or erased is added again, as new.
          </SecondaryText>
          {sheet.isFetching && <Working label="Opening the spreadsheet..." />}
          {sheet.error &&
            (source instanceof File ? (
              <Notice severity="error">{messageOf(sheet.error)}</Notice>
            ) : (
              <LoadFailure error={sheet.error} retry={sheet.refetch} />
            ))}
        </Stack>
      </Panel>
      {sheet.data && (
        <Import key={sheet.data.key} chosen={sheet.data} companion={companionOf(sheet.data)} />
      )}
    </>
  );
}
