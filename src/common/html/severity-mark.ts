import { capitalise } from '../text/phrases.ts';
import { html, type Html } from './html.ts';

/** The severity of a violation or a finding. Styled by severity.css. */
export const severityMark = (severity: string): Html =>
  html`<span class="severity" data-severity="${severity}">${capitalise(severity)}</span>`;
