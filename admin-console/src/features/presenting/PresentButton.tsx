import { Button, type ButtonProps } from '@mui/material';
import { Link } from 'react-router-dom';
import { presentPath } from './presentPath';

interface PresentButtonProps extends Pick<ButtonProps, 'variant' | 'color'> {
  pair: Record<'jobRoleId' | 'candidateId', number>;
  name: string;
  label?: string;
}

export const PresentButton = ({ pair, name, label = 'Present', ...button }: PresentButtonProps) => (
  <Button
    {...button}
    size="small"
    component={Link}
    to={presentPath(pair)}
    aria-label={`${label}: ${name}`}
  >
    {label}
  </Button>
);
