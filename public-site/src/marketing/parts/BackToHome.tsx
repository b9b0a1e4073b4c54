import { ArrowLeft } from 'lucide-react';

export const BackToHome = () => (
  <a className="header-link" href="/">
    <ArrowLeft /> Back to Home
  </a>
);
