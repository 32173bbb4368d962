topic: resampling
questions:
  - id: generalization-evidence
    kind: single
    concepts: [generalization]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A model will predict whether a bank's new applicants repay their loans. Which result is the best evidence
      that it generalises?
    choices:
      - right: Good accuracy on applicants whose records played no part in building it
      - wrong: Perfect accuracy on the applicants whose records it was fitted to
        why: A model can score perfectly on its own rows by memorising them.
      - wrong: Very small p-values for the coefficients that it estimated
        why: Significant coefficients do not show how accurate the predictions will be.
      - wrong: A training loss that fell smoothly and then levelled off
        why: That shows that the optimiser converged, and says nothing about new rows.
        mistake: Convergence taken for generalisation
    explanation: >-
      To generalise is to do well on fresh cases from the same population. Only rows that had no influence
      on the model can stand in for such cases.

  - id: generalization-other-population
    kind: truefalse
    concepts: [generalization]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A model scores well on a random test split of adult patients from one hospital. That score is also an
      unbiased estimate of its performance on children at another hospital.
    answer: false
    explanation: >-
      A test score estimates performance on new draws from the population that the test rows came from. Children
      elsewhere may differ in both their inputs and the relationship to the outcome, so they need a test of
      their own.

  - id: train-test-split-standard-error
    kind: numeric
    concepts: [train-test-split]
    difficulty: hard
    tags: [apply]
    prompt: >-
      From 2,000 rows you hold out 20% at random for testing. The classifier's test accuracy is $a = 0.90$.
      With $m$ test rows, its standard error is $\sqrt{a(1-a)/m}$. Find this standard error to 3 decimal places.
    answer: 0.015
    mistakes:
      - answer: 0.007
        why: This uses all 2,000 rows, but only the 400 test rows were scored.
    explanation: >-
      The test set has 400 rows, so the standard error is $\sqrt{0.09/400} = 0.015$. The true accuracy could
      well be three points either side of 0.90; a smaller test set would be vaguer still.

  - id: train-test-split-tiny-test
    kind: single
    concepts: [train-test-split]
    difficulty: easy
    tags: [apply]
    prompt: >-
      With 300 rows, an analyst trains on 295 and tests on the other 5. What is the main weakness of this
      plan?
    choices:
      - right: The test score will be very noisy
      - wrong: The test score will be biased upwards
        why: The five rows are unseen, so the score is not inflated; it is merely imprecise.
      - wrong: The model may overfit from having so many rows
        why: More training rows reduce overfitting.
      - wrong: The model will be short of training rows
        why: It has 98% of the data, close to the most it could have.
    explanation: >-
      With five test rows, one prediction moves the accuracy by 20 points. A split has to leave enough test
      rows for their average to be trusted, which is why about a fifth is commonly held out.

  - id: validation-set-picking-depth
    kind: single
    concepts: [validation-set]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Data are split into training, validation and test sets. You fit trees of ten different depths to the
      training set. How should you pick a depth and report its error?
    choices:
      - right: Pick on the validation set; report on the test set
      - wrong: Pick on the test set; report on the test set
        why: The winner is partly the luckiest on those rows, so the reported error is too low.
      - wrong: Pick on the training set; report on the test set
        why: Training error favours the deepest tree, whatever its real merit.
      - wrong: Pick on the validation set; report on the validation set
        why: Having chosen the winner, the validation set flatters it.
    explanation: >-
      Any rows used to make a choice give an optimistic score to what was chosen. The validation set takes
      that job so that the test set stays untouched for the final estimate.

  - id: validation-set-best-of-many
    kind: truefalse
    concepts: [validation-set]
    difficulty: hard
    tags: [apply]
    prompt: >-
      You try 500 hyperparameter settings and keep the one with the lowest cross-validated error. That lowest
      error tends to understate the chosen model's error on new data.
    answer: true
    explanation: >-
      Each cross-validated error is the true error plus some luck, and taking the minimum of 500 selects for
      good luck. Once cross-validation has been used for tuning, an honest estimate needs a separate test
      set or an outer loop of cross-validation.

  - id: validation-set-winning-score
    kind: short
    concepts: [validation-set, model-building-workflow]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Of 200 models, you keep the one with the least error on the validation set. As an estimate of that model's
      error on new data, its validation error tends to be too ____.
    answer: [low, small, optimistic, good, favourable, favorable, too low, too small, too optimistic]
    explanation: >-
      The winner was picked partly for its luck on those particular rows, and the luck does not carry over. That is
      why a separate test set is scored once at the end, when no decision has been tailored to it.

  - id: holdout-drawbacks-two-seeds
    kind: single
    concepts: [holdout-drawbacks]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Two students each split the same 120 rows at random into halves, fit polynomials on one half and score
      them on the other. One finds degree 2 best, the other degree 5. What is the most likely reason?
    choices:
      - right: A holdout estimate depends on the luck of the split
      - wrong: One of them has mixed some validation rows into the training half
        why: 'No error is needed: two clean splits of so few rows often disagree.'
      - wrong: Least squares can give different fits each time that it is run on the same rows
        why: On the same rows least squares always gives the same fit.
      - wrong: Validation error always falls as the degree of the polynomial rises
        why: That is how training error behaves; validation error turns upwards.
    explanation: >-
      With only 60 rows on each side, both the fit and its score are at the mercy of the split. Cross-validation
      steadies the comparison by scoring every row and averaging over several fits.

  - id: holdout-drawbacks-versus-cv
    kind: multi
    concepts: [holdout-drawbacks]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Compared with 10-fold cross-validation, which are drawbacks of a single 50/50 holdout split? Select
      all that apply.
    choices:
      - right: Its estimate varies more from one random split to another
      - right: It tends to overstate the error of a model fitted to all the rows
      - wrong: It usually needs more model fits
        why: It needs one fit rather than ten; cheapness is its advantage.
      - wrong: It scores the model on rows that were used to fit it
        why: The two halves are disjoint, so the scored rows are unseen.
    explanation: >-
      A holdout estimate rests on one arbitrary division of the rows. It also judges a model trained on half
      the data, which is usually worse than the model that will finally be trained on all of it.

  - id: stratified-split-rare-class
    kind: numeric
    concepts: [stratified-split]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A data set has 1,500 rows, of which 60 are fraud. A split stratified by class puts 25% of the rows in
      the test set. How many fraud rows are in the **training** set?
    answer: 45
    mistakes:
      - answer: 15
        why: That is the number in the test set.
      - answer: 30
        why: Stratifying equalises the share of fraud in the two parts, not the count.
        mistake: Equal shares taken for equal classes
    explanation: >-
      A stratified split divides each class in the same ratio, so 75% of the 60 fraud rows, or 45, go to training.
      Fraud then makes up 4% of both parts.

  - id: stratified-split-purpose
    kind: single
    concepts: [stratified-split]
    difficulty: easy
    tags: [recall]
    prompt: What does stratifying a train-test split by the class label achieve?
    choices:
      - right: Each part has about the same class proportions
      - wrong: Each part has the same number of rows from each of the classes
        why: Stratifying preserves an imbalance; it does not remove it.
        mistake: Equal shares taken for equal classes
      - wrong: Each class is placed wholly in one part or wholly in the other
        why: The model would then be tested on classes that it had never seen.
      - wrong: Every row of a rare class is copied so that it appears in both parts
        why: Sharing rows between the parts would be leakage.
    explanation: >-
      A plain random split can by chance leave a rare class nearly absent from one part. Splitting each class
      separately, in the same ratio, makes both parts resemble the whole.

  - id: stratified-split-sklearn-default
    kind: single
    concepts: [stratified-split]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A data set has 100 rows sorted by class: 80 of class 0, then 20 of class 1. In scikit-learn you call
      `cross_val_score(LogisticRegression(), X, y, cv=5)`. How many class 1 rows do the five held-out folds
      contain?
    choices:
      - right: 4 in every fold
      - wrong: 20 in one fold and none in the rest
        why: That is what plain `KFold` would do; a classifier with an integer `cv` gets stratified folds.
      - wrong: 10 in every fold
        why: Stratifying keeps the 80:20 ratio; it does not balance the classes.
        mistake: Equal shares taken for equal classes
      - wrong: A number that varies from run to run
        why: The default folds are not shuffled, so nothing is random.
    explanation: >-
      Given a classifier and an integer `cv`, scikit-learn uses `StratifiedKFold`. Each fold of 20 rows therefore
      mirrors the whole, with 16 rows of class 0 and 4 of class 1.

  - id: test-leakage-pipeline-steps
    kind: multi
    concepts: [test-leakage]
    difficulty: hard
    tags: [apply]
    prompt: Which of these let information from the test rows leak into a model? Select all that apply.
    choices:
      - right: Picking the 20 predictors most correlated with $y$ on all rows, then splitting
      - right: Duplicating minority-class rows, then splitting at random
      - right: Filling gaps with column means computed on all rows, then splitting
      - wrong: Splitting, then scaling the test rows with the training means and deviations
        why: 'This is the correct procedure: information flows from training to test only.'
      - wrong: Converting a column from miles to kilometres on all rows, then splitting
        why: A fixed conversion learns nothing from any row.
    explanation: >-
      Leakage occurs whenever test rows shape what is fitted, whether through selection, estimated preprocessing
      or copies on both sides. Split first, and learn every data-dependent step from the training rows alone.

  - id: test-leakage-scans
    kind: single
    concepts: [test-leakage]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Each of 200 patients has ten near-identical scans. The 2,000 scans are split at random, and a classifier
      scores 99.8% on the test scans but 70% on new patients. Which change would give an honest test score?
    choices:
      - right: Split by patient, so that each patient's ten scans stay on the same side
      - wrong: Stratify the random split of the scans by their diagnosis
        why: Class shares would match, but each patient would still appear on both sides.
      - wrong: Replace the split with 10-fold cross-validation over the scans
        why: Every held-out fold would still have near-copies in the training folds.
      - wrong: Raise the test share of the scans from 20% to 40%
        why: Nearly every test scan would still have a twin in the training set.
    explanation: >-
      Near-copies of the test scans were in the training set, so the model could succeed by recognising patients.
      The test has to imitate real use, in which the whole patient is new.

  - id: test-leakage-name
    kind: short
    concepts: [test-leakage]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Information from the test rows reaches the fitting process and inflates the test score. This fault is
      known as data ____.
    answer:
      - leakage
      - leak
      - leaks
      - leaking
      - snooping
      - contamination
      - peeking
      - data leakage
      - data leak
      - data snooping
      - data contamination
    explanation: >-
      A test score is honest only if the test rows had no influence on the model. Leakage differs from overfitting:
      a clean test set exposes overfitting, whereas leakage corrupts the test itself.

  - id: k-fold-cv-steps
    kind: order
    concepts: [k-fold-cv]
    difficulty: easy
    tags: [recall]
    prompt: Put the steps of $k$-fold cross-validation in order, from first to last.
    answer:
      - Divide the rows into $k$ groups
      - Fit the model with one group left out
      - Score that fit on the group left out
      - Average the $k$ scores, once every group has had its turn
    explanation: >-
      The folds are fixed first, so that each row is held out exactly once. Every score comes from rows that
      its fit never saw, and averaging them smooths out the luck of any one fold.

  - id: k-fold-cv-one-row
    kind: single
    concepts: [k-fold-cv]
    difficulty: easy
    tags: [apply]
    prompt: In one run of 8-fold cross-validation, what happens to a particular row?
    choices:
      - right: It helps to train 7 fits and is scored once
      - wrong: It helps to train 1 fit and is scored 7 times
        why: 'This swaps the roles: one fold is held out and the other seven train.'
      - wrong: It helps to train 8 fits and is scored once
        why: The fit that scores a row must not have been trained on it.
      - wrong: It helps to train 7 fits and is scored 8 times
        why: Only the one fit that left the row out scores it.
    explanation: >-
      The row belongs to exactly one of the 8 folds. It is scored when that fold is held out, and is part
      of the training data in the other 7 rounds.

  - id: k-fold-cv-unequal-folds
    kind: numeric
    concepts: [k-fold-cv]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Three-fold cross-validation holds out folds of 4, 3 and 3 rows. Their sums of squared errors are 8,
      12 and 18. The CV error is defined as the unweighted mean of the three fold MSEs. What is it?
    answer: 4
    mistakes:
      - answer: 3.8
        why: That pools all ten squared errors, which weights the folds by their size.
      - answer: 12
        why: That is the sum of the fold MSEs; it still has to be divided by 3.
    explanation: >-
      The fold MSEs are $8/4 = 2$, $12/3 = 4$ and $18/3 = 6$, and their mean is 4. Pooling all the rows would
      give 3.8; the two conventions are sure to agree when the folds are of equal size.

  - id: choice-of-folds-five-to-ten
    kind: multi
    concepts: [choice-of-folds]
    difficulty: medium
    tags: [apply]
    prompt: >-
      With 1,000 rows, you move from 5-fold to 10-fold cross-validation. Which of these increase? Select all
      that apply.
    choices:
      - right: The number of models fitted
      - right: The number of rows that train each model
      - wrong: The number of rows in each held-out fold
        why: It falls from 200 to 100.
      - wrong: The number of times that each row is scored
        why: Each row is scored exactly once, whatever the number of folds.
    explanation: >-
      Ten folds mean ten fits on 900 rows each, instead of five on 800. Each fit is more like the final model,
      so the estimate is less pessimistic, but the work more than doubles.

  - id: choice-of-folds-slow-model
    kind: single
    concepts: [choice-of-folds, loocv]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A boosted model takes about a minute to fit to 20,000 rows. Why is 10-fold cross-validation a better
      choice here than leave-one-out?
    choices:
      - right: It is far faster, and each fit still sees most rows
      - wrong: It usually trains each fit on more rows, so its estimate is less biased
        why: Its fits use 18,000 rows, against 19,999 for leave-one-out.
      - wrong: It gives the same estimate however the rows happen to be assigned to folds
        why: That is true of leave-one-out; the 10-fold estimate depends on the assignment.
      - wrong: It scores each row ten times, which averages away the noise
        why: Both methods score each row once.
    explanation: >-
      Leave-one-out would need 20,000 fits, about two weeks of computing. Ten fits on 18,000 rows each are
      nearly as representative of the final model at a tiny fraction of the cost.

  - id: loocv-work
    kind: single
    concepts: [loocv]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Leave-one-out cross-validation is run on 50 rows by refitting the model each time. What does this involve?
    choices:
      - right: 50 fits, each on 49 rows
      - wrong: 49 fits, each on 49 rows
        why: Every one of the 50 rows takes a turn at being left out.
        mistake: LOOCV counted as n - 1 fits
      - wrong: 49 fits, each on 50 rows
        why: A fit on all 50 rows would leave nothing to score.
        mistake: LOOCV counted as n - 1 fits
      - wrong: 50 fits, each on 1 row
        why: The single row is the one scored; the other 49 do the training.
    explanation: >-
      Leave-one-out is $k$-fold cross-validation with $k = n$. There is one fit for each row, trained on all
      the other rows.

  - id: loocv-mean-model
    kind: numeric
    concepts: [loocv]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A model predicts the mean of its training responses. The data are three responses: 0, 3 and 9. What
      is the leave-one-out estimate of its MSE, to 1 decimal place?
    answer: 31.5
    mistakes:
      - answer: 14
        why: That is the training MSE, in which each response helps to predict itself.
      - answer: 94.5
        why: That is the sum of the squared errors, not their mean.
    explanation: >-
      Leaving out 0, 3 and 9 in turn gives predictions 6, 4.5 and 1.5. The squared errors are 36, 2.25 and
      56.25, with mean 31.5. That is well above the training MSE of 14, since no row can pull the prediction
      towards itself.

  - id: loocv-reshuffle
    kind: truefalse
    concepts: [loocv]
    difficulty: medium
    tags: [recall]
    prompt: >-
      For a least-squares model, leave-one-out cross-validation always gives the same estimate, however the
      rows are shuffled beforehand.
    answer: true
    explanation: >-
      There is only one way to leave out each row in turn, so shuffling merely reorders the same $n$ errors.
      With 5 or 10 folds, shuffling changes which rows share a fold and so changes the estimate.

  - id: bootstrap-sample-five-rows
    kind: multi
    concepts: [bootstrap-sample, oob-probability, in-bag-fraction]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A data set holds the five values 2, 3, 5, 7 and 8. Which of these could be a standard bootstrap sample
      from it? Select all that apply.
    choices:
      - right: 2, 2, 5, 8, 8
      - right: 7, 7, 7, 7, 7
      - right: 8, 7, 5, 3, 2
      - wrong: 3, 5, 8
        why: A standard bootstrap sample is as large as the original.
        mistake: Bootstrap sample taken for a smaller subset
      - wrong: 2, 3, 4, 7, 8
        why: The value 4 is not in the data; the bootstrap only redraws existing rows.
    explanation: >-
      A bootstrap sample is five independent draws from the five values, with replacement. Any pattern of
      repeats is possible, from none at all to one value five times.

  - id: bootstrap-sample-no-repeats
    kind: numeric
    concepts: [bootstrap-sample]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A standard bootstrap sample is drawn from 4 distinct rows. What is the probability that no row appears
      more than once? Give a proportion to 3 decimal places.
    answer: 0.094
    tolerance: 0.001
    mistakes:
      - answer: 0.316
        why: That is the probability that one particular row is left out.
      - answer: 0.004
        why: That counts one ordering only; the four rows can be drawn in 24 orders.
    explanation: >-
      The four draws have $4^4 = 256$ equally likely outcomes, of which $4! = 24$ use each row once. So the
      probability is $24/256 \approx 0.094$: even in a tiny data set, most bootstrap samples repeat some rows
      and omit others.

  - id: bootstrap-sample-statements
    kind: single
    concepts: [bootstrap-sample, oob-probability, in-bag-fraction]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Standard bootstrap samples are drawn from a data set of $n$ rows, where $n$ is large. Which of these statements are true?

      I. Each sample consists of about $2n/3$ draws.

      II. On every draw, each row has probability $1/n$ of being picked.

      III. A row that appears in one sample cannot appear in the next.
    shuffle: false
    choices:
      - wrong: I only
        why: >-
          I is false: a sample has $n$ draws, which cover about 63% of the distinct rows. II is true: drawn
          rows are replaced, so the chances never change.
      - right: II only
      - wrong: III only
        why: >-
          II is true: drawn rows are replaced, so the chances never change. III is false: every sample is
          drawn afresh from all $n$ rows.
      - wrong: I and II only
        why: 'I is false: a sample has $n$ draws, which cover about 63% of the distinct rows.'
        mistake: Bootstrap sample taken for a smaller subset
      - wrong: II and III only
        why: 'III is false: every sample is drawn afresh from all $n$ rows.'
    explanation: >-
      The bootstrap treats the data as a stand-in for the population and draws $n$ rows from it independently.
      Repeats mean that only about 63% of the distinct rows appear, but the sample still has size $n$, and
      separate samples overlap freely.
