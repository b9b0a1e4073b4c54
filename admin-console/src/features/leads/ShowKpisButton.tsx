import { Button } from '@mui/material';
import { useKpisShown } from './useKpisShown';

export function ShowKpisButton() {
  const [isShown, setShown] = useKpisShown();
  return (
    !isShown && (
      <Button variant="text" onClick={() => setShown(true)}>
        Show counts
      </Button>
    )
  );
}
