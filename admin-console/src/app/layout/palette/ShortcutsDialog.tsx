import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  Switch,
  Typography,
} from '@mui/material';
import { COMMAND_KEY, Key } from '../../../ui/Key';
import { Row } from '../../../ui/Row';
import { useHasKeys } from '../../../ui/useKeys';
import { useMayOpen } from '../screens';

interface Section {
  title: string;
  /** An address that one must be able to open. */
  at?: string;
  keys: [does: string, ...keys: string[]][];
}

const SECTIONS: Section[] = [
  {
    title: 'Anywhere',
    keys: [
      ['Search, or run a command', COMMAND_KEY, 'K'],
      ['Show these shortcuts', '?'],
    ],
  },
  {
    title: 'Side panel',
    keys: [
      ['Next record', 'J'],
      ['Previous record', 'K'],
      ['Close', 'Esc'],
    ],
  },
  {
    title: 'A field',
    keys: [
      ['Edit, then save', 'Enter'],
      ['Save long text', COMMAND_KEY, 'Enter'],
      ['Cancel', 'Esc'],
    ],
  },
  {
    title: 'A board',
    at: '/leads',
    keys: [
      ['Lift or drop a card', 'Space'],
      ['Move it', '←', '→'],
    ],
  },
  {
    title: 'Inbox',
    keys: [
      ['Next conversation', 'J'],
      ['Previous conversation', 'K'],
      ['Reply', 'R'],
      ['Mark as done', 'E'],
    ],
  },
  {
    title: 'Reviewing applicants',
    at: '/roles',
    keys: [
      ['Advance', 'A'],
      ['Turn down', 'D'],
      ['Turn down with a reason', 'R'],
      ['Skip', 'S'],
      ['Back', 'B'],
      ['Undo', 'U'],
      ['Phone screen', 'P'],
      ['No answer, in a phone screen', 'N'],
    ],
  },
];

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const mayOpen = useMayOpen();
  const [areOn, setOn] = useHasKeys();
  return (
    <Dialog open maxWidth="sm" onClose={onClose}>
      <DialogTitle>Keyboard shortcuts</DialogTitle>
      <DialogContent tabIndex={0} sx={{ outlineOffset: -2 }}>
        <Box sx={{ columns: '230px', columnGap: 5 }}>
          {SECTIONS.filter(({ at = '/' }) => mayOpen(at)).map(({ title, keys }) => (
            <Box key={title} sx={{ breakInside: 'avoid', pb: 2 }}>
              <Typography variant="h3">{title}</Typography>
              <Box component="dl" sx={{ m: 0 }}>
                {keys.map(([does, ...presses]) => (
                  <Row key={does} sx={{ justifyContent: 'space-between', py: 0.375 }}>
                    <Typography component="dt" variant="body2" color="textSecondary">
                      {does}
                    </Typography>
                    <Box
                      component="dd"
                      sx={{ display: 'flex', gap: 0.5, m: 0, '& kbd': { display: 'block' } }}
                    >
                      {presses.map((press) => (
                        <Key key={press}>{press}</Key>
                      ))}
                    </Box>
                  </Row>
                ))}
              </Box>
            </Box>
          ))}
        </Box>
      </DialogContent>
      <DialogActions sx={{ justifyContent: 'space-between', px: 3, pb: 2.5 }}>
        <FormControlLabel
          label="Single-key shortcuts"
          control={<Switch checked={areOn} onChange={() => setOn(!areOn)} />}
        />
        <Button onClick={onClose}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}
