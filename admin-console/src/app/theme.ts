import {
  colours,
  fonts,
  type Palette,
  propertiesOf,
  radii,
  tones,
  typeScale,
} from '@firstday/backend/brand';
import { alpha, createTheme } from '@mui/material';
import { ArrowDown, ChevronDown, ChevronLeft, ChevronRight, X } from 'lucide-react';
import { createElement } from 'react';
import { floating, hairline } from '../ui/surfaces';

const rem = (size: number) => `${size}rem`;
const focusRing = { outline: `2px solid ${colours.primaryBright}`, outlineOffset: 2 };
const display = {
  fontFamily: fonts.display,
  fontWeight: 600,
  letterSpacing: '-0.015em',
  color: colours.primary,
};

/** MUI works out shades of its own, so its palette needs real colours and not `var()`s. */
export const themeOf = (brand: Palette) =>
  createTheme({
    palette: {
      primary: { main: brand.primary, dark: brand.primaryBright, contrastText: colours.surface },
      secondary: { main: brand.accent, dark: brand.accentHover, contrastText: brand.onAccent },
      error: { main: tones.danger.ink },
      warning: { main: tones.warning.ink },
      success: { main: tones.success.ink },
      info: { main: tones.info.ink },
      text: { primary: colours.ink, secondary: colours.muted },
      background: { default: colours.paper, paper: colours.surface },
      divider: colours.line,
    },
    shape: { borderRadius: radii.sm },
    typography: {
      fontFamily: fonts.text,
      fontWeightBold: 600,
      h1: { ...display, fontSize: '1.75rem', lineHeight: 1.2 },
      h2: { fontSize: rem(typeScale.sm), fontWeight: 600, lineHeight: 1.5 },
      h3: { fontSize: rem(typeScale.sm), fontWeight: 600, lineHeight: 1.5 },
      h4: { ...display, fontSize: rem(typeScale.xl), lineHeight: 1.2 },
      body1: { fontSize: rem(typeScale.sm) },
      body2: { fontSize: '0.8125rem', lineHeight: 1.5 },
      button: { textTransform: 'none', fontWeight: 600 },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          ':root': propertiesOf(brand),
          body: { overflowWrap: 'break-word' },
          '.lucide': { width: 16, height: 16, flex: 'none' },
          ':focus-visible': focusRing,
          '@media (prefers-reduced-motion: reduce)': {
            '*': { transitionDuration: '0s !important' },
            // A drop on the board is finished by the end of its transition, so it must have one.
            '[data-rfd-draggable-id]': { transitionDuration: '1ms !important' },
          },
        },
      },
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
      },
      MuiButton: {
        defaultProps: { disableElevation: true, variant: 'outlined' },
        styleOverrides: {
          root: {
            gap: 6,
            minWidth: 0,
            minHeight: 36,
            paddingInline: 12,
            lineHeight: 1.3,
            flex: 'none',
          },
          sizeSmall: { minHeight: 30, paddingInline: 8 },
          outlined: {
            backgroundColor: colours.surface,
            borderColor: alpha(colours.lineStrong, 0.5),
          },
        },
      },
      MuiLink: {
        defaultProps: { underline: 'hover' },
        styleOverrides: { root: { fontWeight: 500 } },
      },
      MuiPaper: { styleOverrides: { rounded: { borderRadius: radii.md } } },
      MuiCard: { defaultProps: { variant: 'outlined' } },
      MuiPopover: { styleOverrides: { paper: { border: hairline, boxShadow: floating } } },
      MuiDialog: {
        defaultProps: { fullWidth: true, maxWidth: 'xs' },
        styleOverrides: { paper: { margin: 12, width: 'calc(100% - 24px)', boxShadow: floating } },
      },
      MuiDialogTitle: {
        styleOverrides: {
          root: { ...display, fontSize: '1.375rem', lineHeight: 1.25, padding: '22px 24px 12px' },
        },
      },
      MuiMenuItem: {
        styleOverrides: { root: { gap: 8, '&.Mui-focusVisible': { outlineOffset: -2 } } },
      },
      MuiTextField: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true } },
      MuiFormControl: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true } },
      // Labels sit above their inputs, where they stay readable once something is typed.
      MuiInputLabel: {
        defaultProps: { shrink: true },
        styleOverrides: {
          root: {
            position: 'static',
            transform: 'none !important',
            maxWidth: 'none !important',
            marginBottom: 4,
            color: colours.ink,
            fontSize: '0.8125rem',
            fontWeight: 600,
            pointerEvents: 'auto',
          },
        },
      },
      MuiOutlinedInput: {
        styleOverrides: {
          root: {
            backgroundColor: colours.surface,
            ':focus-visible, & :focus-visible': { outline: 'none' },
            // Any smaller, and a phone zooms in on focus.
            '@media (pointer: coarse)': { fontSize: rem(typeScale.md) },
          },
          input: { '::placeholder': { color: colours.muted, opacity: 0.9 } },
          notchedOutline: { top: 0, borderColor: colours.lineStrong, legend: { display: 'none' } },
        },
      },
      MuiFormHelperText: { styleOverrides: { root: { marginInline: '0 !important' } } },
      MuiAutocomplete: {
        defaultProps: { popupIcon: createElement(ChevronDown), clearIcon: createElement(X) },
      },
      MuiSelect: { defaultProps: { IconComponent: ChevronDown } },
      MuiNativeSelect: {
        defaultProps: { IconComponent: ChevronDown },
        styleOverrides: { icon: { right: 8 }, select: { '&&&': { paddingRight: 30 } } },
      },
      MuiTableSortLabel: {
        defaultProps: { IconComponent: ArrowDown },
        styleOverrides: { icon: { width: 13, height: 13 } },
      },
      MuiTableCell: {
        styleOverrides: {
          root: { borderColor: colours.line },
          sizeSmall: { padding: '9px 14px' },
          head: {
            color: colours.muted,
            fontSize: rem(typeScale.xs),
            fontWeight: 600,
            whiteSpace: 'nowrap',
          },
        },
      },
      MuiTablePagination: {
        defaultProps: {
          slots: { actions: { previousButtonIcon: ChevronLeft, nextButtonIcon: ChevronRight } },
        },
        styleOverrides: {
          root: { display: 'block' },
          toolbar: {
            '&&': { minHeight: 0, padding: 0 },
            '&& > :last-child': { display: 'flex', gap: 8, marginLeft: 8 },
          },
          displayedRows: { margin: 0, color: colours.muted },
        },
      },
      MuiTableRow: {
        styleOverrides: {
          root: {
            '&:last-child td': { borderBottom: 0 },
            '&.MuiTableRow-hover:hover': { backgroundColor: colours.paper },
          },
        },
      },
      MuiTab: {
        styleOverrides: { root: { minHeight: 44, '&.Mui-focusVisible': { outlineOffset: -2 } } },
      },
      MuiTooltip: { defaultProps: { enterDelay: 700, enterNextDelay: 300 } },
    },
  });
