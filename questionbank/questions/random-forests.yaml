topic: random-forests
questions:
  - id: forest-procedure-sources-of-randomness
    kind: multi
    concepts: [forest-procedure, predictor-exclusion, decorrelation]
    difficulty: easy
    tags: [recall]
    prompt: Which of these are drawn at random in a standard random forest? Select all that apply.
    choices:
      - right: The rows on which each tree is grown
      - right: The predictors offered to each split
      - wrong: The cutpoint used for the chosen predictor
        why: The best cutpoint is searched for, as in an ordinary tree.
      - wrong: The weight that each tree gets in the average
        why: All the trees have equal weight.
    explanation: >-
      A forest is bagging with one addition: each split may use only a random subset of the predictors. Within
      that subset the split is optimised as usual.

  - id: forest-procedure-one-node
    kind: single
    concepts: [forest-procedure, per-split-sampling]
    difficulty: medium
    tags: [apply]
    prompt: >-
      At one node of a forest's tree, the best gains available are 0.30 for age, 0.22 for income, 0.15 for region
      and 0.05 for tenure. The predictors drawn for this node are region and tenure. Which split is made?
    choices:
      - right: The best split on region
      - wrong: The best split on age
        why: Age has the largest gain but was not drawn for this node.
      - wrong: A split on region or tenure, with equal chances
        why: Chance picks the candidates; gain picks among them.
      - wrong: None, until a draw includes age
        why: The node does not wait for a better draw.
    explanation: >-
      Only the drawn predictors compete, and region's 0.15 beats tenure's 0.05. Age and income may be drawn at
      other nodes.

  - id: forest-procedure-first-split
    kind: order
    concepts: [forest-procedure, per-split-sampling]
    difficulty: medium
    tags: [recall]
    prompt: Put these steps for starting one tree of a random forest in order, from first to last.
    answer:
      - Draw the tree's bootstrap sample and place it in the root
      - Find the best split among the predictors drawn for the root
      - Send the root's rows to its two children
      - Find the best split among the predictors drawn for a child
    explanation: >-
      The rows are drawn once for the whole tree. Each node in turn then gets its own draw of predictors, takes
      the best split among them and passes its rows down.

  - id: per-split-sampling-how-many
    kind: single
    concepts: [per-split-sampling]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A random forest has 20 predictors and offers $m = 4$ of them to each split. One of its trees has 50 splits.
      At most how many different predictors can that tree use?
    choices:
      - right: '20'
      - wrong: '4'
        why: The candidates are drawn again at every split, not once for the tree.
        mistake: Predictors taken as drawn once per tree
      - wrong: '16'
        why: That is the number left out of one split; none is barred from the whole tree.
      - wrong: '5'
        why: The ratio $p/m$ sets no limit on the predictors used.
    explanation: >-
      Every split gets a fresh draw of 4 from all 20. Over 50 splits, each predictor has many chances to be offered
      and chosen.

  - id: per-split-sampling-draws
    kind: single
    concepts: [per-split-sampling]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      A random forest offers $m$ of its $p$ predictors to each split, where $m < p$. Which of these statements are true?

      I. All the splits in one tree must choose from the same $m$ predictors.

      II. A predictor used at a node is never offered to that node's children.

      III. Stronger predictors tend to be offered more often.
    shuffle: false
    choices:
      - right: None of them
      - wrong: II only
        why: 'II is false: each draw is from all $p$ predictors.'
      - wrong: III only
        why: 'III is false: all have the same chance of being offered; strength decides which is chosen.'
      - wrong: I and II only
        why: 'I is false: a new subset is drawn at each split. II is false too.'
      - wrong: I and III only
        why: 'I is false: a new subset is drawn at each split. III is false too.'
    explanation: >-
      I is false: a new subset is drawn at each split. II is false: each draw is from all $p$ predictors. III
      is false: all have the same chance of being offered; strength decides which is chosen.

  - id: per-split-sampling-sklearn-bagging
    kind: truefalse
    concepts: [per-split-sampling]
    difficulty: hard
    tags: [recall]
    prompt: >-
      In scikit-learn, `BaggingClassifier(max_features=2)` with its default trees draws two features afresh at
      every split, just as `RandomForestClassifier(max_features=2)` does.
    answer: 'false'
    explanation: >-
      The bagging estimator draws its two features once for each tree, which then sees no others. The forest draws
      at every split, so one of its trees can use many features.

  - id: decorrelation-lowering-m
    kind: single
    concepts: [decorrelation]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      In a random forest with one dominant predictor, the number $m$ of predictors offered to each split is lowered from $p$ to about $\sqrt{p}$. Which of these statements are true?

      I. The trees tend to become less correlated.

      II. Weaker predictors are used at the root more often.

      III. Each tree, taken alone, tends to fit the signal with less bias.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: they can no longer all build on the same predictor. II is true too.'
      - wrong: I only
        why: 'II is true: the dominant one is often missing from the draw.'
      - wrong: II only
        why: 'I is true: they can no longer all build on the same predictor.'
      - right: I and II only
      - wrong: II and III only
        why: 'I is true: they can no longer all build on the same predictor. III is false.'
    explanation: >-
      I is true: they can no longer all build on the same predictor. II is true: the dominant one is often missing
      from the draw. III is false: a tree denied its best splits tends to have more bias; the gain comes in the
      variance of the average.

  - id: decorrelation-all-predictors
    kind: short
    concepts: [decorrelation, forest-vs-bagging]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A random forest on 12 predictors is set to offer all 12 to every split. It is then the same as the ensemble
      method called ____.
    answer:
      - bagging
      - bootstrap aggregating
      - bootstrap aggregation
      - bagged trees
      - tree bagging
      - bagged decision trees
      - bagging trees
      - bagged tree
      - bagging (bootstrap aggregating)
      - bagging (bootstrap aggregation)
      - bagged
      - bootstrap aggregated trees
      - bagged regression trees
    explanation: >-
      Restricting the candidates at each split is all that a forest adds to bagged trees. With $m = p$ nothing
      is restricted, and the trees differ only through their bootstrap samples.

  - id: decorrelation-rank-forests
    kind: order
    concepts: [decorrelation]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Four ensembles of trees are grown on the same data, which have 36 predictors, one of them dominant. Each
      split is offered $m$ predictors. Order the ensembles from the least to the most correlated trees, as usually
      expected.
    answer:
      - Bootstrap samples, $m = 2$
      - Bootstrap samples, $m = 12$
      - Bootstrap samples, $m = 36$
      - The full training set for each tree, $m = 36$
    explanation: >-
      The more predictors a split is offered, the more often the trees make the same choices. With all predictors
      and no resampling, no randomness is left and the trees are copies.

  - id: default-m-two-tasks
    kind: single
    concepts: [default-m]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A data set has 144 predictors. By the usual textbook rules of thumb, how many should a random forest offer
      to each split?
    choices:
      - right: 12 for classification and 48 for regression
      - wrong: 48 for classification and 12 for regression
        why: 'The rules are swapped: the square root is for classification.'
      - wrong: 12 for both classification and regression
        why: The usual rule for regression is $p/3$.
        mistake: Square-root rule used for regression
      - wrong: 72 for both classification and regression
        why: Neither rule takes half of the predictors.
    explanation: >-
      The usual starting points are $\sqrt{p} = 12$ for classification and $p/3 = 48$ for regression. They are
      defaults, and tuning may find a better value.

  - id: default-m-sklearn-regressor
    kind: numeric
    concepts: [default-m]
    difficulty: hard
    tags: [recall]
    prompt: >-
      scikit-learn's `RandomForestRegressor` is fitted with default settings to data with 36 features. How many
      features does it consider at each split?
    answer: 36
    mistakes:
      - answer: 12
        why: That is the textbook rule $p/3$, which this estimator does not follow.
      - answer: 6
        why: The square root is the default of the classifier, not of the regressor.
        mistake: Square-root rule used for regression
    explanation: >-
      The regressor's default is `max_features=1.0`, meaning all the features. Left at that, it is really bagged
      trees; a smaller value must be set to decorrelate them.

  - id: default-m-tuning
    kind: truefalse
    concepts: [default-m, grid-search]
    difficulty: easy
    tags: [recall]
    prompt: >-
      The number of predictors offered to each split of a random forest is a tuning parameter, and its best value
      can be far from $\sqrt{p}$.
    answer: 'true'
    explanation: >-
      The square root is only a starting point, and mainly for classification. The best value depends on how many
      predictors are useful, and can be chosen by out-of-bag or cross-validated error.

  - id: predictor-exclusion-one-split
    kind: numeric
    concepts: [predictor-exclusion]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A random forest has 25 predictors and offers 5 of them to each split. What is the probability that the strongest
      predictor is not offered to a given split? Give two decimals.
    answer: 0.80
    mistakes:
      - answer: 0.20
        why: That is the probability that it is offered.
      - answer: 0.96
        why: That would be right if only one predictor were drawn.
    explanation: >-
      Every predictor has the same chance $m/p$ of being drawn, however strong it is. It is left out with probability
      $(p - m)/p = 20/25$.

  - id: predictor-exclusion-two-strong
    kind: numeric
    concepts: [predictor-exclusion]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A random forest has 10 predictors, of which 2 are strong. Each split is offered 3 predictors, drawn without
      replacement. What is the probability that a given split is offered neither strong predictor? Give three
      decimals.
    answer: 0.467
    tolerance: 0.001
    mistakes:
      - answer: 0.490
        why: The two exclusions are not independent, so $0.7^2$ is too high.
      - answer: 0.512
        why: That draws the three predictors with replacement.
      - answer: 0.700
        why: That is the chance of missing one particular predictor.
    explanation: >-
      All three draws must come from the 8 weak predictors. The probability is $(8/10)(7/9)(6/8) = 7/15 \approx
      0.467$.

  - id: predictor-exclusion-chances
    kind: single
    concepts: [predictor-exclusion, per-split-sampling]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      A random forest has 12 predictors and offers 3 of them to each split. Which of these statements about one particular predictor are true?

      I. It is unavailable to 3/4 of the splits on average.

      II. It is unavailable to both the root and the root's left child with probability 9/16.

      III. Offering 6 predictors instead would halve its chance of being unavailable to a split.
    shuffle: false
    choices:
      - wrong: III only
        why: 'I is true: the chance is $(p - m)/p = 9/12$. II is true too. III is false.'
      - right: I and II only
      - wrong: I and III only
        why: 'II is true: the two draws are independent, giving $(3/4)^2$. III is false.'
      - wrong: II and III only
        why: 'I is true: the chance is $(p - m)/p = 9/12$. III is false.'
      - wrong: I, II and III
        why: 'III is false: that chance would go from 3/4 to 1/2; it is the chance of being offered that doubles.'
    explanation: >-
      I is true: the chance is $(p - m)/p = 9/12$. II is true: the two draws are independent, giving $(3/4)^2$.
      III is false: that chance would go from 3/4 to 1/2; it is the chance of being offered that doubles.

  - id: forest-tree-independence-two-machines
    kind: truefalse
    concepts: [forest-tree-independence]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Two machines each grow a random forest of 250 trees, with the same data and settings but different random
      seeds. Pooling their trees is statistically equivalent to growing one forest of 500.
    answer: 'true'
    explanation: >-
      Each tree depends only on the data and on its own random draws of rows and predictors. No tree consults
      another, so it does not matter where or in what order they are grown.

  - id: forest-tree-independence-bad-tree
    kind: single
    concepts: [forest-tree-independence, parallel-vs-sequential]
    difficulty: easy
    tags: [apply]
    prompt: >-
      The tenth tree of a random forest misclassifies a certain training row. How does this affect the eleventh
      tree?
    choices:
      - right: It never affects how that tree is grown
      - wrong: The row is more likely to enter that tree's sample
        why: Every bootstrap sample draws all rows with equal probability.
        mistake: Bagging confused with boosting
      - wrong: That tree is fitted to the tenth tree's residuals
        why: Each tree is fitted to the original response.
        mistake: Bagging confused with boosting
      - wrong: That tree tends to avoid the same root split
        why: It may well use the same split; nothing is passed between trees.
    explanation: >-
      Each tree gets its own random rows and predictors, whatever the others did. Mistakes are dealt with by outvoting
      them, not by correcting them.

  - id: forest-tree-independence-consequences
    kind: single
    concepts: [forest-tree-independence, parallel-vs-sequential]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      Which of these statements about the trees of a random forest are true?

      I. Reordering the trees cannot change their average prediction.

      II. Since they are grown separately, their predictions must be uncorrelated over repeated training sets.

      III. Removing one tree requires no refitting of the others.
    shuffle: false
    choices:
      - wrong: II only
        why: 'I is true: all the trees have equal weight. II is false. III is true too.'
      - wrong: III only
        why: 'I is true: all the trees have equal weight.'
      - wrong: I and II only
        why: 'II is false: all are built from the same training set, which makes them correlated. III is true.'
      - right: I and III only
      - wrong: I, II and III
        why: 'II is false: all are built from the same training set, which makes them correlated.'
    explanation: >-
      I is true: all the trees have equal weight. II is false: all are built from the same training set, which
      makes them correlated. III is true: no tree was built on another's output.

  - id: forest-vs-bagging-when-it-helps
    kind: single
    concepts: [forest-vs-bagging]
    difficulty: medium
    tags: [apply]
    prompt: On which data is a random forest, with $m \approx \sqrt{p}$, most likely to beat bagged trees?
    choices:
      - right: One very strong predictor and many others that are moderately useful
      - wrong: One useful predictor and several hundred that are pure noise
        why: Most splits would be offered only noise, so bagging tends to do better.
      - wrong: A single predictor with a strongly nonlinear effect
        why: With one predictor there is nothing to subsample, so the methods coincide.
      - wrong: Two useful predictors that interact, among 500 useless ones
        why: The forest would seldom be offered both along one path.
    explanation: >-
      Bagged trees would all lean on the strong predictor and be highly correlated. A forest makes them use the
      others too, and since those carry real signal, the variety costs little.

  - id: forest-vs-bagging-comparison
    kind: single
    concepts: [forest-vs-bagging]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements comparing random forests with bagged trees are true?

      I. A forest always has the lower test error.

      II. Only the forest grows its trees on bootstrap samples.

      III. Where the forest wins, it is mainly through lower variance.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'III is true: its trees are less correlated, so averaging removes more.'
      - wrong: I only
        why: 'I is false: it often does, but restricting the predictors can hurt when few are useful. III is true.'
      - right: III only
      - wrong: I and II only
        why: >-
          I is false: it often does, but restricting the predictors can hurt when few are useful. II is false
          too. III is true.
      - wrong: II and III only
        why: 'II is false: both do; they differ in the predictors offered to a split.'
    explanation: >-
      I is false: it often does, but restricting the predictors can hurt when few are useful. II is false: both
      do; they differ in the predictors offered to a split. III is true: its trees are less correlated, so averaging
      removes more.

  - id: forest-vs-bagging-surprising-result
    kind: truefalse
    concepts: [forest-vs-bagging]
    difficulty: medium
    tags: [recall]
    prompt: >-
      If bagged trees get a lower test error than a random forest on the same data, one of them must have been
      implemented wrongly.
    answer: 'false'
    explanation: >-
      A forest accepts somewhat worse trees in exchange for less correlation between them. That trade often pays,
      but not on every data set, so the number of candidate predictors is worth tuning.

  - id: forest-vs-bagging-changes
    kind: multi
    concepts: [forest-vs-bagging, per-split-sampling]
    difficulty: medium
    tags: [apply]
    prompt: >-
      An analyst switches from bagged trees to a random forest that offers 5 of the 30 predictors to each split.
      What should be expected? Select all that apply.
    choices:
      - right: Each split is quicker to find
      - wrong: The out-of-bag error is no longer available
        why: The forest still uses bootstrap samples, so rows are still left out.
      - wrong: The trees usually become more alike
        why: Different draws of predictors make them less alike.
      - wrong: Each tree can use no more than 5 predictors
        why: The 5 are drawn again at each split.
        mistake: Predictors taken as drawn once per tree
    explanation: >-
      The one change is that each split searches a fresh sixth of the predictors. That saves work and makes the
      trees more varied, while the resampling and the averaging stay as they were.

  - id: forest-strengths-little-preparation
    kind: multi
    concepts: [forest-strengths]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A random forest is to be fitted to 300 numeric predictors on very different scales, with curved effects
      and interactions expected. Which steps can safely be skipped? Select all that apply.
    choices:
      - right: Standardising the predictors
      - right: Adding product terms for the interactions
      - right: Adding squared terms for the curved effects
      - right: Taking logarithms of skewed predictors
      - wrong: Estimating the error on rows that the trees did not see
        why: A forest's training error is far too optimistic, so out-of-bag or held-out error is still needed.
    explanation: >-
      Splits depend on the order of a predictor's values, so scale and skew hardly matter. Repeated and nested
      splits pick up curves and interactions by themselves. None of this removes the need for an honest error
      estimate.

  - id: forest-strengths-scope
    kind: single
    concepts: [forest-strengths]
    difficulty: easy
    tags: [recall, roman]
    prompt: |-
      Which of these statements about random forests are true?

      I. They do not need more rows than predictors.

      II. They handle both numeric and categorical responses.

      III. They can model interactions that were not specified in advance.
    shuffle: false
    choices:
      - wrong: None of them
        why: >-
          I is true: each split looks at one predictor at a time, with no system of equations to solve. II is
          true too. III is true too.
      - wrong: I only
        why: 'II is true: the trees'' outputs are averaged or put to a vote. III is true too.'
      - wrong: III only
        why: >-
          I is true: each split looks at one predictor at a time, with no system of equations to solve. II is
          true too.
      - wrong: II and III only
        why: 'I is true: each split looks at one predictor at a time, with no system of equations to solve.'
      - right: I, II and III
    explanation: >-
      I is true: each split looks at one predictor at a time, with no system of equations to solve. II is true:
      the trees' outputs are averaged or put to a vote. III is true: a split beneath another makes one effect
      depend on the other.

  - id: forest-missing-imbalanced-rare-fraud
    kind: multi
    concepts: [forest-missing-imbalanced]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Only 1% of the training rows are fraud, and a random forest flags almost none of the fraud in a validation
      set. Which changes are likely to raise the share that it catches? Select all that apply.
    choices:
      - right: Drawing equal numbers from the two classes for each tree
      - right: Flagging a case at a lower share of the trees' votes
      - wrong: Growing ten times as many trees
        why: More trees steady the same vote, which still favours the common class.
      - wrong: Tuning the forest for overall accuracy
        why: Flagging nothing already scores 99%, so accuracy hardly rewards catching fraud.
      - wrong: Standardising all of the predictors
        why: Rescaling does not change the trees.
    explanation: >-
      A plain forest leans towards the common class. Balancing each tree's sample or lowering the voting threshold
      makes it readier to flag fraud, at the price of more false alarms.

  - id: forest-missing-imbalanced-sklearn-nan
    kind: truefalse
    concepts: [forest-missing-imbalanced]
    difficulty: medium
    tags: [recall]
    prompt: >-
      In scikit-learn 1.9, `RandomForestClassifier` can be fitted to a dense numeric array in which
      some predictor values are `NaN`, with no imputation.
    answer: 'true'
    explanation: >-
      At each split the tree tries sending the missing values to either child and keeps the better choice. Support
      depends on the software: other forests impute first or use surrogate splits.

  - id: forest-when-to-use-four-projects
    kind: single
    concepts: [forest-when-to-use]
    difficulty: medium
    tags: [apply]
    prompt: For which project is a random forest the most natural choice?
    choices:
      - right: Predicting lapses from 80 predictors whose effects are of unknown form
      - wrong: Estimating the slope in a physical law that is known to be linear
        why: A known form is best fitted directly, which also yields the slope.
      - wrong: Projecting a steady upward trend ten years past the data
        why: A forest's predictions are flat beyond the training range.
      - wrong: Publishing a short pricing formula that customers can check by hand
        why: Hundreds of deep trees cannot be reduced to a short formula.
    explanation: >-
      A forest earns its keep when accuracy is the aim and the shape of the relationship is unknown. A known form,
      a need to extrapolate or a need for a formula each favours a parametric model.

  - id: forest-when-to-use-known-quadratic
    kind: single
    concepts: [forest-when-to-use]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      The mean response is known to be quadratic in a single predictor, with noise of constant variance. There are 60 training rows. Which of these statements are true?

      I. A random forest should beat least squares on $x$ and $x^2$, because the truth is nonlinear.

      II. A standard forest can never predict above the largest training response.

      III. With enough trees, a forest will follow the curve beyond the training range.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: its predictions are averages of training responses.'
      - wrong: I only
        why: >-
          I is false: least squares then has the right form and only three coefficients to estimate. II is true.
      - right: II only
      - wrong: I and III only
        why: >-
          I is false: least squares then has the right form and only three coefficients to estimate. II is true.
          III is false too.
      - wrong: II and III only
        why: 'III is false: every tree is flat out there, and so is their average.'
    explanation: >-
      I is false: least squares then has the right form and only three coefficients to estimate. II is true: its
      predictions are averages of training responses. III is false: every tree is flat out there, and so is their
      average.

  - id: forest-cost-tuning-grid
    kind: numeric
    concepts: [forest-cost, grid-search]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A random forest is tuned by 5-fold cross-validation over 4 values of $m$ and 3 minimum leaf sizes, in all
      combinations. Each forest has 200 trees. How many trees are grown, not counting the final refit?
    answer: 12000
    mistakes:
      - answer: 2400
        why: Each combination is fitted once for each of the 5 folds.
      - answer: 7000
        why: The grid has $4 \times 3$ combinations, not $4 + 3$.
    explanation: >-
      There are 12 combinations, each fitted 5 times, so 60 forests of 200 trees are grown. The work runs well
      in parallel, but a grid multiplies it quickly.

  - id: forest-cost-faster-training
    kind: multi
    concepts: [forest-cost]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A random forest takes too long to train. Which changes usually shorten the wait? Select all that apply.
    choices:
      - right: Growing the trees on several processor cores
      - right: Offering fewer predictors to each split
      - right: Giving each tree a smaller sample of rows
      - right: Raising the minimum number of rows in a leaf
      - wrong: Removing the limit on the depth of the trees
        why: Deeper trees have more splits to search for.
    explanation: >-
      The time goes on searching for splits, so fewer candidates, rows or nodes all reduce it. The trees do not
      depend on each other, so they can also be shared among cores without changing the model.

  - id: forest-irrelevant-features-needle
    kind: single
    concepts: [forest-irrelevant-features]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Of 400 predictors, 4 carry signal and the rest are noise. A random forest that offers 20 predictors to each
      split does poorly. Which change is most likely to help?
    choices:
      - right: Offering many more predictors to each split
      - wrong: Offering fewer predictors, so that less noise can enter
        why: A split would then be even less likely to see a useful predictor.
      - wrong: Growing deeper trees from the same draws
        why: The extra splits would mostly be on noise too.
      - wrong: Turning off the bootstrap sampling of rows
        why: The trouble lies in which predictors a split sees, not which rows.
    explanation: >-
      With 20 drawn from 400, about 81% of splits are offered no useful predictor and must cut on noise. A larger
      draw lets the real signals compete far more often.

  - id: forest-irrelevant-features-added-noise
    kind: truefalse
    concepts: [forest-irrelevant-features]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A random forest offers 3 predictors to each split. Adding 500 noise predictors to the 6 useful ones cannot
      harm it, because a split ignores predictors that do not help.
    answer: 'false'
    explanation: >-
      A split can prefer a useful predictor only if it is offered one. With 3 drawn from 506, about 96% of splits
      see nothing but noise, and the forest's accuracy suffers.

  - id: forest-proximities-five-trees
    kind: numeric
    concepts: [forest-proximities]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Rows P and Q land in these numbered leaves of a forest's five trees.

      | Tree | P | Q |
      |---|---|---|
      | 1 | 4 | 4 |
      | 2 | 7 | 8 |
      | 3 | 2 | 2 |
      | 4 | 9 | 3 |
      | 5 | 3 | 6 |

      What is their proximity, as a proportion over all five trees? Give one decimal.
    answer: 0.4
    mistakes:
      - answer: 0.6
        why: Count only the trees in which both rows are in the very same leaf.
    explanation: >-
      Proximity is the share of trees that put the two rows in one leaf, here trees 1 and 3. Leaf numbers are
      mere labels, so neighbouring numbers or matches across different trees count for nothing.

  - id: forest-proximities-lonely-row
    kind: single
    concepts: [forest-proximities]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In a classification forest, one training row has very low proximity to every other row of its own class.
      What does this suggest?
    choices:
      - right: It is an outlier within its class
      - wrong: It is probably a typical member of its class
        why: A typical row shares leaves with many others of its class.
      - wrong: It has the greatest effect on variable importance
        why: Proximity measures likeness between rows, not influence on predictors' scores.
      - wrong: It was left out of all the bootstrap samples by chance
        why: A row can be passed down a tree whether or not it was in the sample.
    explanation: >-
      Low proximity means that the trees seldom put this row in a leaf with its classmates. By the predictors
      that matter it does not resemble them, which marks it as an outlier to inspect.

  - id: forest-proximities-definition
    kind: short
    concepts: [forest-proximities]
    difficulty: easy
    tags: [recall]
    prompt: >-
      In a random forest, the proximity of two rows is the share of the trees in which they end up in the same
      ____.
    answer:
      - leaf
      - leaf node
      - terminal node
      - terminal leaf
      - end node
      - final node
      - leaves
      - node
      - region
      - terminal region
      - terminal nodes
      - leaf nodes
      - same leaf
    explanation: >-
      Rows that often share a leaf are alike in the ways that the trees found useful. The matrix of proximities
      can be used to cluster rows, spot outliers or fill in missing values.

  - id: forest-applications-good-fits
    kind: multi
    concepts: [forest-applications]
    difficulty: easy
    tags: [apply]
    prompt: For which tasks is a standard random forest a reasonable choice? Select all that apply.
    choices:
      - right: Scoring card payments for fraud from labelled past payments
      - right: Classifying tumours from thousands of gene expression levels
      - right: Predicting from past purchases whether a customer will buy a product
      - wrong: Generating realistic new photographs of faces
        why: A forest predicts a response from features; it is not a model for generating images.
      - wrong: Translating whole sentences between languages
        why: That needs a model that reads and writes sequences of varying length.
    explanation: >-
      Forests do well on tables of features with a label or number to predict, even when the table is very wide.
      Producing images or sentences calls for other kinds of model.

  - id: forest-applications-genomics
    kind: single
    concepts: [forest-applications, forest-strengths]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A study has 150 patients, 8,000 gene measurements on each and a known diagnosis. Why is a random forest
      a common choice for such data?
    choices:
      - right: It works with more predictors than rows and ranks the genes by importance
      - wrong: It can establish which of the genes cause the disease
        why: Importance reflects association, not cause.
      - wrong: It gives each gene a coefficient with a standard error and a p-value
        why: A forest has splits and no coefficients.
      - wrong: Its bootstrap samples add new patients to a small study
        why: Resampling reuses the same patients and adds no information.
    explanation: >-
      Each split weighs one gene at a time, so a very wide table is no obstacle to fitting. Importance scores
      then suggest genes for follow-up, without proving that any is causal.
