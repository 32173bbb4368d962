topic: pca
questions:
  - id: first-component-two-variables
    kind: numeric
    concepts: [first-component]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Two variables each have variance 5, and their covariance is 3. What is the variance of the scores on
      their first principal component, without rescaling the variables?
    answer: 8
    mistakes:
      - answer: 16
        why: That is the variance of their plain sum; the loadings must have unit length.
      - answer: 10
        why: That is the total variance, which the two components share.
      - answer: 5
        why: That is the variance of either variable alone; a combination does better.
    explanation: >-
      By symmetry the first component is $(x_1 + x_2)/\sqrt{2}$. Its variance is $(5 + 5 + 2 \times 3)/2 =
      8$, leaving 2 of the total of 10 for the second component.

  - id: first-component-constraint
    kind: single
    concepts: [first-component]
    difficulty: medium
    tags: [recall]
    prompt: >-
      The first principal component maximises variance subject to its squared loadings summing to 1. Why is
      that constraint needed?
    choices:
      - right: Without it, scaling up all the loadings would raise the variance without limit
      - wrong: It forces all of the loadings to be positive, so that they act as weights
        why: Squares ignore signs, and loadings are often negative.
      - wrong: It makes the scores on the component have a variance of exactly 1
        why: The scores' variance is the largest eigenvalue, which is what is being maximised.
      - wrong: It fixes the sign of the component, so that the solution is unique
        why: Negating every loading keeps the constraint and the variance.
        mistake: Component signs taken as fixed
    explanation: >-
      Doubling every loading would quadruple the variance without changing the direction. Fixing the length
      at 1 makes the problem a choice of direction alone.

  - id: first-component-sklearn-units
    kind: single
    concepts: [first-component]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A data set has income (standard deviation 20,000), age (12) and number of children (1.1), moderately
      correlated. You fit scikit-learn's `PCA()` directly to these columns. What do the first component's
      loadings look like?
    choices:
      - right: Nearly all the weight is on income
      - wrong: The weight is spread about equally
        why: That might follow standardising, but `PCA` only centres the columns.
      - wrong: Nearly all the weight is on children
        why: PCA seeks large variance, and this column has the least.
      - wrong: The weight is split between age and children
        why: Their variances are negligible beside that of income.
    explanation: >-
      `PCA` centres the data but does not scale them. Income's variance is millions of times the others',
      so the direction of greatest variance is almost exactly the income axis.

  - id: scores-sum-to-zero-missing-score
    kind: numeric
    concepts: [scores-sum-to-zero]
    difficulty: easy
    tags: [apply]
    prompt: >-
      PCA is run on five observations of centred variables. Four of the scores on the first component are
      2.1, $-0.7$, 1.4 and $-0.3$. What is the fifth score, to 1 decimal place?
    answer: -2.5
    mistakes:
      - answer: 2.5
        why: That is the sum of the four; the fifth has to cancel it.
      - answer: -1.5
        why: The scores sum to 0, not to 1. It is the squared loadings that sum to 1.
    explanation: >-
      Each centred variable sums to zero over the observations, and so does any linear combination of them.
      The four given scores total 2.5, so the fifth is $-2.5$.

  - id: scores-sum-to-zero-statements
    kind: single
    concepts: [scores-sum-to-zero, first-component]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      PCA is run on variables that have been centred but not scaled. The first two components both have positive variance. Which of these statements are true?

      I. The scores on the second component sum to zero.

      II. If every loading of the first component is positive, so is every score on it.

      III. The loadings of the first component must sum to zero.
    shuffle: false
    choices:
      - right: I only
      - wrong: II only
        why: >-
          I is true: centring alone makes the scores on every component sum to zero. II is false: centred
          values take both signs, and so do the scores.
      - wrong: III only
        why: >-
          I is true: centring alone makes the scores on every component sum to zero. III is false: the loadings'
          squares sum to 1, and they may all be positive.
      - wrong: I and II only
        why: 'II is false: centred values take both signs, and so do the scores.'
      - wrong: I and III only
        why: 'III is false: the loadings'' squares sum to 1, and they may all be positive.'
    explanation: >-
      Scores are linear combinations of centred columns, so they sum to zero and take both signs, with or
      without scaling. Loadings obey a different rule: their squares sum to 1.

  - id: scores-sum-to-zero-cause
    kind: short
    concepts: [scores-sum-to-zero]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Principal component scores sum to zero over the training rows because each variable has first had its
      ____ subtracted.
    answer:
      - mean
      - average
      - sample mean
      - column mean
      - arithmetic mean
      - mean value
      - average value
      - own mean
      - its mean
      - means
    explanation: >-
      Subtracting the mean, or centring, makes each column sum to zero, and every weighted sum of the columns
      inherits that. Dividing by the standard deviation changes the components but has nothing to do with
      this property.

  - id: loading-signs-three-subjects
    kind: single
    concepts: [loading-signs]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Marks in three subjects are standardised, and all their pairwise correlations are positive. Which could
      be the loadings of the first principal component?
    choices:
      - right: $(-0.60, -0.64, -0.48)$
      - wrong: $(0.60, -0.64, 0.48)$
        why: With all correlations positive, making the signs agree would give a larger variance.
      - wrong: $(-0.60, -0.64, 0.48)$
        why: Opposing one subject to the others cancels shared variation instead of adding it.
      - wrong: $(0.33, 0.33, 0.33)$
        why: The signs agree, but it is the squares of the loadings that must sum to 1.
    explanation: >-
      When every correlation is positive, the variance is greatest if all the loadings share a sign. Which
      sign is arbitrary, since negating a component changes nothing, so an all-negative unit vector is valid.

  - id: loading-signs-statements
    kind: single
    concepts: [loading-signs]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      PCA is run on standardised variables. Which of these statements about the first component's loadings are true?

      I. With just two variables, a negative correlation gives loadings of opposite sign.

      II. With three variables, any negatively correlated pair must have loadings of opposite sign.

      III. Reversing the sign of every loading gives an equally valid first component.
    shuffle: false
    choices:
      - wrong: I only
        why: 'III is true: the reversed vector has the same length and gives the same variance.'
        mistake: Component signs taken as fixed
      - wrong: III only
        why: >-
          I is true: with two variables the component is their scaled difference when the correlation is negative.
      - wrong: I and II only
        why: >-
          II is false: strong positive links to a third variable can outweigh a weak negative correlation.
          III is true: the reversed vector has the same length and gives the same variance.
      - right: I and III only
      - wrong: I, II and III
        why: 'II is false: strong positive links to a third variable can outweigh a weak negative correlation.'
        mistake: Loading signs read from one correlation
    explanation: >-
      A single correlation settles the relative signs only when there are two variables. With $r_{12} = r_{13}
      = 0.5$ and $r_{23} = -0.1$, the loadings are about $(0.73, 0.48, 0.48)$, all of one sign. The overall
      sign is always arbitrary.

  - id: loading-signs-two-programs
    kind: truefalse
    concepts: [loading-signs]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Two programs run PCA on the same data. One reports first-component loadings $(0.8, -0.6)$ and the other
      $(-0.8, 0.6)$. At least one of them must have made an error.
    answer: false
    explanation: >-
      The two vectors lie along the same line and give scores with the same variance. The scores simply change
      sign, so both are correct.

  - id: correlation-and-pve-pair
    kind: numeric
    concepts: [correlation-and-pve]
    difficulty: hard
    tags: [apply]
    prompt: >-
      PCA is run on two standardised variables whose correlation is $-0.7$. What proportion of the total variance
      does the first component explain, to 2 decimal places?
    answer: 0.85
    mistakes:
      - answer: 0.15
        why: That is the second component's share. The strength of the correlation matters, not its sign.
      - answer: 0.49
        why: That is the squared correlation, which belongs to a regression of one variable on the other.
      - answer: 0.7
        why: That is the size of the correlation; even uncorrelated variables would give 0.5.
    explanation: >-
      The eigenvalues of a two-variable correlation matrix are $1 + \lvert r \rvert$ and $1 - \lvert r \rvert$,
      here 1.7 and 0.3. The first explains $1.7/2 = 0.85$ of the total.

  - id: correlation-and-pve-statements
    kind: single
    concepts: [correlation-and-pve]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      PCA is run on five standardised variables. Which of these statements are true?

      I. If all the correlations are near 0, the first component explains about 20% of the variance.

      II. If all the correlations are near 1, the first component explains nearly all of the variance.

      III. The first component never explains less than 20% of the variance.
    shuffle: false
    choices:
      - wrong: II only
        why: >-
          I is true: uncorrelated standardised variables have about the same variance in every direction.
          III is true: the largest of five shares cannot be below their mean of one fifth.
      - wrong: I and II only
        why: 'III is true: the largest of five shares cannot be below their mean of one fifth.'
      - wrong: I and III only
        why: 'II is true: the points then lie close to a single line.'
      - wrong: II and III only
        why: 'I is true: uncorrelated standardised variables have about the same variance in every direction.'
      - right: I, II and III
    explanation: >-
      The five components share a total variance of 5. Without correlation they share it evenly, which is
      the least that the first can get. The stronger the correlations, the more of it gathers in the leading
      components.

  - id: correlation-and-pve-data-sets
    kind: order
    concepts: [correlation-and-pve]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Each of four data sets is standardised before PCA. Order them from the smallest to the largest proportion
      of variance explained by the first component.
    answer:
      - Ten uncorrelated variables
      - Three uncorrelated variables
      - Two variables with correlation 0.3
      - Two variables with correlation $-0.9$
    explanation: >-
      With $p$ uncorrelated variables each component explains $1/p$, here 0.10 and 0.33. With two variables
      the first explains $(1 + \lvert r \rvert)/2$, here 0.65 and 0.95.

  - id: later-components-second-loadings
    kind: single
    concepts: [later-components]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In a PCA of two variables, the first component has loadings $(0.6, 0.8)$. Which could be the loadings
      of the second?
    choices:
      - right: $(0.8, -0.6)$
      - wrong: $(0.8, 0.6)$
        why: Its dot product with the first is 0.96, not 0.
      - wrong: $(-0.6, -0.8)$
        why: That is the first component again, with its sign reversed.
      - wrong: $(0.6, -0.8)$
        why: Its dot product with the first is $-0.28$, not 0.
    explanation: >-
      The second loading vector has unit length and is orthogonal to the first: $0.6 \times 0.8 - 0.8 \times
      0.6 = 0$. In two dimensions that fixes it apart from its sign.

  - id: later-components-statements
    kind: single
    concepts: [later-components]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      You are given the correlation matrix of four variables, whose eigenvalues are distinct, but not the observations. For a PCA of the standardised variables, which of these can you compute?

      I. The loadings of the second component, up to sign.

      II. The proportion of variance explained by the second component.

      III. The score of each observation on the second component.
    shuffle: false
    choices:
      - wrong: I only
        why: 'II is true: it is the second largest eigenvalue divided by 4.'
      - wrong: II only
        why: 'I is true: they form the eigenvector with the second largest eigenvalue.'
        mistake: Correlations thought silent on later components
      - right: I and II only
      - wrong: I and III only
        why: >-
          II is true: it is the second largest eigenvalue divided by 4. III is false: a score needs that observation's
          own values.
      - wrong: I, II and III
        why: 'III is false: a score needs that observation''s own values.'
    explanation: >-
      Loadings and variances are the eigenvectors and eigenvalues of the correlation matrix, for later components
      as much as for the first. Scores apply the loadings to individual rows, which the matrix does not contain.

  - id: later-components-relation
    kind: short
    concepts: [later-components]
    difficulty: easy
    tags: [recall]
    prompt: >-
      The loading vectors of the first and second principal components have a dot product of zero. In other
      words, they are ____.
    answer:
      - orthogonal
      - perpendicular
      - orthonormal
      - at right angles
      - orthogonal to each other
      - perpendicular to each other
      - mutually orthogonal
      - normal
      - at right angles to each other
      - orthogonal vectors
      - at 90 degrees
      - orthogonal (perpendicular)
    explanation: >-
      The second component has the greatest variance among directions at right angles to the first. This also
      makes the two sets of scores uncorrelated, so the second repeats nothing that the first has captured.

  - id: correlated-loadings-spot-pair
    kind: single
    concepts: [correlated-loadings]
    difficulty: medium
    tags: [apply]
    prompt: |-
      Two components explain 97% of the variance of four standardised variables. Which pair is most strongly positively correlated?

      | Variable | PC1 | PC2 |
      |---|---|---|
      | Rain | 0.59 | 0.24 |
      | Cloud | 0.58 | 0.31 |
      | Wind | 0.12 | -0.83 |
      | Sun | -0.55 | 0.40 |
    choices:
      - right: Rain and Cloud
      - wrong: Cloud and Sun
        why: They are opposed on PC1, which carries the most variance.
      - wrong: Rain and Wind
        why: Wind hardly loads on PC1, and they are opposed on PC2.
      - wrong: Wind and Sun
        why: Their loadings have opposite signs on both components.
    explanation: >-
      Variables that move together play nearly the same part in each leading component. Rain and Cloud have
      almost the same loadings on both, and little variance is left over in which they could differ.

  - id: correlated-loadings-statements
    kind: single
    concepts: [correlated-loadings]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      Among six standardised variables, $x_1$ and $x_2$ have correlation $-0.99$. The first component loads 0.5 on $x_1$. Which of these statements are true?

      I. The first component's loading on $x_2$ is close to $-0.5$.

      II. The first component gives $x_2$ a loading near 0, because it is redundant.

      III. The two variables must also have loadings of opposite sign on the last component.
    shuffle: false
    choices:
      - right: I only
      - wrong: II only
        why: >-
          I is true: $x_2$ is nearly $-x_1$, so its loading is nearly the negative of that of $x_1$. II is
          false: PCA shares the weight between near-copies instead of picking one.
      - wrong: III only
        why: >-
          I is true: $x_2$ is nearly $-x_1$, so its loading is nearly the negative of that of $x_1$. III is
          false: the last component can be their nearly constant sum, with loadings of the same sign.
      - wrong: I and III only
        why: 'III is false: the last component can be their nearly constant sum, with loadings of the same
          sign.'
      - wrong: II and III only
        why: >-
          I is true: $x_2$ is nearly $-x_1$, so its loading is nearly the negative of that of $x_1$. II is
          false: PCA shares the weight between near-copies instead of picking one. III is false: the last
          component can be their nearly constant sum, with loadings of the same sign.
    explanation: >-
      A loading is proportional to the variable's covariance with the component, so near mirror images get
      nearly opposite loadings on the leading components. Their sum hardly varies, and turns up in a trailing
      component in which their signs agree.

  - id: biplot-length-statements
    kind: single
    concepts: [biplot-length, biplot-angle]
    difficulty: hard
    tags: [apply, roman]
    prompt: |-
      A biplot draws each variable's arrow from its loadings on the first two components. Which of these statements are true?

      I. If the variables were standardised, the longest arrow marks the one with the largest original variance.

      II. Two arrows of equal length indicate strongly correlated variables.

      III. A very short arrow marks a variable that contributes little to the two plotted components.
    shuffle: false
    choices:
      - wrong: None of them
        why: 'III is true: the arrow''s coordinates are its loadings on those two components.'
      - wrong: I only
        why: >-
          I is false: standardising erases the original variances. III is true: the arrow's coordinates are
          its loadings on those two components.
      - right: III only
      - wrong: I and III only
        why: 'I is false: standardising erases the original variances.'
      - wrong: II and III only
        why: 'II is false: correlation is read from the angle between arrows.'
        mistake: Arrow length read as correlation
    explanation: >-
      An arrow's length shows how heavily the variable loads on the plotted plane. It hints at variance only
      if the data were left unscaled and the two components dominate, and it does not measure correlation
      between variables.

  - id: biplot-length-unscaled
    kind: single
    concepts: [biplot-length]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Four variables are centred but not scaled, and two components explain 99% of their variance. In the
      biplot the arrow for claim size is by far the longest, and lies along the first component. What does
      this suggest?
    choices:
      - right: Claim size has the largest variance
      - wrong: Claim size has the largest mean
        why: Centring removed the means before the components were found.
      - wrong: Claim size is probably the best predictor of the response
        why: PCA uses no response.
      - wrong: Claim size is uncorrelated with the other variables
        why: Correlation is read from angles, not from lengths.
        mistake: Arrow length read as correlation
    explanation: >-
      Without scaling, the first component leans towards whichever variable varies most in its own units.
      That variable gets a large loading and so a long arrow, which may reflect nothing more than its units.

  - id: biplot-angle-ranking
    kind: order
    concepts: [biplot-angle]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In a correlation biplot, every variable is well represented by the two plotted components. Order these
      angles between two arrows from the most negative to the most positive correlation that they suggest.
    answer:
      - 175 degrees
      - 120 degrees
      - 90 degrees
      - 15 degrees
    explanation: >-
      For well-represented variables, the correlation is roughly the cosine of the angle between their arrows.
      That gives about $-1$ at 175 degrees, $-0.5$ at 120, 0 at 90 and 0.97 at 15.

  - id: biplot-angle-statements
    kind: single
    concepts: [biplot-angle]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      In a correlation biplot whose two components explain 97% of the variance, the arrows for price and size point in nearly the same direction. The arrow for age points the opposite way, and the arrow for noise level is at right angles to all three. Which of these statements does the plot support?

      I. Age is nearly uncorrelated with price.

      II. Size and age are negatively correlated.

      III. Noise level is nearly uncorrelated with size.
    shuffle: false
    choices:
      - wrong: II only
        why: 'III is true: perpendicular arrows suggest little correlation.'
      - wrong: III only
        why: 'II is true: their arrows point in opposite directions.'
      - wrong: I and II only
        why: >-
          I is false: opposed arrows suggest a strong negative correlation. III is true: perpendicular arrows
          suggest little correlation.
      - wrong: I and III only
        why: >-
          I is false: opposed arrows suggest a strong negative correlation. II is true: their arrows point
          in opposite directions.
      - right: II and III only
    explanation: >-
      When the plane captures nearly all the variance, the cosine of the angle between two arrows approximates
      their correlation. Opposite arrows mean a strong negative relationship; it is a right angle that means
      none.

  - id: biplot-angle-poor-plane
    kind: truefalse
    concepts: [biplot-angle]
    difficulty: hard
    tags: [apply]
    prompt: >-
      If the first two components explain only 35% of the variance, two variables whose biplot arrows point
      the same way may still be almost uncorrelated.
    answer: true
    explanation: >-
      A biplot shows only each variable's shadow on one plane. Two variables can agree in that plane and disagree
      in the many directions left out, so angles are trustworthy only for well-represented variables.
