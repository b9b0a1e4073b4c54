import type { ProposalDto, TodayDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { Panel } from '../../ui/record/RecordPage';
import { Line } from '../../ui/record/Related';
import { Quiet } from '../../ui/text';
import { formatDate } from '../../ui/time';
import { DeliveryTag } from '../outbox/delivery';
import { viewsOf } from '../proposals/Engagement';
import { feeOf } from '../proposals/format';
import { RenewButton, SendButton } from '../proposals/sending';
import { Rest, Total } from './parts';

const isUndelivered = ({ mail }: ProposalDto) => mail !== null && mail.status !== 'sent';

/** Each proposal is listed once, under the most pressing heading that fits it. */
export function Unsigned({
  today: { expiring, viewed, unsigned, unsignedTotal },
}: {
  today: TodayDto;
}) {
  const others = viewed.filter(({ id }) => !expiring.some((one) => one.id === id));
  const unopened = unsigned.filter(
    ({ id, tracking }) => tracking.proposalViews === 0 && !expiring.some((one) => one.id === id),
  );
  const groups = {
    'About to expire': expiring,
    'Viewed, not signed': others,
    'Email not delivered': unopened.filter(isUndelivered),
    'Not opened yet': unopened.filter((proposal) => !isUndelivered(proposal)),
  };
  return (
    <Panel title="Awaiting signature" action={<Total of={unsignedTotal} />}>
      {unsignedTotal === 0 && (
        <Quiet>No proposals are out. Create one from a lead or a client.</Quiet>
      )}
      {Object.entries(groups).map(
        ([heading, proposals]) =>
          proposals.length > 0 && (
            <div key={heading} role="group" aria-label={heading}>
              <Typography
                component="h3"
                variant="body2"
                color="textSecondary"
                sx={{ pt: 1.5, pb: 0.75, fontWeight: 600 }}
              >
                {heading}
              </Typography>
              {proposals.map((proposal) => (
                <Line
                  key={proposal.id}
                  resource="proposals"
                  id={proposal.id}
                  name={proposal.clientName}
                  detail={
                    <>
                      {`${feeOf(proposal)} · expires ${formatDate(proposal.expiresAt ?? proposal.createdAt)}`}
                      {proposal.tracking.proposalViews > 0 && <div>{viewsOf(proposal)}</div>}
                      {proposal.mail && isUndelivered(proposal) && (
                        <div>
                          <DeliveryTag mail={proposal.mail} noun="Email" />
                        </div>
                      )}
                    </>
                  }
                  end={<SendButton proposal={proposal} size="small" />}
                />
              ))}
            </div>
          ),
      )}
      <Rest
        shown={Object.values(groups).flat()}
        total={unsignedTotal}
        resource="proposals"
        filter={{ status: 'sent' }}
        sort="expiresAt"
      />
    </Panel>
  );
}

export function Requested({ today: { requested, requestedTotal } }: { today: TodayDto }) {
  if (requestedTotal === 0) return null;
  return (
    <Panel title="Asked for a new proposal" action={<Total of={requestedTotal} />}>
      {requested.map((proposal) => (
        <Line
          key={proposal.id}
          resource="proposals"
          id={proposal.id}
          name={proposal.clientName}
          detail={`${proposal.roleTitle} · ${feeOf(proposal)} · ${proposal.status}`}
          end={<RenewButton proposal={proposal} size="small" />}
        />
      ))}
      <Rest
        shown={requested}
        total={requestedTotal}
        resource="proposals"
        filter={{ renewalRequested: true }}
        sort="expiresAt"
      />
    </Panel>
  );
}
