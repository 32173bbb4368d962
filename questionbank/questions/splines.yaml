topic: splines
questions:
  - id: basis-functions-linear-fit
    kind: multi
    concepts: [basis-functions]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Which of these models can be fitted by ordinary least squares on transformed columns, with every $\beta$
      unknown? Select all that apply.
    choices:
      - right: $y = \beta_0 + \beta_1 x + \beta_2 x^3 + \varepsilon$
      - right: $y = \beta_0 + \beta_1 \sin x + \beta_2 \cos x + \varepsilon$
      - wrong: $y = \beta_0 + \beta_1 \sin(\beta_2 x) + \varepsilon$
        why: The column $\sin(\beta_2 x)$ cannot be computed until $\beta_2$ is known.
      - wrong: $y = \beta_0 + \beta_1 x^{\beta_2} + \varepsilon$
        why: The unknown exponent makes the model nonlinear in its parameters.
    explanation: >-
      Least squares needs a model that is linear in the coefficients, not in $x$. Basis functions may be as
      curved as you like, provided that they are fixed before the fit.

  - id: basis-functions-evaluate
    kind: numeric
    concepts: [basis-functions]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A model uses the basis functions $b_1(x) = x$ and $b_2(x) = \max(0, x - 4)$. The fit is $\hat y = 2
      + 3 b_1(x) - 5 b_2(x)$. What is the slope of the fitted function at $x = 7$?
    answer: -2
    mistakes:
      - answer: -5
        why: That is the change in slope at the knot; $b_1$ still contributes 3.
      - answer: 8
        why: That is the fitted value at 7, not the slope.
      - answer: 3
        why: That is the slope to the left of 4, where $b_2$ is zero.
    explanation: >-
      Beyond $x = 4$ both basis functions rise by 1 for each unit of $x$, so the slope is $3 - 5 = -2$. A
      model that is linear in its coefficients has produced a bent line.

  - id: basis-functions-name
    kind: short
    concepts: [basis-functions, knots]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A curve is fitted by regressing $y$ on fixed, known transformations $b_1(x), \ldots, b_K(x)$. These
      transformations are called ____ functions.
    answer: [basis, basis functions, basis function]
    explanation: >-
      The fitted curve is a weighted sum of the basis functions, and least squares finds the weights. Powers
      of $x$, interval indicators and splines are all choices of basis.

  - id: polynomial-regression-far-point
    kind: single
    concepts: [polynomial-regression]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A degree-6 polynomial is fitted by least squares to $x$ values from 0 to 100. One response near $x =
      2$ is corrected by a large amount and the model is refitted. Where can the fitted curve change?
    choices:
      - right: Anywhere in the range
      - wrong: Just in a window around $x = 2$
        why: That is how a local method behaves; every power of $x$ acts everywhere.
      - wrong: From 0 up to the nearest knot
        why: A polynomial has no knots.
      - wrong: At the two ends but not in the middle
        why: The ends are the least stable parts, but the middle moves too.
    explanation: >-
      One set of coefficients defines the curve everywhere, so a change made to suit one region is felt in
      all the others. Splines and local regression were designed to limit this.

  - id: polynomial-regression-statements
    kind: single
    concepts: [polynomial-regression]
    difficulty: medium
    tags: [apply, roman]
    prompt: |-
      A claim cost is modelled by least squares as $\beta_0 + \beta_1 x + \beta_2 x^2$, where $x$ is the driver's age. Which of these statements are true?

      I. The model is linear in its coefficients.

      II. Each extra year of age changes the prediction by $\beta_1$.

      III. The fitted cost can fall with age at first and then rise.
    shuffle: false
    choices:
      - wrong: I only
        why: 'III is true: a parabola with $\beta_2 > 0$ has that shape.'
      - wrong: III only
        why: 'I is true: $x^2$ is just another column of the data.'
      - wrong: I and II only
        why: >-
          II is false: $x^2$ changes along with $x$, so the effect depends on the age. III is true: a parabola
          with $\beta_2 > 0$ has that shape.
      - right: I and III only
      - wrong: I, II and III
        why: 'II is false: $x^2$ changes along with $x$, so the effect depends on the age.'
    explanation: >-
      Adding a squared term lets a linear model trace a U while still being fitted by ordinary least squares.
      The slope becomes $\beta_1 + 2 \beta_2 x$, so $\beta_1$ can no longer be read alone.

  - id: polynomial-regression-turning-point
    kind: numeric
    concepts: [polynomial-regression]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A Poisson GLM for claim counts has $\ln \mu = 1.5 - 0.09 x + 0.001 x^2$, where $x$ is age in years.
      At what age is the expected count lowest?
    answer: 45
    mistakes:
      - answer: 90
        why: The derivative of $0.001 x^2$ is $0.002 x$; the factor of 2 is missing.
    explanation: >-
      The logarithm is increasing, so $\mu$ is lowest where the quadratic is. Setting $-0.09 + 0.002 x = 0$
      gives $x = 45$. Without the squared term the count could only rise or fall throughout.

  - id: step-functions-prediction
    kind: numeric
    concepts: [step-functions]
    difficulty: easy
    tags: [apply]
    prompt: |-
      A step function with cutpoints at 30 and 50 is fitted by least squares to these data. What does it predict at $x = 48$?

      | $x$ | $y$ |
      |---|---|
      | 22 | 4 |
      | 33 | 6 |
      | 40 | 7 |
      | 47 | 14 |
      | 58 | 19 |
    answer: 9
    mistakes:
      - answer: 14
        why: That is the nearest row's response; the fit uses the whole bin.
      - answer: 7
        why: That is the bin's median; least squares gives its mean.
      - answer: 10
        why: That is the mean of all five rows, not of the bin.
    explanation: >-
      Least squares fits each bin with the mean of its responses. The bin from 30 to 50 holds 6, 7 and 14,
      so every $x$ in it gets the prediction 9.

  - id: step-functions-weakness
    kind: single
    concepts: [step-functions]
    difficulty: easy
    tags: [apply]
    prompt: >-
      Blood pressure rises steadily with age. It is modelled by a step function with bins 20-39, 40-59 and
      60-79. Which is a real weakness of the fit?
    choices:
      - right: Ages 40 and 59 get the same prediction
      - wrong: Ages 39 and 40 must get the same prediction
        why: They are in different bins, so the fit jumps between them.
      - wrong: An outlier aged 25 distorts the prediction at 70
        why: Each bin's mean depends on its own rows alone.
      - wrong: The three levels must be equally spaced
        why: Each bin has its own free coefficient.
    explanation: >-
      A step function is flat within each bin, so it misses any trend there and packs all the change into
      jumps at the cutpoints. Its merit is that it is local and easy to explain.

  - id: knots-placement
    kind: single
    concepts: [knots]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A response changes rapidly for $x$ from 0 to 10 and is almost linear from 10 to 100. Data are plentiful
      throughout. Where are six knots of a cubic spline best placed?
    choices:
      - right: Mostly below 10, where the curve has the most bending to do
      - wrong: Mostly above 10, where most of the range lies
        why: A single cubic piece can already follow a nearly straight stretch.
      - wrong: At equal spacing, which a spline requires
        why: Knots may go anywhere; equal spacing would put none below 10.
      - wrong: Outside the data, to steady the two ends
        why: Knots beyond the data add no flexibility within them.
    explanation: >-
      Each knot lets the cubic change its coefficients, so a spline is most flexible where its knots are dense.
      Spending them where the function is simple adds variance without removing bias.

  - id: knots-default-positions
    kind: short
    concepts: [knots]
    difficulty: medium
    tags: [recall]
    prompt: >-
      A common default places a spline's knots so that each piece holds about the same number of training rows. The
      knots then lie at evenly spaced ____ of the predictor.
    answer: [quantiles, quantile, percentiles, percentile, sample quantiles, empirical quantiles, centiles, fractiles]
    explanation: >-
      Three such knots, for instance, lie at the 25th, 50th and 75th percentiles. The spline is then most flexible where
      the data are dense, and no piece has to be estimated from a handful of rows.

  - id: knots-how-many
    kind: single
    concepts: [knots]
    difficulty: easy
    tags: [apply]
    prompt: |-
      Cubic splines are fitted with different numbers of knots. Which number should you use for prediction?

      | Knots | Training MSE | CV MSE |
      |---|---|---|
      | 1 | 9.0 | 9.3 |
      | 4 | 5.1 | 5.8 |
      | 10 | 4.4 | 6.9 |
      | 25 | 3.0 | 11.2 |
    choices:
      - right: '4'
      - wrong: '1'
        why: 'Its two errors are the closest, but both are high: it underfits.'
      - wrong: '10'
        why: The extra knots improve the training fit and worsen the held-out one.
      - wrong: '25'
        why: It has the best training error because it follows the noise.
    explanation: >-
      The number of knots sets a spline's flexibility, and training error rewards ever more of it. Cross-validated
      error estimates performance on new rows, and is lowest at 4.

  - id: regression-spline-continuity
    kind: multi
    concepts: [regression-spline]
    difficulty: medium
    tags: [recall]
    prompt: Which of these must be continuous at each knot of a cubic spline? Select all that apply.
    choices:
      - right: The function itself
      - right: Its first derivative
      - right: Its second derivative
      - wrong: Its third derivative
        why: If that matched too, the neighbouring pieces would be the same cubic and the knot would do nothing.
    explanation: >-
      A spline of degree $d$ has continuous derivatives up to order $d - 1$. For a cubic, the value, slope
      and curvature all match, which makes the joins invisible and leaves one free parameter at each knot.

  - id: regression-spline-added-term
    kind: single
    concepts: [regression-spline]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Write $(u)_+$ for $\max(0, u)$. Which term, added to a cubic polynomial in $x$, gives a cubic spline
      with a knot at 5?
    choices:
      - right: $\beta (x - 5)_+^3$
      - wrong: $\beta (x - 5)^3$
        why: Without the truncation, the sum is one cubic over the whole range and nothing changes at 5.
      - wrong: $\beta (x - 5)_+^2$
        why: This makes the second derivative jump at 5.
      - wrong: $\beta (x^3 - 5^3)_+$
        why: This has a corner at 5, where its slope jumps from 0 to $75\beta$.
    explanation: >-
      The term $(x - 5)_+^3$ and its first two derivatives are all zero at 5. It therefore changes the cubic
      to the right of the knot while keeping the value, slope and curvature continuous.

  - id: regression-spline-linear
    kind: truefalse
    concepts: [regression-spline]
    difficulty: easy
    tags: [apply]
    prompt: A spline of degree 1 must have a continuous slope at each of its knots.
    answer: false
    explanation: >-
      A degree-$d$ spline is continuous in its derivatives up to order $d - 1$, which for degree 1 means the
      function alone. Its straight pieces meet, but at corners; equal slopes would make it a single line.

  - id: cubic-spline-df-constraints
    kind: numeric
    concepts: [cubic-spline-df]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A piecewise cubic has 5 interior knots and no constraints. You then require it to be a cubic spline.
      By how many does the number of free parameters fall?
    answer: 15
    mistakes:
      - answer: 9
        why: That is the number of parameters left, not the number lost.
      - answer: 11
        why: Five knots make six pieces, so the unconstrained fit has 24 parameters, not 20.
      - answer: 10
        why: 'Each knot imposes three conditions: on the value, the slope and the curvature.'
    explanation: >-
      Six separate cubics have $6 \times 4 = 24$ parameters. Matching the value and two derivatives at each
      of 5 knots removes 15, leaving $K + 4 = 9$.

  - id: cubic-spline-df-same-size
    kind: single
    concepts: [cubic-spline-df]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A cubic regression spline has 3 interior knots. Counting the intercept in both models, a polynomial
      of which degree has the same number of parameters?
    choices:
      - right: Degree 6
      - wrong: Degree 7
        why: The spline has 7 parameters, but a degree-7 polynomial has 8.
      - wrong: Degree 3
        why: That is a cubic with no knots; each knot adds a parameter.
      - wrong: Degree 15
        why: That matches four unconstrained cubics, ignoring the continuity conditions.
    explanation: >-
      The spline has the 4 parameters of a cubic plus one for each knot, making 7. A polynomial of degree
      6 also has 7, but gains its flexibility from high powers, which tend to behave worse at the edges.

  - id: cubic-spline-df-sklearn-columns
    kind: numeric
    concepts: [cubic-spline-df]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In scikit-learn, `SplineTransformer(n_knots=6, degree=3)` is applied to one feature, with its other
      settings at their defaults. `n_knots` counts the two boundary knots, and the columns span the constant
      function. How many columns are produced?
    answer: 8
    mistakes:
      - answer: 10
        why: This treats all 6 knots as interior, but only 4 are.
      - answer: 7
        why: That is the count with `include_bias=False`, which leaves the constant to the model's intercept.
    explanation: >-
      Six knots including the two ends leave $K = 4$ interior ones. A cubic spline then has $K + 4 = 8$ parameters,
      counting the constant, so its basis has 8 columns.

  - id: spline-boundary-variance-bands
    kind: single
    concepts: [spline-boundary-variance]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A cubic regression spline with knots at 35, 50 and 65 is fitted to ages spread evenly from 20 to 80,
      with constant noise. At which age is its pointwise confidence band likely to be widest?
    choices:
      - right: '80'
      - wrong: '50'
        why: The centre has data on both sides to hold the curve in place.
      - wrong: '35'
        why: 'A knot is not a weak point: the pieces on both sides support the fit there.'
      - wrong: '58'
        why: Between knots the fit is anchored by rows in both directions.
    explanation: >-
      At the edge of the data the outer cubic piece is supported from one side alone. Small changes in the
      sample can swing its tail a long way, so the variance is greatest there.

  - id: spline-boundary-variance-more-knots
    kind: truefalse
    concepts: [spline-boundary-variance]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A cubic regression spline swings widely near the ends of the data from one sample to the next. Adding
      more knots near the ends tends to reduce this variance.
    answer: false
    explanation: >-
      More knots give the tails more freedom and leave fewer rows in each piece, so the variance rises. Steadying
      the ends takes a constraint, such as requiring the fit to be linear there.

  - id: natural-spline-extrapolate
    kind: numeric
    concepts: [natural-spline]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A natural cubic spline $g$ has its largest knot at $x = 10$. You know that $g(10) = 20$ and $g(12) =
      23$. What is $g(18)$?
    answer: 32
    mistakes:
      - answer: 23
        why: Beyond the last knot the spline is linear, not constant.
      - answer: 44
        why: The rise of 3 takes two units of $x$, so the slope is 1.5.
    explanation: >-
      A natural spline is a straight line beyond its outermost knots. The two values give a slope of 1.5,
      so $g(18) = 20 + 1.5 \times 8 = 32$.

  - id: natural-spline-tails
    kind: short
    concepts: [natural-spline]
    difficulty: easy
    tags: [recall]
    prompt: Beyond its outermost knots, a natural cubic spline is constrained to be ____.
    answer:
      - linear
      - a straight line
      - straight
      - straight line
      - a line
      - a linear function
      - affine
      - degree 1
      - degree one
      - first degree
      - linear in x
      - linear polynomial
      - first-degree polynomial
      - of degree 1
      - straight lines
    explanation: >-
      Removing the quadratic and cubic terms in both tails stops the curve from swinging where data are scarce.
      It costs a little bias there and saves a good deal of variance.

  - id: natural-spline-versus-cubic
    kind: multi
    concepts: [natural-spline]
    difficulty: hard
    tags: [apply]
    prompt: >-
      An ordinary cubic spline and a natural cubic spline are fitted by least squares with the same knots,
      all inside the range of the data. The natural one is linear beyond the outermost of these knots. Which
      statements about the natural spline are true? Select all that apply.
    choices:
      - right: It has four fewer free parameters
      - right: Its training RSS cannot be lower
      - wrong: It has zero slope at the outermost knots
        why: It has zero second derivative there; the tails may slope.
      - wrong: Its slope may jump at the inner knots
        why: Both have two continuous derivatives at every knot.
    explanation: >-
      Each tail loses its quadratic and cubic terms, which makes four constraints. Natural splines are thus a subset of
      the cubic splines on those knots: they cannot fit the training rows better, but their tails are steadier. Books
      that add two boundary knots to the natural spline find a difference of two.

  - id: smoothing-spline-no-penalty
    kind: single
    concepts: [smoothing-spline]
    difficulty: medium
    tags: [apply]
    prompt: >-
      You minimise $\sum_i (y_i - g(x_i))^2$ over all smooth functions $g$, with no penalty. The $x_i$ are
      distinct. What goes wrong?
    choices:
      - right: Any curve that passes through the points is a solution, so the fit copies the noise
      - wrong: The solution is the least-squares line, so the fit misses any curvature
        why: That is the result of an infinite roughness penalty, not of none.
      - wrong: No smooth function can reach the minimum, so there is no solution at all
        why: A polynomial of high enough degree passes through all the points.
      - wrong: The solution is the mean response, so the fit ignores the predictor
        why: A constant leaves a large RSS, which a curve could reduce.
    explanation: >-
      With nothing to restrain it, $g$ can make the RSS zero by interpolating. A smoothing spline adds a charge
      for roughness, so that following a wiggle has to be worth its cost.

  - id: smoothing-spline-what-to-tune
    kind: single
    concepts: [smoothing-spline, smoothing-lambda, smoothing-spline-knots]
    difficulty: easy
    tags: [recall]
    prompt: What is normally tuned to control the flexibility of a cubic smoothing spline?
    choices:
      - right: The weight on its penalty
      - wrong: The number and positions of its knots
        why: That is how a regression spline is tuned; here the data fix the knots.
      - wrong: The degree of its polynomial pieces
        why: The pieces stay cubic however smooth the fit is.
      - wrong: The width of its moving window
        why: That belongs to local regression.
    explanation: >-
      A smoothing spline minimises RSS plus $\lambda$ times a measure of roughness. That single number, or
      the equivalent effective degrees of freedom, replaces all decisions about knots.

  - id: roughness-penalty-ranking
    kind: order
    concepts: [roughness-penalty]
    difficulty: hard
    tags: [apply]
    prompt: Roughness is $\int_0^1 g''(t)^2 \, dt$. Order these functions from the least to the most rough.
    answer:
      - $g(t) = 100t$
      - $g(t) = t^2 + 50$
      - $g(t) = t^3$
      - $g(t) = -2t^2$
    explanation: >-
      The second derivatives are 0 for the line, 2 for $t^2 + 50$, $6t$ for $t^3$ and $-4$ for $-2t^2$. Their
      squares integrate to 0, 4, 12 and 16. Height and steepness cost nothing, and bending either way is charged
      alike.

  - id: roughness-penalty-formula
    kind: single
    concepts: [roughness-penalty]
    difficulty: easy
    tags: [recall]
    prompt: Which quantity does a cubic smoothing spline $g$ use as its measure of roughness?
    choices:
      - right: $\int [g''(t)]^2 \, dt$
      - wrong: $\int [g(t)^2]'' \, dt$
        why: The derivative is taken first and then squared, not the reverse.
        mistake: Square and derivative swapped
      - wrong: $\int [g'(t)]^2 \, dt$
        why: This would charge a sloping straight line, which is perfectly smooth.
      - wrong: $[\int g''(t) \, dt]^2$
        why: Upward and downward bends would cancel before being squared.
    explanation: >-
      The second derivative measures how fast the slope is changing. Squaring it counts bends in both directions,
      and integrating totals them over the range.

  - id: roughness-penalty-add-line
    kind: truefalse
    concepts: [roughness-penalty]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Adding the steep line $1000t$ to a function $g(t)$ never changes its roughness penalty in a cubic smoothing
      spline.
    answer: true
    explanation: >-
      The penalty depends on the second derivative alone, and that of a straight line is zero. Slope is free;
      it is changes of slope that are charged.

  - id: smoothing-lambda-infinite
    kind: single
    concepts: [smoothing-lambda]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A cubic smoothing spline is fitted to data with a clear upward, curving trend. What does the fit approach
      as $\lambda \to \infty$?
    choices:
      - right: The least-squares straight line
      - wrong: A flat line at the mean response
        why: That is ridge regression's limit. The roughness penalty does not charge for slope.
      - wrong: A curve through every point
        why: That is the limit as $\lambda \to 0$.
      - wrong: The least-squares cubic polynomial
        why: A cubic has curvature, which an infinite penalty forbids.
    explanation: >-
      An infinite penalty forces the second derivative to be zero everywhere, which leaves just the straight
      lines. All of those are free of charge, so the one with the least RSS wins.

  - id: smoothing-lambda-raising
    kind: multi
    concepts: [smoothing-lambda, smoothing-spline]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The penalty weight $\lambda$ of a smoothing spline is raised, and the spline is refitted to the same
      curved, noisy data. Which of these decrease? Select all that apply.
    choices:
      - right: The effective degrees of freedom
      - right: The roughness of the fitted curve
      - wrong: The training RSS
        why: A smoother curve follows the points less closely, so it rises.
      - wrong: The number of knots
        why: There is still a knot at every distinct $x$.
    explanation: >-
      A larger $\lambda$ trades closeness to the data for smoothness. The knots stay put, but the coefficients
      are held more tightly, so the effective degrees of freedom fall towards the 2 of a straight line.

  - id: smoothing-spline-knots-count
    kind: numeric
    concepts: [smoothing-spline-knots]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A cubic smoothing spline is fitted to 300 people whose ages, in whole years, include every value from
      21 to 60 and no others. It is tuned to 6 effective degrees of freedom. How many knots does the exact
      minimiser have, counting the two at the ends?
    answer: 40
    mistakes:
      - answer: 300
        why: People of the same age share one knot.
      - answer: 6
        why: Effective degrees of freedom reflect the shrinkage, not the number of knots.
      - answer: 39
        why: Both 21 and 60 count, so there are $60 - 21 + 1$ distinct ages.
    explanation: >-
      The minimiser has a knot at each distinct value of $x$, and there are 40. It avoids overfitting through
      the penalty, which shrinks 40 nominal parameters to 6 effective ones.

  - id: smoothing-spline-knots-same-fit
    kind: truefalse
    concepts: [smoothing-spline-knots]
    difficulty: hard
    tags: [recall]
    prompt: >-
      A smoothing spline with $\lambda > 0$ gives the same curve as an unpenalised least-squares natural cubic
      spline with a knot at every distinct $x$.
    answer: false
    explanation: >-
      It belongs to the same family of curves, but its coefficients are shrunk by the roughness penalty. The
      unpenalised fit has as many parameters as distinct $x$ values, and passes through the mean response
      at each one.

  - id: local-regression-steps
    kind: order
    concepts: [local-regression]
    difficulty: easy
    tags: [recall]
    prompt: Put the steps of local linear regression at a target $x_0$ in order, from first to last.
    answer:
      - Find each training row's distance from $x_0$
      - Give the nearer rows larger weights
      - Fit a line by weighted least squares
      - Report that line's value at $x_0$
    explanation: >-
      The weights make the line describe the neighbourhood of $x_0$ alone, so it is used at that one point.
      The whole procedure is repeated for each new target, which is why the training data must be kept.

  - id: local-regression-span
    kind: single
    concepts: [local-regression]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In local linear regression, the span is the share of rows given positive weight at each target. It is
      cut from 0.7 to 0.1. What should you expect?
    choices:
      - right: A wigglier curve, with less bias and more variance
      - wrong: A smoother curve, with more bias and less variance
        why: That is the effect of widening the span.
      - wrong: A wigglier curve, with more bias and less variance
        why: Fewer rows in each fit make it noisier, not steadier.
      - wrong: A smoother curve, with less bias and less variance
        why: The span trades one against the other, and a narrow one is less smooth.
    explanation: >-
      Each local line now rests on a seventh as many rows, all close to the target. It can follow fine detail,
      but it also follows their noise.
