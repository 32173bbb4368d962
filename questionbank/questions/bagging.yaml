topic: bagging
questions:
  - id: bagging-procedure-steps
    kind: order
    concepts: [bagging-procedure]
    difficulty: easy
    tags: [recall]
    prompt: Put these steps of bagging regression trees in order, from first to last.
    answer:
      - Draw many bootstrap samples from the training rows
      - Grow one tree on each sample
      - Pass a new case down every tree
      - Average the trees' predictions
    explanation: >-
      Resampling makes many versions of the training set, and each yields a somewhat different tree. The trees
      meet only at prediction time, when their outputs are pooled.

  - id: bagging-procedure-one-sample
    kind: single
    concepts: [bagging-procedure, bootstrap-sample, oob-probability]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A student deals 1,000 training rows into 50 groups of 20, grows a tree on each group and averages the trees. What
      should each tree be given instead, to make this standard bagging?
    choices:
      - right: 1,000 rows drawn with replacement
      - wrong: 20 rows drawn with replacement
        why: The draws are of the right kind, but a standard sample is as large as the training set.
        mistake: Bootstrap sample taken for a smaller subset
      - wrong: The 980 rows outside its own group
        why: That is how cross-validation trains its fits. Such samples are so alike that the trees would differ little.
      - wrong: All 1,000 rows, reweighted by the previous tree's errors
        why: That is AdaBoost. Bagged trees do not depend on each other.
        mistake: Bagging confused with boosting
    explanation: >-
      A bootstrap sample is as large as the training set and is drawn with replacement. Some rows repeat and others are
      left out, which makes the trees differ while each still has plenty of data.

  - id: bagging-procedure-properties
    kind: single
    concepts: [bagging-procedure, parallel-vs-sequential, oob-probability]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about bagging are true?

      I. Each model must be fitted after the previous one, whose errors it uses.

      II. It also applies to models other than trees.

      III. A training row can appear at most once in each bootstrap sample.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: any method can be refitted to bootstrap samples and pooled.'
      - wrong: I only
        why: 'I is false: the models are fitted separately and can be built in parallel. II is true.'
      - right: II only
      - wrong: I and III only
        why: >-
          I is false: the models are fitted separately and can be built in parallel. II is true. III is false
          too.
      - wrong: I, II and III
        why: 'I is false: the models are fitted separately and can be built in parallel. III is false too.'
    explanation: >-
      I is false: the models are fitted separately and can be built in parallel. II is true: any method can be
      refitted to bootstrap samples and pooled. III is false: rows are drawn with replacement, so they may repeat.

  - id: bagging-procedure-name
    kind: short
    concepts: [bagging-procedure]
    difficulty: easy
    tags: [recall]
    prompt: The word “bagging” is short for “bootstrap ____”.
    answer: [aggregating, aggregation, aggregate, aggregated, bootstrap aggregating, bootstrap aggregation]
    explanation: >-
      The name gives the two steps. Bootstrap samples supply many training sets, and the models fitted to them are
      aggregated by a mean or a vote.

  - id: bagging-aggregation-five-trees
    kind: numeric
    concepts: [bagging-aggregation, averaging-cuts-variance, correlated-trees, bagging-procedure]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Five bagged regression trees predict 10, 12, 12, 15 and 21 for one case. What is the standard bagged prediction?
    answer: 14
    mistakes:
      - answer: 12
        why: That is the median and the commonest value; numeric predictions are averaged.
      - answer: 70
        why: Bagging averages its trees; it is boosting that adds them.
        mistake: Bagging confused with boosting
    explanation: >-
      Each tree is a complete estimate of the response, and all have equal standing. Their mean is $70/5 = 14$.

  - id: bagging-aggregation-two-rules
    kind: single
    concepts: [bagging-aggregation]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Five bagged trees estimate the probability of fraud for one case as 0.6, 0.6, 0.6, 0.1 and 0.1. With a threshold
      of 0.5 throughout, what do a majority vote and the mean probability predict?
    choices:
      - right: The vote says fraud; the mean says no fraud
      - wrong: The vote says no fraud; the mean says fraud
        why: Three of the five trees are above 0.5, and the mean is 0.4.
      - wrong: The vote and the mean both say fraud
        why: The mean is $2.0/5 = 0.4$, below the threshold.
      - wrong: The vote and the mean both say no fraud
        why: Three of the five trees vote for fraud.
    explanation: >-
      A vote ignores how sure each tree is, so fraud wins by three to two. The mean, 0.4, lets two confident trees
      outweigh three hesitant ones. The two rules can disagree.

  - id: bagging-aggregation-sklearn-forest
    kind: single
    concepts: [bagging-aggregation]
    difficulty: hard
    tags: [recall]
    prompt: How does scikit-learn's `RandomForestClassifier` combine its trees in `predict`?
    choices:
      - right: It takes the class with the highest mean probability over the trees
      - wrong: It takes the class that gets the most votes, at one vote for each tree
        why: That is the textbook rule. The two can differ when leaves are impure.
      - wrong: It weights each tree's vote by that tree's out-of-bag accuracy
        why: All the trees count equally.
      - wrong: It uses only the tree whose leaf is purest for the case
        why: Every tree contributes to every prediction.
    explanation: >-
      Each tree reports the class shares in the leaf that the case reaches, and the forest averages them. With
      pure leaves this matches a plain vote, but with mixed leaves it need not.

  - id: averaging-cuts-variance-independent-fits
    kind: numeric
    concepts: [averaging-cuts-variance]
    difficulty: medium
    tags: [apply]
    prompt: >-
      At one test point, a method's prediction has bias 2 and variance 36. Nine copies are fitted to independent
      training sets of the same size and averaged. What is the squared bias plus the variance of the average?
    answer: 8
    mistakes:
      - answer: 6
        why: The bias must be squared before it is added.
      - answer: 16
        why: The variance is divided by 9; it is the standard deviation that is divided by 3.
      - answer: 40
        why: That is the figure for a single fit.
    explanation: >-
      The average has the same expected value as one fit, so the squared bias stays at 4. Independence divides
      the variance by 9, giving $4 + 36/9 = 8$.

  - id: averaging-cuts-variance-who-gains
    kind: single
    concepts: [averaging-cuts-variance]
    difficulty: medium
    tags: [apply]
    prompt: Which model's test error is likely to improve most from bagging?
    choices:
      - right: A deep tree whose predictions change a lot between samples
      - wrong: A least squares line fitted to many rows of curved data
        why: Its error is bias, and an average of lines is still a line.
      - wrong: A model that just predicts the mean of the training responses
        why: The bootstrap means average out to about the same mean.
      - wrong: A ridge regression with a very heavy penalty
        why: It is already stable, so there is little variance to remove.
    explanation: >-
      Averaging cancels the part of the error that varies from sample to sample and leaves the systematic part.
      It pays most for a method with low bias and high variance.

  - id: averaging-cuts-variance-identical-laws
    kind: single
    concepts: [averaging-cuts-variance, correlated-trees]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      The predictions of $B > 1$ trees at one point each have the same bias and the same variance $\sigma^2 > 0$. They are averaged. Which of these statements are true?

      I. The bias of the average is the common bias divided by $B$.

      II. If the predictions are independent, the average has variance $\sigma^2/B$.

      III. If the predictions are positively correlated, the average has variance below $\sigma^2/B$.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: the variances add to $B\sigma^2$, which is divided by $B^2$.'
      - wrong: I only
        why: 'I is false: the average has the same expected value as each tree, and so the same bias. II is true.'
      - right: II only
      - wrong: III only
        why: 'II is true: the variances add to $B\sigma^2$, which is divided by $B^2$. III is false.'
      - wrong: II and III only
        why: 'III is false: positive covariances add to the variance.'
    explanation: >-
      I is false: the average has the same expected value as each tree, and so the same bias. II is true: the
      variances add to $B\sigma^2$, which is divided by $B^2$. III is false: positive covariances add to the variance.

  - id: bagging-deep-trees-stumps
    kind: single
    concepts: [bagging-deep-trees]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A bagged model of 500 trees, of one split each, has training and out-of-bag errors that are both high and
      nearly equal. The signal is known to be strong and complex. What is most likely to help?
    choices:
      - right: Growing each tree much deeper
      - wrong: Raising the number of trees to 5,000
        why: More trees trim variance, but their shared bias remains.
      - wrong: Drawing smaller bootstrap samples
        why: Each tree would still make one split, so the model stays too rigid.
      - wrong: Pooling the trees by their median
        why: Another pooling rule does not give one split the detail that it lacks.
    explanation: >-
      The model is underfitting, and averaging does not remove bias. Bagging works best with deep trees, which
      have little bias and leave their variance to be averaged away.

  - id: bagging-deep-trees-usual-practice
    kind: single
    concepts: [bagging-deep-trees, weak-learner]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the trees in standard bagging are true?

      I. Each is typically pruned by cross-validation before it is used.

      II. Each tends to have high bias and low variance.

      III. Each is a weak learner, by design only slightly better than guessing.
    shuffle: false
    choices:
      - right: None of them
      - wrong: I only
        why: 'I is false: the trees are left unpruned, since averaging deals with their variance.'
      - wrong: III only
        why: 'III is false: a deep tree is unstable but flexible; weak learners belong to boosting.'
        mistake: Any single tree taken for a weak learner
      - wrong: I and II only
        why: 'I is false: the trees are left unpruned, since averaging deals with their variance. II is false
          too.'
      - wrong: I, II and III
        why: >-
          I is false: the trees are left unpruned, since averaging deals with their variance. II is false too.
          III is false too.
    explanation: >-
      I is false: the trees are left unpruned, since averaging deals with their variance. II is false: a deep
      tree has low bias and high variance. III is false: a deep tree is unstable but flexible; weak learners belong
      to boosting.

  - id: bagging-deep-trees-one-overfits
    kind: truefalse
    concepts: [bagging-deep-trees]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A bagged model can predict new data well even though every one of its trees overfits its own bootstrap sample.
    answer: 'true'
    explanation: >-
      Trees grown on different samples fit partly different noise, and much of it cancels in the average. The
      signal, which they share, is kept.

  - id: in-bag-fraction-distinct-rows
    kind: single
    concepts: [in-bag-fraction, oob-probability]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A bootstrap sample of 10,000 rows is drawn from 10,000 different rows. About how many distinct rows does
      it contain?
    choices:
      - right: 6,320
      - wrong: 3,680
        why: That is the number left out.
        mistake: In-bag taken for out-of-bag
      - wrong: 5,000
        why: The chance that a row is drawn at least once is $1 - 1/e$, not one half.
      - wrong: 10,000
        why: That is the number of draws, many of which are repeats.
    explanation: >-
      A row is missed by every draw with probability $(1 - 1/n)^n \approx 0.368$. The remaining 63.2% of the rows
      appear at least once.

  - id: in-bag-fraction-four-rows
    kind: numeric
    concepts: [in-bag-fraction]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A bootstrap sample of size 4 is drawn from 4 different rows. What is the expected number of distinct rows
      in it? Give two decimals.
    answer: 2.73
    tolerance: 0.01
    mistakes:
      - answer: 1.27
        why: That is the expected number left out.
        mistake: In-bag taken for out-of-bag
      - answer: 2.53
        why: The share 0.632 is the limit for large samples; use the exact probability.
    explanation: >-
      Each row appears with probability $1 - (3/4)^4 \approx 0.684$. Adding this over the four rows gives about
      2.73, a little above the large-sample share of 63.2%.

  - id: in-bag-fraction-large-sample
    kind: single
    concepts: [in-bag-fraction, bootstrap-sample]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      A standard bootstrap sample is drawn from $n$ different rows, where $n$ is large. Which of these statements are true?

      I. The sample has about $0.632n$ rows, counting repeats.

      II. Each original row appears once on average.

      III. As $n$ grows, the share of the original rows that appear tends to 1.
    shuffle: false
    choices:
      - right: II only
      - wrong: III only
        why: 'II is true: there are $n$ draws, each with chance $1/n$ of picking it. III is false.'
      - wrong: I and III only
        why: >-
          I is false: it has exactly $n$ rows, of which about $0.632n$ are distinct. II is true. III is false
          too.
      - wrong: II and III only
        why: 'III is false: it tends to $1 - 1/e \approx 0.632$.'
      - wrong: I, II and III
        why: 'I is false: it has exactly $n$ rows, of which about $0.632n$ are distinct. III is false too.'
    explanation: >-
      I is false: it has exactly $n$ rows, of which about $0.632n$ are distinct. II is true: there are $n$ draws,
      each with chance $1/n$ of picking it. III is false: it tends to $1 - 1/e \approx 0.632$.

  - id: oob-probability-five-rows
    kind: numeric
    concepts: [oob-probability]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A bootstrap sample of size 5 is drawn from 5 rows. What is the probability that a given row is out of bag?
      Give three decimals.
    answer: 0.328
    tolerance: 0.001
    mistakes:
      - answer: 0.672
        why: That is the probability that the row is in the sample.
        mistake: In-bag taken for out-of-bag
      - answer: 0.368
        why: That is the limit for large samples; five rows give a smaller value.
      - answer: 0.800
        why: That is the chance of being missed by a single draw.
    explanation: >-
      Each draw misses the row with probability 4/5, and the five draws are independent. The row is out of bag
      with probability $(4/5)^5 \approx 0.328$.

  - id: oob-probability-voters
    kind: single
    concepts: [oob-probability]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A bagged model has 500 trees and a large training set. For about how many of the trees is a given training
      row out of bag?
    choices:
      - right: '184'
      - wrong: '316'
        why: That is the number of trees whose samples include the row.
        mistake: In-bag taken for out-of-bag
      - wrong: '250'
        why: A row is left out with probability about 0.368, not one half.
      - wrong: '100'
        why: No fixed fifth is held out, as it would be in 5-fold cross-validation.
    explanation: >-
      Each bootstrap sample misses the row with probability close to $1/e \approx 0.368$. Over 500 samples that
      happens about 184 times.

  - id: oob-probability-limit
    kind: truefalse
    concepts: [oob-probability]
    difficulty: medium
    tags: [recall]
    prompt: >-
      As the number of training rows grows, the chance that a given row is left out of one standard bootstrap
      sample tends to zero.
    answer: 'false'
    explanation: >-
      There are more draws, but each is less likely to pick that row. The two effects balance, and $(1 - 1/n)^n$
      tends to $1/e \approx 0.368$.

  - id: oob-error-one-row
    kind: numeric
    concepts: [oob-error]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Five bagged trees give these predictions for one training row, whose response is 10.

      | Row in tree's sample? | Prediction |
      |---|---|
      | Yes | 10 |
      | No | 12 |
      | Yes | 9 |
      | No | 16 |
      | Yes | 8 |

      What is the squared error of this row's out-of-bag prediction?
    answer: 16
    mistakes:
      - answer: 1
        why: That comes from using trees that were trained on the row.
        mistake: In-bag taken for out-of-bag
      - answer: 20
        why: Average the predictions first, then square the error.
      - answer: 14
        why: That is the out-of-bag prediction itself, not its squared error.
    explanation: >-
      Only the two trees that never saw the row are used, and their mean is $(12 + 16)/2 = 14$. The squared error
      is $(14 - 10)^2 = 16$.

  - id: oob-error-properties
    kind: single
    concepts: [oob-error]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the out-of-bag error of a bagged model are true?

      I. It needs no trees beyond those already in the model.

      II. Each row is predicted by all the trees whose samples contained it.

      III. For a classifier scored by its mistakes, it estimates the test error rate.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: the rows left out of each sample serve as held-out data. III is true too.'
      - wrong: I only
        why: 'III is true: each row is classified by trees that never saw it, as a test case would be.'
      - wrong: III only
        why: 'I is true: the rows left out of each sample serve as held-out data.'
      - right: I and III only
      - wrong: II and III only
        why: 'I is true: the rows left out of each sample serve as held-out data. II is false.'
    explanation: >-
      I is true: the rows left out of each sample serve as held-out data. II is false: it is predicted by the
      trees whose samples left it out. III is true: each row is classified by trees that never saw it, as a test
      case would be.

  - id: oob-error-two-figures
    kind: single
    concepts: [oob-error, oob-probability]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A bagged classifier with 500 trees is fitted to independent rows. Its error is 0.00 on the training set
      and 0.14 out of bag. What error should be expected on new rows from the same source?
    choices:
      - right: About 0.14, as each row was scored by trees that did not see it
      - wrong: About 0.00, as new rows are scored by all of the trees
        why: The training figure is flattered by trees that memorised each row.
      - wrong: About 0.07, as the two figures usually err in opposite directions
        why: The out-of-bag figure is already roughly right; mixing in training error spoils it.
      - wrong: About 0.38, as only 37% of the trees scored each row
        why: The out-of-bag error is already a rate over all the rows and needs no rescaling.
    explanation: >-
      Out-of-bag predictions mimic predictions on new data, so their error is a fair estimate of test error. The
      training error of deep trees is near zero regardless and says little.

  - id: oob-error-repeated-patients
    kind: single
    concepts: [oob-error, test-leakage]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Each of 200 patients contributes ten nearly identical rows. A bagged model that resamples rows has out-of-bag
      error 0.02, but its error on new patients is 0.25. What best explains the gap?
    choices:
      - right: A tree that left out a row has usually seen near copies of it
      - wrong: Out-of-bag error is computed from the trees that were fitted to each row
        why: It uses the trees that were not fitted to the row.
        mistake: In-bag taken for out-of-bag
      - wrong: The model has too many trees and so has overfitted
        why: More trees do not cause overfitting in bagging.
        mistake: More bagged trees taken to overfit
      - wrong: Out-of-bag error uses only some trees, so it tends to be too low
        why: Using fewer trees makes the estimate slightly pessimistic, if anything.
    explanation: >-
      Out-of-bag error assumes that a left-out row is new to the tree. Here the same patient's other rows are
      nearly always in the sample, so whole patients must be held out instead.

  - id: bagging-tree-count-plateau
    kind: single
    concepts: [bagging-tree-count]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A bagged model's out-of-bag error is 0.24 with 10 trees, 0.19 with 100, 0.18 with 300 and 0.18 with 600.
      What is most likely with 5,000 trees?
    choices:
      - right: It stays near 0.18
      - wrong: It climbs as the model starts to overfit
        why: More trees refine the same average and add no flexibility.
        mistake: More bagged trees taken to overfit
      - wrong: It keeps falling towards zero
        why: Bias, noise and the trees' shared variance cannot be averaged away.
      - wrong: It swings more widely from run to run
        why: An average over more trees is steadier.
    explanation: >-
      As trees are added, the ensemble converges to a fixed average and its error levels off. Beyond the plateau,
      extra trees cost time and memory and change little else.

  - id: bagging-tree-count-choosing
    kind: single
    concepts: [bagging-tree-count]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the number of trees $B$ in bagging are true?

      I. A very large $B$ does not itself cause overfitting.

      II. A plot of out-of-bag error against $B$ can show whether $B$ is large enough.

      III. Doubling $B$ roughly halves the variance of the bagged prediction, even when $B$ is large.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: the average just settles towards its limit. II is true too.'
      - wrong: I only
        why: 'II is true: once the curve is flat, more trees add little.'
      - wrong: II only
        why: 'I is true: the average just settles towards its limit.'
        mistake: More bagged trees taken to overfit
      - wrong: III only
        why: 'I is true: the average just settles towards its limit. II is true too. III is false.'
      - right: I and II only
    explanation: >-
      I is true: the average just settles towards its limit. II is true: once the curve is flat, more trees add
      little. III is false: the trees are correlated, so part of the variance never goes.

  - id: bagging-tree-count-ten-times
    kind: truefalse
    concepts: [bagging-tree-count]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Raising a random forest from 500 trees to 5,000 calls for shallower trees, to offset the overfitting caused
      by the extra trees.
    answer: 'false'
    explanation: >-
      The number of trees controls how precisely the ensemble's average is computed, not how flexible it is. Depth
      may be worth tuning, but extra trees create no overfitting to offset.

  - id: correlated-trees-variance
    kind: numeric
    concepts: [correlated-trees]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Ten trees' predictions each have variance 20, and every pair has correlation 0.4. What is the variance of
      their average? Give one decimal.
    answer: 9.2
    mistakes:
      - answer: 2.0
        why: That treats the trees as independent.
      - answer: 8.0
        why: That is the limit for infinitely many trees.
      - answer: 10.0
        why: Only the unshared part, $(1-\rho)\sigma^2$, is divided by the number of trees.
    explanation: >-
      The variance of the average is $\rho\sigma^2 + (1-\rho)\sigma^2/B = 8 + 1.2 = 9.2$. However many trees are
      added, the first term stays.

  - id: correlated-trees-dominant-predictor
    kind: single
    concepts: [correlated-trees]
    difficulty: medium
    tags: [apply]
    prompt: >-
      One predictor is far stronger than the rest, and nearly every tree in a bagged model splits on it first.
      The trees' predictions are highly, but not perfectly, correlated. What does averaging them achieve?
    choices:
      - right: It cuts variance, but by less than it would for independent trees
      - wrong: It never cuts variance when the trees are this alike
        why: Some reduction remains unless the correlation is exactly 1.
        mistake: Correlated trees taken to give no variance cut
      - wrong: It cuts variance by more than it would for independent trees
        why: Errors that move together cancel less, not more.
      - wrong: It cuts bias, but leaves the variance as it was
        why: Averaging leaves bias alone and acts on variance.
    explanation: >-
      Averaging removes only the part of the error that differs between trees. When one predictor makes them alike,
      the shared part is large and sets a floor.

  - id: correlated-trees-the-floor
    kind: single
    concepts: [correlated-trees]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      Each of $B$ trees has prediction variance $\sigma^2 > 0$, and each pair has correlation $\rho > 0$. Which of these statements about the variance of their average are true?

      I. It tends to 0 as $B$ grows.

      II. It equals $\sigma^2$ for every $B$ if $\rho = 1$.

      III. For fixed $\sigma^2$ and $B > 1$, lowering $\rho$ lowers it.
    shuffle: false
    choices:
      - wrong: I only
        why: >-
          I is false: it equals $\rho\sigma^2 + (1-\rho)\sigma^2/B$, which tends to $\rho\sigma^2$. II is true.
          III is true.
      - wrong: III only
        why: 'II is true: the trees then move as one, and nothing cancels.'
      - wrong: I and II only
        why: >-
          I is false: it equals $\rho\sigma^2 + (1-\rho)\sigma^2/B$, which tends to $\rho\sigma^2$. III is true.
      - right: II and III only
      - wrong: I, II and III
        why: 'I is false: it equals $\rho\sigma^2 + (1-\rho)\sigma^2/B$, which tends to $\rho\sigma^2$.'
    explanation: >-
      I is false: it equals $\rho\sigma^2 + (1-\rho)\sigma^2/B$, which tends to $\rho\sigma^2$. II is true: the
      trees then move as one, and nothing cancels. III is true: less of the trees' error is shared, so more of
      it cancels.

  - id: bagging-strengths-outlying-predictor
    kind: single
    concepts: [bagging-strengths]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In one training row, the largest value of a predictor is mistyped as 9,000 instead of 90. Why are bagged
      trees affected far less than a least squares line?
    choices:
      - right: Splits depend on the order of the values, which has not changed
      - wrong: Bootstrap sampling can detect extreme rows and leave them out
        why: Every row is equally likely to be drawn.
      - wrong: Each tree standardises all of its predictors before splitting
        why: Trees do no scaling, and scaling would not remove the outlier.
      - wrong: Later trees learn to correct the errors of the earlier ones
        why: Bagged trees are grown separately.
        mistake: Bagging confused with boosting
    explanation: >-
      The row was the largest and still is, so the same divisions of the training rows are available. A line,
      in contrast, is pulled hard by a point so far out along the predictor.

  - id: bagging-strengths-where-it-wins
    kind: multi
    concepts: [bagging-strengths]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Bagged trees are compared with a linear regression that has no transformed or interaction terms. With ample
      data, where should the bagged trees have the advantage? Select all that apply.
    choices:
      - right: The response jumps at a threshold of one predictor
      - right: The effect of one predictor reverses with the level of another
      - right: The response is U-shaped in one predictor
      - wrong: The response is a straight line in the predictors, plus noise
        why: The linear model is then correct, while trees can only imitate a line by steps.
      - wrong: A linear trend must be projected beyond the training range
        why: Trees predict a constant outside the range of their data.
    explanation: >-
      Trees adapt to thresholds, curves and interactions without being told of them. Their piecewise constant
      form is a handicap for straight lines, and most of all for extrapolation.

  - id: pasting-definition
    kind: short
    concepts: [pasting]
    difficulty: easy
    tags: [recall]
    prompt: Pasting builds an ensemble as bagging does, except that each model's rows are drawn without ____.
    answer:
      - replacement
      - replacing
      - repetition
      - repeats
      - duplicates
      - duplication
      - repeating
      - repetitions
      - without replacement
      - replacements
    explanation: >-
      Pasting gives each model a random subset with no repeated rows. The subsets must be smaller than the training
      set, or every model would see the same data.

  - id: pasting-full-size
    kind: single
    concepts: [pasting, oob-probability, ensemble-diversity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A deterministic tree algorithm that ignores row order is used for pasting. Each of 100 samples is drawn
      without replacement and is as large as the training set. What results?
    choices:
      - right: The same predictions as a single tree
      - wrong: The same predictions as standard bagging
        why: Bagging's samples differ because of repeats; these do not differ.
      - wrong: One hundredth of a single tree's variance
        why: That needs independent trees, and these are identical.
      - wrong: Trees that each miss about 37% of the rows
        why: That happens with replacement. Here no row is missed.
    explanation: >-
      Drawing all $n$ rows without replacement just returns the training set. Every tree is then the same, and
      averaging identical trees changes nothing.

  - id: pasting-two-samples
    kind: numeric
    concepts: [pasting]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Pasting draws each model's sample of 200 rows afresh from the same 1,000 training rows. On average, how many rows
      do the samples of two models have in common?
    answer: 40
    mistakes:
      - answer: 0
        why: A row cannot repeat within one sample, but it can turn up in many samples.
      - answer: 200
        why: The two samples are drawn separately, so they share only some of their rows.
    explanation: >-
      Each of one model's 200 rows has a chance of $200/1000$ of being in the other's sample, which gives 40 on average.
      Since samples may overlap, pasting is not limited to $1000/200 = 5$ models.

  - id: variable-importance-two-trees
    kind: numeric
    concepts: [variable-importance]
    difficulty: medium
    tags: [apply]
    prompt: |-
      These are all the splits in a bagged model of two trees.

      | Tree | Predictor | Fall in RSS |
      |---|---|---|
      | 1 | Age | 50 |
      | 1 | Income | 20 |
      | 1 | Age | 10 |
      | 2 | Income | 40 |
      | 2 | Age | 30 |

      A predictor's importance is its total fall in RSS within a tree, averaged over the trees, with no rescaling. What is the importance of Age?
    answer: 45
    mistakes:
      - answer: 30
        why: That averages over Age's three splits, not over the two trees.
      - answer: 90
        why: That is the total; divide by the number of trees.
    explanation: >-
      Age earns $50 + 10 = 60$ in the first tree and 30 in the second, a mean of 45. Every split on a predictor
      counts, so one that is used often can build up a high score.

  - id: variable-importance-what-follows
    kind: multi
    concepts: [variable-importance]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In a bagged model of claim cost, mileage has the highest impurity-based importance. What follows from this
      alone? Select all that apply.
    choices:
      - right: Splits on mileage removed the most training impurity in total
      - wrong: Predicted cost tends to rise with mileage
        why: Importance has no sign and says nothing of direction.
      - wrong: Reducing a driver's mileage would change their claim cost
        why: Usefulness for prediction does not establish cause.
      - wrong: Mileage is the root split of every tree
        why: Gains at all depths count, and the trees' roots may differ.
    explanation: >-
      The score adds up how much the splits on a predictor improved the fit to the training rows. It ranks predictors
      by their use in this model, and gives no direction, shape or cause.

  - id: variable-importance-duplicate
    kind: truefalse
    concepts: [variable-importance]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A near copy of a strong predictor is added to the data and a random forest is refitted. The original predictor's
      share of the impurity-based importance is likely to fall.
    answer: 'true'
    explanation: >-
      The two columns offer almost the same splits, so the trees use sometimes one and sometimes the other. The
      credit is divided between them, although the original is as informative as before.
