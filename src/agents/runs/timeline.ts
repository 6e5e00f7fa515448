import { answerCall, inputHash, sizeOf, withoutImages } from './call-steps.ts';
import type { CallEvent, ReplyEvent, ResultEvent, Run, RunEvent } from './events.ts';
import { clip, showInput } from './excerpts.ts';
import type { CallStep, MessageStep, Request, Step, Timeline } from './steps.ts';
import { callClassifier } from './tool-kinds.ts';
import { finalUsage } from './usage.ts';

/** How much of a reply is kept for a finding that asks for it. */
const FINDING_TEXT_LENGTH = 4000;

export interface TimelineOptions {
  /** How many characters of each text to keep for showing. By default, none. */
  detailLength?: number;
  /** Whether a finding needs a reply's text. `previous` is the step before it. */
  needsText(text: string, previous: Step | undefined): boolean;
}

export interface TimelineBuilder {
  timeline: Timeline;
  add(event: RunEvent, line: number | undefined): void;
}

/** Turns the events of one run into its steps. */
export function timelineBuilder(run: Run, { detailLength, needsText }: TimelineOptions): TimelineBuilder {
  const timeline: Timeline = { run, steps: [], calls: [], requests: [], strayResults: 0 };
  const { steps, calls, requests } = timeline;
  const requestsById = new Map<string, Request>();
  /** Ids can recur, so a result answers the latest open call with its id. */
  const openCalls = new Map<string, CallStep[]>();
  const classifiers = new Map<string, ReturnType<typeof callClassifier>>();
  /** What the current reply has said and called, because a log can repeat a line. */
  const told = new Set<string>();
  let current: Request | undefined;
  let line: number | undefined;

  const detailOf = (text: string | undefined): string | undefined =>
    detailLength && text !== undefined ? clip(withoutImages(text), detailLength) : undefined;

  function addMessage(kind: MessageStep['kind'], size: number, text?: string, request?: Request): void {
    steps.push({ kind, number: steps.length + 1, line, size, request, text });
  }

  /** A reply starts as a placeholder step, which its first text or call replaces. */
  function dropPlaceholder(request: Request | undefined): void {
    const last = steps.at(-1);
    if (last?.kind === 'reply' && last.request === request && last.size === 0) steps.pop();
  }

  function addReply({ id, model, time, usage, sideRequests, hitOutputLimit = false, text }: ReplyEvent): void {
    let request = requestsById.get(id);
    if (!request) {
      const sameModel = model === current?.model ? current?.model : model;
      request = { id, model: sameModel, time, usage, sideRequests, hitOutputLimit, calls: 0, saidSomething: false };
      requests.push((current = request));
      requestsById.set(id, request);
      told.clear();
      addMessage('reply', 0, undefined, request);
    }
    if (usage) request.usage = finalUsage(request.usage, usage);
    request.sideRequests = sideRequests ?? request.sideRequests;
    request.hitOutputLimit ||= hitOutputLimit;
    if (request !== current || text === undefined || told.has(text)) return;
    told.add(text);

    const said = text.trim();
    if (!said && (request.saidSomething || request.calls > 0)) return;
    dropPlaceholder(request);
    request.saidSomething ||= said !== '';
    const isNeeded = !said || needsText(said, steps.at(-1));
    addMessage(
      'reply',
      said.length,
      detailOf(said) ?? (isNeeded ? clip(said, FINDING_TEXT_LENGTH) : undefined),
      request,
    );
  }

  function addCall({ id, reply, tool, input, unparsable = false }: CallEvent): void {
    const request = reply === undefined ? undefined : requestsById.get(reply);
    const isRepeatedLine = request === current ? told.has(id) : Boolean(request?.calls);
    if (run.format === 'claude-code' && isRepeatedLine) return;
    told.add(id);
    dropPlaceholder(request);
    if (request) request.calls++;
    const classify = classifiers.get(tool) ?? callClassifier(tool);
    classifiers.set(tool, classify);
    const { effect, runs, subject } = classify(input);
    const step: CallStep = {
      kind: 'call',
      number: steps.length + 1,
      line,
      size: sizeOf(input),
      request,
      tool,
      subject,
      effect,
      runs,
      unparsable,
      inputHash: inputHash(tool, input, runs),
      outcome: 'unanswered',
      resultHash: undefined,
      resultSize: 0,
      error: undefined,
      detail: detailLength ? { input: input === undefined ? undefined : detailOf(showInput(input)) } : undefined,
    };
    steps.push(step);
    calls.push(step);
    openCalls.set(id, [...(openCalls.get(id) ?? []), step]);
  }

  function addResult(result: ResultEvent): void {
    const open = openCalls.get(result.call) ?? [];
    // Calls of one reply that share an id, or have none, are answered in their order.
    const first = open.findIndex(({ request }) => request && request === open.at(-1)?.request);
    const [step] = open.splice(first, 1);
    if (open.length === 0) openCalls.delete(result.call);
    if (!step) return void timeline.strayResults++;
    answerCall(step, result);
    if (step.detail) step.detail.result = detailOf(result.text);
  }

  function add(event: RunEvent, at: number | undefined): void {
    line = run.format === 'messages' ? undefined : at;
    if (event.kind === 'reply') addReply(event);
    else if (event.kind === 'call') addCall(event);
    else if (event.kind === 'result') addResult(event);
    else if (event.kind !== 'start') addMessage(event.kind, event.text?.length ?? 0, detailOf(event.text));
  }

  return { timeline, add };
}
