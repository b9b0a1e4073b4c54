import { MenuItem } from '@mui/material';
import { Download, Eraser } from 'lucide-react';
import { useCan } from '../../../ui/useCan';
import { downloadOf, type People } from './paths';

interface Props {
  resource: People;
  id: number;
  contact?: string;
  onErase: () => void;
}

export function PrivacyMenuItems({ resource, id, contact, onErase }: Props) {
  if (!useCan('erase', 'candidates')) return null;
  return (
    <>
      <MenuItem component="a" href={downloadOf(resource, id, contact)} download>
        <Download /> Download their data
      </MenuItem>
      <MenuItem onClick={onErase}>
        <Eraser /> Erase everywhere
      </MenuItem>
    </>
  );
}
