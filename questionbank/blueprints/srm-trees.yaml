title: Practice exam
subtitle: Trees and PCA for actuaries (SRM)
instructions: You may use a calculator. Keep full precision in your working, and round only at the end.
sections:
  - course: srm-trees
    count: 20
