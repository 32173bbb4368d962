topic: pruning
questions:
  - id: why-prune-expected-effects
    kind: multi
    concepts: [why-prune]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A tree with 300 leaves has training error 0.00 and validation error 0.27. It is pruned to the 15 leaves
      that cross-validation favours. Which effects should be expected? Select all that apply.
    choices:
      - right: Its training error rises
      - right: Its predictions vary less from one training sample to another
      - right: Its rules become easier to read
      - wrong: Its bias tends to fall
        why: Fewer leaves make the tree more rigid, so bias tends to rise.
      - wrong: It uses more of the predictors
        why: Pruning only removes splits, so no new predictor can enter.
    explanation: >-
      The gap between the two errors shows that many splits fit noise. Removing them costs some training fit and
      a little bias, and buys lower variance and a smaller set of rules.

  - id: why-prune-effects
    kind: single
    concepts: [why-prune]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A large regression tree is pruned to one of its subtrees. Which of these statements are true?

      I. The training RSS cannot fall.

      II. The test error can either fall or rise.

      III. The main purpose is to reduce bias.
    shuffle: false
    choices:
      - wrong: None of them
        why: >-
          I is true: merged leaves share one mean, which fits their rows no better than separate means did. II
          is true too.
      - wrong: I only
        why: 'II is true: removing noisy splits helps, and removing real ones hurts.'
      - wrong: II only
        why: 'I is true: merged leaves share one mean, which fits their rows no better than separate means did.'
      - wrong: III only
        why: >-
          I is true: merged leaves share one mean, which fits their rows no better than separate means did. II
          is true too. III is false.
      - right: I and II only
    explanation: >-
      I is true: merged leaves share one mean, which fits their rows no better than separate means did. II is
      true: removing noisy splits helps, and removing real ones hurts. III is false: pruning accepts more bias
      in order to reduce variance.

  - id: why-prune-noisy-splits
    kind: truefalse
    concepts: [why-prune]
    difficulty: easy
    tags: [recall]
    prompt: Pruning is meant for a tree that underfits its training data.
    answer: 'false'
    explanation: >-
      Pruning removes splits, which makes a tree less flexible and would worsen underfitting. It is a remedy for
      an overgrown tree whose lower splits follow noise.

  - id: pre-vs-post-pruning-classify-methods
    kind: multi
    concepts: [pre-vs-post-pruning]
    difficulty: easy
    tags: [apply]
    prompt: Which of these are post-pruning, as opposed to pre-pruning? Select all that apply.
    choices:
      - right: Growing a full tree, then collapsing branches that do not help on validation data
      - right: Growing a full tree, then taking the subtree with the best penalised loss
      - wrong: Splitting until the tree has 12 leaves, then stopping
        why: No split is ever removed, so this is a stopping rule.
        mistake: Stopping rule taken for post-pruning
      - wrong: Leaving any node with fewer than 20 rows unsplit
        why: This acts during growth, so it is pre-pruning.
        mistake: Stopping rule taken for post-pruning
      - wrong: Refusing any split whose gain on validation data is below a threshold
        why: Validation data are used, but the split is refused during growth.
        mistake: Stopping rule taken for post-pruning
    explanation: >-
      The difference lies in the timing. Pre-pruning declines to make a split, while post-pruning makes it and
      later decides whether to remove it.

  - id: pre-vs-post-pruning-weak-first-split
    kind: single
    concepts: [pre-vs-post-pruning]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The best split of a node gains almost nothing, but the splits beneath it would gain a great deal. Which
      approach is most likely to end up with those lower splits?
    choices:
      - right: Growing a large tree first and only then pruning it back
      - wrong: Stopping when the best gain falls below a threshold
        why: Growth halts at the weak split, so the lower ones are never seen.
      - wrong: Stopping when a split fails a significance test
        why: The weak split fails the test, and the branch ends there.
      - wrong: Stopping when a split barely improves validation error
        why: This still judges the weak split alone, without what follows it.
    explanation: >-
      Early stopping judges each split by its immediate gain. Post-pruning sees the whole branch, so a weak split
      survives when the splits below it pay for it.

  - id: pre-vs-post-pruning-cost
    kind: truefalse
    concepts: [pre-vs-post-pruning]
    difficulty: easy
    tags: [recall]
    prompt: Pre-pruning usually takes less computation than post-pruning.
    answer: 'true'
    explanation: >-
      Pre-pruning never builds the branches that it rejects. Post-pruning grows them all and then evaluates them,
      which costs more but shows what each branch is worth.

  - id: pruning-direction-visiting-order
    kind: order
    concepts: [pruning-direction]
    difficulty: easy
    tags: [apply]
    prompt: >-
      In a tree, the root splits on age. One of its children splits on income, one child of that node splits on
      region, and one child of that node splits on tenure. All other nodes are leaves. Order the splits as bottom-up
      pruning examines them, from first to last.
    answer:
      - The split on tenure
      - The split on region
      - The split on income
      - The split on age
    explanation: >-
      Bottom-up pruning starts with splits whose children are both leaves and works towards the root. Each split
      is judged only after everything beneath it has been settled.

  - id: pruning-direction-top-down
    kind: single
    concepts: [pruning-direction]
    difficulty: medium
    tags: [recall]
    prompt: Where does top-down pruning start, and what risk does that bring?
    choices:
      - right: At the root; it may discard a whole branch with useful splits deep inside
      - wrong: At the leaves; it may discard a branch with useful splits deep inside
        why: Starting at the leaves is bottom-up pruning.
        mistake: Pruning directions swapped
      - wrong: At the root; it can remove just one split from the whole tree
        why: It can cut a whole branch at once, and goes on to other branches.
      - wrong: At the leaves; it may stop before it has examined the root
        why: Top-down pruning examines the root first.
        mistake: Pruning directions swapped
    explanation: >-
      Top-down pruning moves from the root towards the leaves. Once it cuts at a node, everything below goes without
      being examined separately, including any valuable split.

  - id: reduced-error-pruning-one-subtree
    kind: single
    concepts: [reduced-error-pruning]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Reduced-error pruning examines a subtree that makes 2 training errors and 9 validation errors. One leaf
      in its place would make 11 training errors and 7 validation errors. What happens?
    choices:
      - right: It is collapsed, since its validation errors would fall from 9 to 7
      - wrong: It is kept, since training errors must never be allowed to rise
        why: Training error nearly always favours the larger tree, so it is not consulted.
      - wrong: It is kept, since total errors would rise from 11 to 18
        why: Training and validation errors are not pooled.
      - wrong: It is collapsed, since the leaf's two error counts are closer
        why: The gap between the counts is not the test; validation errors alone are compared.
    explanation: >-
      The method replaces a subtree by a leaf whenever validation error does not rise. Here the subtree's better
      training fit was noise, since the leaf does better on held-out rows.

  - id: reduced-error-pruning-three-branches
    kind: numeric
    concepts: [reduced-error-pruning]
    difficulty: hard
    tags: [apply]
    prompt: |-
      A tree makes 30 validation errors. Three of its splits, P, Q and R, each have two leaves as children.

      | Split | Errors if kept | Errors if collapsed |
      |---|---|---|
      | P | 6 | 3 |
      | Q | 4 | 9 |
      | R | 7 | 5 |

      The table counts validation errors among the rows reaching each split. How many does the tree make after reduced-error pruning has examined just these three?
    answer: 25
    mistakes:
      - answer: 30
        why: That collapses Q too, or nothing at all; each split is judged separately.
      - answer: 27
        why: R is collapsed as well as P, since it also lowers the error.
    explanation: >-
      A split is collapsed if that does not raise validation error. P saves 3 errors and R saves 2, while Q would
      add 5 and is kept, leaving $30 - 3 - 2 = 25$.

  - id: reduced-error-pruning-data-used
    kind: short
    concepts: [reduced-error-pruning, validation-set, pre-vs-post-pruning]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Reduced-error pruning decides whether to collapse a subtree by counting errors on the ____ set, which leaves the
      test set for the final score.
    answer:
      - validation
      - validation set
      - hold-out
      - holdout
      - held-out
      - pruning
      - prune
      - development
      - dev
      - tuning
      - holdout set
      - pruning set
      - validation data
    explanation: >-
      The rows that grew the tree would favour keeping its splits, so separate validation rows are needed. The
      test set is kept back for judging the final tree.

  - id: cost-complexity-pick-subtree
    kind: single
    concepts: [cost-complexity]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Pruning minimises RSS $+ \alpha \times$ (number of leaves) over these subtrees.

      | Leaves | RSS |
      |---|---|
      | 1 | 120 |
      | 2 | 70 |
      | 4 | 40 |
      | 7 | 25 |

      Which is chosen when $\alpha = 8$?
    choices:
      - right: The subtree with 4 leaves
      - wrong: The subtree with 7 leaves
        why: It has the lowest RSS, but its penalty of 56 brings it to 81.
      - wrong: The subtree with 2 leaves
        why: Its score is $70 + 16 = 86$.
      - wrong: The subtree with 1 leaf
        why: It has the lowest penalty, but its score is 128.
    explanation: >-
      The scores for 1, 2, 4 and 7 leaves are 128, 86, 72 and 81. Going from 4 leaves to 7 saves 15 in RSS but
      costs 24 in penalty, so it is not worth it.

  - id: cost-complexity-break-even
    kind: numeric
    concepts: [cost-complexity]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A branch has 4 leaves with a total RSS of 30. Collapsed to one leaf, it would have an RSS of 66. Under the
      criterion RSS $+ \alpha \times$ (number of leaves), at what $\alpha$ do the two options tie?
    answer: 12
    mistakes:
      - answer: 9
        why: Collapsing removes 3 leaves, not 4, since one remains.
      - answer: 36
        why: That is the rise in RSS; divide it by the number of leaves removed.
    explanation: >-
      Setting $30 + 4\alpha = 66 + \alpha$ gives $\alpha = 12$. This is the RSS that the branch saves for each
      extra leaf; at a higher price for leaves, the single leaf is better.

  - id: cost-complexity-criterion
    kind: single
    concepts: [cost-complexity]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Cost-complexity pruning of a regression tree minimises RSS plus a penalty, weighted by $\alpha$. Which of these statements are true?

      I. The RSS is measured on validation data.

      II. The penalty is the sum of the squared leaf predictions.

      III. As in the lasso, a tuning parameter trades training fit against the size of the model.
    shuffle: false
    choices:
      - wrong: II only
        why: 'II is false: the penalty counts the leaves. III is true.'
      - right: III only
      - wrong: I and II only
        why: >-
          I is false: it is the training RSS; held-out data serve to choose $\alpha$. II is false too. III is
          true.
      - wrong: I and III only
        why: 'I is false: it is the training RSS; held-out data serve to choose $\alpha$.'
      - wrong: I, II and III
        why: 'I is false: it is the training RSS; held-out data serve to choose $\alpha$. II is false too.'
    explanation: >-
      I is false: it is the training RSS; held-out data serve to choose $\alpha$. II is false: the penalty counts
      the leaves. III is true: $\alpha$ sets the price of complexity, much as $\lambda$ does.

  - id: alpha-effect-raising
    kind: single
    concepts: [alpha-effect, cost-complexity]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      One large tree is pruned by minimising RSS $+ \alpha \times$ (number of leaves), with ties going to the smaller subtree. Which of these statements about raising $\alpha$ are true?

      I. Any increase, however small, removes at least one leaf.

      II. The training RSS of the chosen subtree cannot fall.

      III. A large enough value always leaves only the root.
    shuffle: false
    choices:
      - wrong: III only
        why: 'II is true: the chosen subtree stays the same or loses splits.'
      - wrong: I and II only
        why: 'I is false: the leaf count is a step function, constant between thresholds. III is true.'
      - wrong: I and III only
        why: 'I is false: the leaf count is a step function, constant between thresholds. II is true.'
      - right: II and III only
      - wrong: I, II and III
        why: 'I is false: the leaf count is a step function, constant between thresholds.'
        mistake: Leaf count taken to fall at every rise in alpha
    explanation: >-
      I is false: the leaf count is a step function, constant between thresholds. II is true: the chosen subtree
      stays the same or loses splits. III is true: eventually no saving in RSS can pay for a second leaf.

  - id: alpha-effect-possible-size
    kind: single
    concepts: [alpha-effect]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Cost-complexity pruning of one tree gives 12 leaves at $\alpha = 2$ and 5 leaves at $\alpha = 6$. What is
      known about the number of leaves at $\alpha = 4$?
    choices:
      - right: It is from 5 to 12, and may equal either
      - wrong: It is from 6 to 11, since each rise in $\alpha$ removes leaves
        why: The count stays constant over ranges of $\alpha$, so it may still be 12 or already 5.
        mistake: Leaf count taken to fall at every rise in alpha
      - wrong: It is 8 or 9, since 4 is midway between 2 and 6
        why: The count falls in irregular steps and not in a straight line.
      - wrong: It is at least 5, and may exceed 12
        why: Raising $\alpha$ from 2 cannot add leaves.
    explanation: >-
      The number of leaves never rises with $\alpha$, so it lies between the two known values. It drops only at
      certain thresholds, and these could all be on one side of 4.

  - id: alpha-effect-bias-and-variance
    kind: truefalse
    concepts: [alpha-effect, cost-complexity]
    difficulty: easy
    tags: [recall]
    prompt: >-
      In cost-complexity pruning, a larger penalty $\alpha$ on each leaf tends to give a tree with more bias and
      less variance.
    answer: 'true'
    explanation: >-
      A higher price for leaves selects a smaller subtree. Its larger leaves average more rows, which steadies
      the predictions but blurs real detail.

  - id: nested-subtrees-first-to-go
    kind: single
    concepts: [nested-subtrees]
    difficulty: hard
    tags: [apply]
    prompt: |-
      Weakest-link pruning is about to collapse one of these four branches to a single leaf.

      | Branch | Leaves | Rise in RSS if collapsed |
      |---|---|---|
      | P | 2 | 6 |
      | Q | 3 | 10 |
      | R | 5 | 16 |
      | S | 8 | 42 |

      Which branch does it collapse?
    choices:
      - right: Branch R
      - wrong: Branch P
        why: Its total rise is the smallest, but that is 6 for the one leaf removed.
      - wrong: Branch Q
        why: It costs $10/2 = 5$ for each leaf removed, which is not the least.
      - wrong: Branch S
        why: It removes the most leaves, but at $42/7 = 6$ each.
    explanation: >-
      The weakest link has the smallest rise in RSS for each leaf removed, and collapsing $k$ leaves removes $k
      - 1$. The ratios for P, Q, R and S are 6, 5, 4 and 6.

  - id: nested-subtrees-the-sequence
    kind: single
    concepts: [nested-subtrees]
    difficulty: hard
    tags: [recall, roman]
    prompt: |-
      Weakest-link pruning gives a sequence of subtrees as the penalty $\alpha$ rises from zero. Which of these statements are true?

      I. A split that has been removed never returns at a larger $\alpha$.

      II. The sequence always has a subtree of each size from the full tree down to one leaf.

      III. A smaller subtree in the sequence may use a different cutpoint at the root.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: each subtree is obtained by collapsing part of the one before.'
      - right: I only
      - wrong: II only
        why: 'I is true: each subtree is obtained by collapsing part of the one before. II is false.'
      - wrong: I and III only
        why: 'III is false: pruning removes splits and does not refit those that remain.'
      - wrong: I, II and III
        why: >-
          II is false: a branch with several leaves can collapse in one step, skipping sizes. III is false too.
    explanation: >-
      I is true: each subtree is obtained by collapsing part of the one before. II is false: a branch with several
      leaves can collapse in one step, skipping sizes. III is false: pruning removes splits and does not refit
      those that remain.

  - id: nested-subtrees-missing-split
    kind: truefalse
    concepts: [nested-subtrees]
    difficulty: medium
    tags: [apply]
    prompt: >-
      One tree is pruned by cost-complexity. The subtree chosen at $\alpha = 3$ has no split on income. The subtree
      chosen at $\alpha = 10$ may nevertheless have one.
    answer: 'false'
    explanation: >-
      The subtrees are nested: the one for a larger $\alpha$ is the one for a smaller $\alpha$ with, at most,
      further branches collapsed. A split that is absent at 3 is absent at 10.

  - id: nested-subtrees-possible-paths
    kind: multi
    concepts: [nested-subtrees, alpha-effect]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A tree with 9 leaves is pruned by weakest link. Which of these could be the leaf counts of the successive
      subtrees as the penalty rises? Select all that apply.
    choices:
      - right: 9, 6, 2, 1
      - wrong: 9, 5, 6, 1
        why: Each subtree is cut from the one before, so the count cannot go back up.
      - wrong: 9, 12, 4, 1
        why: Pruning cannot add leaves to the tree that was grown.
      - wrong: 1, 3, 7, 9
        why: That is the order for a falling penalty.
    explanation: >-
      Each step collapses one or more branches of the current subtree, so the counts fall until the root is left.
      They may fall by several at once, since a branch can have many leaves.

  - id: pruning-by-cv-steps
    kind: order
    concepts: [pruning-by-cv]
    difficulty: medium
    tags: [recall]
    prompt: Put these steps for choosing a pruned tree in order, from first to last.
    answer:
      - Grow a large tree on the training data
      - Find the values of $\alpha$ at which its best subtree changes
      - Estimate the error for each of those values by cross-validation
      - Pick the $\alpha$ with the lowest estimated error
      - Return the subtree of the large tree that matches that $\alpha$
    explanation: >-
      The pruning path cuts the many possible subtrees down to a short list indexed by $\alpha$. Cross-validation
      chooses among the values of $\alpha$, and the final tree comes from all the training data.

  - id: pruning-by-cv-read-the-table
    kind: single
    concepts: [pruning-by-cv]
    difficulty: medium
    tags: [apply]
    prompt: |-
      A pruning path gives these errors.

      | $\alpha$ | Training MSE | CV MSE |
      |---|---|---|
      | 0 | 1 | 19 |
      | 2 | 6 | 14 |
      | 5 | 9 | 12 |
      | 20 | 17 | 18 |

      Which tree should be used for prediction?
    choices:
      - right: The tree grown on all the training data and pruned with $\alpha = 5$
      - wrong: The tree grown on all the training data and left unpruned
        why: It has the best training error but the worst cross-validated error.
      - wrong: The tree from the best-scoring fold, pruned with $\alpha = 5$
        why: The folds only choose $\alpha$. That tree saw less data and may have had easy held-out rows.
      - wrong: The tree grown on all the training data and pruned with $\alpha = 20$
        why: 'Its two errors are closest, but both are high: it underfits.'
    explanation: >-
      Cross-validated error estimates test error, and it is lowest at $\alpha = 5$. The trees from the folds are
      then discarded, and that penalty is applied to the tree grown on all the training rows.

  - id: pruning-by-cv-inside-the-folds
    kind: single
    concepts: [pruning-by-cv]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      The pruning penalty $\alpha$ is chosen by 10-fold cross-validation. Which of these statements are true?

      I. A new large tree is grown for each fold, without that fold's rows.

      II. For one value of $\alpha$, the ten pruned trees can differ in size.

      III. Choosing by training RSS instead would favour $\alpha = 0$.
    shuffle: false
    choices:
      - wrong: III only
        why: 'I is true: otherwise the held-out rows would have helped to choose the splits. II is true too.'
      - wrong: I and II only
        why: 'III is true: no pruned subtree fits the training rows better than the full tree.'
      - wrong: I and III only
        why: 'II is true: they are grown on different rows and share only the penalty.'
      - wrong: II and III only
        why: 'I is true: otherwise the held-out rows would have helped to choose the splits.'
      - right: I, II and III
    explanation: >-
      I is true: otherwise the held-out rows would have helped to choose the splits. II is true: they are grown
      on different rows and share only the penalty. III is true: no pruned subtree fits the training rows better
      than the full tree.
