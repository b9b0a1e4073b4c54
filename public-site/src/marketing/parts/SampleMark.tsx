/** Made-up content must not be able to pass for real, so the mark is words and not only a style. */
export function SampleMark({ children }: { children: string }) {
  return <p className="sample-mark">{children}</p>;
}
