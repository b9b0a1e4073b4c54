import { Link } from '@mui/material';
import { type Callee, dialled } from './callee';
import { unlogged } from './unlogged';

/** With `callee`, pressing it leaves an offer to log the call. */
export const PhoneLink = ({ phone, callee }: { phone: string; callee?: Callee }) => (
  <Link
    href={`tel:${dialled(phone)}`}
    onClick={() => callee && unlogged.add({ callee: { ...callee, phone } })}
    sx={{ display: 'inline-block', maxWidth: '100%' }}
  >
    {phone}
  </Link>
);
