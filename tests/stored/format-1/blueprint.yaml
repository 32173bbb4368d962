format: 1
title: Midterm
subtitle: Ensembles
date: 14 March
duration: 1 h 30 min
paper: letter
answer_sheet: true
instructions: Answer **all** questions.
formula_sheet: $G = 1 - \sum_k p_k^2$ ![A blue patch](questions/images/patch.png)
sections:
  - title: Concepts
    instructions: No working is needed.
    topic: [bagging, random-forests]
    generated: false
    count: 8
    points: 1.5
    partial_credit: true
  - id: node-gini
    kind: numeric
    points: 3
  - id: spline-df
    kind: single
