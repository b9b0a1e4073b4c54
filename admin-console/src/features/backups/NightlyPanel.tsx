import type { BackupsDto } from '@firstday/backend/api';
import { formatSize } from '@firstday/backend/text';
import { Stack, Typography } from '@mui/material';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { Failure } from './Failure';
import { RunLine } from './RunLine';

export function NightlyPanel(props: BackupsDto) {
  const { folder, nightsKept, backups, lastError, lastCheck, checkError } = props;
  const checked = lastCheck && (
    <RunLine
      at={lastCheck.at}
      detail={`${lastCheck.backup} was read to its end. Its checksum and its count of rows were right.`}
    />
  );
  return (
    <Panel title="On this server">
      <Stack spacing={1.5}>
        <Failure of="The nightly backup" reason={lastError} />
        <Failure of="The weekly check" reason={checkError} />
        <Typography variant="body2">
          {nightsKept === 0
            ? 'A nightly backup is taken only while the store is not working.'
            : `A backup of everything is taken at 2 am each night, and the last ${nightsKept === 1 ? 'one is' : `${nightsKept} are`} kept.`}{' '}
          These files are not encrypted.
        </Typography>
        <Facts
          facts={[
            ['Folder', folder],
            ['Last good check', backups.length > 0 && (checked ?? 'None yet')],
          ]}
        />
        {backups.length > 0 && (
          <Feed>
            {backups.map(({ name, bytes, takenAt }) => (
              <FeedLine key={name} title={formatDateTime(takenAt)} detail={name}>
                {formatSize(bytes)}
              </FeedLine>
            ))}
          </Feed>
        )}
        {backups.length === 0 && nightsKept > 0 && !lastError && (
          <SecondaryText>None yet. The first is taken within a minute or two.</SecondaryText>
        )}
      </Stack>
    </Panel>
  );
}
