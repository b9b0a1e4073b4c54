import type { ClientDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { Plus } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Can } from '../../ui/Can';

interface ClientProps {
  client: ClientDto;
}

type LinkProps = ClientProps & Pick<ButtonProps, 'size' | 'variant' | 'color'>;

export const AddJobButton = ({ client, ...buttonProps }: LinkProps) => (
  <Can action="create" resource="roles">
    <Button component={Link} to={`/roles/create?client=${client.id}`} {...buttonProps}>
      <Plus /> Add Job
    </Button>
  </Can>
);
