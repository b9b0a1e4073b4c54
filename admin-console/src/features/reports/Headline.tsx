import { colours } from '@firstday/backend/brand';
import { Card, Link, Skeleton, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { SecondaryText } from '../../ui/SecondaryText';

interface HeadlineProps {
  name: string;
  /** Undefined while it loads. */
  value: string | undefined;
  about: string;
  /** The tab that has its working. */
  to: string;
}

export const Headline = ({ name, value, about, to }: HeadlineProps) => (
  <Card
    component="li"
    sx={{ position: 'relative', p: 1.75, ':hover': { borderColor: colours.lineStrong } }}
  >
    <Link
      component={RouterLink}
      to={to}
      color="textPrimary"
      underline="none"
      sx={{ display: 'block', '::after': { content: '""', position: 'absolute', inset: 0 } }}
    >
      <Typography variant="body2" component="div" sx={{ fontWeight: 600 }}>
        {name}{' '}
      </Typography>
      <Typography variant="h4" component="div" sx={{ my: 0.5 }}>
        {value ?? <Skeleton width="60%" />}
      </Typography>
    </Link>
    <SecondaryText>{about}</SecondaryText>
  </Card>
);
