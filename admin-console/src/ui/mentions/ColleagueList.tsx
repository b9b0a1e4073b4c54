import { colours } from '@firstday/backend/brand';
import { Box, Paper, Popper } from '@mui/material';
import { SecondaryText } from '../SecondaryText';
import { floating, hairline } from '../surfaces';

interface Offered {
  id: number;
  name: string;
  email: string;
}

interface ColleagueListProps<T> {
  id: string;
  anchor: HTMLElement;
  colleagues: T[];
  active: T;
  onPick: (colleague: T) => void;
}

/** The focus stays in the note, which points here with `aria-activedescendant`. */
export function ColleagueList<T extends Offered>(props: ColleagueListProps<T>) {
  const { id, anchor, colleagues, active, onPick } = props;
  return (
    <Popper
      open
      disablePortal
      role="presentation"
      anchorEl={anchor}
      placement="bottom-start"
      popperOptions={{ strategy: 'fixed' }}
      sx={{ zIndex: 'tooltip' }}
    >
      <Paper
        id={id}
        role="listbox"
        aria-label="Colleagues"
        onMouseDown={(event) => event.preventDefault()}
        sx={{ width: 260, p: 0.5, border: hairline, boxShadow: floating }}
      >
        {colleagues.map((one) => (
          <Box
            key={one.id}
            id={`${id}-${one.id}`}
            role="option"
            aria-selected={one === active}
            onClick={() => onPick(one)}
            sx={{
              px: 1.25,
              py: 0.5,
              borderRadius: 1,
              cursor: 'pointer',
              ':hover': { bgcolor: colours.paper },
              '&[aria-selected=true]': { bgcolor: colours.primarySoft },
            }}
          >
            <Box sx={{ fontWeight: 500 }}>{one.name}</Box>
            {one.email !== one.name && <SecondaryText>{one.email}</SecondaryText>}
          </Box>
        ))}
      </Paper>
    </Popper>
  );
}
