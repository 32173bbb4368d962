topic: gam
questions:
  - id: gam-form-which
    kind: multi
    concepts: [gam-form]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Which of these regression functions are additive in $x_1$ and $x_2$, as a GAM with an identity link
      and no interaction terms requires? Select all that apply.
    choices:
      - right: $3 + x_1^2 + \sin x_2$
      - right: $1 + 2 x_1 - 5 x_2$
      - right: $\ln(x_1 x_2)$, for positive $x_1$ and $x_2$
      - wrong: $(x_1 + x_2)^2$
        why: Expanding it reveals the interaction $2 x_1 x_2$.
      - wrong: $x_1 + x_1 \ln x_2$
        why: The slope in $x_1$ depends on $x_2$.
    explanation: >-
      An additive function is a constant plus one function of each predictor, curved or straight. The logarithm
      of a product qualifies because it equals $\ln x_1 + \ln x_2$.

  - id: gam-form-letter
    kind: short
    concepts: [gam-form]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A model of the form $y = \beta_0 + f_1(x_1) + \cdots + f_p(x_p) + \varepsilon$, with a smooth function
      for each predictor, is called a generalised ____ model.
    answer:
      - additive
      - additive model
      - generalised additive
      - generalized additive
      - generalised additive model
      - generalized additive model
    explanation: >-
      Each straight-line term of a linear model is replaced by a function that can curve. The contributions
      are still added together, which gives the model its name and keeps it readable.

  - id: gam-form-energy
    kind: single
    concepts: [gam-form]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A building's energy use is U-shaped in outdoor temperature and levels off as occupancy grows. The two
      effects do not interact. Why should a GAM predict better than a model with one straight-line term for
      each?
    choices:
      - right: It gives each predictor its own curve
      - wrong: It has fewer parameters to estimate from the data
        why: Curves take more parameters than slopes do.
      - wrong: It multiplies the effects of the two predictors
        why: A GAM adds them, and there is no interaction to capture.
      - wrong: It always lowers the irreducible error as well
        why: No model can change the noise.
    explanation: >-
      Straight lines cannot follow a U or a plateau, so the linear model is biased. A GAM removes that bias
      by estimating each shape, and its additive form matches this problem.

  - id: gam-interpretability-change
    kind: numeric
    concepts: [gam-interpretability]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A GAM predicts wage as $40 + f_1(\text{age}) + f_2(\text{hours})$. Its curves give $f_1(25) = -8$, $f_1(45)
      = 6$ and $f_2(30) = -3$. Two people both work 50 hours. By how much does the prediction for the one
      aged 45 exceed that for the one aged 25?
    answer: 14
    mistakes:
      - answer: 6
        why: That is the curve's height at 45; the question asks for a difference between two ages.
      - answer: -2
        why: This adds the two heights instead of subtracting one from the other.
    explanation: >-
      The intercept and $f_2(50)$ are the same for both people and cancel, so there is no need to know them.
      The gap is $6 - (-8) = 14$ at any number of hours, which is why each curve can be read alone.

  - id: gam-interpretability-negative-curve
    kind: single
    concepts: [gam-interpretability]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In a GAM for house prices with an identity link, each curve is centred to average zero over the training
      rows. The curve for building age equals $-12$ at 60 years. What does this mean?
    choices:
      - right: With the other predictors fixed, age 60 puts the prediction 12 below its mean over the training ages
      - wrong: With the other predictors fixed, the prediction falls by 12 for each further year after 60
        why: That describes the curve's slope, whereas $-12$ is its height.
      - wrong: Houses aged 60 sell for 12 less than the overall mean, ignoring the other predictors
        why: The curve is adjusted for the other predictors, so it is not a raw comparison.
      - wrong: Houses aged 60 are predicted to sell for 12 less than newly built ones of the same kind
        why: The zero of the curve is its average, not its value at age 0.
    explanation: >-
      A GAM's curve shows one predictor's contribution while the others are held fixed. Centring moves the
      overall level into the intercept, so the height is measured from that predictor's average contribution.

  - id: gam-interactions-fertiliser
    kind: single
    concepts: [gam-interactions]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Fertiliser raises crop yield greatly on wet plots but not at all on dry ones. The model $\beta_0 + f_1(\text{fertiliser})
      + f_2(\text{rain})$ predicts yield poorly. Which change addresses the cause?
    choices:
      - right: Adding a joint term in fertiliser and rain
      - wrong: Adding more knots to both of the curves
        why: However flexible $f_1$ is, the same curve applies at every level of rain.
      - wrong: Smoothing both of the curves more heavily
        why: That lowers variance, but the fault is in the model's form.
      - wrong: Giving up GAMs, as they can never hold interactions
        why: A term such as $f_3(x_1, x_2)$ can be added by hand.
        mistake: GAMs thought to bar interactions
    explanation: >-
      An additive model gives fertiliser the same effect whatever the rainfall. To let one predictor's effect
      depend on another, a term involving both has to be included explicitly.

  - id: gam-interactions-slices
    kind: truefalse
    concepts: [gam-interactions]
    difficulty: medium
    tags: [apply]
    prompt: >-
      For the model $\hat y = \beta_0 + f_1(x_1) + f_2(x_2)$, plots of $\hat y$ against $x_1$ at different
      fixed values of $x_2$ are always vertical shifts of one another.
    answer: true
    explanation: >-
      Changing $x_2$ adds the same amount to the prediction at every $x_1$, so the curves are parallel. Data
      whose curves cross or fan out contain an interaction that this model cannot capture.

  - id: logistic-gam-probability
    kind: numeric
    concepts: [logistic-gam]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A logistic GAM has intercept $-1$. For one customer its two smooth terms equal 1.5 and 0.5. What is
      the predicted probability of the positive class, to 2 decimal places?
    answer: 0.73
    tolerance: 0.01
    mistakes:
      - answer: 1
        why: That is the log-odds, which still has to be converted to a probability.
      - answer: 0.27
        why: That is the probability of the other class.
      - answer: 0.88
        why: This leaves out the intercept.
      - answer: 2.72
        why: Those are the odds; the probability is odds divided by one plus odds.
    explanation: >-
      The terms add on the log-odds scale: $-1 + 1.5 + 0.5 = 1$. The probability is then $1/(1 + e^{-1}) \approx
      0.73$.

  - id: logistic-gam-scale
    kind: short
    concepts: [logistic-gam]
    difficulty: easy
    tags: [recall]
    prompt: In a logistic GAM, the intercept and the smooth terms add up to the ____ of the positive class.
    answer:
      - log-odds
      - logit
      - log odds
      - logodds
      - log of the odds
      - logarithm of the odds
      - log of odds
      - logits
      - natural log of the odds
      - logit of the probability
      - natural logarithm of the odds
      - log odd
      - log(odds)
      - ln odds
      - logit (log-odds)
      - log-odds (logit)
      - ln(odds)
      - log(p/(1-p))
      - ln(p/(1-p))
      - logit function
    explanation: >-
      A sum of curves can take any real value, whereas a probability must lie between 0 and 1. Modelling $\ln(p/(1-p))$
      reconciles the two.

  - id: logistic-gam-difference
    kind: single
    concepts: [logistic-gam]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In a logistic GAM with no interactions, the curve for age is 0.7 higher at 60 than at 40. Two people
      aged 60 and 40 match on every other predictor. How does the prediction for the older one compare?
    choices:
      - right: The odds are about doubled
      - wrong: The probability is about doubled
        why: That is close only when both probabilities are small; the fixed ratio applies to the odds.
      - wrong: The probability is higher by about 0.7
        why: The terms add on the log-odds scale, not the probability scale.
      - wrong: The odds are higher by about 0.7
        why: A difference in log-odds multiplies the odds; it does not add to them.
    explanation: >-
      Adding 0.7 to the log-odds multiplies the odds by $e^{0.7} \approx 2$, whatever the other predictors
      are. The change in probability depends on where the person started.

  - id: gam-interactions-product
    kind: truefalse
    concepts: [gam-interactions, gam-form]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Two independent predictors are each uniform on $[-1, 1]$, and $y = x_1 x_2$ with no noise. However many
      rows it is given, the additive model $\beta_0 + f_1(x_1) + f_2(x_2)$ has an expected test MSE no lower
      than that of the best constant.
    answer: true
    explanation: >-
      At any fixed $x_1$ the response averages zero over $x_2$, and the reverse holds too, so the best additive
      curves are both flat. All the signal lies in the interaction, which has to be added as a term of its
      own.
