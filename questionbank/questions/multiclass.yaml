topic: multiclass
questions:
  - id: multiclass-definition-pick-the-task
    kind: single
    concepts: [multiclass-definition]
    difficulty: easy
    tags: [apply]
    prompt: Which task is multiclass classification?
    choices:
      - right: Sending each support ticket to exactly one of six departments
      - wrong: Marking each email as spam or not spam from six features
        why: Six features do not make six classes; the outcome is binary.
      - wrong: Giving each film as many of six genre tags as happen to suit it
        why: Several tags can hold at once, so this is multilabel.
        mistake: Multilabel taken for multiclass
      - wrong: Predicting each parcel's weight from six measurements
        why: The outcome is a quantity, so this is regression.
    explanation: >-
      In a multiclass problem the outcome has three or more categories and each case belongs to exactly one. What
      matters is the form of the outcome, not the number of features.

  - id: multiclass-definition-coded-species
    kind: truefalse
    concepts: [multiclass-definition]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Four bird species are stored under the codes 1, 2, 3 and 4. Because the codes are numbers, predicting a bird's
      species is best treated as a regression problem.
    answer: "false"
    explanation: >-
      The codes are arbitrary names: species 2 is not halfway between species 1 and 3. Each bird belongs to one of four
      unordered categories, so this is multiclass classification, however the labels are stored.

  - id: multiclass-definition-new-species
    kind: single
    concepts: [multiclass-definition]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A standard multiclass classifier is trained on photos of oak, ash and elm leaves. It is then shown a maple leaf.
      What does it predict?
    choices:
      - right: Whichever of the three trained classes gets the highest score
      - wrong: A fourth class, which it creates for unfamiliar leaves
        why: The set of classes is fixed in training.
      - wrong: No class, as all three probabilities fall to zero
        why: Its class probabilities total 1 for any input.
      - wrong: Each of the three classes that the leaf resembles
        why: A multiclass prediction is exactly one label.
        mistake: Multilabel taken for multiclass
    explanation: >-
      A multiclass model assumes that every case belongs to exactly one of its known classes. It will call the maple an
      oak, an ash or an elm, perhaps confidently. Handling other leaves takes an extra class or a rule for rejecting
      them.

  - id: one-vs-all-negative-rows
    kind: numeric
    concepts: [one-vs-all]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A training set has 8 classes with 50 rows each. A one-vs-all scheme fits its binary models without resampling. How
      many negative rows does each model train on?
    answer: 350
    mistakes:
      - answer: 50
        why: That is one-vs-one, where each model sees only two classes.
        mistake: One-vs-one and one-vs-all confused
      - answer: 400
        why: That is all of the rows, including the 50 positives.
    explanation: >-
      Each model takes one class as positive and the other seven as negative, giving $7 \times 50 = 350$ negatives. All
      eight models use the whole training set, and each faces imbalanced classes even though the original classes are
      balanced.

  - id: one-vs-all-low-scores
    kind: single
    concepts: [one-vs-all]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Three one-vs-all logistic models give a vehicle these probabilities: car 0.30, van 0.42 and bus 0.10. What does
      the standard one-vs-all rule do?
    choices:
      - right: It predicts van, the class with the top score
      - wrong: It predicts no class, as no score reaches 0.5
        why: The rule compares the scores with one another, not with a cutoff.
      - wrong: It predicts both car and van, as each beats the mean score
        why: A multiclass prediction is exactly one label.
        mistake: Multilabel taken for multiclass
      - wrong: It refits the models, as the scores must total 1
        why: The models are fitted separately, so nothing makes their outputs total 1.
    explanation: >-
      Each model answers its own yes-or-no question, so the outputs need not total 1 and may all be below 0.5. The
      predicted class is the one whose model is most confident.

  - id: softmax-three-scores
    kind: numeric
    concepts: [softmax]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A softmax layer receives the scores 3, 1 and 0 for three classes. What probability does it give the class that
      scored 3? Give three decimals.
    answer: 0.844
    tolerance: 0.001
    mistakes:
      - answer: 0.75
        why: That divides the raw score by the total; softmax exponentiates the scores first.
      - answer: 0.953
        why: That is the sigmoid of the score, which ignores the other classes.
      - answer: 0.881
        why: A score of 0 still adds $e^0 = 1$ to the denominator.
    explanation: >-
      Softmax exponentiates each score and divides by the total: $20.086/(20.086 + 2.718 + 1) \approx 0.844$.
      Exponentiating makes every term positive, and dividing makes the probabilities total 1.

  - id: softmax-shifted-scores
    kind: single
    concepts: [softmax]
    difficulty: hard
    tags: [apply]
    prompt: >-
      The same constant, 5, is added to every score that enters a softmax layer. What happens to the class
      probabilities?
    choices:
      - right: They are unchanged
      - wrong: They move closer to being equal
        why: That happens if raw scores are divided by their sum, but softmax depends only on differences.
      - wrong: The largest moves closer to 1
        why: That is the effect of multiplying the scores by 5, which widens their differences.
      - wrong: They all rise by the same factor
        why: They must still total 1, so they cannot all rise.
    explanation: >-
      Adding 5 multiplies every exponential by $e^5$, which cancels between numerator and denominator. Only differences
      between scores matter. Software uses this to avoid overflow, by subtracting the largest score first.

  - id: softmax-properties
    kind: multi
    concepts: [softmax]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Which statements hold for the output of softmax on any finite scores for three or more classes? Select all that
      apply.
    choices:
      - right: Every output is strictly between 0 and 1
      - right: The outputs total 1
      - right: Raising one score alone lowers all of the other outputs
      - right: The classes keep the same ranking as their scores
      - wrong: The largest output is always above 0.5
        why: Three equal scores give a third each.
    explanation: >-
      Each output is a positive exponential divided by the sum of them all, so the outputs are positive, total 1 and
      keep the order of the scores. The shared denominator makes the classes compete. The winner may still hold well
      under half of the probability.

  - id: multilabel-photo-tags
    kind: single
    concepts: [multilabel]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A photo may show any combination of beach, dog and sunset, or none of them. Which output layer suits a network
      that tags such photos?
    choices:
      - right: Three sigmoid units, each compared with a cutoff of its own
      - wrong: Three softmax units, taking the most probable
        why: That returns exactly one tag, even for a dog on a beach.
        mistake: Softmax used for overlapping labels
      - wrong: Four softmax units, with one of them for no tag
        why: This covers empty photos, but still cannot give two tags at once.
        mistake: Softmax used for overlapping labels
      - wrong: One sigmoid unit, split into three ranges
        why: One number on one scale cannot answer three separate questions this way.
    explanation: >-
      Each tag is a separate yes-or-no question, so each needs its own probability. Sigmoid outputs can all be high or
      all be low together, whereas softmax outputs compete for a total of 1.

  - id: multilabel-total-above-one
    kind: truefalse
    concepts: [multilabel]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A multilabel classifier gives an article probabilities of 0.9 for politics and 0.8 for economics. Both can be
      correct probabilities, even though they total more than 1.
    answer: "true"
    explanation: >-
      Probabilities must total at most 1 only for events that exclude one another. An article can be about both
      subjects, and these two numbers imply at least a 0.7 chance that it is.
