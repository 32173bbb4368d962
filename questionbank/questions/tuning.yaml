topic: tuning
questions:
  - id: hyperparameter-which
    kind: multi
    concepts: [hyperparameter, grid-search]
    difficulty: easy
    tags: [apply]
    prompt: Which of these are hyperparameters, rather than parameters learnt by the fit? Select all that
      apply.
    choices:
      - right: The number of neighbours in nearest-neighbour regression
      - right: The penalty weight $\lambda$ in ridge regression
      - right: The greatest depth allowed for a tree
      - right: The learning rate of gradient descent
      - wrong: The intercept in a lasso regression
        why: It is estimated from the training rows, along with the slopes.
    explanation: >-
      A hyperparameter is fixed before a fit begins and governs how that fit proceeds. Parameters, such as
      slopes and intercepts, are what the fit produces.

  - id: hyperparameter-borrowed
    kind: single
    concepts: [hyperparameter, grid-search]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A colleague found that a maximum tree depth of 4 was best for predicting customer churn. You are fitting
      trees to an unrelated data set on crop yields. How should you set the depth?
    choices:
      - right: Compare several depths by cross-validated error on the crop data
      - wrong: Use 4, since the best depth depends only on the algorithm
        why: The best depth depends on the signal, the noise and the number of rows.
      - wrong: Compare several depths by training error on the crop data
        why: Training error keeps improving with depth, so it picks the deepest.
      - wrong: Use the library's default, since it is optimised for your data
        why: A default is fixed in advance and knows nothing of your data.
    explanation: >-
      Good hyperparameter values belong to a problem, not to a method. Defaults and other people's values
      are reasonable starting points, but held-out performance on your own data has to decide.

  - id: grid-search-sklearn-fits
    kind: numeric
    concepts: [grid-search]
    difficulty: medium
    tags: [apply]
    prompt: >-
      scikit-learn's `GridSearchCV` is given one grid of 4 depths and 3 leaf sizes, with `cv=5` and its other
      settings at their defaults. How many times in all is a model fitted during one call to `fit`?
    answer: 61
    mistakes:
      - answer: 60
        why: By default the winning combination is also refitted once on all the rows.
      - answer: 36
        why: A grid tries every combination, so the counts 4 and 3 multiply rather than add.
      - answer: 12
        why: Each of the 12 combinations is fitted once for each fold.
    explanation: >-
      There are $4 \times 3 = 12$ combinations and each is fitted on 5 folds, making 60 fits. With the default
      `refit=True`, the best combination is then fitted once more on all the data.

  - id: grid-search-third-setting
    kind: single
    concepts: [grid-search]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A grid search over two hyperparameters takes 10 minutes. You add a third hyperparameter with 6 candidate
      values, none of which affects the time of a fit. About how long will the search take now?
    choices:
      - right: 60 minutes
      - wrong: 15 minutes
        why: Cost follows the number of combinations, not the number of hyperparameters.
      - wrong: 16 minutes
        why: The six values multiply the work; they do not add to it.
      - wrong: 360 minutes
        why: The grid grows by a factor of 6, not of $6^2$.
    explanation: >-
      Every existing combination must now be tried with each of the 6 new values. This multiplication is why
      a full grid soon becomes too costly as hyperparameters are added.

  - id: grid-search-four-penalties
    kind: single
    concepts: [grid-search]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A grid search tries penalties of 0.01, 0.1, 1 and 10. The cross-validated errors are 8.4, 7.9, 7.1 and
      6.2 respectively. What is the best next step?
    choices:
      - right: Extend the grid to penalties above 10
      - wrong: Extend the grid to penalties below 0.01
        why: The error gets worse in that direction.
      - wrong: Refine the grid between 0.1 and 1
        why: Both ends of that range are clearly worse than 10.
      - wrong: Accept 10 as the best possible penalty
        why: It is the best of the four tried, but the error is still falling there.
    explanation: >-
      A grid search can only choose among the values that it is given. A winner at the edge, with the error
      still dropping, suggests that the minimum lies outside the grid.

  - id: model-building-workflow-steps
    kind: order
    concepts: [model-building-workflow, validation-set]
    difficulty: easy
    tags: [recall]
    prompt: Put these steps of building a model in order, from first to last.
    answer:
      - Set the test rows aside
      - Fit candidate models to the training rows
      - Compare the candidates on the validation rows
      - Commit to one model
      - Score on the test rows
    explanation: >-
      Fitting and validating can be repeated as often as needed. The test rows are set aside before that loop
      and used only after it, so that no choice is influenced by them.

  - id: model-building-workflow-second-look
    kind: single
    concepts: [model-building-workflow]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Unhappy with her test score, an analyst alters the features and rescores on the same test set. After
      30 such rounds she reports the best score. What is wrong?
    choices:
      - right: The test set guided her choices, so the score is optimistic
      - wrong: Nothing, because coefficients were never fitted to the test rows
        why: Choosing among models is also a way of learning from those rows.
      - wrong: The model has been changed so often that the score is likely to be too poor
        why: Keeping the best of 30 tries biases the score upwards, not downwards.
      - wrong: She should have compared the 30 versions by their training scores
        why: Training scores reward complexity; validation scores are the right guide.
    explanation: >-
      By steering the changes, the test set became a validation set. Some of the improvement is a fit to its
      quirks, and only fresh data can now give an honest estimate.

  - id: learning-rate-diagnosis-six-steps
    kind: single
    concepts: [learning-rate-diagnosis]
    difficulty: easy
    tags: [apply]
    prompt: >-
      In full-batch gradient descent, the training loss over six steps is 4.1, 6.0, 3.9, 9.5, 7.2, 18.3. Which
      change should you try first?
    choices:
      - right: Lower the learning rate
      - wrong: Raise the learning rate
        why: Longer steps would overshoot the minimum by even more.
      - wrong: Run many more steps
        why: The loss is growing, so more of the same steps will not settle it.
        mistake: More iterations taken as the cure for swings
      - wrong: Enlarge the validation set
        why: The validation rows play no part in the updates.
    explanation: >-
      A small enough step along the negative gradient lowers a smooth loss. A loss that swings and grows shows
      that the steps are jumping across the valley and landing higher up.

  - id: learning-rate-diagnosis-quadratic
    kind: order
    concepts: [learning-rate-diagnosis]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Gradient descent minimises $L(w) = w^2$ from $w = 1$, using the update $w \leftarrow w - 2\eta w$. Order
      these learning rates from the lowest to the highest loss after ten steps.
    answer:
      - $\eta = 0.4$
      - $\eta = 0.9$
      - $\eta = 0.01$
      - $\eta = 1.1$
    explanation: >-
      Each step multiplies $w$ by $1 - 2\eta$, so the size of that factor decides. It is 0.2 for $\eta = 0.4$
      (fast), $-0.8$ for 0.9 (overshooting but shrinking), 0.98 for 0.01 (crawling) and $-1.2$ for 1.1 (diverging).

  - id: loss-curve-convergence-flat
    kind: truefalse
    concepts: [loss-curve-convergence, generalization]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A training loss that has levelled off at a low value always means that the model will predict new data
      well.
    answer: false
    explanation: >-
      A flat training curve shows that the optimiser has stopped making progress on the training rows. The
      model may have memorised them; only the loss on held-out rows speaks to generalisation.

  - id: loss-curve-convergence-limit
    kind: single
    concepts: [loss-curve-convergence]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Training stops at its limit of 200 iterations. The training and validation losses are both still falling
      smoothly and steadily. What is the most sensible response?
    choices:
      - right: Raise the limit and let the training continue
      - wrong: Stop earlier, to curb the overfitting
        why: Overfitting would show as a validation loss that rises.
      - wrong: Cut the learning rate to a tenth
        why: That treats swings, and there are none; progress would just be slower.
      - wrong: Keep the model, as it has converged
        why: A converged loss is flat, and this one is still falling.
    explanation: >-
      The run ended because of its budget, not because it had reached a minimum. As the validation loss is
      improving too, further iterations should give a better model.

  - id: loss-curve-convergence-name
    kind: short
    concepts: [loss-curve-convergence]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Further iterations of gradient descent no longer change the weights or the training loss appreciably.
      The algorithm is said to have ____.
    answer:
      - converged
      - reached convergence
      - convergence
      - converge
      - plateaued
      - converged to a minimum
      - converged to a local minimum
      - reached a minimum
      - reached a local minimum
      - reached a plateau
      - stabilised
      - stabilized
    explanation: >-
      Convergence is a statement about the optimisation: it has settled at or near a point where the gradient
      vanishes. It does not say that this point is the best one, or that the model generalises.
