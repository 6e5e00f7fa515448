import { groupBy } from '../../common/collections.ts';
import { html, type Content, type Html } from '../../common/html/html.ts';
import { separated } from '../../common/html/text.ts';
import type { Href } from '../../common/urls.ts';
import type { Pattern } from '../content/model.ts';
import { familyGroup, familyMark, patternLink } from './marks.ts';

type Feature = Pattern['frameworks'][number];

/** More would be too narrow to read. With more frameworks than this, a column of double width lists the rarer ones. */
const MAX_COLUMNS = 8;

/** "Pydantic AI" and "pydanticai" are one framework, but "C#" and "C++" are two. */
const keyOf = (framework: string): string => framework.toLowerCase().replace(/[\s._-]/g, '');

/** The frameworks that entries name, the most often named first. */
export function frameworkNames(patterns: Pattern[]): string[] {
  const named = patterns.flatMap(({ frameworks }) => frameworks.map(({ framework }) => framework));
  return [...groupBy(named, keyOf).values()].sort((a, b) => b.length - a.length).flatMap((same) => same[0] ?? []);
}

const featureLink = ({ name, url }: Feature): Html => html`<a href="${url}" rel="noreferrer">${name}</a>`;
const namedFeature = (feature: Feature): Html => html`<div>${feature.framework}: ${featureLink(feature)}</div>`;

const cell = (label: string, content: Content): Html =>
  content ? html`<td data-label="${label}"><div>${content}</div></td>` : html`<td></td>`;

/** Patterns against frameworks, by family. A narrow screen shows each row as a list. */
export function frameworkTable(patterns: Pattern[], href: Href): Html {
  const names = frameworkNames(patterns);
  const hasOthers = names.length > MAX_COLUMNS;
  const columns = hasOthers ? names.slice(0, MAX_COLUMNS - 2) : names;
  const headings = ['Pattern', ...columns, ...(hasOthers ? ['Others'] : [])];

  function row(pattern: Pattern): Html {
    const byColumn = groupBy(pattern.frameworks, ({ framework }) =>
      columns.find((name) => keyOf(name) === keyOf(framework)),
    );
    const cells = columns.map((name) => {
      const features = byColumn.get(name);
      return cell(name, features && separated(features.map(featureLink)));
    });
    return html`<tr>
      <th scope="row">${patternLink(pattern, href)}</th>
      ${cells} ${hasOthers && cell('Others', byColumn.get(undefined)?.map(namedFeature))}
    </tr>`;
  }

  const family = (members: Pattern[]): Content =>
    members[0] &&
    html`<tbody>
      <tr>
        <th scope="rowgroup" colspan="${headings.length}">
          ${familyMark(familyGroup(members[0]))}${familyGroup(members[0]).label}
        </th>
      </tr>
      ${members.map(row)}
    </tbody>`;
  return html`<table class="framework-table${hasOthers && ' with-others'}">
    <thead>
      <tr>
        ${headings.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    ${[...groupBy(patterns, ({ pattern_family }) => pattern_family?.id).values()].map(family)}
  </table>`;
}
