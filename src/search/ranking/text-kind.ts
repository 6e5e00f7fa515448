import { tokenize } from '../../common/text/words.ts';
import { featuresOf, isLetters, type Feature, type Word } from './features.ts';

/** A logistic regression that tells one kind of text from another, such as a job from a failure. It is plain data. */
export type KindClassifier = Record<Feature, number>;

const EPOCHS = 12;
const LEARNING_RATE = 1.5;

const START: Word = { word: '^', stem: '^' };

/** Whole words and pairs say what kind a text is, and so does its first word. Runs of letters say only its topic. */
function kindFeatures(words: readonly Word[]): Feature[] {
  return words.length > 0 ? [...featuresOf([START, ...words])].filter((one) => !isLetters(one)) : [];
}

/** Learns to tell `texts` from `others`, and keeps the `size` features that tell most. */
export function trainKindClassifier(texts: readonly string[], others: readonly string[], size: number): KindClassifier {
  if (texts.length === 0 || others.length === 0) return {};
  const total = texts.length + others.length;
  const rows = new Map<Feature, number>();
  const rowOf = (feature: Feature): number => rows.get(feature) ?? rows.set(feature, rows.size).size - 1;
  // Each side counts the same in all, and the two are dealt evenly through a pass.
  const samples = [others, texts]
    .flatMap((side, label) =>
      side.map((text, at) => ({
        features: kindFeatures(tokenize(text)).map(rowOf),
        label,
        rate: LEARNING_RATE * Math.min(4, total / (2 * side.length)),
        turn: ((at + 1) * Math.SQRT2) % 1,
      })),
    )
    .sort((a, b) => a.turn - b.turn);
  const weights = new Float64Array(rows.size);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const { features, label, rate } of samples) {
      const scale = 1 / Math.sqrt(features.length || 1);
      const logOdds = scale * features.reduce((sum, row) => sum + (weights[row] ?? 0), 0);
      const step = (rate / Math.sqrt(epoch)) * scale * (label - 1 / (1 + Math.exp(-logOdds)));
      for (const row of features) weights[row] = (weights[row] ?? 0) + step;
    }
  }
  const strongest = [...rows]
    .map(([feature, row]) => [feature, weights[row] ?? 0] as const)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, size);
  return Object.fromEntries(strongest.map(([feature, weight]) => [feature, Math.round(weight * 100) / 100]));
}

/** Above 0 where a text is more like the classifier's `texts` than its `others`. */
export function kindLogOdds(classifier: KindClassifier, words: readonly Word[]): number {
  const features = kindFeatures(words);
  return features.reduce((sum, feature) => sum + (classifier[feature] ?? 0), 0) / Math.sqrt(features.length || 1);
}
