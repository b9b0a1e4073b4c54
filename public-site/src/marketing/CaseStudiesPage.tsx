import type { CaseStudyDto } from '@firstday/backend/api';
import { useContent } from '../content';
import { Layout } from './Layout';
import { DiscoveryCall } from './parts/DiscoveryCall';
import { Quote } from './parts/Quote';
import { SampleMark } from './parts/SampleMark';

export function CaseStudiesPage() {
  const { caseStudies } = useContent();
  return (
    <Layout>
      <div className="container page-head">
        <p className="eyebrow">Case studies</p>
        <h1>The brief, the search and the result.</h1>
        <p className="lead">
          {caseStudies.length > 0
            ? 'How a flat-fee search works in practice. We leave out our clients’ names, as most would rather their competitors didn’t know.'
            : 'We haven’t published any yet. Ask on your call, and we’ll talk you through a search like yours.'}
        </p>
      </div>
      {caseStudies.map((study, index) => (
        <Study key={index} study={study} />
      ))}
      <DiscoveryCall />
    </Layout>
  );
}

function Study({ study }: { study: CaseStudyDto }) {
  const results = {
    'Time to hire': study.timeToHire,
    'Cost saved': study.costSaved,
    'Candidates delivered': study.candidatesDelivered,
    'Quality score': study.qualityScore,
  };
  return (
    <article className="study">
      <div className="container">
        <header>
          {study.isSample && <SampleMark>Sample: not a real client or real results</SampleMark>}
          <p className="eyebrow">{`${study.business}, ${study.location}`}</p>
          <h2>{study.headline}</h2>
        </header>
        <div className="study-words">
          <h3>The challenge</h3>
          <p>{study.challenge}</p>
          <h3>The solution</h3>
          <p>{study.solution}</p>
        </div>
        <div className="study-results">
          <h3>The results</h3>
          <dl>
            {Object.entries(results).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <Quote
            testimonial={{ quote: study.quote, author: study.author, isSample: study.isSample }}
          />
        </div>
      </div>
    </article>
  );
}
