/** Panels side by side, where there is room. */
export const across = (columns: number) => ({
  display: 'grid',
  gap: 2,
  section: { flex: 1 },
  gridTemplateColumns: { xs: '100%', lg: `repeat(${columns}, minmax(0, 1fr))` },
});
