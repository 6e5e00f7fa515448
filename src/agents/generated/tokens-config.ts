// Generated from schemas/tokens-config.schema.json by `npm run generate`.

export interface TokensConfigData {
  /**
   * Whether anything is recorded. Reports on what is already stored still work.
   */
  enabled: boolean;
  /**
   * The bounds of each status, in tokens per line.
   */
  benchmark: {
    /**
     * The baseline that vs_metagpt divides by, and the most that is "excellent".
     */
    metagpt_baseline: number;
    /**
     * The most that is "good".
     */
    target_efficiency: number;
    /**
     * The most that is "acceptable". Past it the hook warns, and past twice it the status is "poor".
     */
    warning_threshold: number;
  };
  /**
   * What a record names. What is switched off is neither stored nor reported.
   */
  tracking: {
    /**
     * The agent that did the work.
     */
    per_agent: boolean;
    /**
     * The kind of write.
     */
    per_operation: boolean;
    /**
     * The file that was written.
     */
    per_file: boolean;
  };
  /**
   * Which figures are worked out. The counts themselves are always kept.
   */
  metrics: {
    /**
     * Tokens over lines, with the status and the warning that follow from it.
     */
    tokens_per_line: boolean;
    /**
     * Tokens over the number of files written.
     */
    tokens_per_artifact: boolean;
    /**
     * A row for each session in reports.
     */
    total_session_tokens: boolean;
    /**
     * The output of responses whose writes succeeded, over input plus output.
     */
    efficiency_ratio: boolean;
  };
  /**
   * Where records are kept, and for how long.
   */
  storage: {
    /**
     * A folder, from the project's root.
     */
    path: string;
    /**
     * How long a record is kept, counted from when it was stored.
     */
    retention_days: number;
  };
}
