import type { LeadDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { Panel } from '../../ui/record/RecordPage';
import { Line } from '../../ui/record/Related';
import { Tag } from '../../ui/Tag';
import { PhoneLink, Quiet, When } from '../../ui/text';

/** An office may share one address, which is still one lead. */
export function Writers({ lead }: { lead: LeadDto }) {
  const { fullName, otherWriters, waitingWriter } = lead;
  if (otherWriters.length === 0) return null;
  return (
    <Panel title={`${otherWriters.length + 1} people use this address`}>
      <Quiet>Besides {fullName}, these have written from it.</Quiet>
      <Box sx={{ mt: 1.25 }}>
        {otherWriters.map((writer) => (
          <Line
            key={writer.fullName}
            resource="leads"
            id={null}
            name={writer.fullName}
            detail={
              <>
                {writer.companyName && `${writer.companyName} · `}
                {writer.phone && (
                  <>
                    <PhoneLink phone={writer.phone} /> ·{' '}
                  </>
                )}
                <When at={writer.wroteAt} />
              </>
            }
            end={writer.fullName === waitingWriter?.fullName && <Tag tone="warning">Waiting</Tag>}
          />
        ))}
      </Box>
    </Panel>
  );
}
