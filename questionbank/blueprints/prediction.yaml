title: Practice exam
subtitle: Predictive modelling
instructions: You may use a calculator. Keep full precision in your working, and round only at the end.
sections:
  - course: prediction
    count: 20
