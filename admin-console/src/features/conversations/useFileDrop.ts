import { colours } from '@firstday/backend/brand';
import { type DragEvent, useState } from 'react';

/** Makes an element take files that are dropped on it. */
export function useFileDrop(onDrop: (files: File[]) => void) {
  const [isOver, setOver] = useState(false);
  const ifFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    handle(event);
  };
  return {
    style: isOver && {
      outline: `2px dashed ${colours.primaryBright}`,
      outlineOffset: 4,
      borderRadius: 1.5,
    },
    props: {
      onDragOver: ifFiles(() => setOver(true)),
      onDragLeave: ifFiles(() => setOver(false)),
      onDrop: ifFiles(({ dataTransfer }) => {
        setOver(false);
        onDrop([...dataTransfer.files]);
      }),
    },
  };
}
