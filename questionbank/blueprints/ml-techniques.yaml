title: Practice exam
subtitle: Machine learning techniques
instructions: You may use a calculator. Keep full precision in your working, and round only at the end.
sections:
  - course: ml-techniques
    count: 20
