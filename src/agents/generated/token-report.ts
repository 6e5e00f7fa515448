// Generated from schemas/token-report.schema.json by `npm run generate`.

/**
 * What `token-report --format json` prints. A figure or a table that the configuration switches off is absent.
 */
export interface TokenReportData {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * When the report was made.
   */
  generated_at: string;
  /**
   * What the records were narrowed to.
   */
  filters?: {
    /**
     * Only this agent.
     */
    agent?: string;
    /**
     * Only work from this time on.
     */
    since?: string;
  };
  /**
   * The bounds of each status, in tokens per line.
   */
  benchmark: {
    /**
     * The most that is "excellent".
     */
    metagpt_baseline: number;
    /**
     * The most that is "good".
     */
    target_efficiency: number;
    /**
     * The most that is "acceptable".
     */
    warning_threshold: number;
    /**
     * How far the baseline can be trusted.
     */
    note: string;
  };
  /**
   * How far the costs can be trusted.
   */
  pricing?: {
    /**
     * Which prices they are.
     */
    note: string;
    /**
     * The models that the price list lacks.
     */
    unpriced_models: string[];
    /**
     * Version 1 records from logs, whose cache writes are priced as fresh input until their logs are imported again.
     */
    outdated_records: number;
  };
  totals: TokenRow;
  /**
   * Most tokens first.
   */
  by_agent?: TokenRow[];
  /**
   * Most tokens first.
   */
  by_operation?: TokenRow[];
  /**
   * Most tokens first.
   */
  by_file?: TokenRow[];
  /**
   * Days in UTC, earliest first.
   */
  by_day: TokenRow[];
  /**
   * Most tokens first.
   */
  by_session?: TokenRow[];
  /**
   * Most tokens first.
   */
  by_model?: TokenRow[];
}
/**
 * Sums over some records, and ratios of those sums.
 */
export interface TokenRow {
  /**
   * The agent, operation, file, day, session or model. Absent in the totals, and for records that name none.
   */
  name?: string;
  /**
   * How many records were summed.
   */
  records: number;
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
   * Input plus output, over lines. Null without lines.
   */
  tokens_per_line?: number | null;
  /**
   * Input plus output, over distinct files. Null without files.
   */
  tokens_per_artifact?: number | null;
  /**
   * Useful output over input plus output. Null without tokens.
   */
  efficiency_ratio?: number | null;
  /**
   * The band that tokens per line falls in, without the warm-up.
   */
  status?: 'excellent' | 'good' | 'acceptable' | 'warning' | 'poor' | null;
  /**
   * Tokens per line over the baseline. Only with --benchmark.
   */
  vs_metagpt?: number | null;
  /**
   * US dollars at list prices, without the unpriced tokens. Null if none could be priced.
   */
  cost_usd?: number | null;
  /**
   * Input, output and cache reads of models that the price list lacks.
   */
  tokens_unpriced?: number;
  /**
   * The part of the input with which a session's first request filled the prompt cache. The status leaves it out.
   */
  tokens_warm_up?: number;
}
