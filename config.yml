recipe: default.v1
assistant_id: stridecoach
language: en

pipeline:
  # spaCy tokens and patterns, and trained heads over a transformer encoder: see bot/language.
  - name: bot.agent.nlu.SmartReader

policies:
  - name: policies.stage_phase.StagePhasePolicy
  - name: RulePolicy
    enable_fallback_prediction: false
