import { Link } from '@mui/material';

export const PhoneLink = ({ phone }: { phone: string }) => (
  <Link
    href={`tel:${phone.replace(/[^\d+]/g, '')}`}
    sx={{ display: 'inline-block', maxWidth: '100%' }}
  >
    {phone}
  </Link>
);
