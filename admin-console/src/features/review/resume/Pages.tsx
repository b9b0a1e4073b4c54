import { colours } from '@firstday/backend/brand';
import { GlobalStyles, styled } from '@mui/material';
import { useLayoutEffect, useRef } from 'react';
import { hairline } from '../../../ui/surfaces';

/** pdf.js places and sizes each run of text through these properties. */
const Sheets = styled('div')({
  '& > * + *': { borderTop: hairline },
  'img, canvas': { display: 'block', width: '100%' },
  '[data-page-width]': {
    position: 'relative',
    overflow: 'hidden',
    '--scale-round-x': '1px',
    '--scale-round-y': '1px',
  },
  '[data-main-rotation]': {
    position: 'absolute',
    top: 0,
    left: 0,
    lineHeight: 1,
    textSizeAdjust: 'none',
    forcedColorAdjust: 'none',
    transformOrigin: '0 0',
    'span, br': { position: 'absolute', color: 'transparent', whiteSpace: 'pre', cursor: 'text' },
    span: {
      fontSize: 'calc(var(--total-scale-factor) * var(--min-font-size) * var(--font-height))',
      transform:
        'rotate(var(--rotate, 0deg)) scaleX(var(--scale-x, 1)) scale(calc(1 / var(--min-font-size)))',
      transformOrigin: '0 0',
    },
    'span::selection': {
      background: `color-mix(in srgb, ${colours.primaryBright} 30%, transparent)`,
    },
    'br::selection': { background: 'transparent' },
  },
  '[data-main-rotation="90"]': { transform: 'rotate(90deg) translateY(-100%)' },
  '[data-main-rotation="180"]': { transform: 'rotate(180deg) translate(-100%, -100%)' },
  '[data-main-rotation="270"]': { transform: 'rotate(270deg) translateX(-100%)' },
});

/** pdf.js measures text on a canvas that it adds to the page. */
export const pdfStyles = <GlobalStyles styles={{ '.hiddenCanvasElement': { display: 'none' } }} />;

export function Pages({ pages }: { pages: HTMLElement[] }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheets = ref.current;
    if (!sheets) return;
    sheets.replaceChildren(...pages);
    const observer = new ResizeObserver(() => {
      for (const { style, dataset } of pages) {
        const scale = sheets.clientWidth / Number(dataset.pageWidth ?? 1);
        style.setProperty('--total-scale-factor', String(scale));
      }
    });
    observer.observe(sheets);
    return () => observer.disconnect();
  }, [pages]);
  return <Sheets ref={ref} />;
}
