topic: knn
questions:
  - id: knn-prediction-three-nearest
    kind: numeric
    concepts: [knn-prediction]
    difficulty: easy
    tags: [apply]
    prompt: |-
      A kNN regression with $K = 3$ and equal weights is fitted to these rows.

      | $x$ | $y$ |
      |---|---|
      | 1 | 4 |
      | 3 | 10 |
      | 4 | 7 |
      | 6 | 19 |
      | 10 | 30 |

      What does it predict at $x = 4.2$?
    answer: 12
    mistakes:
      - answer: 7
        why: That is the outcome of the nearest row alone; three rows count.
      - answer: 10
        why: That is the median of the three outcomes; kNN regression takes their mean.
      - answer: 14
        why: That is the mean of all five rows, not of the three nearest.
    explanation: >-
      The nearest rows are at $x = 4$, 3 and 6, at distances 0.2, 1.2 and 1.8. Their outcomes average
      $(7 + 10 + 19)/3 = 12$. Distance decides which rows count, but not how much each counts.

  - id: knn-prediction-large-flat
    kind: single
    concepts: [knn-prediction]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A kNN regression with $K = 5$ predicts rent from floor area. The training flats cover 30 to 120 square metres,
      with no two areas alike, and rent rises steadily with area. What does it predict for a flat of 300 square metres?
    choices:
      - right: The mean of the rents of the five largest training flats
      - wrong: The rent found by extending the upward trend to 300
        why: kNN fits no slope, so it has no trend to extend.
      - wrong: The mean rent of all the training flats
        why: Only the five nearest rows count, however far away they are.
      - wrong: Nothing, as no training flat is close enough
        why: 'kNN has no limit on distance: some five rows are always nearest.'
    explanation: >-
      The five rows nearest to 300 are the five largest flats, and kNN averages their rents. A mean of training outcomes
      cannot leave their range, so the prediction is flat beyond the edge of the data.

  - id: knn-lazy-ten-times-rows
    kind: single
    concepts: [knn-lazy]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A kNN classifier searches by brute force, and a logistic regression uses the same features. Both are refitted on
      ten times as many rows. What happens to the time that each takes to predict one new row?
    choices:
      - right: It grows about tenfold for kNN but not for logistic regression
      - wrong: It stays the same for kNN and grows about tenfold for logistic regression
        why: Logistic regression keeps only its coefficients; it is kNN that revisits the rows.
      - wrong: It stays the same for both, as the extra work is done during fitting
        why: kNN does almost nothing during fitting; its work comes with each query.
      - wrong: It grows about tenfold for both, as each must consult the training rows
        why: Once fitted, logistic regression needs no training rows.
    explanation: >-
      Brute-force kNN measures the distance from the query to every stored row, so its prediction time is proportional
      to their number. Logistic regression evaluates one weighted sum, whose length depends only on the number of
      features.

  - id: knn-lazy-after-fitting
    kind: truefalse
    concepts: [knn-lazy]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A standard kNN classifier is fitted on a server and shipped to a phone, to predict offline. The phone must store
      the training rows.
    answer: "true"
    explanation: >-
      kNN is a lazy learner: fitting only stores the rows, perhaps in a search index, and builds no formula from them.
      Every prediction searches those rows for neighbours, so the training set is the model.

  - id: knn-lazy-query-steps
    kind: order
    concepts: [knn-lazy, knn-prediction]
    difficulty: easy
    tags: [recall]
    prompt: Put the steps by which a brute-force kNN classifier labels a new row in order, from first to last.
    answer:
      - Measure the distance to every stored row
      - Keep the $K$ rows with the smallest distances
      - Count the labels among the kept rows
      - Return the label with the largest count
    explanation: >-
      Neighbours cannot be chosen until the distances are known, and the distances depend on the new row. All four steps
      are therefore repeated for each query, which is why prediction is the costly part of kNN.

  - id: knn-distance-two-metrics
    kind: single
    concepts: [knn-distance]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A query lies at $(0, 0)$. The only training points are P at $(3, 3)$ and Q at $(0, 5)$. Which is the nearer
      neighbour?
    choices:
      - right: P by Euclidean distance, Q by Manhattan distance
      - wrong: Q by Euclidean distance, P by Manhattan distance
        why: 'The metrics are swapped: Manhattan adds the gaps, putting P at 6.'
        mistake: Euclidean and Manhattan swapped
      - wrong: P by both Euclidean and Manhattan distance
        why: By Manhattan distance P is at 6 and Q at 5.
      - wrong: Q by both Euclidean and Manhattan distance
        why: By Euclidean distance P is at about 4.24 and Q at 5.
    explanation: >-
      Euclidean distance gives $\sqrt{18} \approx 4.24$ for P and 5 for Q. Manhattan distance gives $3 + 3 = 6$ for P
      and 5 for Q. The choice of metric can change the neighbours, and with them the prediction.

  - id: knn-distance-rank-points
    kind: order
    concepts: [knn-distance]
    difficulty: medium
    tags: [apply]
    prompt: A query lies at $(1, 2)$. Order these points from nearest to farthest by Manhattan distance.
    answer:
      - $(1, 5)$
      - $(3, 4)$
      - $(-4, 2)$
      - $(4, -1)$
    explanation: >-
      Manhattan distance adds the absolute gaps, giving $0 + 3 = 3$, $2 + 2 = 4$, $5 + 0 = 5$ and $3 + 3 = 6$. Euclidean
      distance would order the points differently, since it lets diagonal moves cut the corner.

  - id: knn-scaling-age-and-income
    kind: single
    concepts: [knn-scaling]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A Euclidean kNN model uses raw age (20 to 70 years) and raw income (15,000 to 200,000 a year) for 500 customers.
      What mostly decides who a customer's neighbours are?
    choices:
      - right: Income, as its gaps are numerically far larger
      - wrong: Age, as its narrow range packs customers closer together
        why: Small gaps add almost nothing to a distance, so age hardly counts.
      - wrong: Both equally, as each appears once in the distance
        why: Each appears once, but in its own units, and these differ hugely.
      - wrong: Whichever of the two predicts the outcome better
        why: The distance is computed without looking at the outcome.
    explanation: >-
      An income gap of 1,000 adds a million to the squared distance, while the largest possible age gap adds 2,500.
      Standardising both features first lets each have a say.

  - id: knn-scaling-library-units
    kind: truefalse
    concepts: [knn-scaling]
    difficulty: medium
    tags: [recall]
    prompt: >-
      scikit-learn's `KNeighborsClassifier` standardises its features by default, so converting one feature from metres
      to millimetres leaves its predictions unchanged.
    answer: "false"
    explanation: >-
      The estimator measures distances on the numbers that it is given. Multiplying one feature by 1,000 makes it
      dominate and can change the neighbours. Put a `StandardScaler` before it in a pipeline to remove the effect of
      units.

  - id: knn-scaling-transformations
    kind: multi
    concepts: [knn-scaling]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Each change below is applied to both the training rows and the queries of a Euclidean kNN model with several
      features and no scaling step. Which can change a query's nearest neighbours? Select all that apply.
    choices:
      - right: Multiplying one feature by 10
      - right: Dividing each feature by its own standard deviation
      - wrong: Multiplying every feature by 10
        why: Every distance grows tenfold, so their order is unchanged.
      - wrong: Adding 100 to one feature
        why: The constant cancels in every difference.
      - wrong: Subtracting from each feature its training mean
        why: Centring shifts all points alike, so no distance changes.
    explanation: >-
      Neighbours change only if the order of the distances does. Shifts leave distances alone, and a common factor
      stretches them all equally. Scaling features by different factors changes their relative weight, so it is the
      division in standardising that matters.

  - id: knn-choice-of-k-diagnose
    kind: single
    concepts: [knn-choice-of-k]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A kNN classifier with $K = 1$ has a training error rate of 0 and a validation error rate of 0.27. What is the
      sensible next step?
    choices:
      - right: Try larger values of $K$ and compare them by cross-validated error
      - wrong: Keep $K = 1$, since no other value has a lower training error
        why: Each training row is its own nearest neighbour, so that zero says nothing.
        mistake: Training error used to choose flexibility
      - wrong: Try larger $K$ and compare by training error
        why: Training error favours $K = 1$ whatever the data.
        mistake: Training error used to choose flexibility
      - wrong: Set $K$ to the number of rows, to use all of the data
        why: That predicts the overall commonest class everywhere, ignoring the features.
    explanation: >-
      With $K = 1$ the boundary bends round every noisy row, so variance is high. A larger $K$ smooths it at the price
      of some bias, and only held-out error shows where the balance lies.

  - id: knn-choice-of-k-all-rows
    kind: numeric
    concepts: [knn-choice-of-k]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A training set has 120 rows of class red, 50 of class blue and 30 of class green. What is the training error rate
      of an equally weighted kNN classifier with $K = 200$? Give a proportion to one decimal.
    answer: 0.4
    mistakes:
      - answer: 0
        why: Zero training error belongs to $K = 1$, the opposite extreme.
        mistake: Large K taken for flexible
      - answer: 0.6
        why: That is the accuracy, not the error rate.
    explanation: >-
      With $K$ equal to the number of rows, every query has the same neighbours, so red always wins. The 80 blue and
      green rows are misclassified, and $80/200 = 0.4$. This is the extreme of underfitting.

  - id: knn-choice-of-k-raising
    kind: truefalse
    concepts: [knn-choice-of-k]
    difficulty: easy
    tags: [recall]
    prompt: Raising $K$ in kNN usually makes the fit more flexible, lowering its bias and raising its variance.
    answer: "false"
    explanation: >-
      It works the other way round. A larger $K$ averages over more rows, which steadies the prediction but blurs local
      structure: variance falls and bias tends to rise. The most flexible fit is $K = 1$.

  - id: knn-irrelevant-features-noise-columns
    kind: single
    concepts: [knn-irrelevant-features]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A kNN classifier does well on two standardised features. Then 100 standardised columns of pure noise are added.
      What is the most likely result?
    choices:
      - right: Test error rises, as noise now picks the neighbours
      - wrong: Test error holds, as kNN learns to give the noise columns no weight
        why: kNN learns no feature weights; every column enters the distance alike.
      - wrong: Test error holds, as standardising has neutralised the noise
        why: Standardising gives each noise column as much say as a useful one.
        mistake: Scaling taken for feature selection
      - wrong: Test error falls, as extra dimensions make classes easier to separate
        why: They may separate the training rows, but carry no information about new ones.
    explanation: >-
      Only 2 of the 102 terms in each squared distance have anything to do with the class. The nearest rows are then
      mostly those that match by chance, and their labels say little. The damage grows with the number of noise columns.

  - id: knn-irrelevant-features-remedies
    kind: multi
    concepts: [knn-irrelevant-features]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A kNN model has 5 useful features and 60 irrelevant ones, all standardised. Which steps would reduce the
      irrelevant features' share of the distances? Select all that apply.
    choices:
      - right: Keeping only the features that pass a relevance screen on the training rows
      - right: Weighting each feature in the distance by its estimated relevance
      - wrong: Standardising the features a second time
        why: They already have mean 0 and variance 1, so nothing changes.
        mistake: Scaling taken for feature selection
      - wrong: Lowering $K$ to 1
        why: $K$ sets how many neighbours vote, not how distance is measured.
    explanation: >-
      Plain kNN treats all features alike, so the cure must change what enters the distance. Dropping or down-weighting
      irrelevant features does that. Any such choice should be made within the training folds.
