topic: ensembles
questions:
  - id: ensemble-idea-spot-one
    kind: single
    concepts: [ensemble-idea]
    difficulty: easy
    tags: [apply]
    prompt: Four teams predict house prices. Which team has built an ensemble?
    choices:
      - right: One that averages a tree, a lasso and a kNN model
      - wrong: One that fits a tree, a lasso and a kNN model and keeps the best of them
        why: 'That is model selection: a single model makes the final prediction.'
        mistake: Model selection taken for an ensemble
      - wrong: One that fits a single tree to the pooled sales of three cities
        why: Pooling data sets still leaves one model.
      - wrong: One that scores a single lasso fit by three different error measures
        why: Several measures describe one model; no predictions are combined.
    explanation: >-
      An ensemble turns the predictions of several fitted models into one prediction. The members need not be trees, nor
      of the same kind. Comparing models and discarding the losers combines nothing.

  - id: ensemble-idea-regression-statements
    kind: single
    concepts: [ensemble-idea]
    difficulty: hard
    tags: [apply, roman]
    shuffle: false
    prompt: |-
      The predictions of five regression models are averaged with equal weights. Which statements must be true on any test set?

      I. The average has an MSE no larger than the mean of the five members' MSEs.

      II. The average has an MSE no larger than that of the best member.

      III. The average has an MSE no larger than that of the worst member.
    choices:
      - wrong: I only
        why: III follows from I, since the mean of the five MSEs cannot exceed the largest.
      - wrong: III only
        why: 'I holds too: the square of a mean error never exceeds the mean of the squared errors.'
      - wrong: I and II only
        why: 'II can fail: averaging a perfect model with four poor ones spoils it.'
      - right: I and III only
      - wrong: I, II and III
        why: 'II can fail: averaging a perfect model with four poor ones spoils it.'
    explanation: >-
      Squared error is convex, so on every row the average's squared error is at most the members' mean squared error.
      That gives I, and therefore III. Beating the best member is common but not guaranteed, because poor members can
      drag down a very good one.

  - id: ensemble-idea-membership-statements
    kind: single
    concepts: [ensemble-idea]
    difficulty: easy
    tags: [recall, roman]
    shuffle: false
    prompt: |-
      Which statements about ensemble methods are true?

      I. The base models must be decision trees.

      II. They apply to classification but not to regression.

      III. The base models must be fitted independently of one another.
    choices:
      - right: None of them
      - wrong: I only
        why: Trees are popular members, but any kind of model can serve.
      - wrong: II only
        why: Numeric predictions can be combined too, for instance by averaging.
      - wrong: III only
        why: Boosting is an ensemble method, and each of its members depends on the earlier ones.
      - wrong: I, II and III
        why: Each statement adds a restriction that ensembles do not have.
    explanation: >-
      All that defines an ensemble is that several models contribute to one prediction. Members may be of any kind, may
      predict classes or numbers, and may be fitted separately (bagging) or in sequence (boosting).

  - id: ensemble-idea-claim-statements
    kind: single
    concepts: [ensemble-idea]
    difficulty: medium
    tags: [apply, roman]
    shuffle: false
    prompt: |-
      Three models predict a claim of 100 as 90, 104 and 112. An ensemble predicts their mean. Which statements are true for this claim?

      I. The ensemble's absolute error equals the mean of the members' absolute errors.

      II. The ensemble is closer to the truth than every member.

      III. The ensemble overestimates the claim.
    choices:
      - wrong: None of them
        why: The mean is 102, so both II and III hold.
      - wrong: I only
        why: 'The members'' mean absolute error is 26/3, but the ensemble''s is 2: signed errors cancel.'
      - wrong: II only
        why: III holds too, since 102 is above 100.
      - wrong: I and III only
        why: The members' mean absolute error is 26/3, not 2, and II holds.
      - right: II and III only
    explanation: >-
      The ensemble predicts $(90 + 104 + 112)/3 = 102$, which is 2 too high, while the members miss by 10, 4 and 12.
      Errors of opposite sign cancel in the mean, which is how a combination can beat all of its parts.

  - id: ensemble-diversity-independent-voters
    kind: numeric
    concepts: [ensemble-diversity, hard-voting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three binary classifiers are each right with probability 0.7, independently of one another. What is the
      probability that their majority vote is right? Give three decimals.
    answer: 0.784
    mistakes:
      - answer: 0.343
        why: That is the chance that all three are right; two are enough.
      - answer: 0.441
        why: That is the chance that exactly two are right; add the case of all three.
      - answer: 0.973
        why: That is the chance that at least one is right, but one alone is outvoted.
      - answer: 0.7
        why: That would be the answer if the three always erred together.
    explanation: >-
      The vote is right when three or exactly two members are: $0.7^3 + 3(0.7)^2(0.3) = 0.784$. The gain over 0.7 comes
      from the members erring on different cases. Three identical classifiers would stay at 0.7.

  - id: ensemble-diversity-fifty-runs
    kind: single
    concepts: [ensemble-diversity]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A deterministic algorithm is run 50 times on the same training rows with the same settings, and the 50 predictions
      are averaged. How does the test error compare with that of one run?
    choices:
      - right: It is exactly the same
      - wrong: It is lower, as the variance is divided by 50
        why: That needs uncorrelated members. These are perfectly correlated.
        mistake: Correlation between members ignored
      - wrong: It is lower, as the biases cancel out
        why: Every run has the same bias, and the average keeps it.
      - wrong: It is higher, as 50 models overfit more
        why: The average is the same function as a single run, so it fits no more closely.
    explanation: >-
      The 50 models are copies, so their mean is the original model. Averaging helps only when members make different
      errors, which is why ensembles vary the rows, the features or the algorithm.

  - id: ensemble-diversity-sources
    kind: multi
    concepts: [ensemble-diversity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      An ensemble's regression trees are all identical. Which changes could give its members different predictions from
      one another? Select all that apply.
    choices:
      - right: Fitting each tree to its own bootstrap sample
      - right: Offering each split a random subset of the features
      - right: Giving each tree a different maximum depth
      - wrong: Standardising the features once, before fitting all of the trees
        why: Every tree still sees the same data, and rescaling does not change a tree's partition anyway.
      - wrong: Doubling the number of trees, each fitted as before
        why: More copies of one tree are still copies.
    explanation: >-
      Members differ when something in their fitting differs: the rows, the candidate features or the model's size. A
      change applied equally to every member leaves them alike, so their errors still coincide.

  - id: weak-learner-four-classifiers
    kind: single
    concepts: [weak-learner]
    difficulty: medium
    tags: [apply]
    prompt: Two classes are equally common. Which classifier is a weak learner, in the sense that boosting uses?
    choices:
      - right: A one-split tree with an error rate of 0.44 on training and new data
      - wrong: A fully grown tree with no training errors and a test error rate of 0.15
        why: This tree is unstable, but far better than chance.
        mistake: Unstable taken for weak
      - wrong: A rule that always predicts one class, with an error rate of 0.5
        why: That is no better than guessing; a weak learner has a small edge.
      - wrong: A logistic regression with an error rate of 0.05 on new data
        why: This is a strong learner, however simple its form.
    explanation: >-
      With balanced classes, guessing has an error rate of 0.5, and a weak learner does only a little better. Weakness
      is about accuracy, not about being a single tree or having high variance.

  - id: weak-learner-one-split
    kind: short
    concepts: [weak-learner, adaboost, gradient-boosting]
    difficulty: easy
    tags: [recall]
    prompt: A common weak learner is a decision tree with exactly one split, known as a decision ____.
    answer: [stump, stumps, decision stump, tree stump, decision stumps]
    explanation: >-
      A stump asks one question about one feature, so it has two leaves and usually beats guessing only narrowly.
      Boosting adds many such small gains together to make an accurate model.

  - id: weak-learner-flipped-rule
    kind: truefalse
    concepts: [weak-learner]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Two classes are equally common, and a classifier has an error rate of 0.56 on the whole population. Reversing each
      of its predictions gives a classifier with an error rate below that of guessing on this population.
    answer: "true"
    explanation: >-
      With two classes, reversing a prediction turns every miss into a hit and every hit into a miss. The new error rate
      is $1 - 0.56 = 0.44$, a small edge over 0.5, which is all that a weak learner needs. Only a rate of exactly 0.5
      offers nothing to exploit.

  - id: parallel-vs-sequential-many-machines
    kind: multi
    concepts: [parallel-vs-sequential]
    difficulty: medium
    tags: [apply]
    prompt: >-
      You have 200 machines that cannot communicate during training, and each is to fit one member of a 200-member
      ensemble at the same time. Which methods can be trained this way? Select all that apply.
    choices:
      - right: Bagged trees
      - right: A random forest
      - wrong: AdaBoost
        why: Each round's row weights come from the mistakes of the earlier rounds.
      - wrong: Gradient boosting
        why: Each tree's target is the residual left by all the earlier trees.
    explanation: >-
      A bagged or forest tree needs only the training data and its own random draws. A boosted tree cannot be started
      until its predecessors are finished, because they determine what it is fitted to.

  - id: parallel-vs-sequential-redo-one-tree
    kind: single
    concepts: [parallel-vs-sequential]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A 100-tree bagged model and a 100-tree gradient-boosted model are both trained again, with all random draws
      unchanged, but this time tree 10 in each is forced to use a different first split. Which other trees can change?
    choices:
      - right: None in the bagged model; trees 11 to 100 in the boosted model
      - wrong: Trees 11 to 100 in the bagged model; none in the boosted model
        why: It is boosting whose trees depend on earlier ones.
        mistake: Bagging taken for sequential
      - wrong: None in the bagged model; tree 11 alone in the boosted model
        why: Each boosted tree fits the residuals of the whole ensemble so far, so the change carries on.
        mistake: Last model's residuals taken for the ensemble's
      - wrong: None in the bagged model; trees 1 to 9 in the boosted model
        why: Those trees were finished before tree 10 was grown.
        mistake: Learners taken to learn from later ones
    explanation: >-
      A bagged tree depends only on its own bootstrap sample. In boosting, tree 10 alters the running prediction, hence
      the residuals given to tree 11 and to every tree after it.

  - id: parallel-vs-sequential-fitting-order
    kind: truefalse
    concepts: [parallel-vs-sequential]
    difficulty: easy
    tags: [recall]
    prompt: In bagging, each new tree is fitted so as to correct the errors that the earlier trees tend to make.
    answer: "false"
    explanation: >-
      That describes boosting. A bagged tree is fitted to its own bootstrap sample with no knowledge of the others, so
      the trees could be grown in any order or all at once.

  - id: ensemble-interpretability-tracing-a-price
    kind: numeric
    concepts: [ensemble-interpretability]
    difficulty: easy
    tags: [apply]
    prompt: >-
      To explain a price, an insurer lists every test that the customer's case meets inside the model, repeats included.
      A pruned tree is replaced by a random forest of 300 trees, in which the case's paths have 12 tests on average. How
      many tests does the list now hold?
    answer: 3600
    mistakes:
      - answer: 12
        why: That is one tree's path, but every tree contributes to the price.
      - answer: 300
        why: Each tree applies a whole path of tests, not just one.
    explanation: >-
      The case goes down every tree, so the list holds $300 \times 12 = 3600$ tests. Each is simple, but no customer can
      follow so many, and no one tree can stand in for the rest. That is the price of the forest's accuracy.

  - id: ensemble-interpretability-forest-statements
    kind: single
    concepts: [ensemble-interpretability, variable-importance]
    difficulty: medium
    tags: [recall, roman]
    shuffle: false
    prompt: |-
      A single pruned tree is replaced by a random forest of 500 trees. Which statements are true?

      I. The forest's prediction for a row can be read from one path in one of its trees.

      II. Variable importance scores can still summarise which predictors the forest relies on.

      III. Those scores show whether raising a predictor raises or lowers the prediction.
    choices:
      - wrong: I only
        why: The prediction combines 500 paths, one in each tree.
      - right: II only
      - wrong: I and II only
        why: 'I is false: the prediction combines 500 paths.'
      - wrong: II and III only
        why: 'III is false: importance measures how much a predictor matters, not in which direction.'
      - wrong: I, II and III
        why: The prediction combines 500 paths, and importance carries no direction.
    explanation: >-
      A forest gives up the single readable diagram, since every prediction draws on all of its trees. Importance scores
      recover a ranking of the predictors, but say nothing about the direction or shape of an effect.

  - id: ensemble-interpretability-bagging-statements
    kind: single
    concepts: [ensemble-interpretability]
    difficulty: hard
    tags: [apply, roman]
    shuffle: false
    prompt: |-
      An analyst bags 200 trees and prints the first one. Which statements are true?

      I. A predictor absent from the printed tree has no effect on the bagged prediction.

      II. The printed tree's root split is necessarily the root split of the other 199.

      III. The printed tree and the bagged model can predict different classes for the same row.
    choices:
      - wrong: I only
        why: Any of the other 199 trees may use that predictor.
      - wrong: II only
        why: Each tree has its own bootstrap sample, so even the root can differ.
      - right: III only
      - wrong: I and III only
        why: 'I is false: any of the other 199 trees may use that predictor.'
      - wrong: II and III only
        why: 'II is false: different bootstrap samples can give different roots.'
    explanation: >-
      The printed tree is one vote in 200 and reflects one bootstrap sample. Other trees may use other predictors and
      splits and may outvote it, so it cannot stand in as an explanation of the ensemble.

  - id: hard-voting-seven-members
    kind: single
    concepts: [hard-voting]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Seven classifiers label a photo: cat, dog, fox, dog, cat, dog, fox. The first classifier is the most accurate.
      What does an unweighted hard vote return?
    choices:
      - right: Dog, as it gets more votes than either of the other labels
      - wrong: Cat, as the best member chose it
        why: An unweighted vote counts each member once, however accurate it is.
      - wrong: No label, as none has over half of the votes
        why: Hard voting needs only the largest count, not an absolute majority.
      - wrong: It depends on the members' probabilities
        why: Hard voting looks at labels alone; probabilities matter in soft voting.
        mistake: Soft vote taken for hard vote
    explanation: >-
      The counts are dog 3, cat 2 and fox 2. A hard vote returns the commonest label, even when that label has fewer
      than half of the votes.

  - id: hard-voting-library-default
    kind: single
    concepts: [hard-voting, soft-voting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three fitted classifiers give a row probabilities of 0.45, 0.40 and 0.95 for class 1, the rest going to class 0.
      They are the members of a scikit-learn `VotingClassifier` with default settings. What does `predict` return for
      the row?
    choices:
      - right: Class 0, because it counts the members' labels
      - wrong: Class 1, because it averages the probabilities
        why: That needs `voting="soft"`; the default is hard voting.
        mistake: Soft vote taken for hard vote
      - wrong: Class 1, because it follows the most confident member
        why: Neither kind of voting hands the decision to one member.
      - wrong: Class 0, because it averages the probabilities
        why: The mean for class 1 is 0.6, so averaging would give class 1.
    explanation: >-
      `VotingClassifier` uses hard voting unless told otherwise. The members' labels are 0, 0 and 1, so class 0 wins.
      With `voting="soft"` the mean probability of 0.6 would give class 1.

  - id: soft-voting-tipping-point
    kind: numeric
    concepts: [soft-voting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three classifiers take an equally weighted soft vote between fraud and not fraud. Two give fraud probabilities of
      0.25 and 0.45. Above what fraud probability from the third does the ensemble predict fraud? Give two decimals.
    answer: 0.80
    mistakes:
      - answer: 0.5
        why: That only changes the third member's own label; the mean would still be below 0.5.
      - answer: 0.65
        why: That gives the third member as much weight as the other two together.
    explanation: >-
      Fraud wins when the mean exceeds 0.5, so the three probabilities must total more than 1.5. The third must exceed
      $1.5 - 0.25 - 0.45 = 0.80$. One confident member can thus overturn two hesitant ones, which a hard vote never
      allows.

  - id: soft-voting-rank-classes
    kind: order
    concepts: [soft-voting]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Three classifiers give these probabilities for one sample of timber.

      | Member | Oak | Ash | Elm |
      |---|---|---|---|
      | 1 | 0.5 | 0.4 | 0.1 |
      | 2 | 0.5 | 0.4 | 0.1 |
      | 3 | 0.0 | 0.4 | 0.6 |

      Order the classes from most to least favoured by an equally weighted soft vote.
    answer:
      - Ash
      - Oak
      - Elm
    explanation: >-
      The mean probabilities are 0.40 for ash, 0.33 for oak and 0.27 for elm. Ash wins although it is no member's first
      choice, whereas a hard vote would give oak two votes to one.

  - id: soft-voting-unanimous
    kind: truefalse
    concepts: [soft-voting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      If every member of an ensemble gives its highest probability to the same class, with no ties, an equally weighted
      soft vote always returns that class.
    answer: "true"
    explanation: >-
      That class beats each rival in every member's probabilities, so it also beats each rival on average. Soft and hard
      votes can differ only when the members disagree about the top class.
