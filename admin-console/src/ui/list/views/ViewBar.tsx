import { Row } from '../../Row';
import { hairline } from '../../surfaces';
import type { Column } from '../columns';
import { ColumnsMenu } from '../ColumnsMenu';
import { LayoutSwitch } from '../LayoutSwitch';
import type { Arrangement } from '../useArrangement';
import { ViewTabs } from './ViewTabs';

interface ViewBarProps {
  arrangement: Arrangement;
  columns: Column<never>[];
}

/** The saved views of a list, and how it is laid out. */
export function ViewBar({ arrangement, columns }: ViewBarProps) {
  const { list, layout, offered, chooseLayout, shown, chooseColumns } = arrangement;
  if (!list) return null;
  return (
    <Row sx={{ flexWrap: 'nowrap', gap: 0.25, borderBottom: hairline }}>
      <ViewTabs {...arrangement} list={list} />
      <Row sx={{ flex: 'none', ml: 'auto', pl: 0.5 }}>
        {layout === 'table' && (
          <ColumnsMenu columns={columns} shown={shown} onChange={chooseColumns} />
        )}
        <LayoutSwitch offered={offered} value={layout} onChange={chooseLayout} />
      </Row>
    </Row>
  );
}
