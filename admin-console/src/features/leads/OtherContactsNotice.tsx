import type { LeadDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { calleeOf } from '../../ui/callee';
import { PhoneLink } from '../../ui/PhoneLink';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';

/** An office may share one address, which is still one lead. */
export function OtherContactsNotice({ lead }: { lead: LeadDto }) {
  const { fullName, otherWriters, waitingWriter } = lead;
  if (otherWriters.length === 0) return null;
  return (
    <Panel title={`${otherWriters.length + 1} people use this address`}>
      <SecondaryText>Besides {fullName}, these have written from it.</SecondaryText>
      <Box sx={{ mt: 1.25 }}>
        {otherWriters.map((writer) => (
          <RelatedLine
            key={writer.fullName}
            resource="leads"
            id={null}
            name={writer.fullName}
            detail={
              <>
                {writer.companyName && `${writer.companyName} · `}
                {writer.phone && (
                  <>
                    <PhoneLink
                      phone={writer.phone}
                      callee={calleeOf('lead', { ...writer, id: lead.id })}
                    />{' '}
                    ·{' '}
                  </>
                )}
                <TimeAgo at={writer.wroteAt} />
              </>
            }
            end={writer.fullName === waitingWriter?.fullName && <Tag tone="warning">Waiting</Tag>}
          />
        ))}
      </Box>
    </Panel>
  );
}
