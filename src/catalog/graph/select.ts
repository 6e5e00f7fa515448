import { count } from '../../common/text/phrases.ts';
import { isSelected, termKey, type Selection } from '../content/filter.ts';
import { endsAt, indexOf } from './links.ts';
import type { Edge, Graph, GraphNode } from './model.ts';

/** Past this many nodes, only those with the most links are drawn. */
export const MOST_NODES = 600;

export interface Choices {
  /** Terms of the facets `family`, `risk` and `kind`. */
  selection: Selection;
  focus?: { id: string; depth: 1 | 2 };
}

export interface Shown {
  graph: Graph;
  /** What is shown, in a phrase. */
  status: string;
}

function keepNodes(graph: Graph, keep: (node: GraphNode) => boolean): Graph {
  const nodes = graph.nodes.filter(keep);
  const ids = new Set(nodes.map(({ id }) => id));
  return { ...graph, nodes, edges: graph.edges.filter(({ from, to }) => ids.has(from) && ids.has(to)) };
}

/** The ids within so many links of one, the nearest first. Arrows are followed both ways. */
function within(graph: Graph, start: string, depth: number): Set<string> {
  const reached = new Set([start]);
  for (let step = 0; step < depth; step++) {
    for (const id of [...reached]) for (const { other } of endsAt(graph, id)) reached.add(other);
  }
  return reached;
}

function bestLinked(graph: Graph, focus?: string): Graph {
  const ranked = graph.nodes.map(({ id }) => id).sort((a, b) => endsAt(graph, b).length - endsAt(graph, a).length);
  const ids = new Set([...new Set([...(focus ? within(graph, focus, 1) : []), ...ranked])].slice(0, MOST_NODES));
  return keepNodes(graph, ({ id }) => ids.has(id));
}

function termKeysOf(graph: Graph, { family, risk }: GraphNode): string[] {
  const families = [family, ...(indexOf(graph).families.get(family)?.ancestors ?? [])];
  return [...families.map((id) => termKey('family', id)), ...(risk ? [termKey('risk', risk)] : [])];
}

function filter(whole: Graph, { selection, focus }: Choices): Graph {
  const kinds = selection.get('kind');
  const facets = new Map([...selection].filter(([facet]) => facet !== 'kind'));
  const edges = kinds ? whole.edges.filter(({ kind }) => kinds.includes(termKey('kind', kind))) : whole.edges;
  const linked = { ...whole, edges };
  const [inner, near] = focus ? [focus.depth - 1, focus.depth].map((depth) => within(linked, focus.id, depth)) : [];
  // A link between two patterns of the outermost ring says nothing about the focus.
  const isRelevant = ({ from, to }: Edge): boolean => !inner || inner.has(from) || inner.has(to);
  return keepNodes(
    { ...whole, edges: edges.filter(isRelevant) },
    (node) => node.id === focus?.id || ((near?.has(node.id) ?? true) && isSelected(termKeysOf(whole, node), facets)),
  );
}

/** The part of the graph to draw for a visitor's choices. */
export function selectGraph(whole: Graph, choices: Choices = { selection: new Map() }): Shown {
  const chosen = filter(whole, choices);
  const { nodes, edges } = chosen;
  const status = `${count(nodes.length, 'pattern')}, ${count(edges.length, 'link')}`;
  if (nodes.length <= MOST_NODES) return { graph: chosen, status };
  return {
    graph: bestLinked(chosen, choices.focus?.id),
    status: `${status}. Only the ${MOST_NODES} best linked are drawn, so filter or search for the rest`,
  };
}
