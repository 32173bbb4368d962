topic: metrics
questions:
  - id: metric-fits-purpose-screening
    kind: single
    concepts: [metric-fits-purpose]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A cheap screening test flags people for a harmless follow-up check. Missing the disease can be fatal.
      With “diseased” as the positive class, which metric most needs to be high?
    choices:
      - right: Sensitivity
      - wrong: Specificity
        why: It measures how rarely healthy people are flagged, which is the cheap error here.
      - wrong: Accuracy
        why: It counts a fatal miss and a harmless false alarm as equally bad.
      - wrong: Precision
        why: It measures how many flags are correct, and ignores the cases that were missed.
    explanation: >-
      The metric should track the error that costs most. Here that is the false negative, and sensitivity
      is the share of diseased people who escape it.

  - id: metric-fits-purpose-costs
    kind: order
    concepts: [metric-fits-purpose]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A missed fraud costs 20 units and a false alarm costs 1 unit. Four detectors are run on the same transactions.
      Order them from the lowest to the highest total cost.
    answer:
      - 2 missed frauds and 50 false alarms
      - 5 missed frauds and 10 false alarms
      - 0 missed frauds and 140 false alarms
      - 9 missed frauds and 1 false alarm
    explanation: >-
      Twenty times the misses plus the false alarms gives totals of 90, 110, 140 and 181. The detector with
      the fewest errors, just ten, costs the most, so accuracy would choose the worst one.

  - id: accuracy-under-imbalance-baseline
    kind: numeric
    concepts: [accuracy-under-imbalance]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A test set has 2,500 components, of which 75 are faulty. A classifier labels every component as sound.
      What is its accuracy, as a proportion to 2 decimal places?
    answer: 0.97
    mistakes:
      - answer: 0.03
        why: That is its error rate.
      - answer: 0.5
        why: That is its balanced accuracy; plain accuracy weights each class by its size.
    explanation: >-
      It is right on all 2,425 sound components, and $2425/2500 = 0.97$. Yet it finds no fault at all, so
      this figure is the baseline against which any accuracy on these data has to be judged.

  - id: accuracy-under-imbalance-vendor
    kind: single
    concepts: [accuracy-under-imbalance]
    difficulty: medium
    tags: [apply]
    prompt: >-
      In a test set, 1% of transactions are fraudulent. A detector has 98% accuracy on it. What follows from
      this alone?
    choices:
      - right: A rule that flags nothing would be more accurate
      - wrong: The detector catches about 98% of the fraudulent transactions
        why: Accuracy is dominated by the honest rows; the detector might catch no fraud at all.
      - wrong: About 98% of the transactions that it flags are fraudulent
        why: That is precision, which cannot exceed one third with these figures.
      - wrong: The detector catches none of the fraudulent transactions
        why: It might catch them all and raise false alarms on 2% of the rows.
    explanation: >-
      Guessing the majority class scores 99% here. The detector may still be valuable, but its accuracy cannot
      tell us: we need to know how it does on each class.

  - id: accuracy-under-imbalance-less-accurate
    kind: truefalse
    concepts: [accuracy-under-imbalance]
    difficulty: medium
    tags: [apply]
    prompt: >-
      On imbalanced data, a classifier can find most of the minority cases and still be less accurate than
      one that never finds any.
    answer: true
    explanation: >-
      Suppose that 10 of 1,000 rows are positive. Finding 9 of them at the price of 30 false alarms makes
      31 errors, while predicting negative throughout makes only 10. Accuracy rewards the useless rule.

  - id: sensitivity-clinic
    kind: numeric
    concepts: [sensitivity]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A test flags 60 of 400 patients. Of those flagged, 36 have the disease. Another 12 patients with the
      disease are not flagged. What is the sensitivity, as a proportion to 2 decimal places?
    answer: 0.75
    mistakes:
      - answer: 0.6
        why: That divides by the patients flagged, which gives precision.
        mistake: Precision taken for sensitivity
      - answer: 0.09
        why: That divides by all the patients, not by those with the disease.
      - answer: 0.91
        why: That is the accuracy.
    explanation: >-
      Sensitivity is the share of real cases that are caught. There are $36 + 12 = 48$ real cases, so it is
      $36/48 = 0.75$.

  - id: sensitivity-other-name
    kind: short
    concepts: [sensitivity]
    difficulty: easy
    tags: [recall]
    prompt: >-
      Sensitivity, or the true positive rate, goes by a third name when it is paired with precision. That
      name is ____.
    answer: [recall, recall rate, recall score]
    explanation: >-
      All three names mean $TP/(TP+FN)$, the share of actual positives that are found. Precision has the same
      numerator but divides by the predicted positives.

  - id: sensitivity-sklearn-matrix
    kind: single
    concepts: [sensitivity]
    difficulty: hard
    tags: [apply]
    prompt: >-
      With labels 0 and 1, scikit-learn's `confusion_matrix(y_true, y_pred)` returns `[[50, 10], [20, 30]]`.
      Class 1 is positive. What is the sensitivity?
    choices:
      - right: 30/50
      - wrong: 30/40
        why: This reads the columns as the truth, which gives precision.
        mistake: Precision taken for sensitivity
      - wrong: 50/60
        why: That is the recall of class 0, the specificity.
      - wrong: 50/70
        why: That is the share of predicted negatives that really are negative.
    explanation: >-
      scikit-learn puts the true class in the rows, in sorted order, so the layout is `[[TN, FP], [FN, TP]]`.
      The 50 actual positives are in the lower row, and 30 of them are found. Some books transpose this layout.

  - id: specificity-false-alarms
    kind: numeric
    concepts: [specificity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A test has sensitivity 0.80 and specificity 0.95. It is given to 2,000 people, of whom 100 have the
      disease. How many false positives are expected?
    answer: 95
    mistakes:
      - answer: 100
        why: >-
          This applies the false positive rate to all 2,000; only the 1,900 healthy people can be false positives.
      - answer: 20
        why: That is the expected number of false negatives.
      - answer: 380
        why: This uses one minus sensitivity as the false positive rate.
    explanation: >-
      The false positive rate is one minus specificity, or 0.05, and it applies to the 1,900 healthy people.
      The resulting 95 false alarms outnumber the 80 true detections.

  - id: specificity-spam
    kind: single
    concepts: [specificity]
    difficulty: easy
    tags: [apply]
    prompt: A spam filter treats spam as the positive class. Its specificity is 0.99. What does that mean?
    choices:
      - right: Of the genuine messages, it lets 99% through
      - wrong: Of the spam messages, it blocks 99%
        why: That would be its sensitivity.
      - wrong: Of the messages that it blocks, 99% are spam
        why: That would be its precision.
      - wrong: Of the messages that it lets through, 99% are genuine
        why: This conditions on the prediction; specificity conditions on the true class.
    explanation: >-
      Specificity is $TN/(TN+FP)$, the share of actual negatives that are labelled negative. The negatives
      here are the genuine messages, so 1% of them are wrongly blocked.

  - id: specificity-complement
    kind: short
    concepts: [specificity, roc-curve]
    difficulty: easy
    tags: [recall]
    prompt: One minus specificity is known as the ____ rate.
    answer:
      - false positive
      - false alarm
      - FP
      - FPR
      - false positive rate
      - fall-out
      - fallout
      - type I error
      - type 1 error
      - false positives
      - type one error
      - type I
      - type 1
      - false positive rate (FPR)
      - false alarm rate
      - FP rate
      - type I error rate
      - type 1 error rate
    explanation: >-
      Every actual negative is either a true negative or a false positive. Specificity is the share of the
      former, so the remainder is $FP/(TN+FP)$.

  - id: balanced-accuracy-three-classes
    kind: numeric
    concepts: [balanced-accuracy]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A classifier correctly labels 90 of 100 cats, 12 of 20 dogs and 3 of 10 rabbits. What is its balanced
      accuracy, as a proportion to 2 decimal places?
    answer: 0.60
    mistakes:
      - answer: 0.81
        why: That is plain accuracy, which the many cats dominate.
      - answer: 0.4
        why: That is the mean error rate of the classes, or one minus balanced accuracy.
        mistake: Balanced accuracy taken for mean class error
    explanation: >-
      Balanced accuracy gives each class an equal say by averaging the recalls: $(0.9 + 0.6 + 0.3)/3 = 0.60$.
      Plain accuracy is 0.81 because the easiest class is also the largest.

  - id: balanced-accuracy-majority-rule
    kind: single
    concepts: [balanced-accuracy]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A test set is 92% negative and 8% positive. A classifier predicts negative for every row. What is its
      balanced accuracy?
    choices:
      - right: '0.50'
      - wrong: '0.92'
        why: That is its plain accuracy.
      - wrong: '0.46'
        why: This halves the accuracy, but the recall of the negative class is 1, not 0.92.
      - wrong: '0.00'
        why: That is its sensitivity alone; its specificity is 1.
    explanation: >-
      Its sensitivity is 0 and its specificity is 1, so their mean is 0.5. Any constant rule gets that score
      on two classes, whatever the imbalance.

  - id: balanced-accuracy-equal-classes
    kind: truefalse
    concepts: [balanced-accuracy]
    difficulty: hard
    tags: [apply]
    prompt: When a test set has equally many rows of each class, balanced accuracy always equals plain accuracy.
    answer: true
    explanation: >-
      Accuracy is the mean of the class recalls weighted by class size, and balanced accuracy is their unweighted
      mean. With equal classes the weights are equal, so the two coincide.

  - id: classification-threshold-lowering
    kind: multi
    concepts: [classification-threshold]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A row is labelled positive when its predicted probability exceeds a cutoff. On a fixed test set, the
      cutoff is lowered from 0.5 to 0.2. Which of these **cannot** decrease? Select all that apply.
    choices:
      - right: Sensitivity
      - right: The false positive rate
      - right: The number of rows labelled positive
      - wrong: Specificity
        why: Negatives scoring between 0.2 and 0.5 become false positives, which lowers it.
      - wrong: Accuracy
        why: It falls if most of the newly flagged rows are actually negative.
    explanation: >-
      Lowering the cutoff can only turn negative labels into positive ones. True and false positives therefore
      both rise or stay the same, and the effect on accuracy depends on which rises more.

  - id: classification-threshold-costs
    kind: single
    concepts: [classification-threshold]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A model gives well-calibrated probabilities of a fault. A missed fault costs 9 units, a false alarm
      costs 1 unit and a correct decision costs nothing. To minimise expected cost, above what probability
      should you raise an alarm?
    choices:
      - right: '0.10'
      - wrong: '0.50'
        why: That default minimises cost when the two errors cost the same.
      - wrong: '0.90'
        why: 'This goes the wrong way: costly misses call for more alarms.'
      - wrong: '0.45'
        why: At a probability of 0.3, silence already costs 2.7 on average against 0.7 for an alarm.
    explanation: >-
      At probability $p$, staying silent costs $9p$ on average and raising an alarm costs $1 - p$. The alarm
      is cheaper once $p > 0.1$. The cutoff is a decision about costs, separate from fitting the model.

  - id: roc-curve-axes
    kind: single
    concepts: [roc-curve]
    difficulty: easy
    tags: [recall]
    prompt: What does a standard ROC curve plot on its vertical and horizontal axes, in that order?
    choices:
      - right: True positive rate and false positive rate
      - wrong: False positive rate and true positive rate
        why: The axes are swapped; good classifiers bow towards the upper left.
      - wrong: Precision and true positive rate
        why: That is a precision-recall curve.
      - wrong: True positive rate and probability cutoff
        why: The cutoff moves a point along the curve but is on neither axis.
    explanation: >-
      Each cutoff gives one pair of rates: the share of positives caught and the share of negatives wrongly
      flagged. Sweeping the cutoff traces the curve, and the upper left corner is perfection.

  - id: roc-curve-sweep
    kind: order
    concepts: [roc-curve]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Rows are labelled positive when their score exceeds a cutoff. These points, written as (false positive
      rate, true positive rate), lie on one ROC curve. Order them from the **lowest** cutoff to the **highest**.
    answer:
      - (0.80, 0.98)
      - (0.35, 0.85)
      - (0.10, 0.60)
      - (0.02, 0.25)
    explanation: >-
      A very low cutoff flags nearly everything, so both rates are near 1. Raising it flags fewer rows of
      both classes, and the point slides down the curve towards the origin.

  - id: auc-scale-below-half
    kind: single
    concepts: [auc-scale]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A model's scores have an AUC of 0.15 on a large test set. What AUC do you get by negating every score?
    choices:
      - right: '0.85'
      - wrong: '0.15'
        why: Increasing transformations preserve the AUC, but negation reverses the ranking.
      - wrong: '0.50'
        why: That would mean the scores carry no ranking information, and negation destroys none.
      - wrong: '0.65'
        why: Reversal reflects the AUC about 0.5; it does not add 0.5.
    explanation: >-
      Negation turns every wrongly ordered positive-negative pair into a rightly ordered one, and the reverse,
      so the AUC becomes $1 - 0.15$. An AUC far below 0.5 shows an informative model pointing the wrong way,
      often through swapped labels.

  - id: auc-scale-random-scores
    kind: truefalse
    concepts: [auc-scale]
    difficulty: medium
    tags: [apply]
    prompt: >-
      If only 5% of the rows are positive, a model that assigns scores at random has an expected AUC of 0.05.
    answer: false
    explanation: >-
      A random score puts a positive above a negative half of the time, so the expected AUC is 0.5 at any
      prevalence. It is the precision of random guessing that equals the share of positives.

  - id: auc-ranking-meaning-pairs
    kind: numeric
    concepts: [auc-ranking-meaning]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Three positive rows have scores 0.9, 0.6 and 0.4. Two negative rows have scores 0.6 and 0.2. Counting
      a tie as half, what is the AUC, to 2 decimal places?
    answer: 0.75
    mistakes:
      - answer: 0.67
        why: This gives the tied pair no credit.
      - answer: 0.83
        why: This gives the tied pair full credit.
    explanation: >-
      There are $3 \times 2 = 6$ positive-negative pairs. The positive scores higher in four, ties in one
      and scores lower in one, so the AUC is $4.5/6 = 0.75$.

  - id: auc-ranking-meaning-reading
    kind: single
    concepts: [auc-ranking-meaning]
    difficulty: medium
    tags: [recall]
    prompt: A model that scores the risk of loan default has an AUC of 0.80. What does this mean?
    choices:
      - right: A random defaulter outscores a random non-defaulter in 80% of such pairs
      - wrong: It labels 80% of the borrowers correctly when the cutoff is set to 0.5
        why: That is accuracy, which belongs to one cutoff; AUC uses none.
      - wrong: Of the borrowers whom it flags, 80% go on to default
        why: That is precision, which can be poor despite a high AUC when defaults are rare.
      - wrong: It gives defaulters a predicted probability of 0.80 on average
        why: AUC depends on the order of the scores, not on their size.
    explanation: >-
      AUC is the share of positive-negative pairs that the scores put in the right order, with ties counting
      half. It measures ranking and says nothing about calibration or any particular cutoff.

  - id: auc-ranking-meaning-invariance
    kind: multi
    concepts: [auc-ranking-meaning]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A model's predicted probabilities have an AUC of 0.83 on a test set. Which changes are certain to leave
      the AUC at 0.83? Select all that apply.
    choices:
      - right: Squaring every probability
      - right: Dividing every probability by 10
      - right: Including every negative row twice
      - right: Including every positive row three times
      - wrong: Rounding every probability to 0 or 1
        why: Rounding creates ties between rows that were ordered, which generally changes the AUC.
    explanation: >-
      AUC is the share of positive-negative pairs in the right order. A strictly increasing transformation
      keeps every order, and copying a whole class multiplies the right pairs and all pairs alike.
