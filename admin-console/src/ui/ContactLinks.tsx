import { Box } from '@mui/material';
import { useResourceContext } from 'react-admin';
import { type Callee, calleeOf, type Reachable } from './callee';
import { EmailLink } from './EmailLink';
import { PhoneLink } from './PhoneLink';

const CALLED: Partial<Record<string, Callee['type']>> = {
  leads: 'lead',
  clients: 'client',
  candidates: 'candidate',
  applications: 'application',
};

type Props = Omit<Reachable, 'id'> & { id?: number; email: string | null; resource?: string };

/** Given a whole record, of the resource on screen unless told, it opens the composer and offers to log a call. */
export function ContactLinks(props: Props) {
  const { id, email, phone } = props;
  const type = CALLED[useResourceContext(props) ?? ''];
  const callee = type && id ? calleeOf(type, { ...props, id }) : undefined;
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 2,
        '& a': { minWidth: 0, lineHeight: '24px' },
      }}
    >
      {email && <EmailLink email={email} about={callee} />}
      {phone && <PhoneLink phone={phone} callee={callee} />}
    </Box>
  );
}
