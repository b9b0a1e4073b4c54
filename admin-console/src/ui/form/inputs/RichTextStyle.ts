import { colours, tones } from '@firstday/backend/brand';

/** How formatted text looks, while it is written and afterwards. */
export const RICH_TEXT_STYLE = {
  lineHeight: 1.55,
  overflowWrap: 'anywhere',
  '& :is(p, ul, ol, blockquote)': { m: 0 },
  '& :is(p, ul, ol, blockquote) + :is(p, ul, ol, blockquote)': { mt: 1.25 },
  '& :is(ul, ol)': { pl: 3 },
  '& blockquote': { pl: 1.5, borderLeft: `3px solid ${colours.line}`, color: colours.muted },
  '& a': { color: colours.primaryBright },
  '& mark, & a[href*="{{"]': {
    borderRadius: '3px',
    bgcolor: tones.warning.fill,
    color: tones.warning.ink,
  },
} as const;
