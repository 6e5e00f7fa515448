// Every name has a row of its own, because a force simulation cannot keep long labels apart.
import { BOLD, LINE_HEIGHT, wrapLabel } from './labels.ts';
import { endsAt, indexOf, linkLabelOf, styleOf } from './links.ts';
import type { Graph, GraphNode } from './model.ts';
import { bottomOf, packRegions, REGION_GAP, type Caption, type Region, type Row } from './regions.ts';

/** The width of the page's column on a desktop screen, which the build draws for. */
export const FULL_WIDTH = 1184;
/** Under this width, rows are tall enough for a finger, and a focus has its neighbours below it. */
const WIDE_FROM = 700;
/** The space to the left of each column, where links inside that column run. */
export const GUTTER = 16;
const COLUMN_WIDTH = 195;
const ROW_PADDING = { pointer: 3, touch: 13, captioned: 8 };
const FOCUS = { width: 170, columnWidth: 290, lowestMiddle: 240 };
const HEADING_HEIGHT = 52;

export interface Layout {
  width: number;
  height: number;
  regions: Region[];
  /** Every pattern's row, by its id. */
  rows: Map<string, Row>;
  /** The pattern in focus, which stands in no region. */
  focus?: Row;
  /** Under a focus, where the patterns that are two links away start. */
  outerTop?: number;
}

function mapOf(graph: Graph, nodes: GraphNode[], width: number, top: number): Region[] {
  const columns = Math.max(2, Math.floor(width / COLUMN_WIDTH));
  const step = Math.floor(width / columns);
  const lefts = Array.from({ length: columns }, (_, at) => GUTTER + at * step);
  const rowPadding = width < WIDE_FROM ? ROW_PADDING.touch : ROW_PADDING.pointer;
  return packRegions(graph, nodes, { width: step - GUTTER, rowPadding }, lefts, top);
}

/** The focus with its neighbours on both sides, or below it. Each neighbour says how the two are linked. */
function around(graph: Graph, node: GraphNode, neighbours: GraphNode[], width: number): [Row, Region[]] {
  const captionsOf = ({ id }: GraphNode, room: number): Caption[] =>
    endsAt(graph, node.id)
      .filter(({ other }) => other === id)
      .map((end) => ({ lines: wrapLabel(linkLabelOf(graph, end), room, Infinity), style: styleOf(graph, end.edge) }));
  const pill = (x: number, pillWidth: number): Row => {
    const lines = wrapLabel(node.name, (pillWidth - 14) / BOLD, 4);
    return { node, lines, captions: [], x, y: 1, width: pillWidth, height: lines.length * LINE_HEIGHT + 20 };
  };
  const column = { rowPadding: ROW_PADDING.captioned, captionsOf };

  if (width < WIDE_FROM) {
    const focus = pill(2 * GUTTER, width - 2 * GUTTER - 1);
    const top = bottomOf([focus]) + REGION_GAP;
    return [focus, packRegions(graph, neighbours, { ...column, width: focus.width }, [focus.x], top)];
  }
  const columnWidth = Math.min(FOCUS.columnWidth, Math.floor(width * 0.28));
  const lefts = [width - columnWidth, GUTTER];
  const regions = packRegions(graph, neighbours, { ...column, width: columnWidth }, lefts, 0);
  const focus = pill(Math.round((width + GUTTER - FOCUS.width) / 2), FOCUS.width);
  const middle = Math.min(bottomOf(regions) / 2, FOCUS.lowestMiddle);
  return [{ ...focus, y: Math.max(1, Math.round(middle - focus.height / 2)) }, regions];
}

function placeAll(graph: Graph, width: number, focusId: string): Pick<Layout, 'regions' | 'focus' | 'outerTop'> {
  const node = indexOf(graph).nodes.get(focusId);
  if (!node) return { regions: mapOf(graph, graph.nodes, width, 0) };
  const near = new Set(endsAt(graph, focusId).map(({ other }) => other));
  const neighbours = graph.nodes.filter(({ id }) => near.has(id));
  const outer = graph.nodes.filter(({ id }) => id !== focusId && !near.has(id));
  const [focus, regions] = around(graph, node, neighbours, width);
  if (outer.length === 0) return { focus, regions };
  const outerTop = bottomOf([focus, ...regions]) + HEADING_HEIGHT;
  return { focus, regions: [...regions, ...mapOf(graph, outer, width, outerTop)], outerTop };
}

export function layOut(graph: Graph, width: number, focusId = ''): Layout {
  const placed = placeAll(graph, width, focusId);
  const rows = [...(placed.focus ? [placed.focus] : []), ...placed.regions.flatMap((region) => region.rows)];
  const height = bottomOf([...rows, ...placed.regions]) + 2;
  return { ...placed, width, height, rows: new Map(rows.map((row) => [row.node.id, row])) };
}
