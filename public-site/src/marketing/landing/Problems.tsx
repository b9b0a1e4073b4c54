import { ArrowRight } from 'lucide-react';

const PROBLEMS = [
  {
    problem: 'Your evenings go to resumes',
    detail: 'One ad, a full inbox, and hardly anyone who has done the job before.',
    answer: 'We do the reading and the ringing. You meet only the few worth your hour.',
  },
  {
    problem: 'Recruiters take 15–20%',
    detail: 'That is $12,000 to $16,000 on an $80,000 salary, and more if they talk the salary up.',
    answer: 'One flat fee, whatever you pay. We have no reason to push the dearer candidate.',
  },
  {
    problem: 'Leads go cold while you look',
    detail: 'Every week the seat is empty, someone else is quoting your customers.',
    answer:
      'Your campaign is live within 1 business day, with first interviews in as little as 48 hours.',
  },
];

export function Problems() {
  return (
    <section className="section section-white" id="why">
      <div className="container split">
        <div className="section-head">
          <h2>Hiring shouldn’t be your second job.</h2>
          <p className="lead">
            Until now you could do it all yourself, or hand a recruiter a slice of the salary.
            Neither is much of a deal.
          </p>
        </div>
        <ul className="problems">
          {PROBLEMS.map(({ problem, detail, answer }) => (
            <li key={problem}>
              <h3>{problem}</h3>
              <p>{detail}</p>
              <p className="problem-answer">
                <ArrowRight /> {answer}
              </p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
