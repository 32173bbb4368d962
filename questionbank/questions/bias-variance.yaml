topic: bias-variance
questions:
  - id: bias-definition-four-fits
    kind: numeric
    concepts: [bias-definition]
    difficulty: medium
    tags: [apply]
    prompt: >-
      At a point $x_0$ the true regression function is $f(x_0) = 11$. A method produces one of four equally likely
      predictions there, depending on the training set: 7, 8, 9 or 12. What is its **squared** bias at $x_0$?
    answer: 4
    mistakes:
      - answer: 7.5
        why: That is the mean squared distance from the truth, which is squared bias plus variance.
      - answer: 6.25
        why: That squares the mean absolute miss. Bias is signed, so misses on opposite sides cancel.
      - answer: 3.5
        why: That is the variance of the predictions around their own mean of 9.
      - answer: -2
        why: That is the bias itself; it still has to be squared.
    explanation: >-
      Bias compares the average prediction with the truth. The predictions average 9, so the bias is $9 - 11 = -2$ and
      its square is 4. Their scatter around 9 counts as variance instead.

  - id: bias-definition-wavy-truth
    kind: single
    concepts: [bias-definition]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The true relationship between $x$ and $y$ is a wave with several peaks. A straight line is fitted by
      least squares. Which change would substantially reduce the bias of the fit?
    choices:
      - right: Replacing the line with a spline
      - wrong: Collecting ten times as many rows
        why: More rows steady the line, but it remains a line and still misses the peaks.
      - wrong: Measuring the response with less noise
        why: Less noise lowers the variance and the irreducible error; the average line stays where it was.
      - wrong: Averaging lines fitted to bootstrap samples
        why: An average of straight lines is another straight line.
    explanation: >-
      Bias is the gap between the average fit and the true function. Here it arises because no straight line
      can follow a wave, so the cure is a family of functions that can bend.

  - id: bias-definition-meaning
    kind: single
    concepts: [bias-definition]
    difficulty: easy
    tags: [recall]
    prompt: In the bias-variance decomposition, what is the bias of a method at a point $x_0$?
    choices:
      - right: Its prediction averaged over all possible training sets, minus the true $f(x_0)$
      - wrong: The absolute gap between its prediction and the observed $y$, on average
        why: That mixes in noise and variance. Bias is signed and is measured against the true function.
        mistake: Bias taken for the average miss
      - wrong: The part of $y$ that is due to inputs which nobody measured
        why: Unmeasured inputs act as noise, so they belong to the irreducible error.
        mistake: Noise taken for bias
      - wrong: Its error on the test set minus its error on the training set
        why: That gap signals overfitting; a badly biased model can have almost no gap.
    explanation: >-
      Imagine refitting on endless fresh training sets and averaging the predictions at $x_0$. Whatever distance
      remains to $f(x_0)$ is systematic, and that is the bias.

  - id: variance-definition-experiment
    kind: single
    concepts: [variance-definition]
    difficulty: medium
    tags: [apply]
    prompt: >-
      You can simulate as much data as you like. Which experiment measures the variance term of a method's
      test error at a point $x_0$?
    choices:
      - right: Refit on many fresh training sets and find the spread of the predictions at $x_0$
      - wrong: Draw many fresh responses at $x_0$ and find the spread of those responses
        why: That measures the noise variance, and involves no fitted model.
        mistake: Variance of the fit taken for variance of the response
      - wrong: Fit once and find the spread of the predictions across many values of $x$
        why: That shows how much the fitted curve rises and falls, not how it depends on the sample.
      - wrong: Refit on many fresh training sets and compare the mean prediction with $f(x_0)$
        why: That measures the bias.
    explanation: >-
      The variance term asks how much $\hat f(x_0)$ depends on the luck of the training sample. To see it,
      hold $x_0$ fixed, redraw the sample and watch the prediction move.

  - id: variance-definition-constant-rule
    kind: truefalse
    concepts: [variance-definition]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A rule that ignores its training data and always predicts 50 has zero variance in the bias-variance
      sense, however noisy the response is.
    answer: true
    explanation: >-
      Variance measures how the fit changes from one training set to another, and this fit never changes.
      Its bias may be enormous, which is why low variance alone does not make a good model.

  - id: variance-definition-neighbours
    kind: order
    concepts: [variance-definition, knn-choice-of-k, knn-prediction]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Nearest-neighbour regression predicts at $x_0$ by averaging the responses of the $k$ closest rows. The
      inputs are fixed and the noise is independent with constant variance. Order these settings from the
      lowest to the highest variance of the prediction.
    answer:
      - $k = 50$
      - $k = 12$
      - $k = 4$
      - $k = 1$
    explanation: >-
      The prediction is a mean of $k$ noisy responses, so its variance is $\sigma^2/k$. Small neighbourhoods
      let one row's noise move the fit a long way.

  - id: error-decomposition-missing-part
    kind: numeric
    concepts: [error-decomposition]
    difficulty: medium
    tags: [apply]
    prompt: >-
      At a test point, a method has an expected squared prediction error of 20 and a bias of $-3$. The noise
      has standard deviation 2. What is the variance of the fit at that point?
    answer: 7
    mistakes:
      - answer: 9
        why: This subtracts the noise's standard deviation, 2, instead of its variance, 4.
      - answer: 19
        why: This uses the bias unsquared.
      - answer: 11
        why: This leaves the noise variance in.
    explanation: >-
      Expected squared error is variance plus squared bias plus noise variance. So the variance is $20 - (-3)^2
      - 2^2 = 7$.

  - id: error-decomposition-terms
    kind: multi
    concepts: [error-decomposition]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Expected squared test error at $x_0$ splits into a sum of three terms. Which of these are among them?
      Select all that apply.
    choices:
      - right: The variance of $\hat f(x_0)$ across training sets
      - right: The squared bias of $\hat f(x_0)$
      - right: The variance of the noise $\varepsilon$
      - wrong: The variance of $y$ across the whole population
        why: That includes the variation of $f$ from one $x$ to another, which a model can explain.
        mistake: Variance of the fit taken for variance of the response
      - wrong: The mean squared error on the training set
        why: Training error is not a term of the decomposition.
    explanation: >-
      Two terms describe the fitted function over repeated training sets: how much it scatters and how far
      its average lies from the truth. The third is the noise in the new response, which is independent of
      the fit.

  - id: irreducible-error-simulation
    kind: single
    concepts: [irreducible-error]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Data are simulated as $y = f(x) + \varepsilon$, with independent noise of standard deviation 3. Which
      result is impossible?
    choices:
      - right: An expected test MSE of 6
      - wrong: A training MSE of exactly 0
        why: A flexible model can pass through every training point, noise included.
      - wrong: An expected test MSE of 40
        why: The noise sets a floor, not a ceiling; bias and variance can add any amount.
      - wrong: An MSE of 7 on ten test rows
        why: A small test set can be lucky. The floor applies to the expectation.
    explanation: >-
      The noise variance is $3^2 = 9$, and even the true $f$ has that expected test MSE. Bias and variance
      can only add to it. Training error, or the error on one small test set, can fall below it.

  - id: irreducible-error-size
    kind: short
    concepts: [irreducible-error, error-decomposition]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Even the true regression function makes errors on new data, because of noise with mean zero. Its expected
      squared error, the irreducible error, equals the ____ of that noise.
    answer: [variance, var, variance of the noise, noise variance, mean square, squared standard deviation]
    explanation: >-
      The true function misses by exactly the noise $\varepsilon$, and with mean zero $E[\varepsilon^2]$ is its
      variance. Noise is unpredictable from the inputs at hand, so no model of those inputs gets below this floor.

  - id: flexibility-tradeoff-rigid-wins
    kind: single
    concepts: [flexibility-tradeoff]
    difficulty: medium
    tags: [apply]
    prompt: In which situation is a rigid method most likely to have lower test error than a very flexible
      one?
    choices:
      - right: Few rows, heavy noise and a nearly linear truth
      - wrong: Many rows, little noise and a strongly curved truth
        why: Here variance is cheap and bias is costly, which favours flexibility.
      - wrong: Many rows, heavy noise and a strongly curved truth
        why: Plenty of rows average the noise away, while the rigid method keeps its large bias.
      - wrong: Few rows, no noise and a gently curved truth
        why: Without noise there is nothing spurious to chase, so flexibility costs little.
    explanation: >-
      Flexibility buys lower bias at the price of higher variance. With a nearly linear truth there is little
      bias to remove, and with few noisy rows the price in variance is steep.

  - id: flexibility-tradeoff-curves
    kind: multi
    concepts: [flexibility-tradeoff]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A method's flexibility is raised from far too little to far too much. Which quantities typically fall
      throughout? Select all that apply.
    choices:
      - right: Squared bias
      - right: Training error
      - wrong: Test error
        why: It typically falls at first and then rises, once variance grows faster than squared bias shrinks.
      - wrong: Variance of the fit
        why: A more flexible fit follows each sample more closely, so its variance tends to rise.
      - wrong: Noise variance
        why: It belongs to the data and does not depend on the method.
    explanation: >-
      More flexibility lets the fit get closer to both the true function and the training points. It also
      makes the fit depend more on the sample, which is why test error traces a U.

  - id: flexibility-tradeoff-three-settings
    kind: order
    concepts: [flexibility-tradeoff]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Order these settings of one method from the lowest to the highest expected test MSE. All face the same noise.

      | Setting | Bias | Variance |
      |---|---|---|
      | Stiff | 4 | 1 |
      | Moderate | 2 | 4 |
      | Loose | 1 | 10 |
      | Wild | 0 | 19 |
    answer:
      - Moderate
      - Loose
      - Stiff
      - Wild
    explanation: >-
      The noise is common to all, so compare squared bias plus variance: 17 for Stiff, 8 for Moderate, 11
      for Loose and 19 for Wild. The best setting is neither the least biased nor the steadiest.

  - id: model-complexity-pairwise
    kind: numeric
    concepts: [model-complexity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A linear model has an intercept and 5 numeric predictors. You add an interaction term for every pair
      of different predictors. How many regression coefficients does the model now have, counting the intercept?
    answer: 16
    mistakes:
      - answer: 15
        why: This leaves out the intercept.
      - answer: 26
        why: This counts each pair twice; $x_1 x_2$ and $x_2 x_1$ are the same term.
    explanation: >-
      Five predictors form $5 \times 4 / 2 = 10$ pairs, so there are $1 + 5 + 10 = 16$ coefficients. Each
      is another way for the fit to adapt to the sample, so interactions raise flexibility quickly.

  - id: model-complexity-changes
    kind: multi
    concepts: [model-complexity]
    difficulty: easy
    tags: [apply]
    prompt: >-
      You have a least-squares model of rent on floor area and age. Which changes make the model more flexible?
      Select all that apply.
    choices:
      - right: Adding the product of floor area and age
      - right: Adding the square of age
      - wrong: Fitting it to twice as many flats
        why: More rows steady the estimates, but the model can take the same shapes as before.
      - wrong: Measuring floor area in square feet instead of square metres
        why: The slope rescales and every fitted value stays the same.
    explanation: >-
      Flexibility is about the range of functions that a model can represent. Each new term brings a parameter
      and widens that range; new rows or new units do not.

  - id: overfitting-diagnosis
    kind: single
    concepts: [overfitting]
    difficulty: easy
    tags: [apply]
    prompt: Four regression models are scored by RMSE. Which shows the clearest sign of overfitting?
    choices:
      - right: Training 0.4, validation 9.1
      - wrong: Training 9.8, validation 10.1
        why: Both errors are high and close together, which points to underfitting.
      - wrong: Training 4.2, validation 4.6
        why: A small gap is normal, and this model predicts new rows well.
      - wrong: Training 6.3, validation 6.0
        why: Validation error a little below training error is ordinary sampling luck.
    explanation: >-
      An overfitted model has learnt details that belong to its training rows alone. It therefore looks excellent
      on those rows and far worse on any others.

  - id: overfitting-meaning
    kind: single
    concepts: [overfitting]
    difficulty: easy
    tags: [recall]
    prompt: What does it mean to say that a model has overfitted?
    choices:
      - right: It has learnt chance patterns of its sample that new data do not share
      - wrong: It was trained on rows that were later used to test it
        why: That is leakage. A model can overfit with a perfectly clean split.
        mistake: Leakage taken for overfitting
      - wrong: It was trained on more rows than it needed to learn the pattern
        why: More rows make overfitting less likely, not more.
      - wrong: It is too rigid to follow the real pattern in its sample
        why: That describes underfitting.
    explanation: >-
      Every sample holds both signal and noise. A model with enough freedom fits the noise too, which improves
      its training score and harms its predictions.

  - id: overfitting-remedies
    kind: multi
    concepts: [overfitting]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A degree-15 polynomial fitted to 30 rows has a tiny training error and a huge validation error. Which
      steps are likely to narrow the gap? Select all that apply.
    choices:
      - right: Lowering the degree
      - right: Collecting many more training rows
      - right: Adding a ridge penalty
      - wrong: Adding higher powers of $x$
        why: More freedom lets the curve chase the noise even more closely.
      - wrong: Choosing the degree by training error
        why: Training error favours the highest degree on offer.
    explanation: >-
      The gap shows that the fit has too much variance. Fewer parameters, a penalty on their size or more
      data each make the curve depend less on the quirks of one sample.

  - id: underfitting-plateau
    kind: single
    concepts: [underfitting]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A linear classifier gets 31% of training rows and 32% of validation rows wrong. Other models reach 8%
      validation error with the same inputs. What is the most promising next step?
    choices:
      - right: Add nonlinear terms and interactions to the model
      - wrong: Strengthen its penalty on the coefficients
        why: That makes a model that is already too rigid more rigid still.
      - wrong: Collect more rows of the same kind
        why: More rows close a train-validation gap, but there is hardly any gap to close.
      - wrong: Remove some of the inputs
        why: This lowers variance, whereas the trouble here is bias.
    explanation: >-
      The model does badly even on the rows it has seen, and the 8% result shows that noise is not to blame.
      That is underfitting, which calls for more flexibility.

  - id: underfitting-small-gap
    kind: truefalse
    concepts: [underfitting]
    difficulty: medium
    tags: [apply]
    prompt: A model whose training and test errors are almost equal is never underfitting.
    answer: false
    explanation: >-
      A small gap argues against overfitting, but says nothing about underfitting. A model that predicts the
      overall mean for every row has nearly equal errors on both sets, and both may be dreadful.

  - id: underfitting-name
    kind: short
    concepts: [underfitting]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A model is too rigid to follow the real pattern, so its error is high on training and test data alike.
      This fault is called ____.
    answer:
      - underfitting
      - under-fitting
      - underfit
      - underfitted
      - under fit
      - high bias
      - bias
      - oversmoothing
      - underfitting (high bias)
    explanation: >-
      A model that cannot represent the signal misses it on every sample, including its own. The error comes
      mainly from bias, so more flexibility helps where more rows would not.

  - id: training-error-monotone-dice-column
    kind: single
    concepts: [training-error-monotone]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A column of dice rolls is added as a predictor to a least-squares model, which is refitted on the same
      rows. What is true of such a change?
    choices:
      - right: Training RSS never rises
      - wrong: Training RSS usually rises
        why: The fit could ignore the new column, so it never has to do worse on the training rows.
      - wrong: Test MSE always rises
        why: It tends to rise, but on a given test set it may fall by luck.
      - wrong: Its coefficient is zero
        why: Chance correlation nearly always gives it a nonzero estimate.
    explanation: >-
      The larger model can reproduce the old fit by giving the new column a coefficient of zero. Least squares
      picks the best fit available, so it cannot do worse on the training rows. Nothing similar holds for
      test rows.

  - id: training-error-monotone-summed-column
    kind: truefalse
    concepts: [training-error-monotone]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A least-squares model uses the predictors $x_1$ and $x_2$. Adding the column $x_1 + x_2$ as a third predictor
      lowers its training RSS.
    answer: "false"
    explanation: >-
      Any multiple of $x_1 + x_2$ can be absorbed into the two existing slopes, so the model can make exactly the same
      fits as before. An extra predictor never raises the training RSS, but a redundant one leaves it unchanged.

  - id: flexibility-interpretability-ranking-readable
    kind: order
    concepts: [flexibility-interpretability-ranking]
    difficulty: easy
    tags: [recall]
    prompt: Order these fitted models from the easiest to the hardest to interpret, as they are usually ranked.
    answer:
      - A lasso that keeps three linear terms
      - A GAM with a smooth curve for each of ten predictors
      - A boosted ensemble of a thousand deep trees
    explanation: >-
      The lasso is summed up by three slopes. The GAM needs a plot for each predictor, but each can be read
      alone. The ensemble mixes predictors in thousands of rules, trading readability for flexibility.

  - id: flexibility-interpretability-ranking-regulator
    kind: single
    concepts: [flexibility-interpretability-ranking, lasso-sparsity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      An insurer has 80 candidate predictors. It must publish its pricing model as a short formula, with one
      number for the effect of each predictor used. Which method suits this best?
    choices:
      - right: Lasso regression
      - wrong: Ridge regression
        why: It gives one number for each predictor, but keeps all 80, so the formula is not short.
      - wrong: Bagged trees
        why: Hundreds of trees cannot be reduced to one number for each predictor.
      - wrong: A GAM with splines
        why: Each effect is a curve rather than a single number.
    explanation: >-
      When a model has to be explained, a restrictive method is an advantage. The lasso is linear, so each
      effect is one slope, and it drops predictors, so few slopes remain.
