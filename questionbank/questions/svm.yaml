topic: svm
questions:
  - id: hyperplane-same-side
    kind: multi
    concepts: [hyperplane]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The hyperplane $2x_1 - x_2 - 4 = 0$ divides the plane. Which points $(x_1, x_2)$ lie strictly on the same side of
      it as the origin? Select all that apply.
    choices:
      - right: $(1, 1)$
      - right: $(3, 5)$
      - right: $(-1, -3)$
      - wrong: $(3, 1)$
        why: Its score is $6 - 1 - 4 = 1$, which is positive.
      - wrong: $(3, 2)$
        why: Its score is $6 - 2 - 4 = 0$, so it lies on the hyperplane itself.
    explanation: >-
      Put each point into $2x_1 - x_2 - 4$ and look at the sign. The origin scores $-4$, and $(1, 1)$, $(3, 5)$ and
      $(-1, -3)$ each score $-3$. Points with the same sign lie in the same half of the space.

  - id: hyperplane-seven-features
    kind: numeric
    concepts: [hyperplane]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A linear classifier uses 7 features and an intercept. What is the dimension of its decision boundary within the
      feature space?
    answer: 6
    mistakes:
      - answer: 7
        why: That is the dimension of the whole space; the boundary's equation removes one.
      - answer: 8
        why: That counts the coefficients, not the dimensions of the boundary.
    explanation: >-
      The boundary is the set of points that satisfy one linear equation, which takes away one degree of freedom:
      $7 - 1 = 6$. In the same way it is a line for two features and a plane for three. The intercept moves it without
      changing its dimension.

  - id: separating-hyperplane-how-many
    kind: single
    concepts: [separating-hyperplane, maximal-margin]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A straight line separates two classes of training points in the plane, with no point on the line. How many
      different lines classify all of these points correctly?
    choices:
      - right: Infinitely many
      - wrong: Exactly one
        why: The line of largest margin is unique, but merely separating lines are not.
      - wrong: One for each support vector
        why: Support vectors jointly fix one line; they do not each supply their own.
      - wrong: Exactly three
        why: The boundary and its two margin edges are only three of the lines in the gap.
    explanation: >-
      No point touches the line, so it can be shifted or tilted slightly without crossing any. Training error therefore
      cannot choose among separating lines, and a further rule such as the largest margin is needed.

  - id: separating-hyperplane-condition
    kind: single
    concepts: [separating-hyperplane]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Classes are coded $y_i = 1$ or $y_i = -1$, and $f(x) = w \cdot x + b$. Which condition, holding for every training
      row, guarantees that $f(x) = 0$ separates the classes?
    choices:
      - right: $y_i f(x_i) > 0$
      - wrong: $f(x_i) > 0$
        why: That puts both classes on the same side.
      - wrong: $y_i + f(x_i) > 0$
        why: A score of 2 for every row meets this, with both classes on one side.
      - wrong: $y_i f(x_i) < 1$
        why: This allows any mixture of small right scores and wrong ones.
    explanation: >-
      The product is positive exactly when the score and the label have the same sign. If that holds for every row, one
      class lies wholly on each side, and the sign of $f$ classifies the training data perfectly.

  - id: separating-hyperplane-four-corners
    kind: truefalse
    concepts: [separating-hyperplane]
    difficulty: medium
    tags: [apply]
    prompt: >-
      One class consists of the points $(0, 0)$ and $(1, 1)$, and the other of $(0, 1)$ and $(1, 0)$. No straight line
      can put the two classes strictly on opposite sides.
    answer: "true"
    explanation: >-
      If two points lie on one side of a line, so does their midpoint. Both classes have the midpoint $(0.5, 0.5)$,
      which cannot be on both sides. A separating hyperplane need not exist, even for four points.

  - id: maximal-margin-one-feature
    kind: numeric
    concepts: [maximal-margin]
    difficulty: medium
    tags: [apply]
    prompt: >-
      On a single feature, one class has training values 0, 1, 2 and 5, and the other has 9, 14 and 19. At what value
      does the maximal margin classifier put its boundary?
    answer: 7
    mistakes:
      - answer: 8
        why: That is midway between the class means, but only the closest points matter.
        mistake: Class means taken for support vectors
      - answer: 2
        why: That is the distance from the boundary to the nearest points, not its position.
      - answer: 9.5
        why: That is the middle of the whole range, and it misclassifies the point at 9.
    explanation: >-
      The boundary must fall between 5 and 9, and its distance to the nearer of them is largest at the midpoint, 7. The
      other five points could move further out without affecting it.

  - id: maximal-margin-objective
    kind: single
    concepts: [maximal-margin]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Among all hyperplanes that separate two classes, what does the maximal margin classifier make as large as
      possible?
    choices:
      - right: The smallest distance from a training point to the hyperplane
      - wrong: The mean distance from the training points to the hyperplane
        why: Far points would then count, and could outweigh a point almost touching the boundary.
      - wrong: The largest distance from a training point to the hyperplane
        why: The farthest point has no influence on the fit.
      - wrong: The number of training points on the right side of the hyperplane
        why: Every separating hyperplane already gets all of them right.
    explanation: >-
      The margin is set by whichever points come closest. Making that worst case as large as possible places the
      boundary in the middle of the widest empty band between the classes.

  - id: maximal-margin-test-error
    kind: truefalse
    concepts: [maximal-margin]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Among the hyperplanes that separate the training classes, the one with the largest margin is guaranteed to have
      the lowest test error.
    answer: "false"
    explanation: >-
      A wide margin is a sensible bet, not a guarantee. It is computed from the few training points nearest the
      boundary, so one unusual point can tilt it, and another separating hyperplane may then do better on new data.

  - id: margin-width-from-weights
    kind: numeric
    concepts: [margin-width]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A hard-margin SVM has score $f(x) = 3x_1 - 4x_2 + 2$, and its closest training points score $1$ and $-1$. What is
      the full width of the margin, from the edge $f = -1$ to the edge $f = 1$? Give one decimal.
    answer: 0.4
    mistakes:
      - answer: 0.2
        why: That is the distance from the boundary to one edge; the full width is twice that.
        mistake: Half width taken for full width
      - answer: 0.08
        why: That divides by the squared norm; take its square root.
      - answer: 2
        why: That is the gap in score. Divide by the norm of the weights to get a distance.
    explanation: >-
      The score changes by $\|w\| = \sqrt{3^2 + 4^2} = 5$ for each unit moved at right angles to the boundary. Going
      from $-1$ to $1$ therefore takes $2/5 = 0.4$ units. The intercept positions the band but does not affect its
      width.

  - id: margin-width-rank-weights
    kind: order
    concepts: [margin-width]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Four linear SVMs have these weight vectors $w$. Each has its margin edges where $w \cdot x + b$ equals $1$ and
      $-1$. Order them from widest margin to narrowest.
    answer:
      - $w = (1, -1)$
      - $w = (2, 2)$
      - $w = (0, 3)$
      - $w = (-4, 1)$
    explanation: >-
      The full width is $2/\|w\|$, so a shorter weight vector means a wider margin. The squared norms are 2, 8, 9 and
      17. This is why an SVM maximises its margin by minimising $\|w\|^2$.

  - id: margin-width-stretched-data
    kind: single
    concepts: [margin-width]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Every feature of a separable data set is multiplied by 3, and the hard-margin linear SVM is refitted. As before,
      the closest points score $1$ and $-1$. What happens?
    choices:
      - right: The margin triples and $\|w\|$ falls to a third
      - wrong: The margin triples and $\|w\|$ triples
        why: Width is inversely proportional to $\|w\|$, so they cannot rise together.
      - wrong: The margin falls to a third and $\|w\|$ triples
        why: The points move apart, so the gap between the classes grows.
      - wrong: The margin and $\|w\|$ both stay as they were
        why: The scores at the edges stay the same, but the distance between the edges does not.
    explanation: >-
      All distances triple, including the gap between the classes. To keep the closest points' scores at $1$ and $-1$
      with inputs three times as large, the weights must be divided by 3. Both facts agree with a full width of
      $2/\|w\|$.

  - id: support-vectors-from-scores
    kind: multi
    concepts: [support-vectors]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A soft-margin SVM has labels $y = \pm 1$ and margin edges at $f(x) = \pm 1$. Which of these training rows are
      support vectors? Select all that apply.
    choices:
      - right: $y = 1$ and $f(x) = 0.4$
      - right: $y = -1$ and $f(x) = 2.5$
      - right: $y = -1$ and $f(x) = -0.7$
      - wrong: $y = 1$ and $f(x) = 2.5$
        why: It lies beyond its own margin edge, so it has no influence on the fit.
      - wrong: $y = -1$ and $f(x) = -1.6$
        why: Here $yf(x) = 1.6$, so it is safely beyond its own margin edge.
    explanation: >-
      Every row with $yf(x) < 1$ violates the margin and is a support vector, while no row with $yf(x) > 1$ is. That
      includes misclassified rows, however far from the boundary they lie.

  - id: support-vectors-delete-a-row
    kind: single
    concepts: [support-vectors]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A training point lies on the correct side of a linear SVM's boundary, far outside the margin. It is deleted, and
      the SVM is refitted with the same penalty for each unit of slack. What happens to the boundary?
    choices:
      - right: It stays where it was
      - wrong: It moves towards the deleted point's class
        why: The point exerted no push on the boundary, so none is lost.
        mistake: Every point taken to affect the boundary
      - wrong: It moves away from the deleted point's class
        why: The boundary does not follow the class means.
        mistake: Class means taken for support vectors
      - wrong: It keeps its place, but the margin narrows
        why: The margin is fixed by the support vectors, which are all still there.
    explanation: >-
      A point beyond its margin edge has no slack, and its constraint is not binding. Removing it leaves the best
      solution unchanged. Only points on the margin or violating it hold the boundary in place.

  - id: support-vectors-loss-name
    kind: short
    concepts: [support-vectors, svm-vs-logistic]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Rows on the correct side of an SVM's margin are not support vectors, because the loss $\max(0, 1 - yf(x))$ is zero
      for them. This is called the ____ loss.
    answer:
      - hinge
      - hinge loss
      - hinge loss function
    explanation: >-
      The hinge loss is flat at zero once $yf(x)$ passes 1 and rises in a straight line below that, like an opened
      hinge. Rows on the flat part exert no pull, so only those on the margin or violating it determine the boundary.

  - id: soft-margin-one-odd-point
    kind: single
    concepts: [soft-margin]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Two classes are separated by a wide gap, except for one mislabelled point that lies very close to the opposite
      class. A line can still separate them. Compared with a hard margin, what can a soft margin do?
    choices:
      - right: Accept a violation at that point and keep the margin wide
      - wrong: Bend the boundary round that point and keep it straight for the rest
        why: Softening the margin leaves the boundary linear; curves need a kernel.
        mistake: Soft margin taken for a curved boundary
      - wrong: Reach a lower training error rate by narrowing the margin further
        why: The hard margin already makes no training errors.
      - wrong: Drop that point from the objective, so that it has no influence
        why: 'A violating point is a support vector: it is charged for, and it still pulls on the boundary.'
    explanation: >-
      A hard margin must get every point right, so one odd point can force a thin, badly tilted band. A soft margin pays
      a limited price for that point and lets the bulk of the data place the boundary, trading a little bias for
      stability.

  - id: soft-margin-what-is-charged
    kind: truefalse
    concepts: [soft-margin, slack-variables]
    difficulty: medium
    tags: [recall]
    prompt: A soft-margin SVM can be penalised for a training point that it classifies correctly.
    answer: "true"
    explanation: >-
      The penalty applies to any violation of the margin, not just to mistakes. A point on the right side of the
      boundary but inside the margin has positive slack, and that slack is charged.

  - id: soft-margin-overlap
    kind: single
    concepts: [soft-margin]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Two classes overlap, so that no hyperplane separates them. What happens when you try to fit hard-margin and
      soft-margin linear classifiers?
    choices:
      - right: Only the problem with the soft margin has a solution
      - wrong: Only the hard-margin problem has a solution
        why: It is the hard margin that demands perfect separation.
      - wrong: Both have one, but the hard margin is narrower
        why: No margin, however narrow, puts every point on its right side.
      - wrong: Neither has one until a kernel is used
        why: Slack lets a linear soft-margin classifier fit any two-class data.
    explanation: >-
      The hard margin requires every point to be on the correct side, which is impossible here. Slack variables relax
      that requirement, so the soft-margin problem can be solved given enough slack.

  - id: slack-variables-total
    kind: numeric
    concepts: [slack-variables, soft-margin]
    difficulty: hard
    tags: [apply]
    prompt: |-
      An SVM's slack for a row is $\max(0, 1 - yf(x))$. What is the total slack of these rows? Give one decimal.

      | $y$ | $f(x)$ |
      |---|---|
      | 1 | 1.8 |
      | 1 | 0.3 |
      | -1 | 0.5 |
      | -1 | -0.6 |
    answer: 2.6
    mistakes:
      - answer: 1.5
        why: That counts the misclassified row alone; rows inside the margin have slack too.
        mistake: Only misclassified points charged
      - answer: 1.8
        why: That gives the first row a slack of $-0.8$, but slack is never negative.
      - answer: 2.8
        why: That ignores the sign of the label.
    explanation: >-
      The products $yf(x)$ are 1.8, 0.3, $-0.5$ and 0.6, so the slacks are 0, 0.7, 1.5 and 0.4, totalling 2.6. Only the
      third row is misclassified, which shows in its slack being above 1.

  - id: slack-variables-rank-positions
    kind: order
    concepts: [slack-variables]
    difficulty: medium
    tags: [recall]
    prompt: Order these training points of a soft-margin SVM from smallest slack to largest.
    answer:
      - On the correct side, outside the margin
      - On the correct side, inside the margin
      - Exactly on the decision boundary
      - On the wrong side of the boundary
    explanation: >-
      Slack measures how far a point falls short of its own margin edge, in units of the distance from edge to boundary.
      It is 0 outside the margin, between 0 and 1 inside it, 1 on the boundary and above 1 on the wrong side.

  - id: svm-budget-library-penalty
    kind: single
    concepts: [svm-budget]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In scikit-learn's `SVC(kernel="linear")`, `C` is the penalty for each unit of slack. On overlapping classes, `C`
      is raised from 0.01 to 100. What typically happens?
    choices:
      - right: The margin narrows and there are fewer support vectors
      - wrong: The margin widens and there are more support vectors
        why: That is what a larger violation budget does. A larger penalty acts as a smaller budget.
        mistake: Penalty taken for budget
      - wrong: The margin narrows and there are more support vectors
        why: A narrower margin has fewer points on or inside it.
      - wrong: The margin widens and there are fewer support vectors
        why: Dearer violations shrink the margin, and a wider one would take in more points.
    explanation: >-
      When violations are expensive, the fit avoids them by narrowing the margin, and fewer points then touch or cross
      it. Some books use $C$ for a budget of total slack, which works in the opposite direction, so check the
      convention.

  - id: svm-budget-most-errors
    kind: numeric
    concepts: [svm-budget, slack-variables]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A support vector classifier's slacks must total at most 4.5. A point's slack is 0 at its own margin edge and 1 on
      the decision boundary. At most how many training points can lie strictly on the wrong side of the boundary?
    answer: 4
    mistakes:
      - answer: 5
        why: Five such points would need a total slack above 5.
      - answer: 2
        why: A point needs a slack just above 1 to be misclassified, not a slack of 2.
    explanation: >-
      Each misclassified point uses more than 1 of the budget. Four can fit within 4.5, but five cannot. The budget thus
      caps the training errors, while any number of points may sit slightly inside the margin.

  - id: svm-budget-raising
    kind: multi
    concepts: [svm-budget]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A support vector classifier limits the total slack to a budget. What tends to happen as that budget is raised?
      Select all that apply.
    choices:
      - right: The margin gets wider
      - right: More points become support vectors
      - right: The variance of the fit falls
      - right: The bias of the fit rises
      - wrong: The boundary becomes more curved
        why: The boundary stays a hyperplane at every budget.
        mistake: Soft margin taken for a curved boundary
    explanation: >-
      A larger budget tolerates more violations, so the margin spreads over more points. A boundary that rests on many
      points changes less from sample to sample but follows the training data less closely.

  - id: kernel-svm-ring
    kind: single
    concepts: [kernel-svm]
    difficulty: easy
    tags: [apply]
    prompt: >-
      In a plot of two features, one class forms a disc and the other a ring around it. Which classifier can separate
      them, given just these two features as input?
    choices:
      - right: An SVM with a radial kernel
      - wrong: A linear SVM with a hard margin
        why: No straight line has a disc on one side and its surrounding ring on the other.
      - wrong: A linear SVM with a very soft margin
        why: Tolerating violations does not bend the boundary.
        mistake: Soft margin taken for a curved boundary
      - wrong: A linear SVM after standardising
        why: Rescaling the axes leaves the ring around the disc.
    explanation: >-
      The boundary has to be a closed curve. A radial kernel makes the classifier linear in a richer feature space, and
      that flat boundary appears as a curve in the original two features.

  - id: kernel-svm-polynomial-value
    kind: single
    concepts: [kernel-svm]
    difficulty: medium
    tags: [apply]
    prompt: An SVM uses the kernel $K(x, z) = (1 + x \cdot z)^2$. What is $K(x, z)$ for $x = (1, 2)$ and $z = (4, -1)$?
    choices:
      - right: '9'
      - wrong: '3'
        why: That is $1 + x \cdot z$ before squaring.
      - wrong: '5'
        why: That squares the inner product before adding 1.
      - wrong: '49'
        why: 'That loses the minus sign: the inner product is $4 - 2$.'
    explanation: >-
      The inner product is $4 - 2 = 2$, so the kernel is $(1 + 2)^2 = 9$. This equals an inner product between expanded
      vectors that hold squares and cross-products, obtained without ever building them.

  - id: kernel-svm-name-it
    kind: short
    concepts: [kernel-svm]
    difficulty: medium
    tags: [recall]
    prompt: The SVM kernel $K(x, z) = \exp(-\gamma \|x - z\|^2)$ is called the ____ kernel.
    answer:
      - radial
      - RBF
      - radial basis function
      - radial basis
      - Gaussian
      - Gaussian RBF
      - Gaussian radial basis function
      - squared exponential
      - radial kernel
      - RBF kernel
      - Gaussian kernel
      - radial basis function kernel
      - radial basis function (RBF)
      - exponentiated quadratic
      - RBF (radial basis function)
      - Gaussian radial basis
      - Gaussian (RBF)
      - radial basis kernel
      - Gaussian RBF kernel
      - radial basis function (RBF) kernel
      - RBF (Gaussian)
      - radial (RBF)
    explanation: >-
      The radial (or Gaussian) kernel depends only on the distance between two points and fades as they move apart. Each
      support vector therefore has a local influence, which lets the boundary curve. A larger $\gamma$ makes that
      influence more local and the fit more flexible.

  - id: svm-scope-library-five-classes
    kind: single
    concepts: [svm-scope]
    difficulty: hard
    tags: [apply]
    prompt: scikit-learn's `SVC` is fitted to data with five classes. What does it train internally?
    choices:
      - right: Ten binary SVMs, one for each pair of classes
      - wrong: Five binary SVMs, one for each class against the rest
        why: That is one-vs-all, which `LinearSVC` uses; `SVC` trains one-vs-one.
        mistake: One-vs-one and one-vs-all confused
      - wrong: Four binary SVMs, each against a baseline class
        why: A baseline class belongs to multinomial logistic regression.
      - wrong: One SVM, with a hyperplane that has five sides
        why: A hyperplane has two sides, whatever the dimension.
    explanation: >-
      A hyperplane splits space in two, so more classes need several SVMs. `SVC` fits one for each of the
      $5 \times 4 / 2 = 10$ pairs and lets them vote, even though its `decision_function` reports one column for each
      class by default.

  - id: svm-scope-many-genes
    kind: truefalse
    concepts: [svm-scope]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A study measures 5,000 genes on 80 patients in two classes. A linear SVM cannot be fitted, because there are more
      features than rows.
    answer: "false"
    explanation: >-
      Maximising the margin acts as a penalty on the weights, so the problem has a well-defined solution with more
      features than rows. Linear SVMs are a common choice for such data. The classes will almost surely be separable, so
      judge the fit on held-out patients.

  - id: svm-scope-word-counts
    kind: single
    concepts: [svm-scope]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Two thousand emails are each described by 30,000 word counts and labelled spam or not. Why is a linear SVM a
      reasonable first model?
    choices:
      - right: Seeking a wide margin restrains the fit, even with more features than rows
      - wrong: Its penalty selects words, by driving the useless ones' weights to zero
        why: Its solution is sparse in the rows, not the features; dropping words takes an L1 penalty.
      - wrong: It estimates the probability of spam directly, with no need for calibration
        why: An SVM gives a signed score, not a probability.
      - wrong: With so many features, a perfect training fit implies a low test error
        why: So many features can usually separate even random labels.
    explanation: >-
      The task has two classes, which is what an SVM handles natively. With so many features, many hyperplanes fit the
      training rows, and preferring the widest margin regularises the choice much as a ridge penalty would.

  - id: svm-vs-logistic-default-risk
    kind: single
    concepts: [svm-vs-logistic]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A lender needs each applicant's probability of default, and defaulters overlap heavily with other applicants. Why
      prefer logistic regression to a plain linear SVM?
    choices:
      - right: It models the class probability, whereas an SVM gives only a signed score
      - wrong: It can be fitted to overlapping classes, whereas an SVM never can
        why: A soft-margin SVM handles overlap.
      - wrong: It draws a curved boundary, whereas the SVM draws a straight one
        why: On the same features, both boundaries are hyperplanes.
      - wrong: It ignores rows far from the boundary, whereas an SVM uses them all
        why: It is the SVM that ignores rows well beyond the margin.
    explanation: >-
      With overlapping classes the two methods often classify about equally well. Logistic regression estimates the
      probability directly, while an SVM's score needs a separate calibration step before it can be read as one.

  - id: svm-vs-logistic-losses
    kind: single
    concepts: [svm-vs-logistic]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A training row has $yf(x) = 3$, where $y = \pm 1$ and $f$ is the linear score. What does it add to an SVM's hinge
      loss and to logistic regression's log loss?
    choices:
      - right: Nothing to the hinge loss, and a little to the log loss
      - wrong: A little to the hinge loss, and nothing to the log loss
        why: It is the hinge loss that reaches exactly zero.
      - wrong: Nothing to either, as it is classified correctly
        why: Log loss is positive for every finite score.
      - wrong: A little to each, as neither loss ever reaches zero
        why: The hinge loss is exactly zero once $yf(x) \ge 1$.
    explanation: >-
      The hinge loss is $\max(0, 1 - 3) = 0$, and the log loss is $\ln(1 + e^{-3}) \approx 0.05$. Every row therefore
      has some influence on logistic regression, while only support vectors affect an SVM. Otherwise the two losses are
      much alike, and so are the fits.
