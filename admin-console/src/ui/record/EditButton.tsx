import { Button } from '@mui/material';
import { Pencil } from 'lucide-react';
import { useRecordContext, useResourceContext } from 'react-admin';
import { Link } from 'react-router-dom';

export function EditButton({ size }: { size?: 'small' }) {
  const path = `/${useResourceContext() ?? ''}/${useRecordContext<{ id: number }>()?.id ?? ''}`;
  return (
    <Button component={Link} to={path} size={size}>
      <Pencil /> Edit
    </Button>
  );
}
