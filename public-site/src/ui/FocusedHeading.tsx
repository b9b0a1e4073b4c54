import type { ComponentProps } from 'react';

const takeFocus = (heading: HTMLHeadingElement | null) => {
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ block: 'center', behavior: 'instant' });
};

/** For what replaces a form: the keyboard and a screen reader would otherwise be left nowhere. */
export function FocusedHeading({
  as: Tag,
  ...props
}: ComponentProps<'h2'> & { as: 'h1' | 'h2' | 'h3' }) {
  return <Tag {...props} tabIndex={-1} ref={takeFocus} />;
}
