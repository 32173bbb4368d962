topic: boosting
questions:
  - id: boosting-sequential-fifty-more
    kind: single
    concepts: [boosting-sequential, parallel-vs-sequential]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A gradient-boosted model has 100 trees. You want the model that 150 rounds would have given, with the same data
      and settings. How can you get it?
    choices:
      - right: Keep the 100 trees and fit 50 more in turn to what is still missed
      - wrong: Fit a separate 50-tree model to the responses and add the two models
        why: The second model would learn the same signal again, so the sum would count it twice.
      - wrong: Fit 50 more trees at once, each to the errors left by the first 100
        why: All 50 would make the same correction. Each must allow for the ones before it.
        mistake: Bagging confused with boosting
      - wrong: Fit 50 more trees, then adjust the first 100 to their errors
        why: A tree learns from earlier trees and is never revised for later ones.
        mistake: Boosting's order reversed
    explanation: >-
      Each tree depends on the trees before it and on none after it. The first 100 rounds of a longer run are therefore
      the model that you already have, and training can carry on from there, one round at a time.

  - id: boosting-sequential-properties
    kind: single
    concepts: [boosting-sequential]
    difficulty: easy
    tags: [recall, roman]
    prompt: |-
      Which of these statements about boosting are true?

      I. Each new tree is fitted using information from the trees already grown.

      II. It can be used only for classification.

      III. The earlier trees are typically refitted whenever a new one is added.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: it targets the errors that they leave.'
      - right: I only
      - wrong: II only
        why: 'I is true: it targets the errors that they leave. II is false.'
      - wrong: III only
        why: 'I is true: it targets the errors that they leave. III is false.'
      - wrong: I and II only
        why: 'II is false: with a suitable loss it handles numeric responses too.'
    explanation: >-
      I is true: it targets the errors that they leave. II is false: with a suitable loss it handles numeric responses
      too. III is false: earlier trees stay fixed, and the new one is added on top.

  - id: boosting-sequential-drop-a-tree
    kind: truefalse
    concepts: [boosting-sequential]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Deleting the first tree from a gradient-boosted model of 200 trees usually changes its predictions more
      than deleting the last tree does.
    answer: 'true'
    explanation: >-
      The first tree takes on the largest residuals, and each later tree assumes that its contribution is there.
      The last tree makes only a small final correction. In a forest, by contrast, the trees are interchangeable.

  - id: boosting-reduces-bias-stumps
    kind: single
    concepts: [boosting-reduces-bias, weak-learner]
    difficulty: medium
    tags: [apply]
    prompt: >-
      One stump (a tree with one split) badly underfits a large data set. A boosted model of 500 stumps has a
      far lower test error. What is the main reason?
    choices:
      - right: The stumps add up to a richer function, which lowers bias
      - wrong: The stumps' independent errors cancel out, which lowers variance
        why: Boosted stumps are not independent, and a stump's problem is not variance.
        mistake: Bagging confused with boosting
      - wrong: The stumps clean the responses, which lowers irreducible error
        why: No model can lower the irreducible error.
      - wrong: The later stumps are given more splits, which lowers bias
        why: Every stump has one split; the richness comes from their sum.
    explanation: >-
      A stump is stable but too crude. Each round adds a piece of the pattern that the sum still misses, so the
      systematic error shrinks.

  - id: boosting-reduces-bias-base-trees
    kind: single
    concepts: [boosting-reduces-bias]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements comparing boosting with bagging are true?

      I. Boosting typically uses shallower trees.

      II. Boosting can greatly reduce the bias of its base learner.

      III. Bagging mainly reduces the variance of its base learner.
    shuffle: false
    choices:
      - wrong: I only
        why: 'II is true: each round fits part of what the sum so far has missed. III is true too.'
      - wrong: III only
        why: 'I is true: each tree need only make a small correction. II is true too.'
      - wrong: I and II only
        why: 'III is true: it averages similar fits, which leaves their bias much as it was.'
      - wrong: II and III only
        why: 'I is true: each tree need only make a small correction.'
      - right: I, II and III
    explanation: >-
      I is true: each tree need only make a small correction. II is true: each round fits part of what the sum
      so far has missed. III is true: it averages similar fits, which leaves their bias much as it was.

  - id: boosting-reduces-bias-term
    kind: short
    concepts: [boosting-reduces-bias, weak-learner]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Boosting builds a strong model from simple ones that each do only a little better than guessing. Such simple
      models are called ____ learners.
    answer: [weak, weak learners, weak learner]
    explanation: >-
      A weak learner, such as a stump, has high bias and low variance. Boosting lowers the bias by adding many
      of them, each aimed at what the others missed.

  - id: adaboost-new-weight
    kind: numeric
    concepts: [adaboost]
    difficulty: hard
    tags: [apply]
    prompt: >-
      AdaBoost starts 10 rows at equal weight, and the first stump misclassifies 2 of them. Their weights are
      multiplied by $(1 - e)/e$, where $e$ is the weighted error rate. All the weights are then rescaled to sum
      to 1. What is the new weight of one misclassified row? Give two decimals.
    answer: 0.25
    mistakes:
      - answer: 0.40
        why: That is the weight before rescaling; the total is then 1.6.
      - answer: 0.50
        why: That is the two misclassified rows together.
    explanation: >-
      With $e = 0.2$ the factor is 4, so two rows weigh 0.4 and eight weigh 0.1, a total of 1.6. Each misclassified
      row gets $0.4/1.6 = 0.25$, and together they hold half of the weight.

  - id: adaboost-one-round
    kind: order
    concepts: [adaboost]
    difficulty: medium
    tags: [recall]
    prompt: Put these steps at the start of AdaBoost in order, from first to last.
    answer:
      - Give every training row the same weight
      - Fit the first classifier
      - Compute that classifier's weighted error rate
      - Use that rate to raise the weights of the misclassified rows
      - Fit the second classifier
    explanation: >-
      The error rate sets both the classifier's say in the final vote and how sharply the weights change. The
      next classifier is then pushed towards the rows that this one got wrong.

  - id: adaboost-weighted-vote
    kind: single
    concepts: [adaboost]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three AdaBoost classifiers have weighted error rates $e$ of 0.1, 0.3 and 0.4, and each votes with weight
      $\ln((1 - e)/e)$. For a new case, the one with error 0.1 says yes and the others say no. What is the outcome?
    choices:
      - right: Yes, by about 2.20 to 1.25
      - wrong: No, by 2 votes to 1
        why: The votes are weighted, not counted.
      - wrong: No, by about 0.70 to 0.10
        why: That weights by the error rates, which would favour the worst classifiers.
      - wrong: Yes, by about 9.00 to 3.83
        why: Those are the odds $(1 - e)/e$ without the logarithm.
    explanation: >-
      The weights are $\ln 9 \approx 2.20$, $\ln(7/3) \approx 0.85$ and $\ln 1.5 \approx 0.41$. One accurate classifier
      outweighs two that are closer to guessing.

  - id: gradient-boosting-next-target
    kind: numeric
    concepts: [gradient-boosting, boosting-prediction]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Gradient boosting with squared-error loss starts from a prediction of 10 and uses a learning rate of 0.5. For a
      row with response 23, the first two trees output 8 and 4 before shrinkage. What residual is the third tree fitted
      to for this row?
    answer: 7
    mistakes:
      - answer: 1
        why: The trees' outputs must be multiplied by the learning rate.
      - answer: 16
        why: That is the current prediction; subtract it from the response.
      - answer: 19
        why: That subtracts the last tree alone; the residual uses the whole ensemble.
    explanation: >-
      The ensemble so far predicts $10 + 0.5(8 + 4) = 16$. The next tree's target is what the whole ensemble still
      misses, $23 - 16 = 7$.

  - id: gradient-boosting-absolute-loss
    kind: single
    concepts: [gradient-boosting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Gradient boosting is run with the loss $|y - f|$. Three rows have residuals $y - f$ of 8, 0.5 and $-3$.
      What are the negative gradients to which the next tree is fitted?
    choices:
      - right: $1, 1, -1$
      - wrong: $8, 0.5, -3$
        why: The residuals themselves are the negative gradients of half the squared error.
      - wrong: $8, 0.5, 3$
        why: Those are the losses, not their slopes.
      - wrong: $-1, -1, 1$
        why: Those are the gradients; the tree is fitted to their negatives.
    explanation: >-
      The derivative of $|y - f|$ with respect to $f$ is minus the sign of the residual. The tree sees only the
      direction of each error, so one huge residual cannot dominate it.

  - id: gradient-boosting-for-classes
    kind: truefalse
    concepts: [gradient-boosting]
    difficulty: hard
    tags: [recall]
    prompt: >-
      When gradient boosting is used for classification with log loss, the trees that it adds are regression trees.
    answer: 'true'
    explanation: >-
      Each tree is fitted to the negative gradient, which for two classes is the 0/1 label minus the current probability.
      That target is numeric, and the trees' outputs add up on the log-odds scale.

  - id: gradient-boosting-squared-loss
    kind: short
    concepts: [gradient-boosting, xgboost]
    difficulty: easy
    tags: [recall]
    prompt: >-
      In gradient boosting with squared-error loss, each new tree is fitted to the ____ of the ensemble built
      so far.
    answer:
      - residuals
      - residual
      - residual errors
      - residual error
      - errors
      - error
      - pseudo-residuals
      - pseudo-residual
      - pseudoresiduals
      - negative gradient
      - negative gradients
      - prediction errors
      - current residuals
      - training residuals
      - remaining errors
      - prediction error
      - mistakes
      - residuals (errors)
    explanation: >-
      The negative gradient of half the squared error is the response minus the current prediction. Fitting a
      tree to these residuals and adding a fraction of it moves the ensemble downhill.

  - id: boosting-prediction-three-trees
    kind: numeric
    concepts: [boosting-prediction]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A boosted regression model starts from 50 and has a learning rate of 0.1. For a new case, its three trees
      output 20, 15 and $-5$ before shrinkage. What does it predict?
    answer: 53
    mistakes:
      - answer: 80
        why: Each tree's output must be multiplied by the learning rate.
        mistake: Trees summed without shrinkage
      - answer: 51
        why: The shrunken outputs are added, not averaged.
        mistake: Boosted trees averaged
      - answer: 3
        why: The starting value is part of the prediction.
    explanation: >-
      The trees are successive corrections to the starting value, each scaled by the learning rate. That gives
      $50 + 0.1(20 + 15 - 5) = 53$.

  - id: boosting-prediction-the-sum
    kind: single
    concepts: [boosting-prediction]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A boosted regression model starts from 0 and has $B$ trees, with outputs $f_b(x)$ and learning rate $\lambda$. Which of these statements are true?

      I. Its prediction is $\lambda$ times the mean of the $f_b(x)$.

      II. Every tree, taken alone, is fitted to estimate the response.

      III. A tree can output a negative value even if all the responses are positive.
    shuffle: false
    choices:
      - right: III only
      - wrong: I and II only
        why: 'I is false: it is $\lambda$ times their sum. II is false too. III is true.'
      - wrong: I and III only
        why: 'I is false: it is $\lambda$ times their sum.'
        mistake: Boosted trees averaged
      - wrong: II and III only
        why: 'II is false: trees after the first estimate what is left over.'
      - wrong: I, II and III
        why: 'I is false: it is $\lambda$ times their sum. II is false too.'
    explanation: >-
      I is false: it is $\lambda$ times their sum. II is false: trees after the first estimate what is left over.
      III is true: it is fitted to residuals, which are negative wherever the model overshoots.

  - id: boosting-prediction-sklearn-start
    kind: single
    concepts: [boosting-prediction]
    difficulty: medium
    tags: [apply]
    prompt: >-
      scikit-learn's `GradientBoostingRegressor` is fitted to the responses 1, 2, 3 and 14, with a tiny learning
      rate, one tree and otherwise default settings. About what does it predict for every row?
    choices:
      - right: '5'
      - wrong: '0'
        why: Some textbooks start from zero, but this estimator does not.
      - wrong: '2.5'
        why: The median is the start for absolute-error loss; the default loss is squared error.
      - wrong: '7.5'
        why: That is the midpoint of the range, which does not minimise squared error.
    explanation: >-
      The estimator starts from the constant with the least squared error, the mean $20/4 = 5$. One heavily shrunken
      tree barely moves the predictions from there.

  - id: boosting-hyperparameters-classic-three
    kind: multi
    concepts: [boosting-hyperparameters, grid-search]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Which of these are tuning parameters of classic boosting for regression trees? Select
      all that apply.
    choices:
      - right: The number of trees
      - right: The shrinkage applied to each tree
      - right: The number of splits in each tree
      - wrong: The value predicted in each leaf
        why: Leaf values are computed from the residuals during fitting.
      - wrong: The cutpoint of each split
        why: Cutpoints are learnt during fitting, not set beforehand.
    explanation: >-
      Tree size sets how complex each correction is, shrinkage sets how much of it is taken, and the tree count
      sets how many are made. They interact, so they are tuned together.

  - id: boosting-hyperparameters-underfit
    kind: multi
    concepts: [boosting-hyperparameters, underfitting]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A boosted model underfits: its training and validation errors are both high and were still falling at the
      last round. Which changes, each made alone, let it fit the training data more closely? Select all that apply.
    choices:
      - right: Adding more trees
      - right: Allowing more splits in each tree
      - right: Raising the learning rate from 0.001 to 0.05
      - wrong: Raising the minimum number of rows in a leaf
        why: This restricts each tree further.
    explanation: >-
      The model has not yet taken enough steps, or large enough ones. More rounds, richer trees and a larger rate
      each add to the fit; the validation error shows when to stop.

  - id: boosting-hyperparameters-choosing
    kind: single
    concepts: [boosting-hyperparameters, boosting-shrinkage]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A boosted regression model has $B$ trees of $d$ splits each, and learning rate $\lambda$. Which of these statements are true?

      I. The best $B$ is usually about the same, whatever the value of $\lambda$.

      II. The three are usually chosen to minimise training error.

      III. With $d = 1$, the whole model can use only one predictor.
    shuffle: false
    choices:
      - right: None of them
      - wrong: I only
        why: 'I is false: smaller steps need more trees.'
      - wrong: III only
        why: 'III is false: each tree uses one, but different trees may use different predictors.'
      - wrong: I and II only
        why: 'I is false: smaller steps need more trees. II is false too.'
      - wrong: I, II and III
        why: 'I is false: smaller steps need more trees. II is false too. III is false too.'
    explanation: >-
      I is false: smaller steps need more trees. II is false: that would favour the most flexible model; held-out
      error is needed. III is false: each tree uses one, but different trees may use different predictors.

  - id: boosting-shrinkage-smaller-rate
    kind: single
    concepts: [boosting-shrinkage]
    difficulty: medium
    tags: [apply]
    prompt: >-
      With a learning rate of 0.1, a boosted model's validation error is lowest at about 300 trees. The rate is
      cut to 0.01. Roughly where should the lowest error now be expected?
    choices:
      - right: Near 3,000 trees
      - wrong: Near 30 trees
        why: Smaller steps need more rounds, not fewer.
      - wrong: Still near 300 trees
        why: After 300 rounds the model has gone only about a tenth as far.
      - wrong: Near 30,000 trees
        why: The count scales roughly with one over the rate, not with its square.
    explanation: >-
      Each tree now contributes a tenth as much, so about ten times as many are needed to reach a similar fit.
      The slower path often ends at a slightly lower error.

  - id: boosting-shrinkage-what-remains
    kind: numeric
    concepts: [boosting-shrinkage, gradient-boosting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A row's residual is 100 before boosting starts. Suppose that every tree predicts this row's current residual
      exactly, and the learning rate is 0.2. What is the residual after three trees? Give one decimal.
    answer: 51.2
    mistakes:
      - answer: 40.0
        why: Each tree removes 20% of the current residual, not of the original one.
      - answer: 48.8
        why: That is the amount fitted so far, not what remains.
    explanation: >-
      Each round removes a fifth of what is left, so the residual goes from 100 to 80, 64 and 51.2. Shrinkage
      makes the fit approach the data gradually, even when a tree could get there at once.

  - id: boosting-shrinkage-effects
    kind: single
    concepts: [boosting-shrinkage]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the learning rate in boosting are true?

      I. A smaller rate usually needs more trees to reach the same training error.

      II. A smaller rate always lowers test error when the number of trees is fixed.

      III. A small rate acts as a form of regularisation.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: each tree takes a smaller step. III is true too.'
      - wrong: III only
        why: 'I is true: each tree takes a smaller step.'
      - right: I and III only
      - wrong: II and III only
        why: 'I is true: each tree takes a smaller step. II is false.'
      - wrong: I, II and III
        why: 'II is false: with too few trees, small steps leave the model underfitted.'
    explanation: >-
      I is true: each tree takes a smaller step. II is false: with too few trees, small steps leave the model
      underfitted. III is true: it limits how far any one tree can pull the fit towards noise.

  - id: interaction-depth-three-way
    kind: numeric
    concepts: [interaction-depth]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A response depends on a true three-way interaction, $x_1 x_2 x_3$. What is the smallest number of splits
      in each tree that lets a boosted sum of trees approximate it? Each split tests one of the original predictors.
    answer: 3
    mistakes:
      - answer: 2
        why: Two splits involve at most two predictors, and a sum of such trees has no three-way term.
      - answer: 7
        why: A full tree with three levels is not needed; one path through three splits is enough.
    explanation: >-
      A leaf depends on all three predictors only if its path tests all three, which takes three splits. Adding
      more trees cannot make up for smaller ones, since a sum creates no new interactions.

  - id: interaction-depth-two-splits
    kind: single
    concepts: [interaction-depth]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      Every tree in a boosted regression model has exactly two splits. Which of these statements are true?

      I. Every tree must have three leaves.

      II. The model can represent an interaction between two predictors.

      III. With enough trees, the model can represent any three-way interaction.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: each split adds one leaf to the initial one. II is true too.'
      - wrong: I only
        why: 'II is true: the second split lies beneath the first and may use another predictor.'
      - wrong: II only
        why: 'I is true: each split adds one leaf to the initial one.'
      - wrong: III only
        why: 'I is true: each split adds one leaf to the initial one. II is true too. III is false.'
      - right: I and II only
    explanation: >-
      I is true: each split adds one leaf to the initial one. II is true: the second split lies beneath the first
      and may use another predictor. III is false: each tree involves at most two predictors, and adding trees
      does not combine them.

  - id: interaction-depth-sklearn-depth
    kind: numeric
    concepts: [interaction-depth]
    difficulty: hard
    tags: [apply]
    prompt: >-
      scikit-learn's `GradientBoostingRegressor` is fitted to a large, noisy data set with `max_depth=3`. What
      is the largest number of splits that one of its trees can have?
    answer: 7
    mistakes:
      - answer: 3
        why: Some textbooks count splits, but `max_depth` counts levels.
      - answer: 8
        why: That is the number of leaves.
    explanation: >-
      Three levels hold up to $1 + 2 + 4 = 7$ splits. Any one path still passes through at most three of them,
      so at most three predictors interact.

  - id: boosted-stumps-additive-fourth-corner
    kind: numeric
    concepts: [boosted-stumps-additive]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A boosted regression model made only of stumps predicts 10 at $(x_1, x_2) = (0, 0)$, 14 at $(1, 0)$ and
      17 at $(0, 1)$. What does it predict at $(1, 1)$?
    answer: 21
    mistakes:
      - answer: 31
        why: That counts the baseline of 10 twice.
      - answer: 15.5
        why: The two effects add; they are not averaged.
    explanation: >-
      Each stump involves one predictor, so the model has the form $g_1(x_1) + g_2(x_2)$. Raising $x_1$ adds 4
      whatever $x_2$ is, which gives $17 + 4 = 21$.

  - id: boosted-stumps-additive-which-functions
    kind: multi
    concepts: [boosted-stumps-additive]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Which of these functions of $x_1, x_2 \in [0, 1]$ can a boosted sum of stumps approximate as closely as
      desired? Select all that apply.
    choices:
      - right: $x_1^2 + \sin(6x_2)$
      - right: $3x_1 - 2x_2$
      - wrong: $x_1 x_2$
        why: The effect of $x_1$ depends on $x_2$, which no sum of one-predictor terms allows.
      - wrong: $\max(x_1, x_2)$
        why: Raising $x_1$ matters only when it exceeds $x_2$, which is an interaction.
      - wrong: $(x_1 + x_2)^2$
        why: Expanding it gives the interaction $2x_1 x_2$.
    explanation: >-
      Many stumps on one predictor can trace any continuous curve in it. Their sum is additive, so it can be nonlinear
      in each predictor but can hold no interaction.

  - id: boosted-stumps-additive-limitation
    kind: short
    concepts: [boosted-stumps-additive, interaction-depth, gam-form]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A boosted sum of stumps can give each predictor a curved effect, but it cannot let the effect of one predictor
      depend on another. In other words, it has no ____ terms.
    answer:
      - interaction
      - interactions
      - interaction terms
      - interaction effect
      - interaction effects
      - interactive
      - cross
      - product
      - cross-product
      - interaction term
      - cross terms
    explanation: >-
      A stump tests one predictor, so the stumps can be gathered by predictor into separate curves that add up.
      Each curve can be plotted and read alone, as in a generalised additive model.

  - id: boosting-overfits-read-the-curve
    kind: single
    concepts: [boosting-overfits]
    difficulty: easy
    tags: [apply]
    prompt: |-
      A boosted model gives these errors.

      | Trees | Training | Validation |
      |---|---|---|
      | 50 | 0.25 | 0.27 |
      | 400 | 0.12 | 0.18 |
      | 2,000 | 0.04 | 0.20 |
      | 8,000 | 0.00 | 0.23 |

      How many trees should be kept?
    choices:
      - right: 400, since the later trees mostly fit noise
      - wrong: 8,000, since adding trees cannot cause overfitting
        why: That holds for bagging. Here the validation error rises after 400.
        mistake: Boosting taken as unable to overfit
      - wrong: 50, since the two errors are closest there
        why: A small gap is no merit when both errors are high.
      - wrong: 2,000, since it balances the two errors
        why: Training error has no say; validation error is lower at 400.
    explanation: >-
      Boosting goes on lowering training error after the signal is used up, and validation error then creeps upwards.
      The tree count is chosen where held-out error is lowest.

  - id: boosting-overfits-many-rounds
    kind: single
    concepts: [boosting-overfits]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      Trees are added one by one to a boosted regression model with squared-error loss, no subsampling and a learning rate of 0.05. Which of these statements are true?

      I. The training error never rises.

      II. The test error never rises.

      III. Cross-validation is a suitable way to choose the number of trees.
    shuffle: false
    choices:
      - wrong: I only
        why: 'III is true: it estimates test error, which shows when more trees stop helping.'
      - wrong: II only
        why: >-
          I is true: each tree is fitted to the residuals, and a small step along it cannot worsen the fit. II
          is false. III is true too.
      - right: I and III only
      - wrong: II and III only
        why: >-
          I is true: each tree is fitted to the residuals, and a small step along it cannot worsen the fit. II
          is false.
      - wrong: I, II and III
        why: 'II is false: once the residuals are mostly noise, further trees fit that noise.'
        mistake: Boosting taken as unable to overfit
    explanation: >-
      I is true: each tree is fitted to the residuals, and a small step along it cannot worsen the fit. II is
      false: once the residuals are mostly noise, further trees fit that noise. III is true: it estimates test
      error, which shows when more trees stop helping.

  - id: boosting-overfits-small-rate
    kind: truefalse
    concepts: [boosting-overfits]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A learning rate of 0.01 guarantees that a boosted model will not overfit, however many trees are added.
    answer: 'false'
    explanation: >-
      A small rate slows the fitting of noise but does not prevent it. Enough small steps still take the model
      very close to the training data, so the number of trees must be limited.

  - id: boosting-stopping-patience
    kind: numeric
    concepts: [boosting-stopping, early-stopping]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Boosting stops once 3 rounds in a row fail to beat the best validation loss so far. The losses from round
      1 onwards would be 50, 44, 45, 41, 42, 43, 42, 39, 38. After which round does it stop?
    answer: 7
    mistakes:
      - answer: 4
        why: That is the best round so far; three more are run before stopping.
      - answer: 6
        why: The count restarts at round 4, which sets a new best.
      - answer: 9
        why: The rule has already fired before the lower losses are seen.
    explanation: >-
      Round 4 sets a best of 41, and rounds 5, 6 and 7 all fail to beat it. Training ends there and never sees
      the later improvement, which is the risk of too little patience.

  - id: boosting-stopping-hit-the-cap
    kind: single
    concepts: [boosting-stopping, loss-curve-convergence]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A boosted model has a limit of 100 rounds and also stops if validation loss stalls. It runs for all 100,
      and validation loss is still falling steadily at the end. What is the best next step?
    choices:
      - right: Raise the limit and let the stalling rule decide
      - wrong: Keep the model, since reaching the limit shows convergence
        why: The limit is arbitrary, and the falling loss shows that there is more to gain.
      - wrong: Lower the limit, since the model is overfitting
        why: Overfitting would show as a rising validation loss.
      - wrong: Lower the learning rate and keep the limit
        why: Smaller steps would leave it even further from its best after 100 rounds.
    explanation: >-
      The run ended because of the cap and not because learning had finished. With a generous cap, the validation
      loss itself picks the number of rounds.

  - id: boosting-stopping-term
    kind: short
    concepts: [boosting-stopping, early-stopping]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Ending boosting before its round limit, because the validation loss has ceased to improve, is called ____
      stopping.
    answer: [early, early stopping]
    explanation: >-
      Training loss nearly always keeps falling, so it cannot signal when to stop. Watching held-out loss picks
      the number of trees in a single run and saves the wasted rounds.

  - id: boosting-no-bootstrap-two-seeds
    kind: single
    concepts: [boosting-no-bootstrap]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Classic gradient boosting, with no subsampling, is run twice on the same data with different random seeds.
      No two candidate splits ever tie. How do the two models compare?
    choices:
      - right: They are identical, as no step involves chance
      - wrong: They differ, as each tree has its own bootstrap sample
        why: Classic boosting fits every tree to all the rows.
        mistake: Bagging confused with boosting
      - wrong: They differ, as each split draws its own predictors
        why: That is a random forest; here every predictor is searched.
      - wrong: They differ, as the starting prediction is random
        why: The start is a fixed constant, such as zero or the mean.
    explanation: >-
      Every tree sees all the rows and all the predictors. The trees differ from each other because the residuals
      change, and that process is the same in both runs.

  - id: boosting-no-bootstrap-sampling
    kind: single
    concepts: [boosting-no-bootstrap]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about sampling in boosting are true?

      I. Classic gradient boosting draws a bootstrap sample for every tree.

      II. Classic gradient boosting has no out-of-bag rows from which to estimate test error.

      III. Some variants fit each tree to a random subset of the rows.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: no row is ever left out of a tree. III is true too.'
      - wrong: I only
        why: 'I is false: it uses all the rows each time and changes the target instead. II is true. III is true.'
      - wrong: I and II only
        why: 'I is false: it uses all the rows each time and changes the target instead. III is true.'
      - right: II and III only
      - wrong: I, II and III
        why: 'I is false: it uses all the rows each time and changes the target instead.'
        mistake: Bagging confused with boosting
    explanation: >-
      I is false: it uses all the rows each time and changes the target instead. II is true: no row is ever left
      out of a tree. III is true: stochastic gradient boosting does so, for speed and to curb overfitting.

  - id: boosting-no-bootstrap-variant
    kind: short
    concepts: [boosting-no-bootstrap]
    difficulty: medium
    tags: [recall]
    prompt: >-
      The variant of gradient boosting that fits each tree to a random fraction of the rows is called ____ gradient
      boosting.
    answer: [stochastic, stochastic gradient boosting]
    explanation: >-
      Classic boosting uses every row in every round. Subsampling makes each round cheaper and adds variety among
      the trees, which often lowers test error.

  - id: boosting-outliers-heavy-rows
    kind: single
    concepts: [boosting-outliers, adaboost]
    difficulty: medium
    tags: [apply]
    prompt: >-
      After 300 rounds of AdaBoost, five of 2,000 rows hold most of the weight. All five turn out to have wrongly
      recorded labels. What has happened?
    choices:
      - right: They were misclassified again and again, so later trees chased them
      - wrong: They were recognised as errors, so later trees could ignore them
        why: A high weight makes a row count for more, not less.
      - wrong: They were classified correctly in all rounds and were rewarded
        why: Correctly classified rows lose weight.
      - wrong: They happened to be drawn most often in the bootstrap samples
        why: The weights come from mistakes, not from chance.
        mistake: Bagging confused with boosting
    explanation: >-
      AdaBoost cannot tell a hard case from a wrong label: it raises the weight of both. The later trees then
      bend the boundary to fit errors, which can harm predictions on new data.

  - id: boosting-outliers-wild-responses
    kind: multi
    concepts: [boosting-outliers]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A few training responses are wildly wrong, and gradient boosting with squared-error loss is bending towards
      them. Which changes should lessen their pull? Select all that apply.
    choices:
      - right: Switching to absolute-error loss
      - right: Switching to Huber loss
      - wrong: Running many more rounds
        why: Later rounds concentrate on the largest residuals, which are these rows.
      - wrong: Allowing deeper trees with one-row leaves
        why: That makes it easier to isolate and fit each bad row.
      - wrong: Weighting rows by the size of their residuals
        why: That gives the bad rows still more influence.
    explanation: >-
      Under squared error a row's pull grows with its residual, so gross errors dominate each round. Absolute
      and Huber losses cap the gradient, and with it the pull of any one row.

  - id: boosting-accuracy-and-cost-short-of-time
    kind: single
    concepts: [boosting-accuracy-and-cost, parallel-vs-sequential]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A team has many processor cores but time for just one fit, with no tuning. Why might it choose a random
      forest over gradient boosting?
    choices:
      - right: Forests depend less on their settings, and their trees grow in parallel
      - wrong: Forests can correct earlier trees' errors without a learning rate
        why: A forest's trees are grown separately and correct nothing.
        mistake: Bagging confused with boosting
      - wrong: Forests use shallower trees, which are usually quicker to grow
        why: A forest's trees are typically much deeper.
      - wrong: Forests can model interactions, which boosted trees cannot
        why: Boosted trees with two or more splits model interactions too.
    explanation: >-
      A forest with default settings is usually close to its best, and its trees can be built at the same time.
      Boosting may do better still, but needs its rate, depth and rounds tuned, and the rounds run in sequence.

  - id: boosting-accuracy-and-cost-on-tables
    kind: truefalse
    concepts: [boosting-accuracy-and-cost]
    difficulty: easy
    tags: [recall]
    prompt: On tabular data, carefully tuned gradient boosting often predicts better than a random forest.
    answer: 'true'
    explanation: >-
      Boosting works directly on the errors that remain, while shrinkage and small trees keep its variance in
      check. The edge is not guaranteed, and it is paid for with sequential training and more tuning.

  - id: xgboost-features
    kind: multi
    concepts: [xgboost]
    difficulty: medium
    tags: [recall]
    prompt: Which of these describe XGBoost's usual tree booster? Select all that apply.
    choices:
      - right: It adds trees one after another to reduce a loss
      - wrong: It averages deep trees that are grown independently
        why: That is a random forest.
        mistake: Bagging confused with boosting
      - wrong: It gains its speed by running all the boosting rounds at once
        why: The rounds are sequential; it is the split search within a tree that runs in parallel.
      - wrong: It can be used only with squared-error loss
        why: It supports many losses, including those for classification and ranking.
    explanation: >-
      XGBoost is gradient boosting with penalties on the number of leaves and on the size of their values. Its
      speed comes from an efficient, parallel search for splits, not from any change to the order of the rounds.

  - id: xgboost-leaf-value
    kind: numeric
    concepts: [xgboost]
    difficulty: hard
    tags: [apply]
    prompt: >-
      With squared-error loss, XGBoost gives a leaf the value $w$ that minimises $\frac{1}{2}\sum_i (r_i - w)^2
      + \frac{1}{2}\lambda w^2$, where the $r_i$ are the leaf's residuals. What is $w$, before the learning rate
      is applied, for residuals 3, 5 and 16 with $\lambda = 1$?
    answer: 6
    mistakes:
      - answer: 8
        why: That is the plain mean, which ignores the penalty.
      - answer: 7
        why: The penalty is added to the row count in the denominator, not subtracted from the mean.
    explanation: >-
      Setting the derivative to zero gives $w = \sum r_i/(n + \lambda) = 24/4 = 6$. The penalty pulls leaf values
      towards zero, most strongly in leaves with few rows.

  - id: xgboost-leaf-penalty
    kind: truefalse
    concepts: [xgboost]
    difficulty: medium
    tags: [apply]
    prompt: >-
      XGBoost's objective charges a penalty $\gamma$ for each leaf. Raising $\gamma$ tends to give trees with
      fewer splits.
    answer: 'true'
    explanation: >-
      A split adds one leaf, so it is worthwhile only if it lowers the rest of the objective by more than $\gamma$.
      This built-in regularisation works much like cost-complexity pruning.
