topic: dimension-reduction
questions:
  - id: reduce-then-regress-implied-slope
    kind: numeric
    concepts: [reduce-then-regress]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Two derived predictors are $z_1 = 0.6 x_1 + 0.8 x_2$ and $z_2 = 0.8 x_1 - 0.6 x_2$. A regression on
      them gives $\hat y = 1 + 5 z_1 + 2 z_2$. What is the implied coefficient of $x_2$, to 1 decimal place?
    answer: 2.8
    mistakes:
      - answer: 5.2
        why: This drops the minus sign of $x_2$ in $z_2$.
      - answer: 4.6
        why: That is the implied coefficient of $x_1$.
      - answer: 2
        why: That is the coefficient of $z_2$, but $x_2$ enters through both derived predictors.
    explanation: >-
      Substituting gives $5 \times 0.8 + 2 \times (-0.6) = 2.8$. A regression on linear combinations is still
      a linear model in the original predictors; using fewer combinations than predictors constrains its coefficients.

  - id: reduce-then-regress-why
    kind: single
    concepts: [reduce-then-regress]
    difficulty: medium
    tags: [recall]
    prompt: >-
      You replace 60 predictors by 4 linear combinations of them and fit least squares to those. Why might
      the test error fall?
    choices:
      - right: Far fewer coefficients have to be estimated, which lowers the variance of the fit
      - wrong: The combinations let the model bend, which lowers the bias
        why: Linear combinations of linear terms are still linear.
      - wrong: Only four of the predictors are kept, which removes the noise of the rest
        why: Each combination can involve all 60 predictors.
        mistake: Dimension reduction taken for selection
      - wrong: The training RSS is lower than with the 60 separate predictors
        why: The reduced model is a special case of the full one, so its RSS cannot be lower.
    explanation: >-
      The 60 implied slopes are tied to just 4 free numbers. That constraint may add bias, but it can cut
      the variance sharply when rows are scarce.

  - id: pcr-difference
    kind: single
    concepts: [pcr]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Two standardised predictors have correlation 0.95. The response depends only on their difference. How
      will principal components regression with one component perform?
    choices:
      - right: 'Badly: the component is their scaled sum'
      - wrong: 'Well: the component holds 97.5% of their variance'
        why: It does hold that share, but the signal lies in the other 2.5%.
      - wrong: 'Well: the component is chosen to track the response'
        why: Principal components are computed without the response.
        mistake: PCR taken to be supervised
      - wrong: 'Badly: the component keeps one predictor and drops the other'
        why: The component weights the two predictors equally.
        mistake: Dimension reduction taken for selection
    explanation: >-
      With a positive correlation, the first component is the scaled sum, which is uncorrelated with the difference.
      PCR assumes that directions of high variance are the ones that predict, and here that assumption fails.

  - id: pcr-all-components
    kind: truefalse
    concepts: [pcr]
    difficulty: medium
    tags: [apply]
    prompt: >-
      With more rows than predictors and no exact collinearity, principal components regression that keeps
      all the components gives the same fitted values as ordinary least squares.
    answer: true
    explanation: >-
      The full set of components is just a rotation of the predictors, so it spans the same space of fits.
      PCR differs from least squares only when some components are dropped.

  - id: pcr-steps
    kind: order
    concepts: [pcr]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Put the steps of principal components regression in order, from first to last, for predictors measured
      in different units.
    answer:
      - Standardise the predictors
      - Find the principal component directions
      - Compute each row's scores on the leading components
      - Regress the response on those scores
    explanation: >-
      Standardising comes first, or the predictors with the largest units would dominate the directions. The
      scores then replace the predictors, and the response is not used until the final regression.

  - id: pls-shuffled-response
    kind: single
    concepts: [pls]
    difficulty: medium
    tags: [apply]
    prompt: >-
      You randomly shuffle the response column, leave the predictors alone and refit both principal components
      regression (PCR) and partial least squares (PLS). Whose first direction changes?
    choices:
      - right: That of PLS only
      - wrong: That of PCR only
        why: PCR's directions come from the predictors alone; it is PLS that uses the response.
        mistake: PCR taken to be supervised
      - wrong: Those of both methods
        why: PCR's regression coefficients change, but its directions do not.
        mistake: PCR taken to be supervised
      - wrong: That of neither method
        why: PLS weights each predictor by its covariance with the response, which shuffling alters.
    explanation: >-
      PLS is supervised: it builds its directions from how the predictors covary with the response. PCR finds
      its directions before it ever looks at the response.

  - id: pls-weights
    kind: single
    concepts: [pls]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three standardised predictors have correlations 0.6, $-0.3$ and 0 with the response. The weights of
      the first partial least squares direction are proportional to which vector?
    choices:
      - right: $(2, -1, 0)$
      - wrong: $(4, 1, 0)$
        why: These are proportional to the squared correlations, which lose the signs.
      - wrong: $(1, -1, 0)$
        why: The weights follow the size of each correlation as well as its sign.
      - wrong: $(1, -2, 0)$
        why: This gives more weight to the predictor that is less related to the response.
    explanation: >-
      The first PLS direction weights each predictor by its covariance with the response. For standardised
      predictors that is proportional to the correlation, and $(0.6, -0.3, 0)$ is a multiple of $(2, -1, 0)$.

  - id: pls-name
    kind: short
    concepts: [pls]
    difficulty: easy
    tags: [recall]
    prompt: >-
      The supervised counterpart of principal components regression, which builds its directions from the
      predictors' covariance with the response, is called ____.
    answer:
      - partial least squares
      - PLS
      - partial least squares regression
      - PLS regression
      - PLSR
      - projection to latent structures
      - partial least square
      - partial least squares (PLS)
      - PLS (partial least squares)
      - projection to latent structure
      - partial least squares regression (PLS)
      - partial least squares regression (PLSR)
    explanation: >-
      Both methods regress on a few linear combinations of the predictors. Partial least squares lets the
      response guide those combinations, which can lower bias but may add variance.
