import { dot } from '../embeddings/vectors.ts';
import { embedQuery, type Embedder, type EmbedOptions } from '../embeddings/embedder.ts';
import { vectorsFor, type VectorStore } from './passage-vectors.ts';

/** A pattern, as short texts that each say what it is about. */
export interface Subject {
  id: string;
  passages: string[];
}

/** How close a text is in meaning to one subject. Each figure is a cosine, from -1 to 1. */
export interface Meaning {
  /** With the mean of its passages. */
  similarity: number;
  /** The same, once what all the subjects have in common is taken out. */
  distinct: number;
  /** With its closest passage. */
  nearest: number;
  passage: string;
}

/** By the subject's id. */
export type Meanings = ReadonlyMap<string, Meaning>;

/** `leftOut` is a passage to ignore, so that an example can be scored as a new text would be. */
export type MeaningReader = (text: string, leftOut?: string) => Promise<Meanings>;

/** The mean of a few subjects is mostly their own meaning, so less of it is taken out. */
const MEAN_SHRINKAGE = 4;

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((part) => part / length);
}

function sumOver(vectors: readonly Float32Array[], divisor: number): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + (vector[at] ?? 0) / divisor;
  }
  return sum;
}

/** Prepares subjects for comparing with many texts. Of two subjects with one id, the later counts. */
export async function createMeaningReader(
  subjects: readonly Subject[],
  embedder: Embedder,
  store: VectorStore = new Map(),
  onProgress?: EmbedOptions['onProgress'],
): Promise<MeaningReader> {
  const packed = await vectorsFor(
    subjects.flatMap(({ passages }) => passages),
    embedder,
    store,
    onProgress,
  );
  const units = new Map([...packed].map(([passage, vector]) => [passage, unit(new Float32Array(vector))]));
  const vectorsOf = (passages: string[]): Float32Array[] => passages.flatMap((passage) => units.get(passage) ?? []);
  const centreOf = (passages: string[]): Float32Array => sumOver(vectorsOf(passages), passages.length);
  const mean = sumOver(
    subjects.map(({ passages }) => centreOf(passages)),
    subjects.length + MEAN_SHRINKAGE,
  );
  const lessMean = (vector: Float32Array): Float32Array => unit(vector.map((part, at) => part - (mean[at] ?? 0)));

  function comparerFor(passages: string[]): (query: Float32Array, distinctQuery: Float32Array) => Meaning {
    const [vectors, centre] = [vectorsOf(passages), centreOf(passages)];
    const [direction, distinctDirection] = [unit(centre), lessMean(centre)];
    return (query, distinctQuery) => {
      const cosines = vectors.map((vector) => dot(query, vector));
      const nearest = cosines.reduce((most, cosine) => Math.max(most, cosine), -1);
      const passage = passages[cosines.indexOf(nearest)] ?? '';
      return { similarity: dot(query, direction), distinct: dot(distinctQuery, distinctDirection), nearest, passage };
    };
  }

  const prepared = subjects.map((subject) => ({ ...subject, compare: comparerFor(subject.passages) }));
  return async (text, leftOut) => {
    const query = units.get(text) ?? Float32Array.from(await embedQuery(embedder, text));
    const distinctQuery = lessMean(query);
    return new Map(
      prepared.map(({ id, passages, compare }) => {
        const kept = passages.filter((passage) => passage !== leftOut);
        return [id, (kept.length < passages.length ? comparerFor(kept) : compare)(query, distinctQuery)];
      }),
    );
  };
}
