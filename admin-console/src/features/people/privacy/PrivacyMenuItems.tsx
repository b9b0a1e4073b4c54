import { MenuItem } from '@mui/material';
import { Download, Eraser } from 'lucide-react';
import { useCan } from '../../../ui/useCan';
import { downloadOf, type People } from './paths';

interface Props {
  resource: People;
  id: number;
  onErase: () => void;
}

export function PrivacyMenuItems({ resource, id, onErase }: Props) {
  if (!useCan('erase', 'candidates')) return null;
  return (
    <>
      <MenuItem component="a" href={downloadOf(resource, id)} download>
        <Download /> Download their data
      </MenuItem>
      <MenuItem onClick={onErase}>
        <Eraser /> Erase everywhere
      </MenuItem>
    </>
  );
}
