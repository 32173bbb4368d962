title: Practice exam
subtitle: Ensemble methods
instructions: You may use a calculator. Keep full precision in your working, and round only at the end.
sections:
  - course: ensembles
    count: 20
