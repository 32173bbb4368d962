title: Practice exam
subtitle: Flexible models
instructions: You may use a calculator. Keep full precision in your working, and round only at the end.
sections:
  - course: flexible-models
    count: 20
