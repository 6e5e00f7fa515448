// Generated from schemas/token-record.schema.json by `npm run generate`.

/**
 * One line of records.jsonl: a write and the tokens that led to it, or work without lines. Records never overlap, so they can be summed.
 */
export interface TokenRecordData {
  /**
   * The version of this format. From 2 on, a record has one day and one model, and its responses can be priced exactly.
   */
  version: 1 | 2;
  /**
   * When the work was done.
   */
  timestamp: string;
  /**
   * When the record was stored. Retention counts from here, and keeps a record without it.
   */
  stored_at?: string;
  /**
   * Where the counts come from: claude-code, codex or manual.
   */
  source: string;
  /**
   * The log's session.
   */
  session_id?: string;
  /**
   * Who did the work.
   */
  agent?: string;
  /**
   * True for work from a subagent's transcript.
   */
  sidechain?: boolean;
  /**
   * The model that it is priced by.
   */
  model?: string;
  /**
   * write, edit, delete, or other for work without a write.
   */
  operation?: string;
  /**
   * The file that was written, from the root of its project, or "(outside the project)".
   */
  file_path?: string;
  /**
   * The counts, and the ratios at the time of storing.
   */
  metrics: {
    /**
     * Fresh input plus cache writes.
     */
    tokens_input: number;
    /**
     * Output, reasoning included.
     */
    tokens_output: number;
    /**
     * Input that was read from the cache. It is in no ratio.
     */
    tokens_cache_read: number;
    /**
     * The output of responses whose writes succeeded.
     */
    tokens_useful: number;
    /**
     * Lines in writes that succeeded.
     */
    lines_generated: number;
    /**
     * The part of the input with which a session's first request filled the prompt cache. The status leaves it out.
     */
    tokens_warm_up: number;
    /**
     * Input plus output, over lines. Absent without lines.
     */
    tokens_per_line?: number;
    /**
     * Useful output over input plus output.
     */
    efficiency_ratio?: number;
  };
  /**
   * Absent without lines.
   */
  benchmark_comparison?: {
    /**
     * Tokens per line over the baseline.
     */
    vs_metagpt?: number;
    /**
     * The band that tokens per line falls in.
     */
    status?: 'excellent' | 'good' | 'acceptable' | 'warning' | 'poor';
  };
  /**
   * On a record that no log gave: tells it from an equal one, so that only a true copy is dropped after a merge.
   */
  id?: string;
  /**
   * Names the write, so that it is counted once.
   */
  write_id?: string;
  /**
   * This record's share of each response, so that no token is counted twice.
   */
  responses?: {
    /**
     * The response's id in its log.
     */
    id: string;
    /**
     * Input, output, cache reads and useful output.
     *
     * @minItems 4
     * @maxItems 4
     */
    tokens: number[];
    /**
     * The whole request, for its price: fresh input, cache writes, the cache writes kept for an hour, and the size of the prompt.
     *
     * @minItems 4
     * @maxItems 4
     */
    request?: number[];
  }[];
}
