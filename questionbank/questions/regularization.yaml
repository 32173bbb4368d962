topic: regularization
questions:
  - id: shrinkage-idea-halved
    kind: numeric
    concepts: [shrinkage-idea]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A true coefficient is 6. Its least-squares estimate is unbiased, with variance 40. A shrunken estimate is half of
      the least-squares one. What is the mean squared error of the shrunken estimate?
    answer: 19
    mistakes:
      - answer: 29
        why: Halving an estimate divides its variance by 4, not by 2.
      - answer: 10
        why: That is the variance alone; shrinking also brings a squared bias of 9.
      - answer: 13
        why: The bias must be squared before it is added.
    explanation: >-
      The shrunken estimate has mean 3, so its squared bias is $(3 - 6)^2 = 9$, and its variance is $40/4 = 10$. The
      total of 19 is far below the 40 of least squares: some bias has bought a larger cut in variance.

  - id: shrinkage-idea-trade
    kind: single
    concepts: [shrinkage-idea]
    difficulty: easy
    tags: [recall]
    prompt: How can shrinking regression coefficients towards zero improve predictions?
    choices:
      - right: It lowers the variance by more than it raises the squared bias
      - wrong: It lowers squared bias by more than it raises variance
        why: 'This is the reverse: shrinking adds bias and removes variance.'
      - wrong: It lowers the training RSS below that of least squares
        why: Least squares already has the smallest training RSS possible.
      - wrong: It lowers the variance of the noise in the response
        why: The noise belongs to the data and no fitting method changes it.
    explanation: >-
      Least-squares coefficients can swing widely between samples, especially with many or correlated predictors.
      Pulling them towards zero makes them systematically too small but much steadier, which often lowers
      the total error.

  - id: ridge-objective-evaluate
    kind: numeric
    concepts: [ridge-objective]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Ridge regression minimises $RSS + \lambda \times \text{penalty}$, with its usual penalty and no factor
      of one half. A candidate fit has intercept 5, slopes 3 and $-2$, and an RSS of 40. With $\lambda = 2$,
      what is the value of the objective?
    answer: 66
    mistakes:
      - answer: 116
        why: This penalises the intercept, which ridge leaves free.
      - answer: 50
        why: This uses absolute values, which is the lasso's penalty.
        mistake: Ridge and lasso penalties swapped
      - answer: 42
        why: This squares the sum of the slopes instead of summing their squares.
    explanation: >-
      The penalty is the sum of the squared slopes, $9 + 4 = 13$, so the objective is $40 + 2 \times 13 =
      66$. The intercept is left out because it only sets the overall level of the response.

  - id: ridge-objective-shifted
    kind: single
    concepts: [ridge-objective]
    difficulty: hard
    tags: [apply]
    prompt: >-
      You add 100 to every response and refit scikit-learn's `Ridge` with the same `alpha` and otherwise default
      settings. What happens?
    choices:
      - right: The intercept rises by 100 and the slopes stay the same
      - wrong: The intercept rises by less than 100 and the slopes stay the same
        why: That would need a penalty on the intercept, and there is none.
      - wrong: The intercept rises by 100 and the slopes shrink further
        why: The higher intercept absorbs the shift, leaving the same problem for the slopes.
      - wrong: The intercept stays the same and the slopes grow
        why: Slopes are penalised and the intercept is free, so the intercept takes the shift.
    explanation: >-
      Ridge penalises the slopes but not the intercept. Raising the intercept by 100 restores every residual
      at no cost, so the fit does not depend on where the response's zero lies.

  - id: shrinkage-lambda-rising
    kind: multi
    concepts: [shrinkage-lambda]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In ridge regression, $\lambda$ is raised steadily from 0. Which quantities never increase? Select all
      that apply.
    choices:
      - right: The sum of the squared slopes
      - wrong: The training RSS
        why: It is lowest at $\lambda = 0$ and rises from there.
      - wrong: The test MSE
        why: It typically falls at first and then rises as the model underfits.
      - wrong: The size of each individual slope
        why: With correlated predictors, one slope can grow for a while as others shrink.
    explanation: >-
      A heavier penalty always yields a solution with a penalty term no larger, paid for with a worse training
      fit. That holds for the sum of the squared slopes, not for each slope separately.

  - id: shrinkage-lambda-limit
    kind: single
    concepts: [shrinkage-lambda, ridge-objective]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A ridge regression with an unpenalised intercept is fitted with an enormous $\lambda$. What does it
      predict for a new row, approximately?
    choices:
      - right: The mean training response
      - wrong: Zero, whatever the row
        why: The slopes vanish, but the intercept is not penalised.
      - wrong: The least-squares prediction
        why: That is the result at $\lambda = 0$.
      - wrong: The response of the nearest row
        why: That is a highly flexible fit, and a huge penalty gives a rigid one.
    explanation: >-
      An enormous penalty drives every slope towards zero, leaving an intercept-only model. The constant that
      minimises the RSS is the mean of the training responses.

  - id: shrinkage-lambda-training-rss
    kind: order
    concepts: [shrinkage-lambda]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Four linear models are fitted to the same rows, with the same predictors available. Every least-squares
      slope is nonzero. Order the models from the lowest to the highest **training** RSS.
    answer:
      - Least squares
      - Ridge with $\lambda = 1$
      - Ridge with $\lambda = 100$
      - The intercept-only model
    explanation: >-
      Least squares minimises the RSS with nothing to hold it back, and each rise in $\lambda$ moves the fit
      further towards the intercept-only model. Training error would always choose $\lambda = 0$, which is
      why cross-validation is used instead.

  - id: ridge-keeps-all-sensors
    kind: single
    concepts: [ridge-keeps-all]
    difficulty: easy
    tags: [apply]
    prompt: >-
      An engineer fits ridge regression to 200 sensor readings, hoping that most sensors can then be switched
      off. Cross-validation picks a large $\lambda$. About how many slopes will be nonzero?
    choices:
      - right: All 200
      - wrong: None of them
        why: The slopes approach zero as $\lambda$ grows, but do not reach it at a finite value.
      - wrong: Only those of the useful sensors
        why: Ridge gives useless sensors small slopes, not zero ones.
        mistake: Ridge taken to select predictors
      - wrong: About $200/\lambda$
        why: The penalty governs the size of the slopes, not their number.
    explanation: >-
      The squared penalty has almost no pull on a slope that is already near zero, so it never finishes the
      job. Every sensor is still needed for a prediction; the lasso would suit this goal better.

  - id: ridge-keeps-all-large-penalty
    kind: truefalse
    concepts: [ridge-keeps-all]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Ridge regression selects predictors: as $\lambda$ grows, the weakest slopes become exactly zero one
      after another and stay there.
    answer: false
    explanation: >-
      That describes the lasso. Ridge makes the slopes smaller, but in general leaves all of them nonzero
      at any finite $\lambda$, so the model is no shorter to write down.

  - id: ridge-scaling-units
    kind: single
    concepts: [ridge-scaling]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A ridge model is fitted without standardising. One predictor is then converted from kilometres to metres,
      and the model is refitted with the same $\lambda$. What happens to that predictor's effect on the predictions?
    choices:
      - right: It is shrunk less, since its slope is far smaller
      - wrong: It is shrunk more, since its values are now far larger
        why: The penalty falls on the slope, and larger values need a smaller slope.
      - wrong: It is unchanged, since its slope rescales to compensate
        why: That holds for least squares, which has no penalty on the slope's size.
      - wrong: It is removed, since its slope is now close to zero
        why: The slope is tiny, but it multiplies values a thousand times as large.
    explanation: >-
      The same effect now needs a slope one thousandth of the size, which costs one millionth of the penalty.
      The predictor all but escapes shrinkage through an arbitrary choice of units, which is why predictors
      are standardised first.

  - id: ridge-scaling-sklearn-default
    kind: truefalse
    concepts: [ridge-scaling]
    difficulty: medium
    tags: [recall]
    prompt: >-
      scikit-learn's `Ridge` standardises the predictors internally by default, so changing a predictor's
      units leaves its predictions unchanged.
    answer: false
    explanation: >-
      `Ridge` penalises the slopes in whatever units it is given, so rescaling a column changes the fit. Put
      a `StandardScaler` before it in a pipeline to make the units irrelevant.

  - id: ridge-scaling-step
    kind: short
    concepts: [ridge-scaling, pcr]
    difficulty: easy
    tags: [recall]
    prompt: >-
      So that the ridge penalty treats predictors alike whatever their units, each is first centred and divided
      by its standard deviation. This step is called ____.
    answer:
      - standardisation
      - standardization
      - standardising
      - standardizing
      - standardise
      - standardize
      - scaling
      - feature scaling
      - standard scaling
      - z-scoring
      - z-score normalisation
      - z-score normalization
      - z-score standardisation
      - z-score standardization
      - z-score scaling
      - z-score
      - normalisation
      - normalization
      - normalising
      - normalizing
      - autoscaling
      - rescaling
      - standardised
      - standardized
      - normalise
      - normalize
      - centring and scaling
      - centering and scaling
      - feature standardisation
      - feature standardization
      - standardising the predictors
      - standardizing the predictors
      - z-transformation
      - z-score transformation
      - z-scores
      - data standardisation
      - data standardization
    explanation: >-
      The size of a slope depends on its predictor's units, and the penalty sees only that size. Giving every
      predictor a standard deviation of 1 makes equal slopes mean comparable effects.

  - id: ridge-computation-wide
    kind: single
    concepts: [ridge-computation]
    difficulty: medium
    tags: [apply]
    prompt: >-
      There are 40 rows and 300 predictors. Which statement about fitting a linear model to all the predictors
      is correct?
    choices:
      - right: Ridge with $\lambda > 0$ has a unique solution, but least squares does not
      - wrong: Least squares has a unique solution, but ridge with $\lambda > 0$ does not
        why: With more predictors than rows, infinitely many coefficient vectors minimise the RSS.
      - wrong: Neither has a unique solution, as both need more rows than predictors
        why: The penalty is exactly what makes ridge solvable in this case.
        mistake: Ridge thought to need n > p
      - wrong: Both have a unique solution, provided that the predictors are standardised
        why: Rescaling the columns does not raise the rank of the data matrix.
    explanation: >-
      With $p > n$ the matrix $X^T X$ is singular, so many fits tie on RSS. Adding $\lambda I$ makes it invertible:
      the penalty breaks the tie.

  - id: ridge-computation-tuning-cost
    kind: numeric
    concepts: [ridge-computation, grid-search]
    difficulty: medium
    tags: [apply]
    prompt: >-
      You tune ridge regression on 30 predictors by 5-fold cross-validation over 20 values of $\lambda$, then
      refit once on all the rows. How many sets of ridge coefficients are computed in all?
    answer: 101
    mistakes:
      - answer: 100
        why: This leaves out the final refit.
      - answer: 6
        why: Each value of $\lambda$ has its own solution in each fold.
        mistake: Ridge thought to need one fit
      - answer: 21
        why: Each value of $\lambda$ is fitted once for each of the 5 folds.
    explanation: >-
      Ridge needs one solution for each $\lambda$ in each fold, so $20 \times 5 + 1 = 101$. The number of
      predictors does not enter the count, whereas best subset selection would face over a billion models.

  - id: lasso-objective-penalty
    kind: single
    concepts: [lasso-objective]
    difficulty: easy
    tags: [recall]
    prompt: Which quantity does the lasso minimise, where $\beta_1, \ldots, \beta_p$ are the slopes?
    choices:
      - right: $RSS + \lambda \sum_j \lvert \beta_j \rvert$
      - wrong: $RSS + \lambda \sum_j \lvert \beta_j \rvert^2$
        why: Squaring makes the absolute value pointless; this is ridge regression.
        mistake: Ridge and lasso penalties swapped
      - wrong: $RSS + \lambda \lvert \sum_j \beta_j \rvert$
        why: Large slopes of opposite sign would cancel and go unpunished.
      - wrong: $RSS - \lambda \sum_j \lvert \beta_j \rvert$
        why: Subtracting the term would reward large slopes.
    explanation: >-
      The lasso adds a charge proportional to the total absolute size of the slopes. The charge for each unit
      of slope is the same however small the slope is, which lets it push some all the way to zero.

  - id: lasso-objective-candidates
    kind: order
    concepts: [lasso-objective]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Four candidate fits have the same RSS. Order their slope vectors from the lowest to the highest value
      of the lasso objective, for $\lambda > 0$.
    answer:
      - $(0, 0, 4)$
      - $(2, -2, 1)$
      - $(-3, 3, 0)$
      - $(3, 2, 2)$
    explanation: >-
      With equal RSS, the sum of the absolute slopes decides: 4, 5, 6 and 7. Ridge would rank them differently,
      preferring $(2, -2, 1)$ to $(0, 0, 4)$ because squaring punishes one large slope heavily.

  - id: lasso-objective-sklearn-alpha
    kind: numeric
    concepts: [lasso-objective]
    difficulty: hard
    tags: [apply]
    prompt: >-
      You want to minimise $RSS + \lambda \sum_j \lvert \beta_j \rvert$ with $\lambda = 30$ on 50 rows. scikit-learn's
      `Lasso` minimises $RSS/(2n) + \alpha \sum_j \lvert \beta_j \rvert$. Which `alpha` gives the same fit?
      Answer to 1 decimal place.
    answer: 0.3
    mistakes:
      - answer: 30
        why: The two objectives weight the RSS differently, so the penalty weights differ too.
      - answer: 0.6
        why: This divides by $n$ but misses the factor of 2.
      - answer: 3000
        why: This multiplies by $2n$ instead of dividing.
    explanation: >-
      Dividing an objective by a positive constant does not move its minimum. Dividing yours by $2n = 100$
      gives scikit-learn's form with $\alpha = 30/100 = 0.3$.

  - id: lasso-sparsity-threshold
    kind: numeric
    concepts: [lasso-sparsity, lasso-objective]
    difficulty: hard
    tags: [apply]
    prompt: >-
      With orthonormal predictors, each lasso slope minimises $(b - z)^2 + \lambda \lvert b \rvert$, where
      $z$ is the least-squares slope. The least-squares slopes are 5, $-3$, 2.5, 1.5 and $-0.5$. How many
      lasso slopes are nonzero when $\lambda = 4$?
    answer: 3
    mistakes:
      - answer: 1
        why: The threshold for this objective is $\lambda/2$, not $\lambda$.
      - answer: 5
        why: Ridge would keep all five, but the lasso sets the small ones to zero.
      - answer: 2
        why: Two slopes become zero; the question asks how many do not.
    explanation: >-
      The minimiser moves $z$ towards zero by $\lambda/2 = 2$ and stops if it gets there. The slopes become
      3, $-1$, 0.5, 0 and 0, so three survive.

  - id: lasso-sparsity-name
    kind: short
    concepts: [lasso-sparsity]
    difficulty: easy
    tags: [recall]
    prompt: A lasso fit in which most of the coefficients are exactly zero is described as ____.
    answer: [sparse, a sparse model, sparse model, sparsity, parsimonious, sparse solution]
    explanation: >-
      A sparse model uses only a few of the available predictors. The lasso produces one as part of the fit,
      so it shrinks and selects in one step.

  - id: lasso-sparsity-geometry
    kind: single
    concepts: [lasso-sparsity, ridge-keeps-all]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Seen as minimising RSS within a constraint region, why does the lasso give exact zeros when ridge does
      not?
    choices:
      - right: Its region has corners on the axes, which RSS contours often hit
      - wrong: Its region is round, so RSS contours can touch it at any point of its edge
        why: The round region is ridge's, and nothing draws the contact point to an axis.
      - wrong: Its region is not convex, so the solution jumps between separate pieces
        why: The lasso's region is a convex diamond.
      - wrong: Its region is unbounded along the axes, so solutions drift towards them
        why: A budget on the sum of absolute slopes bounds the region in every direction.
    explanation: >-
      The solution is the point where the growing RSS contours first meet the region. A diamond's corners
      stick out and catch many contours, and at a corner some coefficients are exactly zero.

  - id: ridge-vs-lasso-which-truth
    kind: single
    concepts: [ridge-vs-lasso]
    difficulty: medium
    tags: [apply]
    prompt: >-
      There are 100 rows and 80 predictors. In which case is the lasso most likely to predict better than
      ridge regression?
    choices:
      - right: Four of the predictors have large effects and the others have none at all
      - wrong: All the predictors have small effects of similar size
        why: Zeroing any of them discards signal, so ridge tends to win.
      - wrong: All the predictors are noisy readings of one underlying cause
        why: Ridge averages such readings, while the lasso tends to keep just some.
      - wrong: Seventy predictors have modest effects and the rest have none
        why: This truth is still dense, which tends to favour ridge.
    explanation: >-
      The lasso does best when its built-in guess, that most slopes are zero, is right. It can then discard
      the noise predictors while shrinking the few real effects only a little.

  - id: ridge-vs-lasso-shared
    kind: multi
    concepts: [ridge-vs-lasso, ridge-keeps-all]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Which statements are true of **both** ridge regression and the lasso, with $\lambda > 0$? Select all
      that apply.
    choices:
      - right: The coefficient estimates are generally biased
      - right: The fit depends on the units of the predictors
      - right: It can be used when predictors outnumber rows
      - right: The training RSS is never below that of least squares
      - wrong: A large enough finite penalty makes every slope exactly zero
        why: That holds for the lasso alone; ridge slopes only approach zero.
        mistake: Ridge taken to select predictors
    explanation: >-
      Both add a penalty on the size of the slopes, which costs some training fit, introduces bias, makes
      units matter and tames wide data. They differ in the penalty's shape, and only the lasso's produces
      exact zeros.

  - id: ridge-vs-lasso-dominance
    kind: truefalse
    concepts: [ridge-vs-lasso, lasso-sparsity]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Because the lasso can discard predictors, a well-tuned lasso always has a test error at least as low
      as that of well-tuned ridge regression.
    answer: false
    explanation: >-
      Discarding helps when few predictors matter. When many have effects of similar size, ridge tends to
      predict better. The truth is unknown in practice, so compare the two by cross-validation.
