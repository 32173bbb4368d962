topic: subset-selection
questions:
  - id: subset-selection-idea-weak-predictor
    kind: truefalse
    concepts: [subset-selection-idea]
    difficulty: hard
    tags: [recall]
    prompt: >-
      Dropping a predictor whose true coefficient is small but not zero can lower a least-squares model's
      expected test error.
    answer: true
    explanation: >-
      Leaving the predictor out adds a little bias, but saves the variance of estimating its coefficient.
      When the effect is small relative to the noise, the saving outweighs the bias.

  - id: subset-selection-idea-forty
    kind: single
    concepts: [subset-selection-idea]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A least-squares model has 40 predictors and 60 rows. Subject knowledge says that 34 of the predictors
      have very slight effects, so you drop them. What should you expect?
    choices:
      - right: Slightly more bias and much less variance
      - wrong: Slightly less bias and much less variance
        why: Omitting real effects, however slight, does not remove bias; it adds some.
      - wrong: Slightly less bias and much more variance
        why: That is the effect of adding predictors.
      - wrong: Slightly more bias and much more variance
        why: Fewer coefficients to estimate make the fit steadier.
    explanation: >-
      With 60 rows, 40 estimated slopes make a very unstable fit. Fixing the 34 slight ones at zero is a small
      systematic error that removes most of that instability.

  - id: subset-selection-idea-gains
    kind: multi
    concepts: [subset-selection-idea]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Why might you fit least squares to a subset of the predictors instead of all of them? Select all that
      apply.
    choices:
      - right: The model is easier to interpret
      - right: The predictions may have lower variance
      - right: Fewer quantities need measuring in future
      - wrong: The training RSS may be lower
        why: Removing predictors can only raise the training RSS or leave it unchanged.
      - wrong: The irreducible error can be lower
        why: Discarding inputs cannot make the response more predictable in principle.
    explanation: >-
      A smaller model is simpler to read, cheaper to feed and less sensitive to the sample. It gives up some
      fit on the training rows in the hope of a better fit on new ones.

  - id: best-subset-growth
    kind: numeric
    concepts: [best-subset]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Best subset selection, fitting every subset, takes 3 seconds with 15 predictors. If each fit takes the
      same time, how many seconds does it take with 20 predictors?
    answer: 96
    mistakes:
      - answer: 4
        why: The work is not proportional to the number of predictors; it doubles with each one.
      - answer: 30
        why: Five more predictors multiply the work by $2^5$, not by $2 \times 5$.
    explanation: >-
      Each predictor is either in or out, so there are $2^p$ subsets. Five more predictors multiply the count
      by $2^5 = 32$, giving 96 seconds; 40 predictors would take over three years.

  - id: best-subset-steps
    kind: order
    concepts: [best-subset, selection-criteria]
    difficulty: easy
    tags: [recall]
    prompt: Put the steps of best subset selection in order, from first to last.
    answer:
      - Fit a model to every subset of the predictors
      - Keep the model with the lowest RSS at each size
      - Compute BIC for each model kept
      - Choose the size with the lowest BIC
    explanation: >-
      RSS is a fair judge among models of the same size, so it reduces $2^p$ candidates to $p + 1$. Comparing
      different sizes needs a criterion that charges for size, such as BIC or cross-validated error.

  - id: best-subset-forty-rows
    kind: single
    concepts: [best-subset]
    difficulty: hard
    tags: [apply]
    prompt: >-
      You have 40 rows and 25 predictors, all generated independently of the response. Best subset selection
      finds a 5-predictor model with a training $R^2$ of 0.45. What best explains this?
    choices:
      - right: Among so many thousands of subsets, some fit the noise well by chance
      - wrong: Five predictors have a joint effect that none has alone
        why: The predictors were generated independently of the response, so there is no effect to find.
      - wrong: The search is greedy and stopped at a poor local optimum
        why: Best subset selection is exhaustive; the stepwise methods are the greedy ones.
      - wrong: Any five predictors would explain about that much here
        why: Five noise predictors picked blindly explain about $5/39$, or 13%, on average.
    explanation: >-
      There are 53,130 subsets of size 5, and the search reports the luckiest. The wider the search, the more
      the winner's training fit overstates its value on new data.

  - id: forward-stepwise-second-step
    kind: single
    concepts: [forward-stepwise, stepwise-not-optimal]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Forward stepwise selection is run on three predictors. Given these training RSS values, which two-predictor model does it reach?

      | Model | RSS |
      |---|---|
      | $x_1$ | 70 |
      | $x_2$ | 60 |
      | $x_3$ | 80 |
      | $x_1, x_2$ | 55 |
      | $x_1, x_3$ | 35 |
      | $x_2, x_3$ | 45 |
    choices:
      - right: $x_2$ and $x_3$
      - wrong: $x_1$ and $x_3$
        why: This is the best pair, but it lacks $x_2$, which entered first and cannot leave.
      - wrong: $x_1$ and $x_2$
        why: These are the two best on their own, but the second step judges a predictor by what it adds.
      - wrong: 'None: it stops at $x_2$'
        why: Adding a predictor lowers the RSS, and the path continues through every size.
    explanation: >-
      The first step takes $x_2$, the best single predictor. The second compares only the pairs that contain
      $x_2$, and 45 beats 55.

  - id: forward-stepwise-wide-data
    kind: truefalse
    concepts: [forward-stepwise]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Forward stepwise selection with least squares cannot be started when there are more predictors than
      rows.
    answer: false
    explanation: >-
      It begins with the intercept alone and adds one predictor at a time, so its early models are small and
      easy to fit. It merely has to stop by the time that the coefficients are as many as the rows.

  - id: forward-stepwise-near-copy
    kind: single
    concepts: [forward-stepwise]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Height in centimetres and height in inches, each slightly rounded, are the two predictors most correlated
      with the response. Several other predictors have moderate, separate effects. Forward selection takes
      height in centimetres first. What is it likely to add next?
    choices:
      - right: One of the other predictors, since inches adds little
      - wrong: Height in inches, since it has the next highest correlation with the response
        why: Each step ranks candidates by what they add to the current model, not by their own correlation.
      - wrong: Both height in inches and one other predictor, in a single step
        why: Each step adds exactly one predictor.
      - wrong: One of the other predictors, after removing height in centimetres
        why: Forward selection never removes a predictor.
    explanation: >-
      A candidate is judged by how much it improves the model already built. A near-copy of an included predictor
      brings almost no new information, however strong it is alone.

  - id: backward-stepwise-first-drop
    kind: single
    concepts: [backward-stepwise]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A full model of four predictors has a training RSS of 100. Removing just age gives an RSS of 180; just
      income, 104; just height, 131; just weight, 112. What does backward stepwise selection do next?
    choices:
      - right: It removes income, then recomputes the effect of each other removal
      - wrong: It removes age, then recomputes the effect of each other removal
        why: Losing age hurts the most, so it is the most useful predictor here.
      - wrong: It removes income and then weight, going by these same four figures
        why: Once income has gone, the others' contributions change and must be recomputed.
      - wrong: It removes nothing, because each of the removals raises the RSS
        why: Removals never lower the RSS; the path is built first and a size is chosen afterwards.
    explanation: >-
      Each step drops the predictor whose loss raises the RSS least, here income. The remaining predictors
      may then take over some of its role, so the comparison is made afresh.

  - id: backward-stepwise-genes
    kind: multi
    concepts: [backward-stepwise, forward-stepwise]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A study has 50 patients and 400 gene measurements. Which of these can be carried out in their standard
      form? Select all that apply.
    choices:
      - right: Forward stepwise selection up to 10 genes
      - wrong: Backward stepwise selection down to 10 genes
        why: It has to start from the 400-gene fit, which is not unique with 50 rows.
      - wrong: A t-test for each coefficient of the 400-gene least-squares model
        why: That model has no unique coefficients and no residual degrees of freedom.
      - wrong: Estimating the noise variance from the residuals of the 400-gene model
        why: The model interpolates the data, so its residuals are all zero.
    explanation: >-
      Anything that relies on the full least-squares model needs more rows than coefficients. Forward selection
      avoids that model altogether by building up from the intercept.

  - id: stepwise-model-count-twelve
    kind: numeric
    concepts: [stepwise-model-count]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Forward stepwise selection is run on 12 predictors, all the way to the full model. How many models are
      fitted, counting the intercept-only model?
    answer: 79
    mistakes:
      - answer: 78
        why: This leaves out the intercept-only model.
      - answer: 4096
        why: That is the count for best subset selection.
      - answer: 13
        why: That counts the models on the path, but each step tries every remaining predictor.
    explanation: >-
      The first step tries 12 candidates, the next 11, and so on down to 1, which makes 78. With the intercept-only
      model the total is $1 + 12 \times 13/2 = 79$.

  - id: stepwise-model-count-doubling
    kind: single
    concepts: [stepwise-model-count]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The number of predictors rises from 50 to 100, with plenty of rows. By roughly what factor does the
      number of models fitted along a full backward stepwise path grow?
    choices:
      - right: '4'
      - wrong: '2'
        why: The number of steps doubles, but so does the number of candidates in a typical step.
      - wrong: '50'
        why: That is the number of predictors added, not the growth in the count.
      - wrong: $2^{50}$
        why: That is the growth for best subset selection.
    explanation: >-
      Stepwise selection in either direction fits $1 + p(p+1)/2$ models, which grows like $p^2$. The count
      goes from 1,276 to 5,051.

  - id: stepwise-not-optimal-guarantees
    kind: multi
    concepts: [stepwise-not-optimal]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Best subset, forward stepwise and backward stepwise selection are run on the same 8 predictors, using
      training RSS, with no ties. Which statements must hold? Select all that apply.
    choices:
      - right: Forward and best subset pick the same 1-predictor model
      - right: Backward and best subset pick the same 7-predictor model
      - right: At size 4, best subset's RSS is no higher than forward's
      - wrong: Forward and backward always pick the same 4-predictor model
        why: They make different greedy choices and need not meet.
      - wrong: Best subset's 3-predictor model lies within its 4-predictor model
        why: Only the stepwise paths are forced to be nested.
    explanation: >-
      The first step in either direction examines every model of that size, so it matches the exhaustive search.
      Later steps are confined by earlier ones and can only tie with best subset or do worse on training RSS.

  - id: stepwise-not-optimal-name
    kind: short
    concepts: [stepwise-not-optimal, best-subset, greedy-splitting]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Forward selection takes the best step available now and never reconsiders it, so it can miss the best
      subset. Algorithms that work in this way are called ____.
    answer:
      - greedy
      - greedy algorithms
      - greedy algorithm
      - myopic
      - greedy search
      - greedy methods
      - greedy heuristics
      - greedy approach
      - greedy method
    explanation: >-
      A greedy search is fast because it explores one path. The best pair of predictors need not contain the
      best single predictor, and then that path cannot reach it.

  - id: selection-criteria-direction
    kind: multi
    concepts: [selection-criteria]
    difficulty: easy
    tags: [recall]
    prompt: >-
      For which of these criteria does a **larger** value indicate the better model? Select all that apply.
    choices:
      - right: Adjusted $R^2$
      - wrong: Mallows' $C_p$
        why: It estimates prediction error, so smaller is better.
      - wrong: BIC, defined as $-2 \ln L + k \ln n$
        why: Poor fit and extra parameters both raise it, so smaller is better.
      - wrong: Cross-validated MSE
        why: It is an error, so smaller is better.
    explanation: >-
      Adjusted $R^2$ is a share of variance explained, discounted for model size, so it is maximised. The
      others measure misfit in a way that accounts for size, so they are minimised.

  - id: selection-criteria-disagreement
    kind: single
    concepts: [selection-criteria]
    difficulty: hard
    tags: [apply]
    prompt: >-
      With $k$ parameters, $AIC = -2 \ln L + 2k$ and $BIC = -2 \ln L + k \ln n$. On $n = 1000$ rows, adding
      one parameter lowers $-2 \ln L$ by 4. Which criteria prefer the larger model?
    choices:
      - right: AIC but not BIC
      - wrong: BIC but not AIC
        why: BIC charges $\ln 1000 \approx 6.9$ a parameter, more than AIC's 2.
      - wrong: Both AIC and BIC
        why: The gain of 4 does not cover BIC's charge of about 6.9.
      - wrong: Neither of them
        why: The gain of 4 exceeds AIC's charge of 2.
    explanation: >-
      AIC changes by $-4 + 2 = -2$, an improvement, while BIC changes by about $-4 + 6.9 = 2.9$. From 8 rows
      upwards BIC charges more for each parameter, so it leans towards smaller models.

  - id: selection-criteria-rank-cp
    kind: order
    concepts: [selection-criteria]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Use $C_p = (RSS + 2 d \hat\sigma^2)/n$, where $d$ is the number of predictors, $\hat\sigma^2 = 5$ and
      $n = 50$. Order these models from best to worst.
    answer:
      - 3 predictors, RSS 240
      - 5 predictors, RSS 228
      - 2 predictors, RSS 265
      - 8 predictors, RSS 215
    explanation: >-
      Each predictor adds $2 \times 5 = 10$ to the numerator, giving 270, 278, 285 and 295 for 3, 5, 2 and
      8 predictors. The smallest is best: a predictor earns its place only by cutting the RSS by more than
      10.

  - id: r-squared-favours-largest-fair-use
    kind: single
    concepts: [r-squared-favours-largest]
    difficulty: medium
    tags: [apply]
    prompt: >-
      For which choice between least-squares models, fitted to the same rows, is training $R^2$ a reasonable
      guide?
    choices:
      - right: Between two models that each have 3 predictors
      - wrong: Between a 3-predictor model and that model plus 2 more
        why: The larger model cannot lose, even if the extra predictors are noise.
        mistake: Training R-squared used to choose model size
      - wrong: Between a quadratic and a quintic in the same predictor
        why: The quintic contains the quadratic, so its $R^2$ cannot be lower.
        mistake: Training R-squared used to choose model size
      - wrong: Between the best models of each size from 1 to 10 predictors
        why: It would simply pick the largest.
        mistake: Training R-squared used to choose model size
    explanation: >-
      Training $R^2$ rewards size as well as real signal. Among models of equal size that advantage cancels;
      across sizes you need cross-validation or a penalised criterion.

  - id: r-squared-favours-largest-adjusted
    kind: truefalse
    concepts: [r-squared-favours-largest]
    difficulty: medium
    tags: [recall]
    prompt: >-
      When a predictor is added to a least-squares model, training $R^2$ can rise while adjusted $R^2$ falls.
    answer: true
    explanation: >-
      Any drop in RSS, however tiny, raises $R^2$. Adjusted $R^2$ uses $RSS/(n - d - 1)$ for $d$ predictors,
      so it falls unless the drop makes up for the lost degree of freedom.

  - id: high-dimensional-fit-statistics-perfect
    kind: single
    concepts: [high-dimensional-fit-statistics]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A least-squares model with an intercept and 29 predictors is fitted to 30 rows, and its training $R^2$
      is 1. What does this show about the predictors?
    choices:
      - right: 'Nothing: 29 columns of random noise would fit as well'
      - wrong: That together they will predict new rows exactly
        why: They reproduce these 30 rows, as almost any 29 columns would.
      - wrong: That at least one is truly related to the response
        why: A perfect fit arises here even when none is related.
      - wrong: That they are too strongly correlated with one another
        why: The perfect fit comes from their number, not from their correlation.
    explanation: >-
      Thirty free coefficients can solve thirty equations exactly, whatever the response is. With as many
      parameters as rows, only performance on held-out data is evidence of a useful model.

  - id: high-dimensional-fit-statistics-evidence
    kind: multi
    concepts: [high-dimensional-fit-statistics]
    difficulty: hard
    tags: [apply]
    prompt: >-
      From 5,000 predictors measured on 100 people, a search selects 60 and fits least squares. Which results
      would be sound evidence that the model predicts well? Select all that apply.
    choices:
      - right: A low MSE on people recruited afterwards
      - right: A low cross-validated MSE, with the search repeated inside each fold
      - wrong: An adjusted $R^2$ of 0.98 on the 100 people
        why: It charges for 60 predictors, but not for the search through 5,000.
      - wrong: Tiny p-values for the 60 selected coefficients
        why: They were selected for looking significant, so the usual p-values do not apply.
      - wrong: A low cross-validated MSE, with the 60 chosen once from all the rows
        why: The held-out rows helped to choose the predictors, which is leakage.
    explanation: >-
      With far more predictors than rows, a search can fit pure noise almost perfectly. Evidence has to come
      from rows that took no part in either the selection or the fit.
