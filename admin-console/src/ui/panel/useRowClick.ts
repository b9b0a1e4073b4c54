import { type MouseEvent, useRef } from 'react';
import { type Identifier, useResourceContext } from 'react-admin';
import { useHref } from 'react-router-dom';
import { useOpenPanel } from './PanelHost';
import { hasPanel } from './usePanel';

/** A table's row opens the panel, or with Ctrl its page in a new tab. react-admin's handler gets no event. */
export function useRowClick() {
  const resource = useResourceContext() ?? '';
  const list = useHref(`/${resource}`);
  const open = useOpenPanel();
  const isForNewTab = useRef(false);
  return {
    onClickCapture: ({ ctrlKey, metaKey }: MouseEvent) =>
      void (isForNewTab.current = ctrlKey || metaKey),
    rowClick: (id: Identifier) => {
      if (isForNewTab.current) window.open(`${list}/${id}/show`);
      else if (hasPanel(resource)) open({ resource, id: Number(id) });
      else return 'show';
      return false;
    },
  };
}
