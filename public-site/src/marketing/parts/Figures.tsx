import type { Figure } from '@firstday/backend/api';
import { useEffect, useRef, useState } from 'react';

const COUNT_FOR = 900;

/** The true figure is in the HTML. It is counted up to only when it scrolls into view. */
function CountUp({ value }: { value: string }) {
  const element = useRef<HTMLElement>(null);
  const [progress, setProgress] = useState(1);

  useEffect(() => {
    if (!element.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    let frame = 0;
    const observer = new IntersectionObserver(([entry]) => {
      if (!entry?.isIntersecting) return;
      observer.disconnect();
      const start = performance.now();
      const step = () => {
        const elapsed = Math.min((performance.now() - start) / COUNT_FOR, 1);
        setProgress(1 - (1 - elapsed) ** 3);
        if (elapsed < 1) frame = requestAnimationFrame(step);
      };
      step();
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);

  const shown =
    progress === 1
      ? value
      : value.replace(/\d+/, (digits) => String(Math.round(Number(digits) * progress)));
  return <strong ref={element}>{shown}</strong>;
}

export function Figures({ figures }: { figures: Figure[] }) {
  if (figures.length === 0) return null;
  return (
    <ul className="figures">
      {figures.map(({ value, label }, index) => (
        <li key={index}>
          <CountUp value={value} /> {label}
        </li>
      ))}
    </ul>
  );
}
