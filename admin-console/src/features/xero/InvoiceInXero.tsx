import { formatMoney } from '@firstday/backend/money';
import { Stack, Typography } from '@mui/material';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { remarksOn, tagOf } from './standing';
import { StandingButton } from './StandingButton';
import { useXeroStanding } from './useXero';

/** For the top of an invoice's page, where a failure is seen first. */
export function XeroFailureNotice({ id }: { id: number }) {
  const { data } = useXeroStanding(id);
  if (data?.state !== 'failed') return null;
  return (
    <Notice severity="error" action={<StandingButton standing={data} />}>
      <strong>Not synced with Xero.</strong> {data.reason}
    </Notice>
  );
}

export function XeroPanel({ id }: { id: number }) {
  const { data, error, refetch } = useXeroStanding(id);
  if (!data) return error && <LoadFailure error={error} retry={refetch} />;
  const { state, checkedAt, unmatchedCents } = data;
  if (state === 'not_connected') return null;
  if (state === 'failed' && data.differences.length === 0) return null;
  const [label, tone] = tagOf(data);
  const remarks = [
    state === 'not_sent' && 'It was voided before it went across.',
    state === 'waiting' && !data.reason && 'It is about to be synced.',
    ...(state === 'failed' ? data.differences : remarksOn(data)),
    unmatchedCents > 0 &&
      `${formatMoney(unmatchedCents)} paid here is still to be reconciled in Xero, and will not be counted again.`,
  ].filter((one) => one !== false);
  return (
    <Panel title="Xero" action={<Tag tone={tone}>{label}</Tag>}>
      <Stack spacing={1}>
        {remarks.map((remark) => (
          <Typography key={remark} variant="body2">
            {remark}
          </Typography>
        ))}
        {(state === 'in_xero' || state === 'held') && (
          <Row sx={{ justifyContent: 'space-between' }}>
            {checkedAt && (
              <SecondaryText>
                Last compared: <TimeAgo at={checkedAt} />
              </SecondaryText>
            )}
            <StandingButton standing={data} />
          </Row>
        )}
      </Stack>
    </Panel>
  );
}
