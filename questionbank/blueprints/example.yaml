# A blueprint says what an exam holds. Only `sections` is required.
#     quizgen exam --blueprint blueprint.yaml --roster class.csv
title: Midterm exam
subtitle: Statistical learning
date: 14 March                # printed as you write it
duration: 60 minutes          # or 1 h 30 min; left out, it is estimated
paper: a4                     # or letter
answer_sheet: true            # a last sheet for all the answers

# Instructions and the formula sheet are Markdown with $LaTeX$.
instructions: |
  Answer **all** questions. You may use a calculator, but no notes.
formula_sheet: |
  For a node with class shares $p_1, \dots, p_K$, the Gini impurity and the entropy are
  $$G = 1 - \sum_k p_k^2, \qquad H = -\sum_k p_k \log p_k.$$

  | Rate | Definition |
  |:--|:--|
  | Sensitivity | $TP / (TP + FN)$ |
  | Specificity | $TN / (TN + FP)$ |

# A section picks by course, topic, concept, kind, difficulty or id: `quizgen topics` and
# `quizgen list` show the names. A question must fit every line, by any one of that line's values.
sections:
  - title: "Part A: Concepts"
    topic: [trees, bagging, resampling]
    kind: [single, truefalse]
    difficulty: [easy, medium]
    generated: false          # written questions only; true is generators only
    count: 8                  # each is worth 1 point unless you say otherwise

  - title: "Part B: Several answers"
    instructions: Each wrong letter cancels part of what the right ones earn.
    course: ensembles
    kind: multi
    count: 2
    points: 2                 # for each question
    partial_credit: true      # for select-all and ordering questions

  - title: "Part C: Calculations"
    instructions: Show your working in the space below each question.
    id: [split-gini, oob-probability, confusion-metrics]   # without a count: one of each
    kind: numeric             # a generator also serves as single, that is, multiple choice
    points: 3
    shuffle: false            # keep this order in every variant
