topic: trees
questions:
  - id: cart-suitable-tasks
    kind: multi
    concepts: [cart]
    difficulty: easy
    tags: [apply]
    prompt: Which of these tasks can CART be trained for directly? Select all that apply.
    choices:
      - right: Predicting the size of a claim from past claims of known size
      - right: Predicting whether a loan defaults from past loans of known outcome
      - right: Predicting which of five species a plant is from labelled specimens
      - wrong: Grouping customers into segments when no response is recorded
        why: CART scores each split by how well it separates the response, so it needs one.
      - wrong: Finding the directions of greatest variance in unlabelled data
        why: That is principal components analysis, an unsupervised method.
    explanation: >-
      CART is supervised: it learns if-then rules that predict a recorded response. The response may be numeric,
      binary or multiclass; only the split criterion and the leaf's prediction change.

  - id: cart-no-fixed-form
    kind: short
    concepts: [cart]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Linear regression assumes a formula with a fixed number of coefficients. CART assumes none, and lets the data
      decide the shape and size of the fit. A method of this second kind is called ____.
    answer: [nonparametric, nonparametric method, nonparametric model, nonparametric regression]
    explanation: >-
      A parametric method fixes the form first and then estimates a set number of coefficients. A tree can add leaves
      as the data allow, so it can follow almost any shape, but it needs more rows to do so reliably.

  - id: cart-basics
    kind: single
    concepts: [cart]
    difficulty: easy
    tags: [recall, roman]
    prompt: |-
      Which of these statements about CART are true?

      I. It never needs the form of the relationship between predictors and response to be specified.

      II. It is an unsupervised method.

      III. A classification tree is limited to two classes.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: the splits are found from the data, with no formula assumed.'
      - right: I only
      - wrong: II only
        why: 'I is true: the splits are found from the data, with no formula assumed. II is false.'
      - wrong: III only
        why: 'I is true: the splits are found from the data, with no formula assumed. III is false.'
      - wrong: I, II and III
        why: 'II is false: every split is chosen by how well it predicts a recorded response. III is false too.'
    explanation: >-
      I is true: the splits are found from the data, with no formula assumed. II is false: every split is chosen
      by how well it predicts a recorded response. III is false: the splits are two-way, but the leaves can predict
      any number of classes.

  - id: tree-anatomy-follow-a-case
    kind: numeric
    concepts: [tree-anatomy]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A tree first tests age < 30. If so, it predicts 900. If not, it tests mileage < 12: the prediction is 400
      if that holds and 650 otherwise. What does it predict for a driver with age 45 and mileage 15?
    answer: 650
    mistakes:
      - answer: 400
        why: Mileage 15 fails the test mileage < 12, so the case takes the other branch.
      - answer: 900
        why: Age 45 fails the root's test, so this leaf is not reached.
    explanation: >-
      A case starts at the root and follows one branch at each test. Age 45 is not below 30 and mileage 15 is
      not below 12, which leads to the leaf that predicts 650.

  - id: tree-anatomy-count-nodes
    kind: numeric
    concepts: [tree-anatomy]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Every split in a tree is binary, and the tree has 9 leaves. How many nodes does it have in all, counting
      the root and the leaves?
    answer: 17
    mistakes:
      - answer: 8
        why: That counts the splitting nodes and leaves out the leaves.
      - answer: 18
        why: There is one split fewer than there are leaves, not one for each leaf.
    explanation: >-
      A tree starts as one leaf, and each split turns one leaf into two. Nine leaves therefore take 8 splits,
      which makes $8 + 9 = 17$ nodes.

  - id: tree-anatomy-unsplit-node
    kind: short
    concepts: [tree-anatomy]
    difficulty: easy
    tags: [recall]
    prompt: The nodes of a decision tree that have no children are called leaves, or ____ nodes.
    answer:
      - terminal
      - terminal nodes
      - terminal node
      - external
      - end
      - outer
      - terminating
      - final
      - end nodes
      - external nodes
    explanation: >-
      Every case enters at the root, and internal nodes pass it down by their tests. Its path terminates at a leaf,
      which supplies the prediction.

  - id: regression-leaf-five-responses
    kind: numeric
    concepts: [regression-leaf]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A regression tree is grown with squared-error loss. One leaf holds training responses 2, 3, 3, 7 and 15.
      What does the tree predict for a new case that lands in this leaf?
    answer: 6
    mistakes:
      - answer: 3
        why: That is the median and the mode. Squared error is minimised by the mean.
      - answer: 30
        why: That is the total; divide by the five rows.
    explanation: >-
      The constant with the smallest sum of squared errors is the mean, so the leaf predicts $30/5 = 6$. Every
      case in the leaf gets that same value.

  - id: regression-leaf-beyond-the-data
    kind: single
    concepts: [regression-leaf]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A regression tree predicts price from floor area alone. The training areas run from 40 to 200, and price
      rises steadily with area. What does the tree predict for an area of 400?
    choices:
      - right: The same price as it predicts for an area of 200
      - wrong: About twice the price that it predicts for an area of 200
        why: A leaf holds a constant and no slope, so the trend is not carried on.
      - wrong: The mean price of the whole training set
        why: That is the root's mean. The case goes on down to a leaf.
      - wrong: Nothing, as no leaf covers that area
        why: The outermost leaf is unbounded, so every area falls in some leaf.
    explanation: >-
      Every cutpoint lies within the training range, so areas 200 and 400 take the same branch at each test. They
      share a leaf and its mean: a regression tree is flat beyond its data.

  - id: regression-leaf-surface
    kind: truefalse
    concepts: [regression-leaf]
    difficulty: easy
    tags: [recall]
    prompt: The prediction of a standard regression tree changes smoothly as a numeric predictor increases.
    answer: 'false'
    explanation: >-
      The tree predicts one constant, the training mean, in each box. Its prediction is flat inside a box and
      jumps at a cutpoint, so the surface is stepped.

  - id: classification-leaf-three-labels
    kind: single
    concepts: [classification-leaf, node-error-rate, gini-index]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A classification tree is trained on 500 red, 300 green and 200 blue rows, with equal costs for all errors.
      One leaf holds 5 red, 8 green and 7 blue rows. What does the leaf predict?
    choices:
      - right: Green, the most frequent label in the leaf
      - wrong: Red, the most frequent label in the training set
        why: A leaf uses its own rows, not the overall counts.
      - wrong: Blue, the most over-represented label in the leaf
        why: Counts are not divided by the class totals unless classes are reweighted.
      - wrong: No label, as none has over half of the leaf
        why: The most frequent label wins even without an outright majority.
    explanation: >-
      Predicting the leaf's commonest label makes the fewest errors on its rows. Green has 8 of the 20, more than
      either rival, though less than half.

  - id: classification-leaf-sibling-labels
    kind: truefalse
    concepts: [classification-leaf]
    difficulty: medium
    tags: [apply]
    prompt: In a tree grown with the Gini index, the two leaves made by one split can predict the same class.
    answer: 'true'
    explanation: >-
      A node with 15 yes and 5 no might split into (9 yes, 0 no) and (6 yes, 5 no). The Gini index falls because
      one child is pure, yet yes is the commonest label in both. The split changes the estimated probabilities
      and not the label.

  - id: recursive-binary-splitting-one-step
    kind: order
    concepts: [recursive-binary-splitting]
    difficulty: easy
    tags: [recall]
    prompt: Put these steps of growing a tree by recursive binary splitting in order, from first to last.
    answer:
      - Start with all the training rows in one region
      - Score each candidate predictor and cutpoint for that region
      - Cut the region in two at the best candidate
      - Repeat the search inside each of the two new regions
    explanation: >-
      Growth is top-down: it begins with a single region and makes the best two-way cut. The same search is then
      applied to each part, which is what makes it recursive.

  - id: recursive-binary-splitting-candidate-count
    kind: numeric
    concepts: [recursive-binary-splitting]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A node's rows take 6 distinct values of $X_1$, 4 of $X_2$ and 2 of $X_3$, all numeric. One cutpoint is tried
      midway between each pair of neighbouring values. How many candidate splits are scored at this node?
    answer: 9
    mistakes:
      - answer: 12
        why: A predictor with $k$ distinct values has $k-1$ gaps, not $k$.
      - answer: 15
        why: A split uses one predictor, so the counts add and do not multiply.
    explanation: >-
      Each candidate is one predictor with one cutpoint, and $k$ distinct values leave $k-1$ gaps. That gives
      $5 + 3 + 1 = 9$, far fewer than the number of whole partitions.

  - id: recursive-binary-splitting-properties
    kind: single
    concepts: [recursive-binary-splitting]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about recursive binary splitting are true?

      I. A predictor that has been split on is never used again lower down.

      II. Each step always divides only one existing region, and divides it in two.

      III. It is used because comparing all partitions into boxes is computationally infeasible.
    shuffle: false
    choices:
      - wrong: III only
        why: 'II is true: the other regions are left as they were.'
      - wrong: I and II only
        why: 'I is false: each node searches the predictors afresh, so one can be cut many times. III is true.'
      - wrong: I and III only
        why: 'I is false: each node searches the predictors afresh, so one can be cut many times. II is true.'
      - right: II and III only
      - wrong: I, II and III
        why: 'I is false: each node searches the predictors afresh, so one can be cut many times.'
    explanation: >-
      I is false: each node searches the predictors afresh, so one can be cut many times. II is true: the other
      regions are left as they were. III is true: the number of partitions explodes, so the search goes one cut
      at a time.

  - id: greedy-splitting-exclusive-or
    kind: single
    concepts: [greedy-splitting]
    difficulty: hard
    tags: [apply]
    prompt: >-
      $X_1$ and $X_2$ are binary, and their four combinations are equally frequent in the training data. The class
      is 1 exactly when $X_1 \ne X_2$. A tree makes a split only if that split lowers the Gini index. What tree
      is grown?
    choices:
      - right: The root alone, with no split
      - wrong: A tree with two leaves, split on $X_1$ or $X_2$
        why: Either split leaves both children half and half, so its gain is zero and it is refused.
      - wrong: A tree with three leaves, two of them pure
        why: That needs a first split, and no first split has any gain.
      - wrong: A tree with four leaves, each of them pure
        why: That tree exists, but finding it means looking past a first split with no gain.
    explanation: >-
      Either predictor alone leaves the classes at 50:50 in both children, so no single split helps. A greedy
      search never sees that a second level of splits would classify perfectly.

  - id: greedy-splitting-guarantees
    kind: single
    concepts: [greedy-splitting]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      A regression tree is grown to four leaves by greedy recursive binary splitting on RSS. Which of these statements are true?

      I. No other single split of the root gives a lower training RSS than the first split does.

      II. It is certain to have the lowest training RSS of any tree with four leaves.

      III. Its training RSS is always at most what it was with three leaves.
    shuffle: false
    choices:
      - wrong: I only
        why: 'III is true: a split cannot raise RSS, since both children could keep the parent''s mean.'
      - wrong: II only
        why: 'I is true: the first split is chosen by comparing all single splits. II is false. III is true too.'
      - wrong: III only
        why: 'I is true: the first split is chosen by comparing all single splits.'
      - wrong: I and II only
        why: 'II is false: a worse first split might have opened the way to better later ones. III is true.'
      - right: I and III only
    explanation: >-
      I is true: the first split is chosen by comparing all single splits. II is false: a worse first split might
      have opened the way to better later ones. III is true: a split cannot raise RSS, since both children could
      keep the parent's mean.

  - id: greedy-splitting-revisiting
    kind: truefalse
    concepts: [greedy-splitting]
    difficulty: easy
    tags: [recall]
    prompt: >-
      While growing a tree, standard CART goes back and changes an earlier split if a later one shows that another
      choice would have been better.
    answer: 'false'
    explanation: >-
      Growth is greedy: each split is the best at the time and is then fixed. That makes the search fast, at the
      price that the finished tree need not be the best one of its size.

  - id: regression-split-rss-four-rows
    kind: numeric
    concepts: [regression-split-rss]
    difficulty: medium
    tags: [apply]
    prompt: |-
      A regression tree makes one split on $x$ in these data.

      | $x$ | 1 | 2 | 3 | 4 |
      |---|---|---|---|---|
      | $y$ | 2 | 4 | 9 | 13 |

      What is the smallest total RSS of the two children that it can reach?
    answer: 10
    mistakes:
      - answer: 74
        why: That is the RSS before any split.
      - answer: 64
        why: That is the fall in RSS, not what remains.
      - answer: 26
        why: That is the cut between 3 and 4; another cut does better.
    explanation: >-
      Cutting between 2 and 3 gives means 3 and 11, so the RSS is $(1+1) + (4+4) = 10$. The other two cuts leave
      about 40.7 and 26.

  - id: regression-split-rss-compare-candidates
    kind: single
    concepts: [regression-split-rss]
    difficulty: medium
    tags: [apply]
    prompt: |-
      A regression tree compares four splits of one node. Each gives these RSS values in its children.

      | Split on | Left | Right |
      |---|---|---|
      | Age | 2 | 70 |
      | Income | 34 | 34 |
      | Tenure | 20 | 41 |
      | Weight | 55 | 12 |

      Which split is chosen?
    choices:
      - right: Tenure
      - wrong: Age
        why: It has the best single child, but its total is 72.
      - wrong: Income
        why: Equal children earn no credit; its total is 68.
      - wrong: Weight
        why: Its total is 67, which is not the smallest.
    explanation: >-
      The criterion is the sum of the two children's RSS, and Tenure's 61 is the smallest. No weights are needed,
      because an RSS already adds up over a child's rows.

  - id: regression-split-rss-transformations
    kind: single
    concepts: [regression-split-rss]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      A regression tree chooses its root split by RSS, and one split is strictly best. Which of these changes are certain to leave the same training rows on each side of it?

      I. Replacing a positive predictor by its logarithm.

      II. Multiplying every response by 10.

      III. Replacing a positive response by its logarithm.
    shuffle: false
    choices:
      - wrong: I only
        why: 'II is true: each candidate''s RSS is multiplied by 100, so the best stays best.'
      - wrong: II only
        why: 'I is true: the order of the values is kept, so the same divisions of the rows are on offer.'
      - wrong: III only
        why: >-
          I is true: the order of the values is kept, so the same divisions of the rows are on offer. II is true
          too. III is false.
      - right: I and II only
      - wrong: I and III only
        why: 'II is true: each candidate''s RSS is multiplied by 100, so the best stays best. III is false.'
    explanation: >-
      I is true: the order of the values is kept, so the same divisions of the rows are on offer. II is true:
      each candidate's RSS is multiplied by 100, so the best stays best. III is false: that shrinks the influence
      of large responses, so another split may win.

  - id: node-purity-rank-nodes
    kind: order
    concepts: [node-purity]
    difficulty: easy
    tags: [apply]
    prompt: Each node is described by its counts of two classes. Order the nodes from purest to least pure.
    answer:
      - 0 yes, 6 no
      - 18 yes, 2 no
      - 3 yes, 9 no
      - 20 yes, 20 no
    explanation: >-
      Purity depends on the class shares, not on the node's size or on which class leads. The larger class holds
      100%, 90%, 75% and 50% of these nodes.

  - id: node-purity-three-classes
    kind: single
    concepts: [node-purity]
    difficulty: easy
    tags: [apply]
    prompt: In a three-class problem, which class counts make a node least pure by the Gini index?
    choices:
      - right: 4, 4, 4
      - wrong: 30, 30, 0
        why: Two equal classes give a Gini index of 1/2; three give 2/3.
      - wrong: 50, 25, 25
        why: This gives 0.625. One class leads, so it is purer than an even mix.
      - wrong: 1, 1, 10
        why: One class dominates, so this is the purest of the four.
    explanation: >-
      Impurity peaks when all the classes have equal shares, where the Gini index $1 - \sum p_k^2$ is 2/3 for
      three classes. The number of rows plays no part.

  - id: gini-index-three-classes
    kind: numeric
    concepts: [gini-index]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A node holds 10, 6 and 4 rows of three classes. What is its Gini index, $\sum_k p_k(1-p_k)$? Give two decimals.
    answer: 0.62
    mistakes:
      - answer: 0.38
        why: That is $\sum p_k^2$, which measures purity; subtract it from 1.
        mistake: Gini impurity taken for purity
      - answer: 0.50
        why: That is the misclassification rate.
    explanation: >-
      The shares are 0.5, 0.3 and 0.2, so the index is $0.25 + 0.21 + 0.16 = 0.62$. It is the chance that two
      rows drawn with replacement from the node differ in class.

  - id: gini-index-reading-a-value
    kind: single
    concepts: [gini-index]
    difficulty: easy
    tags: [apply]
    prompt: >-
      In a two-class tree, a leaf has a Gini index, $1 - \sum_k p_k^2$, of 0.02. What does this say about the
      leaf?
    choices:
      - right: Nearly all of its rows belong to one class
      - wrong: Its rows are divided almost evenly between the classes
        why: An even mix gives the maximum, 0.5. Low values mean pure.
        mistake: Gini impurity taken for purity
      - wrong: It holds about 2% of the training rows
        why: The index depends on class shares within the leaf, not on the leaf's size.
      - wrong: It labels about 2% of its rows correctly
        why: A two-class leaf gets at least half of its rows right; this one gets about 99%.
    explanation: >-
      The Gini index measures impurity and is zero when one class fills the node. Solving $2p(1-p) = 0.02$ puts
      about 99% of the rows in one class.

  - id: gini-index-properties
    kind: single
    concepts: [gini-index]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A node's Gini index is $1 - \sum_k p_k^2$, where $p_k$ is the share of class $k$. Which of these statements are true?

      I. Doubling every class count in the node doubles the index.

      II. The index never exceeds 0.5, whatever the number of classes.

      III. A higher index usually means a purer node.
    shuffle: false
    choices:
      - right: None of them
      - wrong: I only
        why: 'I is false: the shares are unchanged, so the index is too.'
      - wrong: III only
        why: 'III is false: it measures impurity, and a pure node scores 0.'
        mistake: Gini impurity taken for purity
      - wrong: I and II only
        why: 'I is false: the shares are unchanged, so the index is too. II is false too.'
      - wrong: II and III only
        why: 'II is false: with $K$ equal classes it is $1 - 1/K$, which is 0.75 for four. III is false too.'
    explanation: >-
      I is false: the shares are unchanged, so the index is too. II is false: with $K$ equal classes it is $1
      - 1/K$, which is 0.75 for four. III is false: it measures impurity, and a pure node scores 0.

  - id: entropy-in-bits
    kind: numeric
    concepts: [entropy]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A node holds 8, 4 and 4 rows of three classes. What is its entropy in bits, $-\sum_k p_k \log_2 p_k$? Give
      two decimals.
    answer: 1.50
    mistakes:
      - answer: 1.04
        why: That uses natural logarithms; bits need base 2.
      - answer: 1.58
        why: That would be right only if the three shares were equal.
    explanation: >-
      The shares are 1/2, 1/4 and 1/4, and their values of $-\log_2 p_k$ are 1, 2 and 2. Weighting by the shares
      gives $0.5 + 0.5 + 0.5 = 1.5$ bits.

  - id: entropy-deviance
    kind: numeric
    concepts: [entropy]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A node of 40 rows has entropy $-\sum_k p_k \ln p_k = 0.5623$. What is its deviance, $-2\sum_k n_k \ln p_k$,
      where $n_k$ is the count of class $k$? Give one decimal.
    answer: 45.0
    tolerance: 0.1
    mistakes:
      - answer: 22.5
        why: The factor 2 is missing.
      - answer: 1.1
        why: Deviance sums over rows, so it also scales with the 40 rows.
    explanation: >-
      Since $n_k = n p_k$, the deviance is $2n$ times the entropy in natural logarithms. Here that is $2 \times
      40 \times 0.5623 \approx 45.0$.

  - id: entropy-properties
    kind: single
    concepts: [entropy]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A node's entropy is $-\sum_k p_k \log p_k$. Which of these statements are true?

      I. It can be negative when one class holds more than half of the rows.

      II. For a fixed number of classes it is always largest at equal shares.

      III. Changing from natural to base-2 logarithms can change which split is best.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: the even mix is the least predictable and has entropy $\log K$.'
      - right: II only
      - wrong: I and II only
        why: 'I is false: no $\log p_k$ is positive, so entropy is never below 0.'
      - wrong: II and III only
        why: 'III is false: a change of base multiplies every entropy by the same constant.'
      - wrong: I, II and III
        why: 'I is false: no $\log p_k$ is positive, so entropy is never below 0. III is false too.'
    explanation: >-
      I is false: no $\log p_k$ is positive, so entropy is never below 0. II is true: the even mix is the least
      predictable and has entropy $\log K$. III is false: a change of base multiplies every entropy by the same
      constant.

  - id: node-error-rate-three-classes
    kind: numeric
    concepts: [node-error-rate, classification-leaf]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A leaf holds 9, 7 and 4 training rows of three classes and predicts its most frequent class. What is its
      misclassification rate? Give a proportion to two decimals.
    answer: 0.55
    mistakes:
      - answer: 0.45
        why: That is the share classified correctly.
      - answer: 0.20
        why: Both of the other classes are errors, not just the rarest.
    explanation: >-
      The leaf gets the 9 rows of its largest class right and the other 11 wrong. The rate is $1 - \max_k p_k
      = 1 - 9/20 = 0.55$.

  - id: node-error-rate-bounds
    kind: single
    concepts: [node-error-rate, classification-leaf]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A node predicts its most frequent class, and $E$ is its misclassification rate on its own training rows. Which of these statements are true?

      I. With two classes, $E$ must be at most 0.5.

      II. With four classes, $E$ can be 0.7.

      III. Class shares (0.6, 0.4, 0) and (0.6, 0.2, 0.2) give the same $E$.
    shuffle: false
    choices:
      - wrong: I only
        why: 'II is true: shares of 0.3, 0.3, 0.2 and 0.2 give $1 - 0.3$. III is true too.'
      - wrong: II only
        why: 'I is true: the larger of two classes holds at least half of the rows. III is true too.'
      - wrong: I and III only
        why: 'II is true: shares of 0.3, 0.3, 0.2 and 0.2 give $1 - 0.3$.'
      - wrong: II and III only
        why: 'I is true: the larger of two classes holds at least half of the rows.'
      - right: I, II and III
    explanation: >-
      I is true: the larger of two classes holds at least half of the rows. II is true: shares of 0.3, 0.3, 0.2
      and 0.2 give $1 - 0.3$. III is true: $E = 1 - \max_k p_k$ depends on the largest share alone.

  - id: impurity-ordering-one-node
    kind: order
    concepts: [impurity-ordering]
    difficulty: medium
    tags: [apply]
    prompt: A node has class shares 0.8 and 0.2. Order these measures of its impurity from smallest to largest.
    answer:
      - Misclassification rate
      - Gini index, $1 - \sum p_k^2$
      - Entropy with natural logarithms
      - Entropy with base-2 logarithms
    explanation: >-
      The values are 0.20, 0.32, 0.50 and 0.72. In any node the error rate is at most the Gini index, which is
      at most the entropy in nats; bits are nats divided by $\ln 2 \approx 0.69$.

  - id: impurity-ordering-comparisons
    kind: single
    concepts: [impurity-ordering]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      For one node, $E$ is the misclassification rate, $G = 1 - \sum p_k^2$ and $D = -\sum p_k \ln p_k$. Which of these statements are true?

      I. $D$ is strictly greater than $G$ in every node.

      II. $E$ exceeds $G$ when one class holds over 90% of the rows.

      III. $G$ equals $E$ in a node divided evenly between two classes.
    shuffle: false
    choices:
      - right: III only
      - wrong: I and II only
        why: 'I is false: in a pure node both are 0. II is false too. III is true.'
      - wrong: I and III only
        why: 'I is false: in a pure node both are 0.'
        mistake: Entropy taken as always strictly largest
      - wrong: II and III only
        why: 'II is false: $\sum p_k^2 \le \max p_k$, so $G \ge E$ in any node.'
      - wrong: I, II and III
        why: 'I is false: in a pure node both are 0. II is false too.'
    explanation: >-
      I is false: in a pure node both are 0. II is false: $\sum p_k^2 \le \max p_k$, so $G \ge E$ in any node.
      III is true: both are 0.5 there.

  - id: impurity-choice-two-splits
    kind: single
    concepts: [impurity-choice, split-gain]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A node holds 40 yes and 40 no rows. As (yes, no) counts, split P gives children (30, 10) and (10, 30), and
      split Q gives (20, 40) and (20, 0). Children are weighted by size. How do the criteria rank the splits?
    choices:
      - right: Error rate ties them, and the Gini index prefers Q
      - wrong: Error rate ties them, and the Gini index prefers P
        why: The weighted Gini index is 0.375 for P and 0.333 for Q, and lower is better.
      - wrong: Error rate prefers Q, and the Gini index ties them
        why: Both splits misclassify 20 rows; it is the Gini index that tells them apart.
      - wrong: Error rate and the Gini index both prefer Q
        why: Both splits misclassify 20 of the 80 rows, so error rate has no preference.
    explanation: >-
      Each split misclassifies 20 rows, but the weighted Gini index is 0.375 for P and 0.333 for Q, which makes
      a pure child. Error rate is blind to such gains, so trees are usually grown with Gini or entropy.

  - id: impurity-choice-growing
    kind: single
    concepts: [impurity-choice]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Why are classification trees usually grown with the Gini index or entropy instead of the misclassification
      rate?
    choices:
      - right: They reward purer children even when none of the predicted labels changes
      - wrong: They can be computed without knowing the labels of the training rows
        why: All three are computed from the class shares in a node.
      - wrong: They usually stop growth before the tree overfits
        why: They keep rewarding splits until the leaves are pure; size is controlled separately.
      - wrong: They apply to three or more classes, and error rate does not
        why: The error rate $1 - \max p_k$ is defined for any number of classes.
    explanation: >-
      If both children keep the parent's majority class, the number of errors does not move, however much purer
      one child is. Gini and entropy register that progress, and in practice they choose similar splits.

  - id: split-gain-weighted-gini
    kind: numeric
    concepts: [split-gain]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A node with 10 yes and 10 no rows is split into one child with 4 yes and 0 no, and another with 6 yes and
      10 no. With Gini $= 1 - \sum p_k^2$, what is the parent's Gini minus the size-weighted mean Gini of the
      children? Give three decimals.
    answer: 0.125
    mistakes:
      - answer: 0.266
        why: The children must be weighted by their sizes, 4/20 and 16/20.
      - answer: 0.375
        why: That is the children's weighted impurity; subtract it from the parent's.
    explanation: >-
      The parent's index is 0.5, and the children's are 0 and $2 \times 0.375 \times 0.625 = 0.46875$. With weights
      0.2 and 0.8 their mean is 0.375, so the gain is 0.125.

  - id: split-gain-small-pure-child
    kind: single
    concepts: [split-gain]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A node of 100 rows has impurity 0.50. Split P makes children of 4 and 96 rows with impurities 0 and 0.499.
      Split Q makes two children of 50 rows, each with impurity 0.32. Which split does CART prefer, and why?
    choices:
      - right: Q, as its size-weighted impurity is lower
      - wrong: P, as the plain mean of its impurities is lower
        why: A plain mean lets 4 rows count as much as 96.
      - wrong: P, as it makes one perfectly pure child
        why: That child holds just 4% of the rows, so it adds little gain.
      - wrong: Q, as CART looks for children of equal size
        why: Balance is not the criterion; an uneven split wins whenever its gain is larger.
    explanation: >-
      Gain is the parent's impurity minus the size-weighted impurity of the children. P gains $0.50 - 0.96 \times
      0.499 \approx 0.02$, while Q gains $0.50 - 0.32 = 0.18$.

  - id: stopping-rules-smaller-tree
    kind: multi
    concepts: [stopping-rules]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A tree is overfitting. Which changes to its stopping rules push it towards fewer leaves? Select all that
      apply.
    choices:
      - right: Raising the minimum number of rows in a leaf
      - right: Raising the minimum gain that a split must achieve
      - wrong: Raising the maximum depth
        why: A higher cap allows more levels of splits.
      - wrong: Lowering the minimum number of rows needed to split a node
        why: More small nodes then qualify for splitting.
    explanation: >-
      A stopping rule shrinks the tree when it refuses more splits. Demanding bigger leaves or bigger gains does
      that, whereas more depth or a lower bar for splitting lets growth go on.

  - id: stopping-rules-leaf-limit
    kind: numeric
    concepts: [stopping-rules]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A binary tree is grown on 100 rows. No path from the root to a leaf may have more than 4 splits, and every
      leaf must hold at least 8 rows. What is the largest number of leaves that the tree can have?
    answer: 12
    mistakes:
      - answer: 16
        why: The depth allows 16, but 16 leaves of 8 rows would need 128 rows.
      - answer: 13
        why: Thirteen leaves would need 104 rows; round down.
    explanation: >-
      The depth limit allows $2^4 = 16$ leaves. The size limit allows only 12, because $100/8 = 12.5$. Both rules
      must hold, so the tighter one decides.

  - id: stopping-rules-sklearn-defaults
    kind: single
    concepts: [stopping-rules]
    difficulty: medium
    tags: [apply]
    prompt: >-
      scikit-learn's `DecisionTreeClassifier` is fitted with default settings to 200 rows with distinct predictor
      values. The two class labels were assigned by tossing a coin. What is its training accuracy?
    choices:
      - right: Exactly 1
      - wrong: About 0.5
        why: That is its accuracy on new rows. The training rows are memorised.
      - wrong: About 0.63
        why: That is the share of rows in a bootstrap sample; a single tree uses every row.
      - wrong: About 0.75
        why: No default limit on depth or leaf size halts the tree part of the way.
    explanation: >-
      By default there is no depth limit, a leaf may hold one row and nothing is pruned. Growth stops only when
      each leaf is pure, so even random labels are fitted perfectly.

  - id: tree-size-flexibility-diagnosis
    kind: single
    concepts: [tree-size-flexibility, underfitting]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A tree of depth 2 has training error 0.30 and validation error 0.31. Another method reaches validation error
      0.12 on the same data. What is the most promising change to the tree?
    choices:
      - right: Let it grow deeper, to reduce its bias
      - wrong: Prune it further, to reduce its variance
        why: The two errors nearly agree, so variance is not the trouble.
      - wrong: Let it grow deeper, to reduce its variance
        why: Extra depth raises variance; it is bias that falls.
      - wrong: Prune it further, to reduce its bias
        why: A smaller tree is more rigid and has more bias.
    explanation: >-
      High and nearly equal errors, when much lower ones are attainable, point to underfitting. Four leaves at
      most cannot follow the signal, and more splits would trade some variance for less bias.

  - id: tree-size-flexibility-more-splits
    kind: single
    concepts: [tree-size-flexibility]
    difficulty: easy
    tags: [apply, roman]
    prompt: |-
      A regression tree with 5 leaves is grown further, to 50 leaves, on the same data. Which of these statements are true?

      I. Its training RSS cannot rise.

      II. Its test error cannot rise.

      III. The variance of its predictions tends to fall.
    shuffle: false
    choices:
      - right: I only
      - wrong: II only
        why: >-
          I is true: each new split fits the training rows at least as well as the leaf it replaces. II is false.
      - wrong: III only
        why: >-
          I is true: each new split fits the training rows at least as well as the leaf it replaces. III is false.
      - wrong: I and III only
        why: 'III is false: each leaf''s mean rests on fewer rows, so variance tends to rise.'
      - wrong: I, II and III
        why: 'II is false: the extra splits may fit noise. III is false too.'
    explanation: >-
      I is true: each new split fits the training rows at least as well as the leaf it replaces. II is false:
      the extra splits may fit noise. III is false: each leaf's mean rests on fewer rows, so variance tends to
      rise.

  - id: tree-size-flexibility-rank-settings
    kind: order
    concepts: [tree-size-flexibility]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Four trees are grown on the same 1,000 noisy rows, each as far as its one limit allows. Order them from
      least to most flexible.
    answer:
      - A single split
      - At most 3 levels of splits
      - At most 40 leaves
      - At least 1 row in each leaf
    explanation: >-
      Flexibility grows with the number of leaves. These limits allow 2, 8, 40 and up to 1,000 leaves, so bias
      tends to fall and variance to rise along the list.

  - id: tree-interpretability-for-clerks
    kind: single
    concepts: [tree-interpretability]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Clerks must apply a claims model by hand and tell each customer which conditions led to the decision. Four
      models are about equally accurate. Which suits best?
    choices:
      - right: A single tree with six leaves
      - wrong: A single tree with 600 leaves
        why: Its rules are too many and too long to use by hand.
      - wrong: A forest of 200 trees
        why: The decision is a vote of 200 trees, with no single chain of conditions.
      - wrong: A boosted model of 300 small trees
        why: Each tree is simple, but the prediction sums 300 of them.
    explanation: >-
      A small tree fits on a page, and each decision is a short path of yes-or-no tests. That clarity is lost
      when the tree grows large or when many trees are combined.

  - id: tree-interpretability-reading-a-tree
    kind: single
    concepts: [tree-interpretability]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A regression tree for claim cost splits first on age < 25. That branch is a leaf predicting 800. The other branch splits on region: 500 for urban and 300 for rural. Which of these statements are true?

      I. Region affects the prediction only for ages of 25 and over.

      II. The predicted cost falls between ages 30 and 60 within a region.

      III. The tree shows that moving to a rural area causes costs to fall.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'I is true: younger drivers reach a leaf before region is tested.'
      - right: I only
      - wrong: II only
        why: 'I is true: younger drivers reach a leaf before region is tested. II is false.'
      - wrong: I and II only
        why: 'II is false: both ages take the same branch, so they get the same prediction.'
      - wrong: II and III only
        why: 'I is true: younger drivers reach a leaf before region is tested. II is false. III is false.'
    explanation: >-
      I is true: younger drivers reach a leaf before region is tested. II is false: both ages take the same branch,
      so they get the same prediction. III is false: a tree describes associations in its data and does not establish
      causes.

  - id: tree-mixed-predictors-four-levels
    kind: numeric
    concepts: [tree-mixed-predictors]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A tree splits an unordered categorical predictor by sending some of its levels to one child and the rest
      to the other. Swapping the two children does not count as a new split. How many different splits does a
      predictor with 4 levels offer?
    answer: 7
    mistakes:
      - answer: 14
        why: That counts each split twice, once with the children swapped.
      - answer: 3
        why: That treats the levels as ordered.
      - answer: 4
        why: That counts only one level against the rest; pairs can be split off too.
    explanation: >-
      Four splits set one level against three, and three more set two against two, making $2^{4-1} - 1 = 7$. The
      method can search these groupings directly, with no dummy variables.

  - id: tree-mixed-predictors-sklearn-text
    kind: single
    concepts: [tree-mixed-predictors]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A column of colour names (“red”, “green”, “blue”) is passed as text to scikit-learn's `DecisionTreeClassifier`,
      with default settings. What happens on fitting?
    choices:
      - right: It raises an error until the colours are encoded as numbers
      - wrong: It searches the groupings of the colours for the best split
        why: The CART method allows this, but this estimator does not do it for a text column by default.
      - wrong: It makes one dummy variable for each colour and splits on those
        why: The estimator does no encoding; that is a separate step.
      - wrong: It leaves that column out and fits the others
        why: 'The column is not dropped: converting it to numbers fails.'
    explanation: >-
      In principle a tree can split categories directly, but software differs. With default settings this estimator
      converts its input to floating-point numbers, so text must be encoded first.

  - id: tree-mixed-predictors-preparation
    kind: single
    concepts: [tree-mixed-predictors]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the predictors of a decision tree are true of the method itself, whatever a given library requires?

      I. Numeric predictors should be standardised so that those with large units are not favoured.

      II. A categorical predictor can be split without dummy variables.

      III. The predictors in one tree need not all be of the same type.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: some levels go to one child and the rest to the other. III is true too.'
      - wrong: I only
        why: 'I is false: a split depends on the order of the values, not on their scale. II is true. III is true.'
      - wrong: I and II only
        why: 'I is false: a split depends on the order of the values, not on their scale. III is true.'
      - wrong: I and III only
        why: 'I is false: a split depends on the order of the values, not on their scale. II is true.'
      - right: II and III only
    explanation: >-
      I is false: a split depends on the order of the values, not on their scale. II is true: some levels go to
      one child and the rest to the other. III is true: each split uses one predictor, and all candidates are
      scored by the same criterion.

  - id: tree-missing-values-stand-in
    kind: short
    concepts: [tree-missing-values]
    difficulty: hard
    tags: [recall]
    prompt: >-
      When a row lacks the predictor that a node tests, classic CART routes it with a backup split on another
      predictor that best mimics the main one. Such backups are called ____ splits.
    answer: [surrogate, surrogates, surrogate splits, surrogate split]
    explanation: >-
      A surrogate split is chosen to send the training rows the same way as the main split as often as possible.
      It lets the tree place an incomplete row without imputing a value.

  - id: tree-missing-values-informative-gaps
    kind: single
    concepts: [tree-missing-values]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Applicants who leave income blank default far more often than others. A tree's software tries sending the
      blanks left and then right at each split on income, and keeps the better choice. What is gained over dropping
      those rows?
    choices:
      - right: The tree can use the very fact of a blank as a sign of higher risk
      - wrong: The tree can recover the income that each applicant left out
        why: Rows are routed to a child; no income is estimated.
      - wrong: The tree treats each blank as the mean income
        why: That is mean imputation, which would hide the signal in the blanks.
      - wrong: The tree can never overfit at its splits on income
        why: Choosing a side for the blanks is one more thing fitted, not a safeguard.
    explanation: >-
      The blanks go to whichever child gives the purer split, here the riskier one. The tree keeps their other
      predictors and learns from the missingness itself, with no imputation.

  - id: tree-missing-values-without-imputing
    kind: multi
    concepts: [tree-missing-values]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Which of these let a tree send a row with a missing predictor down to a leaf without estimating the missing
      value? Select all that apply.
    choices:
      - right: Using a backup split on another predictor
      - right: Learning at each split which child suits the missing values
      - right: Treating “missing” as a category of its own
      - right: Sending the row to the child with more training rows
      - wrong: Filling the gap with the predictor's median
        why: 'That is imputation: it supplies an estimate of the missing value.'
    explanation: >-
      A tree needs to know only which way a row goes at each node, not its exact value. That allows several ways
      of routing incomplete rows, though which are offered depends on the software.

  - id: tree-feature-selection-upper-limit
    kind: numeric
    concepts: [tree-feature-selection]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A binary tree with 6 leaves is fitted to data with 40 predictors, and each split tests one predictor. At
      least how many of the predictors have no effect on its predictions?
    answer: 35
    mistakes:
      - answer: 34
        why: Six leaves come from 5 splits, not 6.
      - answer: 5
        why: That is the most that the tree can use.
    explanation: >-
      Six leaves take 5 splits, so at most 5 predictors are used. The other 35 or more are never consulted: the
      tree selects features as it grows.

  - id: tree-feature-selection-unused-predictor
    kind: truefalse
    concepts: [tree-feature-selection]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A predictor that appears in none of a fitted tree's splits may still be strongly related to the response.
    answer: 'true'
    explanation: >-
      A predictor is left out whenever another does slightly better at each node. A near copy of a chosen predictor
      can be highly informative and yet have nothing to add once the other has been used.

  - id: many-levels-bias-four-noise-columns
    kind: single
    concepts: [many-levels-bias, tree-mixed-predictors]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Four predictors are all unrelated to the response in a data set of 500 rows. A tree can split categories
      into any two groups. Which predictor is most likely to win the root split?
    choices:
      - right: A postal district with 60 levels
      - wrong: A smoker flag with two equally common levels
        why: It offers one split, so it has just one chance of a lucky gain.
      - wrong: A region with 4 levels
        why: Its 7 groupings give far fewer chances of a lucky gain than 60 levels do.
      - wrong: An ordered satisfaction rating from 1 to 5
        why: It offers only 4 cutpoints.
    explanation: >-
      The search keeps the best of all the splits that a predictor offers. Sixty levels can be grouped in a vast
      number of ways, and some grouping will fit the noise well.

  - id: many-levels-bias-noise-columns
    kind: truefalse
    concepts: [many-levels-bias]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Two predictors are both pure noise: one is continuous and the other binary. A tree grown with the Gini index
      is equally likely to choose either for its root split.
    answer: 'false'
    explanation: >-
      The continuous predictor offers a cutpoint between each pair of neighbouring values, and the binary one
      offers a single split. The best of many chance gains tends to beat one chance gain, so the continuous predictor
      wins far more often.

  - id: axis-aligned-splits-hardest-boundary
    kind: single
    concepts: [axis-aligned-splits]
    difficulty: medium
    tags: [apply]
    prompt: >-
      $X_1$ and $X_2$ are independent and uniform on $[0, 1]$. A tree splits on one of them at a time. Which rule
      for the positive class takes the most leaves to approximate closely?
    choices:
      - right: $X_1 > X_2$
      - wrong: $X_1 > 0.3$ and $X_2 > 0.6$
        why: This is a rectangle, which three leaves capture exactly.
      - wrong: $X_1 > 0.8$ or $X_2 > 0.8$
        why: Two cuts, making three leaves, capture this exactly.
      - wrong: $0.2 < X_1 < 0.7$
        why: Two cuts on the same predictor capture this exactly.
    explanation: >-
      Each cut is parallel to an axis, so a tree's regions are boxes. The diagonal $X_1 = X_2$ can only be approached
      by a staircase of many small boxes.

  - id: axis-aligned-splits-additive-steps
    kind: numeric
    concepts: [axis-aligned-splits]
    difficulty: hard
    tags: [apply]
    prompt: >-
      The response is exactly $y = x_1 + 2x_2 + 4x_3$, where each predictor is 0 or 1 and all combinations occur.
      What is the smallest number of leaves with which one regression tree fits it exactly?
    answer: 8
    mistakes:
      - answer: 4
        why: 'Three splits in all are not enough: each predictor must be split again in every branch.'
      - answer: 7
        why: That is the number of splits; there is one more leaf.
    explanation: >-
      The response takes the 8 values from 0 to 7, and a leaf predicts just one value. A linear model needs only
      three slopes, but a tree has to relearn each additive effect in every branch.

  - id: tree-instability-refit
    kind: single
    concepts: [tree-instability]
    difficulty: easy
    tags: [apply]
    prompt: >-
      An analyst removes a random 3% of the training rows and refits a deep tree. The root now splits on another
      predictor, and many test predictions change. What does this show?
    choices:
      - right: The method has high variance
      - wrong: The method has high bias
        why: Bias is error that persists across training sets, not change between them.
      - wrong: The tree is underfitting the data
        why: An underfitted model is rigid and changes little from sample to sample.
      - wrong: The test rows were also used for training
        why: Leakage flatters a test score; it does not explain a change of structure.
    explanation: >-
      Variance is the sensitivity of a fit to the particular training sample. When two splits nearly tie, a few
      rows can swap them, and everything below is then grown on different subsets.

  - id: tree-instability-causes
    kind: single
    concepts: [tree-instability]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the stability of a single decision tree are true?

      I. A different split near the root can change all of the tree below it.

      II. Growing the tree deeper usually makes its predictions more stable.

      III. Averaging trees grown on resampled data gives more stable predictions.
    shuffle: false
    choices:
      - wrong: III only
        why: 'I is true: later splits are chosen on the subsets that earlier ones create.'
      - wrong: I and II only
        why: 'II is false: deeper leaves rest on fewer rows, so they vary more. III is true.'
      - right: I and III only
      - wrong: II and III only
        why: 'I is true: later splits are chosen on the subsets that earlier ones create. II is false.'
      - wrong: I, II and III
        why: 'II is false: deeper leaves rest on fewer rows, so they vary more.'
    explanation: >-
      I is true: later splits are chosen on the subsets that earlier ones create. II is false: deeper leaves rest
      on fewer rows, so they vary more. III is true: the trees' separate quirks partly cancel.

  - id: tree-accuracy-next-step
    kind: single
    concepts: [tree-accuracy]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A single tree, with its size already tuned by cross-validation, is not accurate enough. Nobody needs to
      read the model. Which step is most likely to lower its test error?
    choices:
      - right: Replacing it with an ensemble that combines many trees
      - wrong: Growing it until every one of its leaves is pure
        why: Cross-validation has already shown that a larger tree does no better.
      - wrong: Standardising the numeric predictors
        why: Rescaling keeps the order of the values, so the tree is unchanged.
      - wrong: Cutting it back to a single split
        why: That is below the tuned size and adds bias.
    explanation: >-
      One tree must trade bias against variance through its size alone. Forests and boosting combine many trees
      and usually reach a lower error, at the cost of readability.

  - id: tree-accuracy-against-others
    kind: single
    concepts: [tree-accuracy]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      Which of these statements about the accuracy of a single decision tree are true?

      I. It usually predicts better than a random forest fitted to the same data.

      II. Zero training error is good evidence that its test error is low.

      III. It often gives up some accuracy, compared with an ensemble, in return for being easier to read.
    shuffle: false
    choices:
      - wrong: I only
        why: 'I is false: the forest averages away much of the variance and usually wins. III is true.'
      - wrong: II only
        why: 'II is false: a deep tree can memorise even random labels. III is true.'
      - right: III only
      - wrong: I and III only
        why: 'I is false: the forest averages away much of the variance and usually wins.'
      - wrong: II and III only
        why: 'II is false: a deep tree can memorise even random labels.'
    explanation: >-
      I is false: the forest averages away much of the variance and usually wins. II is false: a deep tree can
      memorise even random labels. III is true: one set of rules is clear but coarse and unstable.

  - id: trees-vs-linear-which-truth
    kind: single
    concepts: [trees-vs-linear]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Plenty of noisy data are available. For which true relationship is a small regression tree most likely to
      beat a linear regression on $x_1$ and $x_2$ with no added terms?
    choices:
      - right: The mean is 10 when $x_1$ and $x_2$ both exceed their medians, and 2 otherwise
      - wrong: The mean is $3 + 2x_1 - x_2$
        why: The linear model has exactly this form, and a tree can only approximate it by steps.
      - wrong: The mean is proportional to the average of $x_1$ and $x_2$
        why: An average is a linear function of the two predictors.
      - wrong: The mean rises at a constant rate with $x_1$ and is unrelated to $x_2$
        why: This is a straight line, which the linear model fits with one slope.
    explanation: >-
      A jump that depends on two thresholds together is a box, which a tree captures with two splits. A plane
      cannot represent it, whereas each of the other relationships is a plane.

  - id: trees-vs-linear-comparisons
    kind: single
    concepts: [trees-vs-linear]
    difficulty: medium
    tags: [recall, roman]
    prompt: |-
      A regression tree is compared with least squares regression. Which of these statements are true?

      I. If the truth is nonlinear in $x$, the tree is certain to have the lower test error.

      II. If the truth is close to linear, least squares usually has the lower test error.

      III. The model with the lower training RSS will also have the lower test error.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'II is true: it estimates a few slopes, while the tree needs many steps.'
      - right: II only
      - wrong: III only
        why: 'II is true: it estimates a few slopes, while the tree needs many steps. III is false.'
      - wrong: I and II only
        why: 'I is false: this is only a tendency; a quadratic truth is best met by adding an $x^2$ term.'
        mistake: Trees taken to win whenever the truth is nonlinear
      - wrong: II and III only
        why: 'III is false: a large tree can drive training RSS to zero by fitting noise.'
    explanation: >-
      I is false: this is only a tendency; a quadratic truth is best met by adding an $x^2$ term. II is true:
      it estimates a few slopes, while the tree needs many steps. III is false: a large tree can drive training
      RSS to zero by fitting noise.

  - id: trees-vs-linear-interactions
    kind: truefalse
    concepts: [trees-vs-linear]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A regression tree can capture an interaction between two predictors only if their product is supplied as
      an extra column.
    answer: 'false'
    explanation: >-
      A split on one predictor beneath a split on another already makes the effect of the second depend on the
      first. It is linear regression that needs interaction terms to be added by hand.
