import type { BackupStoreDto } from '@firstday/backend/api';
import { count, formatSize } from '@firstday/backend/text';
import { Stack, Typography } from '@mui/material';
import { Notice } from '../../ui/Notice';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { Failure } from './Failure';
import { RunLine } from './RunLine';

const TITLE = 'Off this server';

export function NoStorePanel() {
  return (
    <Panel title={TITLE} action={<Tag tone="warning">Not set up</Tag>}>
      <Stack spacing={1.5}>
        <Notice severity="warning">
          Backups are on this server’s disk only. Unless you copy them, they are lost with it.
        </Notice>
        <Typography variant="body2">
          Firstday can send them every hour, encrypted, to any S3-compatible store. Whoever runs the
          server makes a key with <code>firstday store key FILE</code>, then sets{' '}
          <code>BACKUP_RECIPIENTS</code> and the <code>BACKUP_S3_</code> settings. The steps are in{' '}
          <code>docs/backups.md</code>.
        </Typography>
      </Stack>
    </Panel>
  );
}

function Status({ store }: { store: BackupStoreDto }) {
  if (store.sendError ?? store.checkError ?? store.pruneError)
    return <Tag tone="danger">Failing</Tag>;
  return store.lastSent ? <Tag tone="success">Working</Tag> : <Tag>Starting</Tag>;
}

export function StorePanel({ store }: { store: BackupStoreDto }) {
  const { lastSent, lastCheck, everyHours, keepDays, keys } = store;
  const sent = lastSent && (
    <RunLine
      at={lastSent.at}
      detail={`${formatSize(lastSent.bytes)} in all, of which ${formatSize(lastSent.sentBytes ?? 0)} was new.`}
    />
  );
  const checked = lastCheck && (
    <RunLine
      at={lastCheck.at}
      detail={`All ${formatSize(lastCheck.bytes)} of the latest backup at that time read back exactly as it was written.`}
    />
  );
  return (
    <Panel title={TITLE} action={<Status store={store} />}>
      <Stack spacing={1.5}>
        <Failure of="Sending a backup" reason={store.sendError} />
        <Failure of="The weekly check" reason={store.checkError} />
        <Failure of="Removing old backups" reason={store.pruneError} />
        <Facts
          facts={[
            ['Last sent', sent ?? 'None from this server yet'],
            ['Last good check', checked ?? 'None yet. It follows the first backup, then weekly.'],
            [
              'Schedule',
              `Every ${everyHours === 1 ? 'hour' : `${everyHours} hours`}, kept for ${count(keepDays, 'day')}`,
            ],
            ['Store', store.address],
            [
              'Encrypted to',
              `The public ${keys.length > 1 ? 'keys' : 'key'} ending in ${keys.join(', ')}`,
            ],
          ]}
        />
        <SecondaryText>
          The weekly check uses no private key, so it cannot tell whether you still have yours. To
          prove that, run <code>firstday store check --key FILE</code>.
        </SecondaryText>
      </Stack>
    </Panel>
  );
}
