import type { ImportResultDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { messageOf } from '../../../api/http';
import { Notice } from '../../../ui/Notice';
import { Page } from '../../../ui/Page';
import { Panel } from '../../../ui/record/Panel';
import { RecordColumns } from '../../../ui/record/RecordColumns';
import { Row } from '../../../ui/Row';
import { Working } from '../../../ui/Working';
import { DateOrder } from './DateOrder';
import { DropZone } from './DropZone';
import { Mapping } from './Mapping';
import { Outcome } from './Outcome';
import { type Chosen, type Companion, useImport } from './useImport';
import { useImported } from './useImported';

export function ImportPage() {
  const { resource, back } = useImported();
  const [chosen, setChosen] = useState<Chosen>();
  const another = chosen && (
    <Button onClick={() => setChosen(undefined)}>Choose another file</Button>
  );
  return (
    <Page title={`Import ${resource}`} subtitle={chosen?.file.name} back={back} actions={another}>
      {chosen ? <Import key={chosen.key} chosen={chosen} /> : <DropZone onChoose={setChosen} />}
    </Page>
  );
}

/** The button's words, unless the file would change nothing. */
function actionFor({ created, updated, unsubscribed }: ImportResultDto, noun: string) {
  if (created + updated > 0) return `Import ${count(created + updated, noun)}`;
  return unsubscribed > 0
    ? `Unsubscribe ${count(unsubscribed, 'address', 'addresses')}`
    : undefined;
}

export function Import({ chosen, companion }: { chosen: Chosen; companion?: Companion }) {
  const { resource, noun, back } = useImported();
  const { columns, mapping, preview, run, percent, dates, correct, forget, chooseSheet } =
    useImport(resource, chosen, companion);
  const fileName = chosen.file.name;

  if (columns.error) return <Notice severity="error">{messageOf(columns.error)}</Notice>;
  if (!columns.data || !mapping) return <Working label="Reading the file..." />;
  if (run.data) {
    return (
      <Stack sx={{ maxWidth: 800 }}>
        <Panel title="Import finished">
          <Outcome result={run.data} fileName={fileName} isDone>
            <Button component={Link} to={back.to} variant="contained" color="secondary">
              See your {resource}
            </Button>
            {resource !== 'roles' && (
              <Button component={Link} to={`/${resource}/duplicates`}>
                Check for duplicates
              </Button>
            )}
          </Outcome>
        </Panel>
      </Stack>
    );
  }

  const action = preview.data && actionFor(preview.data, noun);
  return (
    <RecordColumns
      sideWidth={480}
      side={
        <Mapping
          file={columns.data}
          mapping={mapping}
          isLocked={run.isPending}
          onCorrect={correct}
          onForget={forget}
          onChooseSheet={chooseSheet}
        />
      }
    >
      <DateOrder {...dates} isLocked={run.isPending} />
      <Panel title="What will happen">
        {run.isPending && (
          <Working label="Importing. It goes in whole or not at all." percent={percent} />
        )}
        {preview.isFetching && <Working label="Checking each row..." percent={percent} />}
        {preview.error && <Notice severity="error">{messageOf(preview.error)}</Notice>}
        {preview.data && !run.isPending && (
          <Outcome result={preview.data} fileName={fileName}>
            <Row>
              <Button
                variant="contained"
                color="secondary"
                disabled={!action && !companion}
                onClick={() => run.mutate()}
              >
                {companion?.label ?? action ?? 'Nothing to import'}
              </Button>
              <Typography variant="body2" color="textSecondary">
                Nothing is overwritten{resource === 'roles' && ' or advertised'}, and nobody is
                emailed.
              </Typography>
            </Row>
            {run.error && (
              <Notice severity="error">{messageOf(run.error)} It is safe to try again.</Notice>
            )}
          </Outcome>
        )}
      </Panel>
    </RecordColumns>
  );
}
