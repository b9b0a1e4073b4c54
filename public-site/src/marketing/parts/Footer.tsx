import { telHref, useContent } from '../../content';
import { Wordmark } from '../../ui/Wordmark';

const COMPANY = {
  '/booking': 'Book a call',
  '/case-studies': 'Case studies',
  '/free-guide': 'Free hiring guide',
  '/recruiter-fee-guide': 'Recruiter fees',
  '/jobs': 'Open roles',
  '/portal': 'Client portal',
  '/verify': 'Check an agreement',
  '/privacy': 'Privacy',
};

export function Footer() {
  const { tradingName, abn, phone, email, address, roleTitles, landing, caseStudies } =
    useContent();
  const links = Object.entries(COMPANY).filter(
    ([path]) => path !== '/case-studies' || caseStudies.length > 0,
  );
  return (
    <footer className="site-footer">
      <div className="container footer-grid">
        <div className="footer-about">
          <Wordmark name={tradingName} isOnDark />
          <p>{landing.footerLine}</p>
          <ul>
            <li>
              <a href={telHref(phone)}>{phone}</a>
            </li>
            <li>
              <a href={`mailto:${email}`}>{email}</a>
            </li>
          </ul>
        </div>
        <div>
          <h2>Roles we fill</h2>
          <ul>
            {roleTitles.slice(0, 8).map((title) => (
              <li key={title}>{title}</li>
            ))}
          </ul>
        </div>
        <nav aria-label="Company">
          <h2>Company</h2>
          <ul>
            {links.map(([path, label]) => (
              <li key={path}>
                <a href={path}>{label}</a>
              </li>
            ))}
          </ul>
        </nav>
      </div>
      <div className="container footer-base">
        <p>{abn ? `${tradingName} · ABN ${abn}` : tradingName}</p>
        <p>{address}</p>
      </div>
    </footer>
  );
}
