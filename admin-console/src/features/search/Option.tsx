import { colours } from '@firstday/backend/brand';
import type { ReactNode } from 'react';
import { Row } from '../../ui/Row';

interface OptionProps {
  index: number;
  isChosen: boolean;
  onChoose: () => void;
  onRun: () => void;
  children: ReactNode;
}

const reveal = (option: HTMLElement | null) => {
  option?.scrollIntoView({ block: 'nearest' });
};

export const Option = ({ index, isChosen, onChoose, onRun, children }: OptionProps) => (
  <Row
    id={`search-result-${index}`}
    role="option"
    aria-selected={isChosen}
    ref={isChosen ? reveal : undefined}
    onClick={onRun}
    onMouseMove={onChoose}
    sx={{
      flexWrap: 'nowrap',
      gap: 1.25,
      px: 1.25,
      py: { xs: 1.25, md: 0.875 },
      borderRadius: 1,
      cursor: 'pointer',
      scrollMarginTop: 36,
      bgcolor: isChosen ? colours.primarySoft : undefined,
    }}
  >
    {children}
  </Row>
);
