import type { ClauseDto } from '@firstday/backend/api';

interface ClausesProps {
  title: string;
  clauses: ClauseDto[];
  isNumbered?: boolean;
}

export function Clauses({ title, clauses, isNumbered }: ClausesProps) {
  const List = isNumbered ? 'ol' : 'ul';
  return (
    <section className="clauses">
      <h2>{title}</h2>
      <List>
        {clauses.map(({ heading, text }, index) => (
          <li key={index}>
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        ))}
      </List>
    </section>
  );
}
