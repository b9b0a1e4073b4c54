import type { ClientDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { Plus } from 'lucide-react';
import { CanAccess } from 'react-admin';
import { Link } from 'react-router-dom';

interface ClientProps {
  client: ClientDto;
}

type LinkProps = ClientProps & Pick<ButtonProps, 'size' | 'variant' | 'color'>;

export const AddJobButton = ({ client, ...buttonProps }: LinkProps) => (
  <CanAccess action="create" resource="roles">
    <Button component={Link} to={`/roles/create?client=${client.id}`} {...buttonProps}>
      <Plus /> Add Job
    </Button>
  </CanAccess>
);
