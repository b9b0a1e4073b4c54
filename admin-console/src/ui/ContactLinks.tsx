import { Box } from '@mui/material';
import { EmailLink } from './EmailLink';
import { PhoneLink } from './PhoneLink';

export function ContactLinks({ email, phone }: { email: string | null; phone: string | null }) {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 2,
        '& a': { minWidth: 0, lineHeight: '24px' },
      }}
    >
      {email && <EmailLink email={email} />}
      {phone && <PhoneLink phone={phone} />}
    </Box>
  );
}
