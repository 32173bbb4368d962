# Every kind and field of format 1. Like all files in this folder, it is never edited.
format: 1
topic: bagging
questions:
  - id: voters
    kind: single
    topic: random-forests
    concepts: [oob-error, bootstrap-sample]
    tags: [week 3, naïve]
    difficulty: hard
    prompt: |
      Which trees vote on row $i$?

      ![A blue patch](images/patch.png)
    choices:
      - right: Those grown without it
      - wrong: Those grown with it
        why: They have seen it.
        mistake: In-bag for out-of-bag
      - wrong: None of the above
    explanation: Only they give a **held-out** prediction.

  - id: impurities
    kind: multi
    prompt: Which measure impurity?
    choices: [Gini, Depth, Entropy]
    answer: [A, C]
    shuffle: false

  - id: twice
    kind: truefalse
    difficulty: easy
    prompt: A bootstrap sample can hold a row twice.
    answer: true

  - id: gini
    kind: numeric
    prompt: |
      What is this node's Gini impurity?

      | Cats | Dogs |
      |--:|--:|
      | 3 | 1 |
    answer: 0.375
    tolerance: 0.001
    mistakes:
      - answer: 0.625
        why: Take it from 1.
        mistake: Purity for impurity

  - id: share
    kind: numeric
    prompt: Of 200 rows, 74 are out of the bag. What share is that?
    answer: 37%
    tolerance: 1%

  - id: pasting
    kind: short
    prompt: Bagging without replacement is called ____.
    answer: [pasting, subagging]
    reserved: true

  - id: steps
    kind: order
    prompt: Put the steps in order.
    answer: [Sample, Fit, Average]

  - kind: card
    prompt: Why prune a tree?
    answer: To lower its variance
