import type { ProposalDto, TodayDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDate } from '../../ui/time';
import { WriteButton } from '../conversations/WriteButton';
import { DeliveryTag } from '../outbox/DeliveryTag';
import { viewsOf } from '../proposals/engagement';
import { feeOf } from '../proposals/format';
import { SendButton } from '../proposals/SendButton';
import { Owner } from './Owner';
import { useTodayScope } from './scope';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

const NONE = {
  mine: 'None of your proposals is out.',
  unassigned: 'None is out without an owner.',
  everyone: 'No proposals are out.',
};

const isUndelivered = ({ mail }: ProposalDto) => mail !== null && mail.status !== 'sent';

/** Each proposal is listed once, under the most pressing heading that fits it. */
export function UnsignedProposalsPanel({
  today: { expiring, viewed, unsigned, unsignedTotal },
}: {
  today: TodayDto;
}) {
  const { scope } = useTodayScope();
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
    <Panel title="Awaiting signature" action={<TotalTag of={unsignedTotal} />}>
      {unsignedTotal === 0 && (
        <SecondaryText>{NONE[scope]} Create one from a lead or a client.</SecondaryText>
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
                <RelatedLine
                  key={proposal.id}
                  resource="proposals"
                  id={proposal.id}
                  name={proposal.clientName}
                  detail={
                    <>
                      {`${feeOf(proposal)} · expires ${formatDate(proposal.expiresAt ?? proposal.createdAt)}`}
                      <Owner name={proposal.assignedToName} />
                      {proposal.tracking.proposalViews > 0 && <div>{viewsOf(proposal)}</div>}
                      {proposal.mail && isUndelivered(proposal) && (
                        <div>
                          <DeliveryTag mail={proposal.mail} noun="Email" />
                        </div>
                      )}
                    </>
                  }
                  end={
                    <>
                      <WriteButton
                        target={{ type: 'proposal', id: proposal.id }}
                        size="small"
                        isIconOnly
                      />
                      <SendButton proposal={proposal} size="small" />
                    </>
                  }
                />
              ))}
            </div>
          ),
      )}
      <SeeAllLink
        shown={Object.values(groups).flat()}
        total={unsignedTotal}
        resource="proposals"
        filter={{ status: 'sent' }}
        sort="expiresAt"
      />
    </Panel>
  );
}
